import pytest

from civcore import SetupError
from civcore.bots import create_bot
from civcore.toolkit import bot_named
from tests.rulesets import RULESETS, start


def test_the_bot_is_the_one_that_the_expansions_taught():
    taught = type(bot_named(start("both-expansions").rules, "heuristic"))
    assert taught is type(create_bot("heuristic", *RULESETS["both-expansions"]))
    assert taught is not type(bot_named(start("civ2010").rules, "heuristic"))


def test_a_misspelt_bot_is_named():
    with pytest.raises(SetupError, match="did you mean 'heuristic'"):
        bot_named(start("path").rules, "heurstic")
