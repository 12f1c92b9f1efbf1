"""What a change did."""

from collections.abc import Iterator, Sequence

from civcore.engine import words

from ..comparison import COLUMNS, KEY, Comparison, Line, difference_tables, headline, line
from ..details.refs import kind_of
from ..intervals import PairedShare
from .components import name_of
from .markup import benchmark, heading, paragraph, row, table, whisker

_MARKS = "Each line is a difference's paired 95% interval, on a scale from -100 to +100 points."


def sections(comparison: Comparison) -> Iterator[str]:
    yield paragraph(headline(comparison))
    if not comparison.before.games:
        return
    yield paragraph(" ".join([*KEY, _MARKS]))
    before, after = comparison.before._details.box, comparison.after._details.box
    changed = [ref for ref in comparison._shifts if before.get(ref) != after.get(ref)]
    if changed:
        lines = [each for ref in changed for each in _all_about(comparison, ref)]
        yield heading("The components that were changed") + _table("Component", lines, dense=True)
    for title, column, lines in difference_tables(comparison):
        yield heading(title) + _table(column, lines)
    others = [(ref, shift.taken) for ref, shift in comparison._shifts.items() if ref not in changed]
    others = [(ref, taken) for ref, taken in others if taken.before or taken.after]
    if others:
        clear = sorted((e for e in others if e[1].is_clear), key=lambda e: -abs(e[1].difference))
        yield heading("Other components")
        yield paragraph(
            f"Of {len(others)} others, {len(clear)} went to clearly more seats or fewer. "
            f"Luck alone could do that to about {round(len(others) / 20)}."
        )
        if clear:
            lines = [line(_name(comparison, ref), taken) for ref, taken in clear]
            yield _table("Seats that took it", lines, dense=True)


def _name(comparison: Comparison, ref: str) -> str:
    before, after = comparison.before._details, comparison.after._details
    return f"{name_of(after if ref in after.box else before, ref)} ({words(kind_of(ref))})"


def _all_about(comparison: Comparison, ref: str) -> Iterator[Line]:
    name, shift = _name(comparison, ref), comparison._shifts[ref]
    yield line(f"{name}: seats that took it", shift.taken)
    if shift.used.before or shift.used.after:
        yield line(f"{name}: seats that used it", shift.used)
    if shift.round.pairs:
        yield line(f"{name}: round first taken", shift.round)
        yield line(f"{name}: holders won (a correlation)", shift.won)


def _table(column: str, lines: Sequence[Line], *, dense: bool = False) -> str:
    rows = [row(each.name, each.cells, _marks(each)) for each in lines]
    return table((column, *COLUMNS), rows, dense=dense)


def _marks(line: Line) -> str:
    if not isinstance(paired := line.paired, PairedShare):
        return ""
    places = ((1 + each) / 2 for each in (paired.difference, *paired.interval))
    return benchmark(0.5) + whisker(*places)
