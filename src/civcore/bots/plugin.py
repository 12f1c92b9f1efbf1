"""Registers the bots that play any game."""

from collections.abc import Iterable

from civcore import hookimpl
from civcore.plugins import BotSpec

from .random_bot import RandomBot


@hookimpl
def civcore_bots() -> Iterable[BotSpec]:
    yield BotSpec(name="random", create=RandomBot)
