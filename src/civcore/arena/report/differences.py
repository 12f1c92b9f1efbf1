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
    changed = [ref for ref in comparison._taken if before.get(ref) != after.get(ref)]
    if lines := _about(comparison, changed):
        yield heading("The components that were changed")
        yield paragraph("The share of seats that took each, and that used it.")
        yield _table("Component", lines, dense=True)
    for title, column, lines in difference_tables(comparison):
        yield heading(title) + _table(column, lines)
    others = _about(comparison, [ref for ref in comparison._taken if ref not in changed])
    if others:
        moves = {each: each.paired for each in others if each.paired and each.paired.is_clear}
        clear = sorted(moves, key=lambda each: -abs(moves[each].difference))
        yield heading("Other components")
        yield paragraph(
            f"Of {len(others)} other shares of seats, {len(clear)} moved clearly. "
            f"Luck alone could move up to about {round(len(others) / 20)}."
        )
        if clear:
            yield _table("Component", clear, dense=True)


def _about(comparison: Comparison, refs: Sequence[str]) -> list[Line]:
    """How often each was taken, and how often used where that says more."""
    lines = []
    for ref in refs:
        before, after = comparison.before._details, comparison.after._details
        name = f"{name_of(after if ref in after.box else before, ref)} ({words(kind_of(ref))})"
        taken, used = comparison._taken[ref], comparison._used[ref]
        if taken.before or taken.after or before.box.get(ref) != after.box.get(ref):
            lines.append(line(f"{name}: taken", taken))
        if (used.before, used.after) not in ((0, 0), (taken.before, taken.after)):
            lines.append(line(f"{name}: used", used))
    return lines


def _table(column: str, lines: Sequence[Line], *, dense: bool = False) -> str:
    rows = [row(each.name, each.cells, _marks(each)) for each in lines]
    return table((column, *COLUMNS), rows, dense=dense)


def _marks(line: Line) -> str:
    if not isinstance(paired := line.paired, PairedShare):
        return ""
    places = ((1 + each) / 2 for each in (paired.difference, *paired.interval))
    return benchmark(0.5) + whisker(*places)
