"""From a bot's name to a bot."""

from collections.abc import Callable, Iterable, Mapping
from pkgutil import resolve_name
from typing import cast

from civcore import Bot, SetupError
from civcore.engine import Ruleset, unknown
from civcore.plugins import BotSpec, installed, registered_bots
from civcore.toolkit.bots import own_bots

BotSource = str | Bot | Callable[[], Bot]
"""A registered name, ``"module:Class"``, a bot, or a class or function that makes one."""


def create_bot(bot: BotSource, game: str, expansions: Iterable[object] = ()) -> Bot:
    """A bot for that game. A bot object is returned as it is.

    ``"module:Class"`` imports the module, so hold a stranger's text to ``registered_bots`` first.
    """
    return resolved(bot, registered_bots(game, expansions) if isinstance(bot, str) else {})


def bot_for(bot: BotSource, rules: Ruleset) -> Bot:
    """As ``create_bot``, for a game in play, whose plugins need not be installed."""
    registered = own_bots(rules)
    if isinstance(bot, str) and bot not in registered:
        general = [each for each in installed() if not each.games and not each.expansions]
        fit = (None, rules.setup.game.id)
        registered = {b.name: b for p in general for b in p.bots if b.game in fit} | registered
    return resolved(bot, registered)


def resolved(bot: BotSource, registered: Mapping[str, BotSpec]) -> Bot:
    """As ``create_bot``, given the bots that have names."""
    found = _find(bot, registered) if isinstance(bot, str) else bot
    if isinstance(found, type) or (callable(found) and not hasattr(found, "choose")):
        try:
            found = found()
        except Exception as error:
            raise SetupError(f"cannot create bot {bot_name(bot)!r}: {error!r}") from error
    if not callable(getattr(found, "choose", None)):
        raise SetupError(f"{bot_name(bot)!r} is no bot: it has no method choose(seat, rng)")
    return cast(Bot, found)


def bot_name(bot: BotSource) -> str:
    """What results call a bot: the text that named it, else its ``name``, else its class's."""
    if isinstance(bot, str):
        return bot
    name = getattr(bot, "name", None)
    return name if isinstance(name, str) else getattr(bot, "__name__", type(bot).__name__)


def _find(name: str, registered: Mapping[str, BotSpec]) -> object:
    if name in registered:
        return registered[name].create
    if ":" not in name:
        raise SetupError(f"{unknown('bot', name, registered)}; name your own as module:Class")
    try:
        return resolve_name(name)
    except Exception as error:
        raise SetupError(f"cannot import bot {name!r}: {error!r}") from error
