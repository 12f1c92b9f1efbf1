"""The order of play."""

from civcore.civ2010 import events
from civcore.testing.civ2010 import Table
from tests.civ2010.rules.world import logged, march, production, world

SEATS = ("america", "china", "germany", "russia")


def test_phases_go_clockwise_all_is_optional_and_the_marker_passes_left():
    t = Table(*SEATS[:3], options={"first_player": 1, "trading": True})
    for seat in range(3):
        t.set(seat, trade=6)
    asked = []
    while t.state.round == 1:
        seat = t.game.to_act[0]
        asked.append((t.state.phase, t.game.to_act))
        t.play(seat, "done")
    in_order = ("start-of-turn", "trade", "city-management", "movement")
    assert asked[:12] == [(phase, (seat,)) for phase in in_order for seat in (1, 2, 0)]
    assert (asked[12][0], set(asked[12][1])) == ("research", {0, 1, 2})
    assert (t.state.first_player, t.game.to_act) == (2, (2,))
    assert t.refusal(0, "done") == "not-to-act"


def test_the_round_limit_cuts_the_game_short():
    t = world(max_rounds=1)
    t.figures(0, armies=["b2"])
    t.start("movement")
    march(t, 0, "b2", "b3")
    result = t.game.result
    assert (result.reason, result.winners, result.truncated) == ("round-limit", (), True)
    assert len(logged(t, events.PhaseBegan)) == 3


def test_the_steps_of_start_of_turn_come_in_any_order():
    t = world()
    t.figures(0, scouts=["b2", "e6"])
    t.set(0, reserve=("builder",))
    t.play(0, "change-government anarchy", "found-city b2", "send-square e6 1")
    t.play(0, "place-great-person builder a1")
    assert production(t, 0, 1) == 4
