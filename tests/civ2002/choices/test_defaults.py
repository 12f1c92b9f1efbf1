"""What a clock plays."""

from itertools import chain, islice

from civ_expansions.civ2002 import events
from tests.civ2002.choices.chooser import bot_game, crowded_game
from tests.civ2002.rules.battle.battlefield import FOOT, GUN, HORSE, field, fight
from tests.civ2002.rules.movement.mover import PLANE, SHIP, moving, spaces
from tests.civ2002.rules.trade.traders import neighbours
from tests.civ2002.table import Table


def default(t, seat=0):
    return str(t.game.default_action(seat))


def run_out_the_clock(t, seat=0):
    while not t.idle:
        t.play(seat, default(t, seat))


def test_a_half_made_move_keeps_clear_of_rivals_and_goes_home():
    t = moving((0, "gaul", FOOT), (0, "gaul", HORSE), (1, "germania", FOOT))
    t.settle(0, "italia")
    t.play(0, "select 1")
    run_out_the_clock(t)
    assert spaces(t) == ["italia", "gaul"]


def test_an_aircraft_in_flight_lands_and_nothing_else_moves():
    t = moving((0, "gaul", FOOT), (0, "gaul", PLANE))
    t.play(0, "select 2", "go iberia")
    run_out_the_clock(t)
    assert spaces(t) == ["gaul", "gaul"]


def test_an_aircraft_at_sea_lands_on_its_ship():
    t = moving((0, "north-sea", SHIP), (0, "north-sea", PLANE, 1))
    t.play(0, "select 2", "go baltic-sea")
    run_out_the_clock(t)
    assert (spaces(t), t.player(0).pieces[1].aboard) == (["north-sea", "north-sea"], 1)


def test_only_a_declared_battle_is_fought():
    t = moving((0, "balkans", FOOT), (0, "gaul", FOOT), (1, "balkans", FOOT), (1, "italia", FOOT))
    t.play(0, "select 2", "go italia")
    t.play(1, "accept")
    run_out_the_clock(t)
    assert [each.space for each in t.told(events.BattleBegan)] == ["italia"]


def test_the_weakest_opponent_is_named_and_no_other():
    t = field([FOOT], [FOOT, FOOT], [FOOT])
    fight(t)
    assert default(t) == "pick-seat 2"
    t.play(0, "pick-seat 2")
    assert default(t) == "done"


def test_the_unit_with_superiority_is_sent():
    t = field([FOOT, HORSE], [FOOT])
    fight(t)
    assert default(t) == "commit 0 2"
    t = field([HORSE, FOOT], [GUN])
    fight(t)
    assert default(t) == "commit 0 2"


def test_a_draft_is_withdrawn_and_an_offer_declined():
    t = neighbours()
    t.turn("trade")
    t.play(0, "propose-deal 1", "add-loan give gaul")
    assert default(t) == "withdraw"
    t.play(0, "send-offer")
    assert default(t, 1) == "decline"


def test_an_imposed_swap_takes_the_largest_card_and_lends_the_smallest():
    t = neighbours(era="industrial")
    t.settle(0, "nile", 3, "oil")
    t.settle(1, "sudan", 2, "coal")
    t.set(0, wonders=("magellans-voyage",))
    t.turn("trade")
    t.play(0, "force-swap 1")
    run_out_the_clock(t)
    assert {(each.region, each.borrower) for each in t.state.loans} == {("sudan", 0), ("gaul", 1)}


def test_villages_are_placed_apart():
    t = Table(homeless=[0, 1])
    while t.state.phase == "set-up":
        t.play(seat := t.game.to_act[0], default(t, seat))
    regions = {each.region for player in t.state.players for each in player.settlements}
    assert len(regions) == 4
    assert all(regions.isdisjoint(t.rules.board.land[each]) for each in regions)


def test_from_any_point_defaults_end_the_round_and_buy_nothing():
    asked = set()
    for game, seat in chain(
        islice(bot_game(2), 0, 900, 9), islice(crowded_game(2, 900), 0, None, 3)
    ):
        asked.add(game.view(seat).question.kind)
        trial, told = game.copy(), []
        while not trial.is_over and trial.state.round == game.state.round:
            told += trial.apply(due := trial.to_act[0], trial.default_action(due))
            assert len(trial.history) - len(game.history) < 100
        assert not any(isinstance(each, events.GoldChanged) and each.amount < 0 for each in told)
    assert asked >= {"moving", "grouping", "intercepting", "duel", "draft-deal", "purchasing"}
