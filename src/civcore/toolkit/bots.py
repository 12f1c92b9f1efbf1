"""For a bot that builds on another."""

from civcore.engine import Ruleset, unknown
from civcore.engine.errors import SetupError
from civcore.plugins.declarations import Bot, BotSpec


def own_bots(rules: Ruleset) -> dict[str, BotSpec]:
    """Return the bots of the game and of the expansions in play."""
    return {spec.name: spec for specs in rules.provided("civcore_bots") for spec in specs}


def bot_named(rules: Ruleset, name: str) -> Bot:
    """Return a new bot of the game's own, with all that the expansions in play have taught it."""
    specs = own_bots(rules)
    if name not in specs:
        raise SetupError(unknown("bot", name, specs))
    bot: Bot = specs[name].create()
    return bot
