"""One game's details, as they travel from a worker to a summary."""

from typing import NamedTuple

from msgspec import Struct


class Listing(NamedTuple):
    """A component of the box."""

    name: str
    checksum: int
    """Of its figures and effects, to tell which components a pack changes."""


class Firsts(NamedTuple):
    """The round in which a seat was first offered a component, took it and used it, if ever."""

    offered: int | None
    taken: int | None
    used: int | None


class Measure(NamedTuple):
    """A number that the standings give for each seat, and the goal that it is to reach."""

    title: str
    goal: int | None


class Standing(NamedTuple):
    measure: Measure
    seat: int
    round: int
    value: int


class Details(Struct, frozen=True, kw_only=True):
    """For a ``Summary`` or a ``Comparison`` to read. Its form may change."""

    box: dict[str, Listing]
    seats: tuple[dict[str, Firsts], ...]
    standings: tuple[Standing, ...]
    """In the order of the rounds."""

    def __repr__(self) -> str:
        return f"<Details of {len(self.box)} components>"
