"""Bots that play any game, and how a bot is found by name."""

from .lookup import BotSource, bot_name, create_bot
from .mcts import MctsBot
from .random_bot import RandomBot

__all__ = ["BotSource", "MctsBot", "RandomBot", "bot_name", "create_bot"]
