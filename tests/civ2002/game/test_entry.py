import pytest

import civcore
from civ_expansions import civ2002


def test_the_typed_load_refuses_another_games_save():
    game = civ2002.new_game(seed=1)
    assert civ2002.load(game.save()).state == game.state
    with pytest.raises(civcore.SaveError, match="not of civ2002"):
        civ2002.load(civcore.new_game("civ2010").save())
