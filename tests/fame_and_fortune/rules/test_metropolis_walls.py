"""Both squares of a metropolis are its city centre, so its walls stand on both."""

import pytest

from tests.fame_and_fortune.tables import Meadows


@pytest.mark.parametrize(("army", "refusal"), [("g8", None), ("g9", "no-effect")])
def test_range_to_the_walls_is_counted_to_the_nearer_square(army, refusal):
    t = Meadows()
    t.learn(0, "agriculture")
    t.build("building:city-walls", "g3")
    t.at("start-of-turn")
    t.play(0, "grow g4")
    t.figures(1, armies=[army])
    t.give(1, "culture-event:sabotage")
    t.at("start-of-turn", 1)
    assert t.refusal(1, "use culture-event:sabotage") == refusal
