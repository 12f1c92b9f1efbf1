"""Cards that change the map: disasters, destruction and pushed figures."""

import pytest

from civcore.civ2010 import events
from tests.civ2010.rules.world import BOTH_RULINGS, logged, offered, pieces, player, world

DROUGHT = "culture-event:drought"
SABOTAGE = "culture-event:sabotage"


def test_a_democracy_can_strike_a_city_which_is_no_conquest():
    t = world("rome", "blue")
    t.set(0, government="democracy")
    t.learn(0, "atomic-theory")
    t.give(0, "village:uranium")
    t.city(1, "b10")
    t.figures(0, armies=["b15"])
    t.figures(1, scouts=["g10"])
    t.start("movement")
    t.play(0, "move b15 1")
    assert t.refusal(0, "go c15") == "cannot-attack-cities"
    t.play(0, "done", "use tech:atomic-theory 1", "pick-token village:uranium")
    assert (len(t.state.cities), logged(t, events.LootWon), player(t).culture_space) == (2, [], 0)
    t.pass_until(1, "start-of-turn")
    assert t.refusal(1, "found-city g10") is None


@pytest.mark.parametrize("rulings", BOTH_RULINGS)
def test_a_disaster_leaves_markers_and_great_people_in_place(rulings):
    t = world(rulings=rulings)
    t.marker("e6", "village:iron")
    t.build("great-person:artist", "g2")
    t.give(0, DROUGHT, "culture-event:deforestation")
    t.play(0, f"use {DROUGHT}", "pick-square g2", "use culture-event:deforestation")
    t.play(0, "pick-square e6")
    view = t.game.view(0)
    assert (view.squares["g2"].terrain, view.squares["e6"].terrain) == ("desert", "grassland")
    assert (pieces(t), view.markers[0].square) == ({"g2": "great-person:artist"}, "e6")


def test_a_disaster_hides_what_is_printed_and_replaces_an_earlier_one():
    t = world()
    t.give(0, DROUGHT, "culture-event:deforestation")
    t.play(0, "use culture-event:deforestation", "pick-square f6", f"use {DROUGHT}")
    assert t.refusal(0, "pick-square f2") == "not-a-target"
    t.play(0, "pick-square f6")
    assert len(t.state.disasters) == 1
    t.give(0, DROUGHT)
    t.play(0, f"use {DROUGHT}", "pick-square g6")
    squares = t.game.view(0).squares
    assert squares["f6"] == squares["g6"] == squares["e8"]


def test_pushed_figures_keep_to_open_land():
    t = world()
    t.city(0, "c10")
    t.marker("d11", "hut:iron")
    t.figures(0, armies=["e12"])
    t.figures(1, armies=["d12", "b12", "b12"])
    t.give(0, "culture-event:disoriented")
    t.start("city-management")
    t.play(0, "use culture-event:disoriented", "pick-square d12")
    assert offered(t, 0, "pick-square") == {"c12", "c11", "d13", "c13", "d14"}


def test_walls_can_be_destroyed_as_a_building():
    t = world()
    t.build("building:city-walls", "c15")
    t.figures(0, armies=["c12"])
    t.give(0, SABOTAGE)
    t.play(0, f"use {SABOTAGE}")
    assert t.query.combat_bonus(1, 0).total == 12


def test_a_wonder_is_not_a_building():
    t = world()
    t.build("wonder:colossus", "b14")
    t.figures(0, armies=["b12"])
    t.give(0, SABOTAGE)
    assert t.refusal(0, f"use {SABOTAGE}") == "no-effect"
