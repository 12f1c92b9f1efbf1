"""Paying for an item: costs, rushing and production bonuses."""

import pytest

from tests.civ2010.rules.world import forces, managing, pieces, player, production


def test_three_trade_rush_one_production():
    t = managing("currency", trade=7)
    assert t.refusal(0, "produce 0 figure:army yes") == "no-need-to-rush"
    assert t.refusal(0, "produce 0 wonder:stonehenge yes") == "not-enough-trade"
    t.play(0, "produce 0 building:market yes")
    assert player(t).trade == 1


@pytest.mark.parametrize(
    ("techs", "cost"),
    [((), 5), (("democracy",), 7), (("gunpowder",), 9), (("replaceable-parts", "democracy"), 11)],
)
def test_a_unit_costs_more_at_each_rank(techs, cost):
    t = managing(*techs, trade=18)
    t.forces(0)
    t.fix("infantry", "infantry-2")
    t.play(0, "produce 0 unit-type:infantry" + " yes" * (cost > 5))
    assert (forces(t), player(t).trade) == (["infantry-2"], 18 - 3 * (cost - 5))


def test_aircraft_cost_twelve():
    t = managing("flight", trade=21)
    t.play(0, "produce 0 unit-type:aircraft yes")
    assert (t.game.view(1).players[0].units["aircraft"], player(t).trade) == (1, 0)


def test_a_granary_costs_five():
    t = managing("pottery")
    t.play(0, "produce 0 building:granary", "pick-square g2")
    assert t.query.price(0, "building:granary").total == 5
    assert pieces(t) == {"g2": "building:granary"}


def test_the_colossus_is_cheaper_with_metalworking_and_the_market_refills():
    t = managing(trade=15)
    assert t.query.price(0, "wonder:colossus").total == 15
    t.learn(0, "metalworking")
    assert t.query.price(0, "wonder:colossus").total == 10
    assert t.refusal(0, "produce 0 wonder:louvre yes") == "item-locked"
    t.fix("medieval-wonder", "louvre")
    t.play(0, "produce 0 wonder:colossus yes")
    assert t.refusal(0, "pick-square f3") == "wrong-terrain"
    t.play(0, "pick-square g1")
    assert (player(t).trade, production(t)) == (0, 4)
    assert set(t.state.wonder_market) == {"stonehenge", "oracle", "hanging-gardens", "louvre"}


def test_a_production_bonus_serves_one_action():
    t = managing("construction", "atomic-theory")
    t.give(0, "resource:wheat", "village:uranium")
    t.play(0, "use tech:construction", "pick-token resource:wheat")
    t.play(0, "use tech:atomic-theory", "pick-token village:uranium")
    assert production(t) == 10
    t.play(0, "produce 0 unit-type:infantry")
    assert t.refusal(0, "produce 0 figure:scout") == "not-enough-production"


def test_america_cannot_carry_half_a_conversion_to_another_action():
    t = managing(trade=6, civilization="america")
    t.city(0, "g7")
    t.play(0, "produce 1 figure:scout yes", "pick-square h7")
    assert player(t).trade == 3
    assert production(t, 0, 1) == 5
