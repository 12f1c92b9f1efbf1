"""Disbanding is voluntary, so the choice that leads to it says so."""

import pytest

from tests.fame_and_fortune.tables import Meadows


@pytest.mark.parametrize(
    ("origin", "steps", "action", "label"),
    [
        ("g5", ["go g4"], "go g3", "Stop on g3 and disband"),
        ("g4", ["go g3"], "done", "Stop on g3 and disband"),
        ("g4", [], "go g3", "Go to g3"),
        ("g4", [], "done", "Stop here"),
    ],
)
def test_only_a_choice_that_ends_the_move_in_the_city_warns(origin, steps, action, label):
    t = Meadows()
    t.figures(0, armies=[origin])
    t.at("movement")
    t.play(0, f"move {origin} 1 0", *steps)
    assert {str(each.action): each.label.text for each in t.game.menu(0)}[action] == label
