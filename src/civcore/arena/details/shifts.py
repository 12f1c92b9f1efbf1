"""What a change does to one component's fortunes."""

from collections.abc import Sequence
from typing import NamedTuple

from ..intervals import Paired, PairedShare
from .model import Details

Side = tuple[Details, Sequence[int]]
"""One game of a pair, and its winners."""


class Fortunes(NamedTuple):
    taken: float
    used: float
    won: float
    round: int | None


class Shift:
    def __init__(self) -> None:
        self.taken = PairedShare()
        self.used = PairedShare()
        self.won = PairedShare()
        """Wins for each holder. This and the next count the pairs in which both games had one."""
        self.round = Paired()
        """When it was first taken."""

    def add(self, ref: str, before: Side, after: Side) -> None:
        old, new = _fortunes(ref, *before), _fortunes(ref, *after)
        self.taken.add(old.taken, new.taken)
        self.used.add(old.used, new.used)
        if old.round is not None and new.round is not None:
            self.won.add(old.won, new.won)
            self.round.add(old.round, new.round)


def _fortunes(ref: str, details: Details, winners: Sequence[int]) -> Fortunes:
    met = {seat: each[ref] for seat, each in enumerate(details.seats) if ref in each}
    taken = {seat: firsts.taken for seat, firsts in met.items() if firsts.taken is not None}
    return Fortunes(
        taken=len(taken) / len(details.seats),
        used=sum(firsts.used is not None for firsts in met.values()) / len(details.seats),
        won=sum(seat in taken for seat in winners) / max(1, len(winners) * len(taken)),
        round=min(taken.values(), default=None),
    )
