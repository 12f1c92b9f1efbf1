"""Founding cities, and destroying them."""

import pytest

from civcore.civ2010 import PlacedDisaster
from tests.civ2010.rules.world import coins, figures, march, new_turn, offered, player, world


@pytest.mark.parametrize(
    ("square", "code"),
    [
        ("f7", "site-on-water"),
        ("b6", "site-by-marker"),
        ("f12", "site-unrevealed"),
        ("d12", "site-unrevealed"),
        ("a3", "site-unrevealed"),
        ("c10", "site-by-enemy"),
        ("d4", "site-too-close"),
        ("c13", "site-too-close"),
        ("c2", None),
        ("f5", None),
    ],
)
def test_a_city_needs_revealed_land_away_from_markers_enemies_and_other_cities(square, code):
    t = world()
    t.marker("a7", "village:iron")
    t.figures(1, armies=["b9"])
    t.figures(0, scouts=[square])
    assert t.refusal(0, f"found-city {square}") == code
    assert (square in t.query.city_sites(0)) == (code is None)


def test_a_site_is_freed_once_the_marker_is_gone():
    t = world()
    t.marker("a7", "hut:iron")
    t.figures(0, armies=["a8"], scouts=["b6"])
    t.start("movement")
    march(t, 0, "a8", "a7")
    new_turn(t)
    assert t.refusal(0, "found-city b6") is None


def test_a_new_city_costs_the_scout_and_works_at_once():
    t = world()
    t.figures(0, scouts=["g7"])
    t.play(0, "found-city g7")
    assert figures(t) == []
    t.pass_until(0, "city-management")
    assert player(t).trade == 3 + 2
    assert offered(t, 0, "devote-to-arts") == {"0", "1"}


def test_the_centre_yields_nothing():
    t = world()
    t.figures(0, scouts=["g6"])
    t.play(0, "found-city g6")
    assert t.query.city_yield(0, 1).resources == ()


def test_other_figures_step_off_the_new_centre_onto_a_legal_square():
    t = world()
    t.figures(0, armies=["g7", "h7", "h7"], scouts=["g7"])
    t.play(0, "found-city g7")
    assert offered(t, 0, "pick-square") == {"f6", "g6", "h6", "f8", "g8", "h8"}
    t.play(0, "pick-square g8")
    assert figures(t) == ["army g8", "army h7", "army h7"]


def test_two_cities_or_three_with_irrigation_and_only_scouts_found_them():
    t = world()
    t.city(0, "b2")
    t.figures(0, armies=["b10"], scouts=["b6"])
    assert t.refusal(0, "found-city b6") == "city-limit"
    t.learn(0, "irrigation")
    assert t.refusal(0, "found-city b10 army") == "no-founder"
    t.play(0, "found-city b6")
    t.figures(0, scouts=["b10"])
    assert t.refusal(0, "found-city b10") == "city-limit"


def test_no_city_is_founded_if_another_figure_there_could_go_nowhere():
    t = world()
    with t.game.edit() as state:
        around = t.rules.grid.around["b6"]
        state.disasters = tuple(PlacedDisaster(square, "water") for square in around)
    t.figures(0, armies=["b6"], scouts=["b6"])
    assert t.refusal(0, "found-city b6") == "no-room"


def test_a_destroyed_city_drops_the_squares_that_scouts_sent_it():
    t = world()
    t.city(0, "b2")
    t.city(1, "b10")
    t.figures(0, armies=["b9", "a1"], scouts=["e6"])
    t.figures(1, scouts=["h6", "e8"])
    t.forces(0, "aircraft-7")
    t.forces(1)
    t.play(0, "send-square e6 1")
    t.pass_until(1, "start-of-turn")
    t.play(1, "send-square h6 1", "send-square e8 0")
    t.pass_until(0, "movement")
    assert coins(t, 1) == 1
    march(t, 0, "b9", "b10")
    assert {each.square for each in t.game.view(None).gathered} == {"e6", "e8"}
    assert coins(t, 1) == 0
