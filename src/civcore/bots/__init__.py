"""Bots that play any game, and how a bot is found by name."""

from .lookup import BotSource, bot_name, create_bot
from .random_bot import RandomBot

__all__ = ["BotSource", "RandomBot", "bot_name", "create_bot"]
