"""The range of a card."""

import pytest

from tests.civ2010.rules.world import three_seats, world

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
