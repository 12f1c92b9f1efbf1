"""Battles, from the hands to the losses."""

import pytest

from civcore.civ2010 import Fighter, events
from tests.civ2010.rules.world import (
    assault,
    attack,
    figures,
    forces,
    logged,
    march,
    new_turn,
    offered,
    pieces,
    player,
    stand_off,
    world,
    wounds,
)

SPARE = "artillery-2"
"""A unit kept in hand, so that the battle is still on when the test looks."""
EIGHT = ["infantry-2"] * 4 + ["mounted-2"] * 4


def totals(t):
    won = logged(t, events.BattleWon)[-1]
    return won.seat, won.attack, won.defence


def hands(t):
    return [len(side.hand) for side in t.state.battle.sides]


def test_r65_a_hand_is_three_units_and_two_for_each_further_army_in_the_square():
    t = world()
    t.forces(0, *EIGHT)
    t.forces(1, *EIGHT)
    t.figures(0, armies=["b6", "b6"])
    t.figures(1, armies=["b7", "b8"], scouts=["b7"])
    t.start("movement")
    march(t, 0, "b6", "b7", armies=2)
    assert hands(t) == [5, 3]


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
def test_r2_defending_a_city(centre, origin, walls, bonus, first):
    t = world()
    t.city(1, "b10")
    if walls:
        t.build("building:city-walls", centre)
    assault(t, EIGHT, EIGHT, origin, centre)
    assert (hands(t), t.state.battle.sides[1].bonus, t.game.to_act) == ([3, 6], bonus, (first,))


def test_r67_a_battle_in_the_outskirts_is_a_field_battle():
    t = world()
    t.build("building:city-walls", "c15")
    t.figures(1, armies=["b15"])
    assault(t, EIGHT, EIGHT, "a15", "b15")
    assert (hands(t), t.state.battle.sides[1].bonus, t.game.to_act) == ([3, 3], 0, (1,))


def test_e23_r66_r68_only_the_difference_of_the_bonuses_counts_and_can_win_alone():
    t = world()
    for item, square in [("building:academy", "g2"), ("building:academy", "b14")]:
        t.build(item, square)
    for square in ("g3", "g1", "b15"):
        t.build("great-person:general", square)
    attack(t, [], ["infantry-3"])
    assert [each.bonus for each in logged(t, events.ForcesDrawn)] == [12, 8]
    assert totals(t) == (0, 4, 3)


def test_the_defender_wins_a_tie():
    t = world()
    attack(t, ["infantry-2"], ["mounted-2"])
    stand_off(t)
    assert totals(t) == (1, 2, 2)


def test_e18_e22_chivalry_makes_knights_of_the_mounted_units_already_owned():
    t = world()
    t.learn(1, "chivalry")
    attack(t, ["infantry-1", SPARE], ["mounted-1", SPARE])
    labels = {str(each.action): str(each.label) for each in t.game.menu(1)}
    assert "Knight" in labels["play-unit mounted-1"]
    t.play(1, "play-unit mounted-1")
    assert t.game.view(0).battle.sides[1].fighters[0].strength == 2
    assert t.query.price(1, "unit-type:mounted").total == 7


def test_e24_a_new_front_deals_no_wounds():
    t = world()
    attack(t, ["mounted-2", SPARE], ["mounted-3", SPARE])
    t.play(1, "play-unit mounted-3")
    assert t.refusal(0, "play-unit infantry-2") == "not-in-battle-force"
    assert t.refusal(0, "play-unit mounted-2 1") == "closed-front"
    assert t.refusal(0, "done") is not None
    t.play(0, "play-unit mounted-2")
    assert wounds(t) == {(1, "mounted-3"): 0, (0, "mounted-2"): 0}
    assert {each.front for each in t.state.battle.fighters} == {0, 1}


def wounded_three(*reserves):
    t = world()
    attack(t, ["mounted-3", SPARE, SPARE], ["mounted-2", *reserves, SPARE])
    t.play(1, "play-unit mounted-2")
    t.play(0, "play-unit mounted-3 0")
    return t


def test_e25_r73_r77_the_survivor_is_wounded_then_counts_in_full():
    t = wounded_three()
    assert wounds(t) == {(0, "mounted-3"): 2}
    stand_off(t)
    assert totals(t) == (0, 7, 2)
    assert (forces(t, 0), forces(t, 1)) == ([SPARE, SPARE, "mounted-3"], [SPARE])
    assert t.state.decks["mounted"].discards == ("mounted-2",)


def test_e26_a_wounded_unit_deals_its_full_strength():
    t = wounded_three("mounted-3")
    t.play(1, "play-unit mounted-3 0")
    assert wounds(t) == {}


def test_r73_wounds_add_up():
    t = wounded_three("mounted-1")
    t.play(1, "play-unit mounted-1 0")
    assert wounds(t) == {}


