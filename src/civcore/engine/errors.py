"""The errors that civcore raises on purpose."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .messages import Message


class CivError(Exception):
    """The base of every error that civcore raises on purpose."""


class IllegalAction(CivError):
    """A request that the rules refuse. The game is unchanged."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedAction(IllegalAction):
    """Text or JSON that is no action of this game."""


class SetupError(CivError):
    """An unknown game, a bad option, or an edit that leaves an invalid position."""


class ImpossibleOutcome(SetupError):
    """A draw that a test has fixed to what it cannot give."""

    fixed: tuple[str, str]
    """The draw and the outcome."""


class PluginError(CivError):
    """A plugin that is missing, broken, or at odds with another."""


class PackError(CivError):
    """A component pack that cannot be read or does not fit the game."""


class SaveError(CivError):
    """Data that is not a save that this installation can open."""


def brief(value: object) -> str:
    """A caller's value, short enough for a message."""
    if isinstance(value, int) and value.bit_length() > 256:  # Python refuses to print the largest.
        return "a huge number"
    return f"{value!r:.80}"


def unknown(what: str, name: object, known: Iterable[object]) -> str:
    """Word the fault of an unknown name, with the nearest known ones."""
    from difflib import get_close_matches  # Slow to import, and only faults need it.

    names = [str(each) for each in known]
    fault = f"unknown {what} {brief(name)}"
    if nearest := get_close_matches(brief(name).strip("'").lower(), names):
        return f"{fault} (did you mean {' or '.join(map(repr, nearest))}?)"
    if 0 < len(names) <= 12:
        return f"{fault} (known: {', '.join(names)})"
    return fault
