"""Playing a battle: turns, fronts, wounds and trumps."""

import pytest

from civcore.civ2010 import Fighter
from tests.civ2010.rules.world import attack, forces, march, stand_off, totals, world, wounds

SPARE = "artillery-2"
"""A unit kept in hand, so that the battle is still on when the test looks."""


def test_a_new_front_deals_no_wounds():
    t = world()
    attack(t, ["mounted-2", SPARE], ["mounted-3", SPARE])
    t.play(1, "play-unit mounted-3")
    assert t.refusal(0, "play-unit infantry-2") == "not-in-battle-force"
    assert t.refusal(0, "play-unit mounted-2 1") == "closed-front"
    assert t.refusal(0, "done") is not None
    t.play(0, "play-unit mounted-2")
    assert wounds(t) == {(1, "mounted-3"): 0, (0, "mounted-2"): 0}
    assert {each.front for each in t.state.battle.fighters} == {0, 1}


def test_the_menu_says_whether_a_unit_opens_a_front_or_attacks_one():
    t = world()
    attack(t, ["mounted-2"], ["mounted-3", SPARE])
    t.play(1, "play-unit mounted-3")
    labels = {str(choice.action): choice.label.text for choice in t.game.menu(0)}
    assert labels["play-unit mounted-2"].endswith("(mounted, strength 2) opens a front")
    assert labels["play-unit mounted-2 0"].endswith("(mounted, strength 2) attacks front 0")


def wounded_three(*reserves):
    t = world()
    attack(t, ["mounted-3", SPARE, SPARE], ["mounted-2", *reserves, SPARE])
    t.play(1, "play-unit mounted-2")
    t.play(0, "play-unit mounted-3 0")
    return t


def test_the_survivor_of_a_front_is_wounded_but_counts_in_full():
    t = wounded_three()
    assert wounds(t) == {(0, "mounted-3"): 2}
    stand_off(t)
    assert totals(t) == (0, 7, 2)
    assert (forces(t, 0), forces(t, 1)) == ([SPARE, SPARE, "mounted-3"], [SPARE])
    assert t.state.decks["mounted"].discards == ("mounted-2",)


def test_a_wounded_unit_deals_its_full_strength():
    t = wounded_three("mounted-3")
    t.play(1, "play-unit mounted-3 0")
    assert wounds(t) == {}


def test_wounds_add_up():
    t = wounded_three("mounted-1")
    t.play(1, "play-unit mounted-1 0")
    assert wounds(t) == {}


def test_a_trumped_unit_dies_before_it_strikes():
    t = wounded_three("infantry-3")
    t.play(1, "play-unit infantry-3 0")
    assert wounds(t) == {(1, "infantry-3"): 0}


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("trump", "trumped"),
    [("infantry", "mounted"), ("mounted", "artillery"), ("artillery", "infantry")],
)
def test_a_trump_strikes_first_whether_it_attacks_or_is_attacked(trump, trumped, side):
    units = [f"{trump}-3", f"{trumped}-3"][:: -1 if side else 1]
    t = world()
    attack(t, [units[0], SPARE], [units[1], SPARE, SPARE])
    t.play(1, f"play-unit {units[1]}")
    t.play(0, f"play-unit {units[0]} 0")
    assert wounds(t) == {(side, f"{trump}-3"): 0}


def test_a_trumped_unit_that_survives_hits_back():
    t = world()
    attack(t, ["infantry-2", SPARE], ["mounted-3", SPARE, SPARE])
    t.play(1, "play-unit mounted-3")
    t.play(0, "play-unit infantry-2 0")
    assert wounds(t) == {(1, "mounted-3"): 2}


@pytest.mark.parametrize("kind", ["infantry", "mounted", "artillery"])
def test_aircraft_neither_trump_nor_are_trumped(kind):
    t = world()
    attack(t, ["aircraft-5", SPARE], [f"{kind}-3", SPARE])
    t.play(1, f"play-unit {kind}-3")
    t.play(0, "play-unit aircraft-5 0")
    assert wounds(t) == {(0, "aircraft-5"): 3}


def test_abilities_come_before_or_after_the_unit_on_ones_own_battle_turn():
    t = world()
    t.learn(0, "mathematics")
    t.give(0, "resource:iron")
    attack(t, ["infantry-1", SPARE], ["mounted-3", SPARE])
    assert t.refusal(0, "use tech:mathematics") == "not-to-act"
    t.play(1, "play-unit mounted-3")
    assert t.refusal(0, "use tech:mathematics") is None
    t.play(0, "play-unit infantry-1")
    assert t.menu(0) == ["done", "use tech:mathematics"]


def test_a_side_out_of_units_takes_no_more_turns():
    t = world()
    t.learn(0, "mathematics")
    t.give(0, "resource:iron")
    attack(t, ["infantry-1"], ["mounted-3", SPARE, SPARE])
    t.play(1, "play-unit mounted-3")
    t.play(0, "play-unit infantry-1", "done")
    t.play(1, f"play-unit {SPARE}", f"play-unit {SPARE}")
    assert totals(t) == (1, 1, 7)


def test_a_side_with_no_units_has_one_turn_for_abilities():
    t = world()
    t.learn(0, "mathematics")
    t.give(0, "resource:iron")
    attack(t, [], ["mounted-1", SPARE])
    t.play(1, "play-unit mounted-1")
    t.play(0, "use tech:mathematics")
    assert totals(t) == (1, 0, 2)


def test_a_front_that_holds_a_unit_of_each_side_cannot_be_attacked():
    t = world()
    attack(t, ["mounted-1", SPARE, SPARE], ["mounted-3", SPARE, SPARE])
    t.play(1, "play-unit mounted-3")
    assert t.refusal(0, f"play-unit {SPARE} 0") is None
    with t.game.edit() as state:  # No card of the base game leaves both units of a front alive.
        side = state.battle.sides[0]
        side.hand = tuple(unit for unit in side.hand if unit.face == SPARE)
        state.battle.fighters += (Fighter(side=0, front=0, unit="mounted-1"),)
    assert t.refusal(0, f"play-unit {SPARE} 0") == "closed-front"


def test_a_resource_ability_is_once_a_turn_but_healing_is_once_a_battle():
    t = world()
    t.learn(0, "metalworking", "biology")
    t.give(0, "resource:iron", "resource:iron")
    t.forces(0, "mounted-3", SPARE, SPARE)
    t.forces(1, "mounted-1", "mounted-1")
    t.figures(0, armies=["b6", "c6"])
    t.figures(1, armies=["b7", "c7"])
    t.start("movement")
    march(t, 0, "b6", "b7")
    t.play(1, "play-unit mounted-1")
    t.play(0, "use tech:metalworking", "play-unit mounted-3 0", "use tech:biology")
    t.play(1, "play-unit mounted-1 0")
    assert t.refusal(0, "use tech:biology") == "already-used"
    stand_off(t)
    t.forces(1, "mounted-1")
    march(t, 0, "c6", "c7")
    assert t.refusal(0, "use tech:metalworking") == "already-used"
    t.play(0, "play-unit mounted-3 0")
    assert t.refusal(0, "use tech:biology") is None
