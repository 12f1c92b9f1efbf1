"""What a learner is given."""

import pytest

from tests.path_of_civilization.tables import Table, hook, positions


@pytest.mark.parametrize("players", [1, 4])
def test_observations_have_one_length_and_tell_positions_apart(players):
    seen = {}
    for game in positions(players, 2):
        view = game.view(0)
        values = tuple(hook(game, "observation")(view))
        assert min(values) == 0
        assert max(values) == 1
        if view.question:
            assert seen.setdefault(values, view.decision) == view.decision
    assert len({len(values) for values in seen}) == 1


def test_an_observation_lists_the_viewer_first():
    one = Table(civilizations=["rome", "maya"]).set(0, vp=9).game
    other = Table(civilizations=["maya", "rome"]).set(1, vp=9).game
    assert hook(one, "observation")(one.view(0)) == hook(other, "observation")(other.view(1))
