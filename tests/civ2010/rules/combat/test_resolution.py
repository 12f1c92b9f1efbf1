"""The end of a battle: the winner, each side's losses, and conquest."""

import pytest

from civcore.civ2010 import events
from tests.civ2010.rules.world import (
    assault,
    attack,
    figures,
    forces,
    logged,
    march,
    new_turn,
    pieces,
    player,
    stand_off,
    totals,
    world,
)


def test_the_defender_wins_a_tie():
    t = world()
    attack(t, ["infantry-2"], ["mounted-2"])
    stand_off(t)
    assert totals(t) == (1, 2, 2)


def test_all_the_losers_figures_in_the_square_die_for_one_loot():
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
def test_the_winner_loses_an_army_for_two_units_but_never_the_last(armies, killed, left):
    t = world()
    bloodbath(t, 0, killed, armies=armies, against=2)
    assert figures(t) == ["army b7"] * left


def test_a_winning_defender_loses_armies_but_no_scout():
    t = world()
    bloodbath(t, 1, 4, armies=2, against=2, scouts=1)
    assert (figures(t, 0), figures(t, 1)) == ([], ["army b7", "scout b7"])


def test_barbarians_cost_the_winner_armies_too():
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


def test_china_counts_its_losses_before_it_saves_a_unit():
    t = world("china", "blue")
    bloodbath(t, 0, 2, armies=2)
    t.play(0, "use civilization:china")
    assert (figures(t), forces(t)) == (["army b7"], ["infantry-2", "mounted-2"])


def test_a_conquered_city_is_razed_and_can_be_founded_again():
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


@pytest.mark.parametrize("armies", [["b7", "b8"], ["b8", "b7"]], ids=["b7 first", "b8 first"])
def test_the_winner_loses_a_moved_army_before_an_unmoved_one(armies):
    t = world()
    t.forces(0, "infantry-2", "infantry-2", "mounted-2")
    t.forces(1, "infantry-2", "infantry-2")
    t.figures(0, armies=armies)
    t.figures(1, armies=["b6", "h12"])
    t.start("movement")
    march(t, 0, "b8", "b7")
    t.play(0, "done")
    march(t, 1, "b6", "b7")
    t.play(0, "play-unit infantry-2")
    t.play(1, "play-unit infantry-2 0")
    t.play(0, "play-unit infantry-2")
    t.play(1, "play-unit infantry-2 0")
    assert [(army.square, army.status) for army in player(t).figures] == [("b7", "ready")]
