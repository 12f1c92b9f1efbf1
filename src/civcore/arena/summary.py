"""What a batch shows: win rates, endings and lengths."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

from .details.totals import Totals
from .intervals import wilson
from .outcome import GameOutcome

K = TypeVar("K")


class WinRate(Struct, frozen=True, kw_only=True):
    """How a bot, a seat or a civilization fared. A game counts once however many seats it held."""

    games: int = 0
    wins: float = 0
    """A shared victory is split among the winners."""
    fair_wins: float = 0
    """The wins to expect if every seat were as likely to win."""

    @property
    def rate(self) -> float:
        """The share of its games that it won."""
        return self.wins / self.games if self.games else 0

    @property
    def fair_rate(self) -> float:
        """The rate to expect if every seat were as likely to win."""
        return self.fair_wins / self.games if self.games else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the rate."""
        return wilson(self.wins, self.games)


class Summary:
    """Running totals of outcomes, in constant memory. ``str()`` gives them as tables."""

    def __init__(self, outcomes: Iterable[GameOutcome] = ()) -> None:
        self.games = 0
        """The games played to their end. Only they count in the other totals."""
        self.failures = 0
        """The games that a bot or a plugin broke off."""
        self.decisions = 0
        """The decisions made, in all."""
        self.by_bot: dict[str, WinRate] = {}
        self.by_seat: dict[int, WinRate] = {}
        self.by_civilization: dict[str, WinRate] = {}
        self.reasons: Counter[str] = Counter()
        """How many games ended each way."""
        self.rounds: Counter[int] = Counter()
        """How many games lasted each number of rounds."""
        self._details = Totals()
        for outcome in outcomes:
            self.add(outcome)

    def add(self, outcome: GameOutcome) -> None:
        """Count one more game."""
        if outcome.failure:
            self.failures += 1
            return
        self.games += 1
        self.decisions += outcome.decisions
        self.reasons[outcome.reason] += 1
        self.rounds[outcome.rounds] += 1
        _credit(self.by_bot, outcome.bots, outcome.winners)
        _credit(self.by_seat, range(len(outcome.bots)), outcome.winners)
        _credit(self.by_civilization, outcome.civilizations, outcome.winners)
        if outcome.details:
            self._details.add(outcome.details, outcome.winners)

    def __str__(self) -> str:
        lines = [headline(self)]
        for heading, rates in rate_tables(self):
            rows = [(name, *rate_cells(self, rate)) for name, rate in rates]
            lines += ["", *aligned([(heading, *RATE_COLUMNS), *rows])]
        if self.games:
            endings = [(r, str(n), f"{n / self.games:.1%}") for r, n in self.reasons.most_common()]
            lines += ["", *aligned([("Ending", "Games", "Share"), *endings]), "", lengths(self)]
        return "\n".join(lines)


def _credit(rates: dict[K, WinRate], holders: Sequence[K], winners: Sequence[int]) -> None:
    for key, seats in Counter(holders).items():
        old = rates.get(key, WinRate())
        won = sum(holders[seat] == key for seat in winners)
        rates[key] = WinRate(
            games=old.games + 1,
            wins=old.wins + (won / len(winners) if winners else 0),
            fair_wins=old.fair_wins + (seats / len(holders) if winners else 0),
        )


# The wording that the text and the page share

RATE_COLUMNS = ("Games", "Wins", "Rate", "95% interval", "Fair")


def headline(summary: Summary) -> str:
    failed = f", and {summary.failures:,} failed" if summary.failures else ""
    return f"{summary.games:,} game{'s' * (summary.games != 1)} finished{failed}."


def rate_tables(summary: Summary) -> list[tuple[str, list[tuple[str, WinRate]]]]:
    def best_first(rates: dict[str, WinRate]) -> list[tuple[str, WinRate]]:
        return sorted(rates.items(), key=lambda item: (-item[1].rate, item[0]))

    tables = [
        ("Bot", best_first(summary.by_bot)),
        ("Seat", [(str(seat), rate) for seat, rate in summary.by_seat.items()]),
        ("Civilization", best_first(summary.by_civilization)),
    ]
    return [(heading, rates) for heading, rates in tables if rates]


def is_contest(summary: Summary) -> bool:
    """A solo game has no fair share."""
    return len(summary.by_seat) > 1


def rate_cells(summary: Summary, rate: WinRate) -> tuple[str, ...]:
    low, high = rate.interval
    return (
        str(rate.games),
        f"{rate.wins:.1f}".removesuffix(".0"),
        f"{rate.rate:.1%}",
        f"{low:.1%} to {high:.1%}",
        f"{rate.fair_rate:.1%}" if is_contest(summary) else "-",
    )


def lengths(summary: Summary) -> str:
    rounds = summary.rounds
    mean = sum(length * count for length, count in rounds.items()) / summary.games
    return (
        f"A game lasts {mean:.1f} rounds ({min(rounds)} to {max(rounds)}) "
        f"and {summary.decisions / summary.games:,.0f} decisions on average."
    )


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in rows]
