"""The typed way in, and the engine's checks of a whole game."""

import pytest

import civcore
from civ_expansions import path_of_civilization as path
from civcore.testing import check_game


@pytest.mark.parametrize("players", [1, 2, 3, 4, 5])
def test_the_game_conforms(players):
    check_game("path", players=players, seeds=[players], every=25)


def test_the_typed_load_takes_only_this_game():
    game = path.new_game(players=2, seed=1)
    assert path.load(game.save()).state == game.state
    with pytest.raises(civcore.SaveError, match="not of path"):
        path.load(civcore.new_game("civ2010", players=2, seed=1).save())
