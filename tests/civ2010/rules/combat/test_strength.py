"""What a side brings to a battle: its hand, its bonus and its units' strength."""

import pytest

from civcore.civ2010 import events
from tests.civ2010.rules.world import (
    assault,
    attack,
    logged,
    march,
    offered,
    stand_off,
    totals,
    world,
    wounds,
)

SPARE = "artillery-2"
"""A unit kept in hand, so that the battle is still on when the test looks."""
EIGHT_UNITS = ["infantry-2"] * 4 + ["mounted-2"] * 4


def hand_sizes(t):
    return [len(side.hand) for side in t.state.battle.sides]


def test_a_hand_is_three_units_and_two_for_each_further_army_in_the_square():
    t = world()
    t.forces(0, *EIGHT_UNITS)
    t.forces(1, *EIGHT_UNITS)
    t.figures(0, armies=["b6", "b6"])
    t.figures(1, armies=["b7", "b8"], scouts=["b7"])
    t.start("movement")
    march(t, 0, "b6", "b7", armies=2)
    assert hand_sizes(t) == [5, 3]


def test_a_hand_is_drawn_at_random():
    t = world()
    drawn = set()
    for _ in range(12):
        attack(t, [], ["infantry-1", "infantry-2", "infantry-3", "mounted-2"])
        drawn.add(tuple(sorted(offered(t, 1, "play-unit"))))
        stand_off(t)
    assert len(drawn) > 1
    assert {len(each) for each in drawn} == {3}


@pytest.mark.parametrize(
    ("centre", "origin", "walls", "bonus", "first"),
    [
        ("b10", "b9", False, 6, 1),
        ("b10", "b9", True, 10, 0),
        ("c15", "b15", False, 12, 1),
        ("c15", "b15", True, 16, 0),
    ],
)
def test_a_city_defends_with_three_more_units_and_a_bonus_and_walls_add_to_it(
    centre, origin, walls, bonus, first
):
    t = world()
    t.city(1, "b10")
    if walls:
        t.build("building:city-walls", centre)
    assault(t, EIGHT_UNITS, EIGHT_UNITS, origin, centre)
    assert (hand_sizes(t), t.state.battle.sides[1].bonus, t.game.to_act) == (
        [3, 6],
        bonus,
        (first,),
    )


def test_a_battle_in_the_outskirts_is_a_field_battle():
    t = world()
    t.build("building:city-walls", "c15")
    t.figures(1, armies=["b15"])
    assault(t, EIGHT_UNITS, EIGHT_UNITS, "a15", "b15")
    assert (hand_sizes(t), t.state.battle.sides[1].bonus, t.game.to_act) == ([3, 3], 0, (1,))


def test_only_the_difference_of_the_bonuses_counts_and_can_win_alone():
    t = world()
    for item, square in [("building:academy", "g2"), ("building:academy", "b14")]:
        t.build(item, square)
    for square in ("g3", "g1", "b15"):
        t.build("great-person:general", square)
    attack(t, [], ["infantry-3"])
    assert [each.bonus for each in logged(t, events.ForcesDrawn)] == [12, 8]
    assert totals(t) == (0, 4, 3)


def test_chivalry_makes_knights_of_the_mounted_units_already_owned():
    t = world()
    t.learn(1, "chivalry")
    attack(t, ["infantry-1", SPARE], ["mounted-1", SPARE])
    labels = {str(each.action): str(each.label) for each in t.game.menu(1)}
    assert "Knight" in labels["play-unit mounted-1"]
    t.play(1, "play-unit mounted-1")
    assert t.game.view(0).battle.sides[1].fighters[0].strength == 2
    assert t.query.price(1, "unit-type:mounted").total == 7


@pytest.mark.parametrize(
    ("rulings", "survivors"), [("rulebook", {}), ("faq", {(0, "mounted-1"): 3})]
)
def test_metalworking_also_toughens_the_unit_only_under_the_faq(rulings, survivors):
    t = world(rulings=rulings)
    t.learn(0, "metalworking")
    t.give(0, "resource:iron")
    attack(t, ["mounted-1", SPARE], ["mounted-3", SPARE, SPARE])
    t.play(1, "play-unit mounted-3")
    t.play(0, "use tech:metalworking", "play-unit mounted-1 0")
    assert wounds(t) == survivors


@pytest.mark.parametrize(("rulings", "total"), [("rulebook", 1), ("faq", 4)])
def test_metalworking_lasts_the_battle_only_under_the_faq(rulings, total):
    t = world(rulings=rulings)
    t.learn(0, "metalworking")
    t.give(0, "resource:iron")
    attack(t, ["mounted-1"], ["mounted-2"])
    t.play(0, "use tech:metalworking", "play-unit mounted-1")
    assert totals(t)[1:] == (total, 2)


def test_himeji_castle_counts_in_the_total():
    t = world()
    t.build("wonder:himeji-castle", "g2")
    attack(t, ["infantry-2", SPARE], ["mounted-2", SPARE])
    stand_off(t)
    assert totals(t) == (0, 6, 4)


def test_the_attacker_blockades_a_barracks_on_the_battle_square():
    t = world()
    t.build("building:barracks", "b15")
    t.figures(1, armies=["b15"])
    assert t.query.combat_bonus(1).total == 2
    assault(t, EIGHT_UNITS, EIGHT_UNITS, "a15", "b15")
    assert t.state.battle.sides[1].bonus == 0