def test_e28_a_trumped_unit_dies_before_it_strikes():
    t = wounded_three("infantry-3")
    t.play(1, "play-unit infantry-3 0")
    assert wounds(t) == {(1, "infantry-3"): 0}


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("trump", "trumped"),
    [("infantry", "mounted"), ("mounted", "artillery"), ("artillery", "infantry")],
)
def test_e27_r63_r64_a_trump_strikes_first_attacking_or_attacked(trump, trumped, side):
    units = [f"{trump}-3", f"{trumped}-3"][:: -1 if side else 1]
    t = world()
    attack(t, [units[0], SPARE], [units[1], SPARE, SPARE])
    t.play(1, f"play-unit {units[1]}")
    t.play(0, f"play-unit {units[0]} 0")
    assert wounds(t) == {(side, f"{trump}-3"): 0}


def test_r64_a_trumped_unit_that_survives_hits_back():
    t = world()
    attack(t, ["infantry-2", SPARE], ["mounted-3", SPARE, SPARE])
    t.play(1, "play-unit mounted-3")
    t.play(0, "play-unit infantry-2 0")
    assert wounds(t) == {(1, "mounted-3"): 2}


@pytest.mark.parametrize("kind", ["infantry", "mounted", "artillery"])
def test_r63_aircraft_neither_trump_nor_are_trumped(kind):
    t = world()
    attack(t, ["aircraft-5", SPARE], [f"{kind}-3", SPARE])
    t.play(1, f"play-unit {kind}-3")
    t.play(0, "play-unit aircraft-5 0")
    assert wounds(t) == {(0, "aircraft-5"): 3}


def test_r69_abilities_come_before_or_after_the_unit_on_ones_own_battle_turn():
    t = world()
    t.learn(0, "mathematics")
    t.give(0, "resource:iron")
    attack(t, ["infantry-1", SPARE], ["mounted-3", SPARE])
    assert t.refusal(0, "use tech:mathematics") == "not-to-act"
    t.play(1, "play-unit mounted-3")
    assert t.refusal(0, "use tech:mathematics") is None
    t.play(0, "play-unit infantry-1")
    assert t.menu(0) == ["done", "use tech:mathematics"]


def test_r70_a_side_out_of_units_takes_no_more_turns():
    t = world()
    t.learn(0, "mathematics")
    t.give(0, "resource:iron")
    attack(t, ["infantry-1"], ["mounted-3", SPARE, SPARE])
    t.play(1, "play-unit mounted-3")
    t.play(0, "play-unit infantry-1", "done")
    t.play(1, f"play-unit {SPARE}", f"play-unit {SPARE}")
    assert totals(t) == (1, 1, 7)


def test_r71_a_side_with_no_units_has_one_turn_for_abilities():
    t = world()
    t.learn(0, "mathematics")
    t.give(0, "resource:iron")
    attack(t, [], ["mounted-1", SPARE])
    t.play(1, "play-unit mounted-1")
    t.play(0, "use tech:mathematics")
    assert totals(t) == (1, 0, 2)


def test_r72_a_front_that_holds_a_unit_of_each_side_cannot_be_attacked():
    t = world()
    attack(t, ["mounted-1", SPARE, SPARE], ["mounted-3", SPARE, SPARE])
    t.play(1, "play-unit mounted-3")
    assert t.refusal(0, f"play-unit {SPARE} 0") is None
    with t.game.edit() as state:  # No card of the base game leaves both units of a front alive.
        side = state.battle.sides[0]
        side.hand = tuple(unit for unit in side.hand if unit.face == SPARE)
        state.battle.fighters += (Fighter(side=0, front=0, unit="mounted-1"),)
    assert t.refusal(0, f"play-unit {SPARE} 0") == "closed-front"


@pytest.mark.parametrize(
    ("rulings", "survivors"), [("rulebook", {}), ("faq", {(0, "mounted-1"): 3})]
)
def test_r74_whether_metalworking_also_toughens_the_unit(rulings, survivors):
    t = world(rulings=rulings)
    t.learn(0, "metalworking")
    t.give(0, "resource:iron")
    attack(t, ["mounted-1", SPARE], ["mounted-3", SPARE, SPARE])
    t.play(1, "play-unit mounted-3")
    t.play(0, "use tech:metalworking", "play-unit mounted-1 0")
    assert wounds(t) == survivors


@pytest.mark.parametrize(("rulings", "total"), [("rulebook", 1), ("faq", 4)])
def test_r74_whether_metalworking_lasts_the_battle(rulings, total):
    t = world(rulings=rulings)
    t.learn(0, "metalworking")
    t.give(0, "resource:iron")
    attack(t, ["mounted-1"], ["mounted-2"])
    t.play(0, "use tech:metalworking", "play-unit mounted-1")
    assert totals(t)[1:] == (total, 2)


def test_r75_a_resource_ability_is_once_a_turn_but_healing_is_once_a_battle():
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


