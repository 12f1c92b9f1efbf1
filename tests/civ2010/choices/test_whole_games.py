"""Over whole games, a choice spends what it says, and does no harm that was not told."""

import pytest

from tests.civ2010.choices.audit import audit_game
from tests.rulesets import start

LINE_UPS = ["civ2010", "fame-and-fortune", "wisdom-and-warfare", "both-expansions"]


@pytest.mark.parametrize("name", LINE_UPS)
@pytest.mark.parametrize("bot", [None, "heuristic"])
def test_costs_and_warnings_come_true(name, bot):
    game = start(name, seed=4, players=2, max_rounds=14, trading=bot is None)
    met = audit_game(game, seed=4, bot=bot, tried=1)
    assert met["spends-trade"]
    assert met["city-has-not-acted"]
