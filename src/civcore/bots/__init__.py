"""Bots that play any game."""

from .random_bot import RandomBot

__all__ = ["RandomBot"]