def test_r122_himeji_castle_counts_in_the_total():
    t = world()
    t.build("wonder:himeji-castle", "g2")
    attack(t, ["infantry-2", SPARE], ["mounted-2", SPARE])
    stand_off(t)
    assert totals(t) == (0, 6, 4)


def test_e13_r76_all_the_losers_figures_in_the_square_die_for_one_loot():
    t = world()
    t.learn(1, "masonry")
    attack(t, ["infantry-3"], ["mounted-1"], against=2, scouts=1)
    stand_off(t)
    assert (figures(t, 0), figures(t, 1), forces(t, 1)) == (["army b7"], [], ["mounted-1"])
    assert [(each.seat, each.loot) for each in logged(t, events.LootWon)] == [(0, 1)]


def bloodbath(t, winner, killed, **stacks):
    """So many pairs of units kill each other, and the winner has one more."""
    sides = [["infantry-2"] * killed, ["infantry-2"] * killed]
    sides[winner].append("mounted-2")
    t.learn(0, "printing-press")
    t.learn(1, "printing-press")
    attack(t, *sides, **stacks)
    for _ in range(killed):
        if "play-unit infantry-2" in t.menu(1):
            t.play(1, "play-unit infantry-2")
        t.play(0, "play-unit infantry-2 0")


@pytest.mark.parametrize(
    ("armies", "killed", "left"), [(3, 1, 3), (3, 2, 2), (3, 3, 2), (3, 4, 1), (2, 4, 1), (1, 2, 1)]
)
def test_r81_the_winner_loses_an_army_for_two_units_but_never_the_last(armies, killed, left):
    t = world()
    bloodbath(t, 0, killed, armies=armies, against=2)
    assert figures(t) == ["army b7"] * left


def test_r82_a_winning_defender_loses_armies_but_no_scout():
    t = world()
    bloodbath(t, 1, 4, armies=2, against=2, scouts=1)
    assert (figures(t, 0), figures(t, 1)) == ([], ["army b7", "scout b7"])


def test_r82_barbarians_cost_the_winner_armies_too():
    t = world()
    t.marker("b7", "village:iron")
    t.forces(0, "infantry-2", "mounted-2", "aircraft-5")
    for deck in ("infantry", "mounted", "artillery"):
        t.fix(deck, f"{deck}-2")
    t.figures(0, armies=["b6", "b6"])
    t.start("movement")
    march(t, 0, "b6", "b7", armies=2)
    for unit in ("infantry-2", "mounted-2"):
        t.play(1, f"play-unit {unit}")
        t.play(0, f"play-unit {unit} 0")
    stand_off(t)
    assert (totals(t)[0], figures(t)) == (0, ["army b7"])


def test_r83_china_counts_its_losses_before_it_saves_a_unit():
    t = world("china", "blue")
    bloodbath(t, 0, 2, armies=2)
    t.play(0, "use civilization:china")
    assert (figures(t), forces(t)) == (["army b7"], ["infantry-2", "mounted-2"])


def test_r78_r79_r80_a_conquered_city_is_razed_and_can_be_founded_again():
    t = world()
    t.city(1, "b10")
    t.build("building:city-walls", "b10")
    t.build("building:granary", "a9")
    t.build("wonder:colossus", "a10")
    t.build("great-person:artist", "a11")
    t.set(1, reserve=("builder",))
    t.figures(1, scouts=["c10", "g10"])
    assault(t, ["aircraft-7", "aircraft-7"], [], "b9", "b10")
    stand_off(t)
    assert [(city.seat, city.number) for city in t.state.cities] == [(0, 0), (1, 0)]
    assert (pieces(t), player(t, 1).tableau, player(t, 1).reserve) == ({}, (), ("builder",))
    assert (figures(t, 0), figures(t, 1)) == (["army b10"], ["scout c10", "scout g10"])
    assert "colossus" not in t.state.wonder_market
    assert t.state.decks["great-person"].drawable.count("artist") == 2
    assert [each.loot for each in logged(t, events.LootWon)] == [2]
    new_turn(t)
    t.pass_until(1, "start-of-turn")
    assert t.refusal(1, "found-city g10") is None


def test_a_city_that_holds_takes_one_loot_from_the_attacker():
    t = world()
    assault(t, ["aircraft-7"], [], "b15", "c15")
    assert (totals(t), figures(t)) == ((1, 7, 12), [])
    assert [(each.seat, each.loot) for each in logged(t, events.LootWon)] == [(1, 1)]


def test_r33_r34_the_attacker_blockades_a_barracks_on_the_battle_square():
    t = world()
    t.build("building:barracks", "b15")
    t.figures(1, armies=["b15"])
    assert t.query.combat_bonus(1).total == 2
    assault(t, EIGHT, EIGHT, "a15", "b15")
    assert t.state.battle.sides[1].bonus == 0
