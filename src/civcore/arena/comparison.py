"""What a change does, from the same seeds played without it and with it."""

from collections.abc import Iterable, Iterator, Sequence
from math import isfinite
from statistics import fmean
from typing import NamedTuple

from civcore import SetupError

from .details.shifts import Shift
from .intervals import Paired, PairedShare
from .outcome import GameOutcome
from .summary import Summary, aligned


class Comparison:
    """Running differences between pairs of outcomes, in constant memory. ``str()`` gives tables.

    A pair is one seed's game without a change and with it, as from ``zip`` of two batches.
    """

    def __init__(self, pairs: Iterable[tuple[GameOutcome, GameOutcome]] = ()) -> None:
        self.before = Summary()
        """The games without the change."""
        self.after = Summary()
        """The games with it."""
        self.failures = 0
        """The pairs in which a game failed. Neither of their games counts in anything else."""
        self._alike = 0
        self._figures: dict[str, dict[str, Paired]] = {table: {} for table in _TABLES}
        self._shifts: dict[str, Shift] = {}
        for before, after in pairs:
            self.add(before, after)

    def add(self, before: GameOutcome, after: GameOutcome) -> None:
        """Count one more pair."""
        if before.seed != after.seed:
            raise SetupError(f"a pair has one seed, not {before.seed} and {after.seed}")
        if before.failure or after.failure:
            self.failures += 1
            return
        self._alike += _course(before) == _course(after)
        old, new = _figures(before), _figures(after)
        for table, name in old:
            if (table, name) in new:
                kind = Paired if table == "mean" else PairedShare
                paired = self._figures[table].setdefault(name, kind())
                paired.add(old[table, name], new[table, name])
        self._add_endings(before.reason, after.reason)
        if before.details and after.details:
            sides = (before.details, before.winners), (after.details, after.winners)
            for ref in before.details.box | after.details.box:
                self._shifts.setdefault(ref, Shift()).add(ref, *sides)
        self.before.add(before)
        self.after.add(after)

    def differences(self) -> dict[tuple[str, str], tuple[float, float, float]]:
        """Each difference, with the change less without, then the ends of its 95% interval.

        Keys are such as ``("bot", "easy")``, ``("seat", "0")``, ``("civilization", "rome")``,
        ``("ending", "culture")``, and ``("mean", "rounds")``, ``"decisions"`` or ``"score"``.
        """
        return {
            (table, name): (paired.difference, *paired.interval)
            for table, figures in self._figures.items()
            for name, paired in figures.items()
        }

    def __str__(self) -> str:
        lines = [headline(self)]
        for _, column, rows in difference_tables(self):
            lines += ["", *aligned([(column, *COLUMNS), *[(r.name, *r.cells) for r in rows]])]
        return "\n".join([*lines, "", *KEY] if self.before.games else lines)

    def _add_endings(self, before: str, after: str) -> None:
        endings = self._figures["ending"]
        for reason in (before, after):
            if reason not in endings:
                endings[reason] = PairedShare()
                endings[reason].pairs = self.before.games  # In none of which it was seen.
        for reason, paired in endings.items():
            paired.add(before == reason, after == reason)


def _course(outcome: GameOutcome) -> tuple[object, ...]:
    return outcome.winners, outcome.scores, outcome.reason, outcome.rounds, outcome.decisions


def _figures(outcome: GameOutcome) -> dict[tuple[str, str], float]:
    winners = outcome.winners
    holders: dict[str, Sequence[str]] = {
        "bot": outcome.bots,
        "seat": [str(seat) for seat in range(len(outcome.bots))],
        "civilization": outcome.civilizations,
    }
    figures: dict[tuple[str, str], float] = {
        (table, name): sum(names[seat] == name for seat in winners) / max(1, len(winners))
        for table, names in holders.items()
        for name in names
    }
    figures |= {("mean", "rounds"): outcome.rounds, ("mean", "decisions"): outcome.decisions}
    if outcome.scores:
        figures["mean", "score"] = fmean(outcome.scores)
    return figures


# The wording that the text and the page share

_TABLES = {
    "bot": "Wins by bot",
    "seat": "Wins by seat",
    "civilization": "Wins by civilization",
    "ending": "How games ended",
    "mean": "Length and score",
}
COLUMNS = ("Pairs", "Without", "With", "Difference", "95% interval")
KEY = (
    "A difference is With less Without, so between two rates it is in percentage points.",
    "A * marks an interval that excludes 0. Up to one row in twenty does so by luck alone.",
)


class Line(NamedTuple):
    name: str
    cells: tuple[str, ...]
    paired: Paired | None = None


def headline(comparison: Comparison) -> str:
    pairs = comparison.before.games
    failed = f", and {comparison.failures:,} failed" if comparison.failures else ""
    alike = f" In {comparison._alike:,}, both had the same result, scores and length."
    return f"{pairs:,} pair{'s' * (pairs != 1)} of games finished{failed}.{alike * (pairs > 0)}"


def difference_tables(comparison: Comparison) -> Iterator[tuple[str, str, list[Line]]]:
    """Each table's heading, its first column's, and its lines."""
    for table, figures in comparison._figures.items():
        names = figures if table in ("seat", "mean") else sorted(figures)
        lines = [line(name, figures[name]) for name in names]
        if table == "civilization":
            lines += _never_paired(comparison)
        # A lone bot's wins say no more than the endings do.
        if len(lines) > (table == "bot"):
            yield _TABLES[table], table.capitalize(), lines


def line(name: str, paired: Paired) -> Line:
    plain, signed = (".1%", "+z.1%") if isinstance(paired, PairedShare) else (",.1f", "+z,.2f")
    low, high = paired.interval
    cells = (
        str(paired.pairs),
        format(paired.before / paired.pairs, plain),
        format(paired.after / paired.pairs, plain),
        format(paired.difference, signed),
        f"{low:{signed}} to {high:{signed}}" if isfinite(low) else "-",
    )
    return Line(f"{name} *" if paired.is_clear else name, cells, paired)


def _never_paired(comparison: Comparison) -> Iterator[Line]:
    """The civilizations that no seed dealt in both its games, such as one that a pack adds."""
    sides = comparison.before.by_civilization, comparison.after.by_civilization
    for name in sorted({*sides[0], *sides[1]} - {*comparison._figures["civilization"]}):
        rates = (f"{s[name].rate:.1%} of {s[name].games}" if name in s else "-" for s in sides)
        yield Line(name, ("0", *rates, "-", "-"))
