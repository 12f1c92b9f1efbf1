"""The history and the events, as a linked list that copies of a game share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Raw, Struct

from .actions import Action
from .codec import UNREADABLE
from .errors import SaveError
from .events import Event
from .references import first_stray
from .ruleset import Ruleset
from .saves import Arranged
from .tagged import Open, SeatNumber

Told = list[tuple[int, Event]]
"""Events, each after its audience."""


class Record(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """One thing done to a game: a seat's action, or its resignation if ``action`` is None.

    With both fields None it is an edit.
    """

    seat: SeatNumber | None
    action: Open[Action] | None


class Checkpoint(Struct, frozen=True):
    """A position from which undo can replay."""

    state: Any
    decisions: tuple[int, ...]


class Entry(Struct, frozen=True):
    """One call's part of the log. Undo stops at an entry that has no seat."""

    previous: Entry | None
    record: Record | None
    told: Sequence[tuple[int, Event]]
    checkpoint: Checkpoint | None
    since_checkpoint: int = 0
    fair: bool = False


def entries_after(last: Entry, known: Entry | None = None) -> list[Entry]:
    """The entries that follow ``known``, or all of them, oldest first."""
    entries = []
    entry: Entry | None = last
    while entry is not None and entry is not known:
        entries.append(entry)
        entry = entry.previous
    entries.reverse()
    return entries


class Archive:
    """The log of a loaded game, left as JSON until it is first read."""

    def __init__(
        self, rules: Ruleset | None, history: Raw, events: Raw, arranged: Sequence[Arranged] = ()
    ) -> None:
        self._rules = rules
        self._history = history
        self._events = events
        self.positions = {each.after: each for each in arranged}
        self.replay: Any = None
        """What came of playing the history again, once that has been tried."""

    def arrangement(self, after: int) -> tuple[Any, Told]:
        """The position that was arranged after so many records, and the events told of it."""
        assert self._rules is not None
        arranged = self.positions[after]
        state = self._rules._codec.decode(arranged.position, self._rules.state_type)
        return state, self._read("events", arranged.events, list[tuple[int, Open[Event]]])

    @cached_property
    def history(self) -> list[Record]:
        return self._read("history", self._history, list[Record])

    @cached_property
    def events(self) -> Told:
        return self._read("events", self._events, list[tuple[int, Open[Event]]])

    def _read(self, what: str, data: Raw, type: type[list[Any]]) -> list[Any]:
        if self._rules is None:
            return []
        try:
            items = self._rules._codec.decode(data, type)
        except UNREADABLE as error:
            raise SaveError(f"the save's {what} cannot be read: {error}") from None
        for item in items:
            stray = first_stray(item[1] if isinstance(item, tuple) else item, self._rules.domains)
            if stray:
                raise SaveError(f"the save's {what} cannot be read: {stray.fault}")
        return items

    def arranged(self, entries: list[Entry]) -> list[Arranged]:
        """Every position that no replay could reach, with those of the entries since."""
        found = [*self.positions.values()]
        for count, entry in enumerate(entries):
            if entry.checkpoint and (entry.record == _EDIT if count else self is NO_SET_UP):
                position, told = map(msgspec.json.encode, (entry.checkpoint.state, entry.told))
                found.append(Arranged(len(self.history) + count, Raw(position), Raw(told)))
        return found

    def extended(self, entries: list[Entry]) -> Iterator[Raw]:
        """The history and the events as JSON, with what has happened since."""
        history = [entry.record for entry in entries if entry.record is not None]
        events = [told for entry in entries for told in entry.told]
        for old, new in ((self._history, history), (self._events, events)):
            parts = (bytes(old)[1:-1].strip(), msgspec.json.encode(new)[1:-1])
            yield Raw(b"[" + b",".join(filter(None, parts)) + b"]")


NO_ARCHIVE = Archive(None, Raw(b"[]"), Raw(b"[]"))
NO_SET_UP = Archive(None, Raw(b"[]"), Raw(b"[]"))
"""Stands before a sample or a playout, which began in the middle of a game."""
_EDIT = Record(None, None)
