"""The range of a card."""

import pytest

from tests.civ2010.rules.world import figures, three_seats, world

SABOTAGE = "culture-event:sabotage"


@pytest.mark.parametrize(
    ("army", "code"),
    [("b10", None), ("b9", "no-effect"), ("d12", None), ("d11", "no-effect")],
)
def test_range_is_counted_in_orthogonal_steps(army, code):
    t = world()
    t.build("building:granary", "b14")
    t.figures(0, armies=[army])
    t.give(0, SABOTAGE)
    assert t.refusal(0, f"use {SABOTAGE}") == code


def test_range_ignores_terrain_but_does_not_cross_an_unexplored_tile():
    t = three_seats()  # Tiles a13 and i13 are four squares apart, with e13 face down between them.
    t.reveal("i13", "meadow")
    t.build("building:market", "c15")
    t.figures(0, armies=["i15"])
    t.give(0, "culture-event:catastrophe")
    assert t.refusal(0, "use culture-event:catastrophe") == "no-effect"
    t.reveal("e13", "wilds")
    assert t.refusal(0, "use culture-event:catastrophe") is None


def test_a_new_city_brings_the_squares_around_it_into_range():
    t = world()
    t.build("building:granary", "b14")
    t.give(0, SABOTAGE)
    assert t.refusal(0, f"use {SABOTAGE}") == "no-effect"
    t.figures(0, scouts=["b10"])
    t.play(0, "found-city b10")
    assert (figures(t), t.refusal(0, f"use {SABOTAGE}")) == ([], None)


def test_a_destroyed_city_gives_no_more_range():
    t = world()
    t.city(0, "b6")
    t.build("building:granary", "b7")
    t.learn(0, "atomic-theory")
    t.give(0, "village:uranium")
    t.city(1, "b10")
    t.give(1, SABOTAGE)
    t.pass_until(1, "start-of-turn")
    assert t.refusal(1, f"use {SABOTAGE}") is None
    t.pass_until(0, "movement")
    t.play(0, "use tech:atomic-theory 1", "pick-square b10", "pick-token village:uranium")
    t.pass_until(1, "start-of-turn")
    assert t.refusal(1, f"use {SABOTAGE}") == "no-effect"
