"""A row for each component."""

from collections import defaultdict
from collections.abc import Iterator
from html import escape

from civcore.engine import words

from ..details.refs import kind_of
from ..details.totals import Tally, Totals, Usage
from ..intervals import wilson
from ..summary import Summary, is_contest
from .markup import benchmark, folded, heading, paragraph, row, table, whisker

_COLUMNS = (
    *("Offered", "in round", "Taken", "in round", "Taken when offered", "Used", "in round"),
    *("Holders won (a correlation)", "95% interval"),
)
_WORDS = {
    "Offered": "It was on the seat's menu before the seat had it: legal, so also affordable.",
    "Taken": "The seat came to hold it, by choice or not: bought, drawn, given or dealt at set-up.",
    "Used": (
        "It caused a gain or a loss, or its holder chose to play it. "
        "A lasting effect leaves no such trace, so a dash does not mean useless."
    ),
    "Holders won": (
        "The win rate of the seats that took it. This is a correlation, not its effect: a seat "
        "that is ahead takes more of everything, above all what comes late. To measure an effect, "
        "change the component in a pack and compare."
    ),
}


def sections(summary: Summary) -> Iterator[str]:
    totals = summary._details
    kinds: defaultdict[str, list[str]] = defaultdict(list)
    for ref in totals.box:
        kinds[kind_of(ref)].append(ref)
    seen = {kind: refs for kind, refs in kinds.items() if any(r in totals.usage for r in refs)}
    if kinds:
        yield heading("Components")
        yield paragraph(
            f"Counts are of seats, out of {totals.seats:,}. A round is the mean of the first time; "
            "0 is the set-up." + " The dashed mark is the fair win rate." * is_contest(summary)
        )
        yield _definitions(_WORDS)
        yield from _never_taken(totals, seen)
    for kind, refs in seen.items():
        rows = [_row(summary, ref) for ref in sorted(refs, key=lambda ref: _rank(totals, ref))]
        title = words(kind).capitalize()
        body = table((title, *_COLUMNS), rows, dense=True)
        yield folded(f"{title} ({len(refs)})", body, is_open=True)
    if unseen := [words(kind) for kind in kinds if kind not in seen]:
        yield paragraph(
            f"No rows, since no menu, panel or event tied one to a seat: {', '.join(unseen)}."
        )


def name_of(totals: Totals, ref: str) -> str:
    """A component's name, with its id where another of its kind is called the same."""
    name, (kind, _, id) = totals.box[ref].name, ref.partition(":")
    namesakes = sum(e.name == name and kind_of(other) == kind for other, e in totals.box.items())
    return f"{name} ({id})" if namesakes > 1 else name


def _usage(totals: Totals, ref: str) -> Usage:
    return totals.usage.get(ref) or Usage()


def _rank(totals: Totals, ref: str) -> tuple[int, ...]:
    usage = _usage(totals, ref)
    return -usage.taken.seats, -usage.offered.seats, -usage.used.seats


def _definitions(entries: dict[str, str]) -> str:
    items = (f"<dt>{escape(term)}</dt><dd>{escape(text)}</dd>" for term, text in entries.items())
    return f'<dl class="note">{"".join(items)}</dl>'


def _never_taken(totals: Totals, kinds: dict[str, list[str]]) -> Iterator[str]:
    spurned, absent = {}, {}
    for kind, refs in kinds.items():
        usages = {ref: _usage(totals, ref) for ref in sorted(refs, key=lambda r: _rank(totals, r))}
        if not any(each.offered.seats or each.taken.seats for each in usages.values()):
            continue  # Such as events, which nobody holds.
        title = words(kind).capitalize()
        spurned[title] = ", ".join(
            f"{name_of(totals, ref)} [{usage.offered.seats}]"
            for ref, usage in usages.items()
            if usage.offered.seats and not usage.taken.seats
        )
        absent[title] = ", ".join(name_of(totals, r) for r in refs if r not in totals.usage)
    for label, lists in (
        ("Never taken, though offered [to so many seats]", spurned),
        ("Never taken, and never offered or used", absent),
    ):
        named = {title: names for title, names in lists.items() if names}
        yield folded(label, _definitions(named) if named else paragraph("None."), is_open=True)


def _cells(tally: Tally) -> tuple[str, str]:
    return (f"{tally.seats:,}", f"{tally.rounds / tally.seats:.1f}") if tally.seats else ("-", "")


def _row(summary: Summary, ref: str) -> str:
    usage = _usage(summary._details, ref)
    offers, holders = usage.offered.seats, usage.taken.seats
    cells = [*_cells(usage.offered), *_cells(usage.taken)]
    cells += [f"{usage.taken_when_offered / offers:.0%}" if offers else "", *_cells(usage.used)]
    name = name_of(summary._details, ref)
    if not holders:
        return row(name, [*cells, "", ""], "")
    rate, (low, high) = usage.wins / holders, wilson(usage.wins, holders)
    marks = whisker(rate, low, high) + benchmark(usage.fair_wins / holders) * is_contest(summary)
    return row(name, [*cells, f"{rate:.0%}", f"{low:.0%} to {high:.0%}"], marks)
