"""Registers the bots that play any game."""

from collections.abc import Iterable

from civcore import hookimpl
from civcore.plugins import BotSpec

from .mcts import MctsBot
from .random_bot import RandomBot


@hookimpl
def civcore_bots() -> Iterable[BotSpec]:
    yield BotSpec(name="random", create=RandomBot)
    yield BotSpec(name="mcts", create=MctsBot)
