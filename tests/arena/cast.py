"""The shipped games, for tests to run on each."""

import pytest

from tests.rulesets import RULESETS

every_game = pytest.mark.parametrize(("game", "expansions"), RULESETS.values(), ids=RULESETS)
