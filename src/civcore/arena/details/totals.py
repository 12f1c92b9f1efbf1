"""Details added up over a batch, in memory that does not grow with its games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from .model import Details, Listing, Measure


@dataclass
class Tally:
    """The seats to which something happened, and the rounds in which it first did."""

    seats: int = 0
    rounds: int = 0

    def add(self, round: int | None) -> None:
        if round is not None:
            self.seats += 1
            self.rounds += round


@dataclass
class Usage:
    """What became of one component."""

    offered: Tally = field(default_factory=Tally)
    taken: Tally = field(default_factory=Tally)
    used: Tally = field(default_factory=Tally)
    taken_when_offered: int = 0
    wins: float = 0
    fair_wins: float = 0


class Curve:
    """A mean by round. It keeps the changes, so a game that is over stays at its last figure."""

    def __init__(self) -> None:
        self.seats = 0
        self._changes: Counter[int] = Counter()

    def add(self, values: dict[int, int]) -> None:
        self.seats += 1
        last = 0
        for round, value in values.items():
            self._changes[round] += value - last
            last = value

    def means(self, last_round: int) -> list[float]:
        changes = (self._changes[round] for round in range(last_round + 1))
        return [total / self.seats for total in accumulate(changes)]


@dataclass
class Progress:
    """One measure's curves."""

    by_seat: dict[int, Curve] = field(default_factory=dict)
    winners: Curve = field(default_factory=Curve)


class Totals:
    def __init__(self) -> None:
        self.seats = 0
        self.box: dict[str, Listing] = {}
        self.usage: defaultdict[str, Usage] = defaultdict(Usage)
        self.progress: defaultdict[Measure, Progress] = defaultdict(Progress)

    def add(self, details: Details, winners: Sequence[int]) -> None:
        self.seats += len(details.seats)
        self.box |= details.box
        for seat, components in enumerate(details.seats):
            for ref, (offered, taken, used) in components.items():
                usage = self.usage[ref]
                usage.offered.add(offered)
                usage.taken.add(taken)
                usage.used.add(used)
                usage.taken_when_offered += offered is not None and taken is not None
                if taken is not None and winners:
                    usage.wins += (seat in winners) / len(winners)
                    usage.fair_wins += 1 / len(details.seats)
        courses: defaultdict[tuple[Measure, int], dict[int, int]] = defaultdict(dict)
        for measure, seat, round, value in details.standings:
            courses[measure, seat][round] = value
        for (measure, seat), values in courses.items():
            self.progress[measure].by_seat.setdefault(seat, Curve()).add(values)
            if seat in winners:
                self.progress[measure].winners.add(values)
