import pytest

from civcore.testing import check_game


@pytest.mark.parametrize("players", range(2, 7))
def test_random_play_keeps_the_contract(players):
    check_game("civ2002", players=players, seeds=[players], rounds=6, every=60)
