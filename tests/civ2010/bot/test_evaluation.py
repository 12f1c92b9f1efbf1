import pytest

from civcore.civ2010.bot.evaluation import prospects
from civcore.testing.civ2010 import Table
from tests.civ2010.bot.playing import positions


def test_prospects_are_shares_that_rest_on_no_secret():
    for game in positions():
        shares = prospects(game)
        assert len(shares) == 4
        assert min(shares) >= 0
        assert sum(shares) == pytest.approx(1)
        assert prospects(game.sample(None, 1)) == shares


def test_the_winner_has_it_all():
    game = positions()[-1]
    assert prospects(game)[game.result.winners[0]] == 1


@pytest.mark.parametrize(
    "lead", [{"culture_space": 18}, {"coin_tokens": ("civilization:china",) * 13}]
)
def test_a_seat_near_a_victory_is_the_favourite(lead):
    table = Table("rome", "china")
    assert prospects(table.game)[1] < 0.7
    table.set(1, **lead)
    assert prospects(table.game)[1] > 0.9
