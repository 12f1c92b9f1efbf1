import pytest

from tests.civ2002.rules.battle.battlefield import FOOT, GALLEY, GUN, HORSE, coalition, field


def test_the_mover_may_share_a_space_in_peace():
    t = field([FOOT], [FOOT])
    t.battles()
    t.play(0, "done")
    assert t.kinds(0) == t.kinds(1) == [FOOT]


def test_each_players_battles_follow_their_own_movement():
    t = field([FOOT], [FOOT])
    t.phase("movement")
    asked = []
    while t.state.phase == "movement":
        seat = t.game.to_act[0]
        asked.append((seat, t.question(seat)))
        t.play(seat, "done")
    assert asked == [(0, "moving"), (0, "attacking"), (1, "moving"), (1, "attacking")]


def test_armies_and_fleets_never_fight_each_other():
    t = field([FOOT], [])
    t.put(0, "nile", FOOT)
    t.put(1, "nile", FOOT)
    t.put(1, "north-sea", GALLEY)
    t.battles()
    assert t.menu(0) == ["done", "fight nile"]
    assert (t.refusal(0, "fight north-sea"), t.refusal(0, "fight gaul")) == (
        "no-fighter",
        "no-enemy",
    )


def test_the_mover_orders_the_battles_and_fights_once_in_a_space():
    t = field([FOOT], ["settler"], ["settler"])
    t.put(0, "nile", FOOT)
    t.put(1, "nile", "settler")
    t.battles()
    assert t.menu(0) == ["done", "fight gaul", "fight nile"]
    t.play(0, "fight gaul")
    assert t.refusal(0, "done") == "nobody-named"
    t.play(0, "pick-seat 1", "done")
    assert t.refusal(0, "fight gaul") == "already-fought"
    assert t.kinds(2) == ["settler"]


def test_others_may_join_or_stay_out_and_the_largest_contingent_commands():
    t = coalition([FOOT], [FOOT], [HORSE, HORSE], [GUN], dice=(1, 6))
    t.play(2, "accept")
    t.play(3, "decline")
    assert t.game.to_act == (2,)
    assert t.menu(2) == ["commit 1 1", "commit 2 1"]


@pytest.mark.parametrize("commander", [1, 2])
def test_a_die_breaks_a_tie_for_command(commander):
    t = coalition([FOOT], [FOOT], [HORSE])
    t.fix("commander", commander)
    t.play(2, "accept")
    assert t.game.to_act == (commander,)
