"""Win rates, endings and lengths."""

from collections.abc import Iterator
from math import ceil

from ..summary import RATE_COLUMNS, Summary, WinRate, is_contest, lengths, rate_cells, rate_tables
from .markup import bar, benchmark, heading, paragraph, row, table, whisker

_MAX_BARS = 30

_KEY = (
    "Each bar is a win rate, from 0 to 100%, and its line is the 95% interval (Wilson's). "
    "A shared victory is split."
)
_FAIR_KEY = (
    " The dashed mark is the fair rate, had every seat the same chance; "
    "\N{BLACK UP-POINTING TRIANGLE} and \N{BLACK DOWN-POINTING TRIANGLE} flag an interval wholly "
    "above or below it, as one row in twenty is by luck alone."
)


def sections(summary: Summary) -> Iterator[str]:
    yield f"<p>{_KEY}{_FAIR_KEY if is_contest(summary) else ''}</p>"
    for column, rates in rate_tables(summary):
        yield heading(f"Wins by {column.lower()}")
        yield table((column, *RATE_COLUMNS), [_rate_row(summary, *each) for each in rates])
    rows = [
        row(reason, (str(count), f"{count / summary.games:.1%}"), bar(count / summary.games))
        for reason, count in summary.reasons.most_common()
    ]
    yield heading("How games ended") + table(("Ending", "Games", "Share"), rows)
    yield heading("Game length") + paragraph(lengths(summary)) + _histogram(summary)


def _rate_row(summary: Summary, name: str, rate: WinRate) -> str:
    (low, high), fair = rate.interval, rate.fair_rate
    marks = bar(rate.rate) + whisker(rate.rate, low, high)
    if is_contest(summary):
        marks += benchmark(fair)
        if round(low, 9) > fair:
            name += " \N{BLACK UP-POINTING TRIANGLE}"
        elif round(high, 9) < fair:
            name += " \N{BLACK DOWN-POINTING TRIANGLE}"
    return row(name, rate_cells(summary, rate), marks)


def _histogram(summary: Summary) -> str:
    shortest, longest = min(summary.rounds), max(summary.rounds)
    step = ceil((longest - shortest + 1) / _MAX_BARS)
    bins = {
        start: sum(summary.rounds[length] for length in range(start, start + step))
        for start in range(shortest, longest + 1, step)
    }
    width = 1 / max(len(bins), 10)
    bars = []
    for index, (start, count) in enumerate(bins.items()):
        height, middle = 120 * count / max(bins.values()), (index + 0.5) * width
        bars.append(
            f'<rect x="{(index + 0.05) * width:.2%}" width="{0.9 * width:.2%}" '
            f'y="{140 - height:.1f}" height="{height:.1f}"/>'
            f'<text x="{middle:.2%}" y="{135 - height:.1f}">{count or ""}</text>'
            f'<text x="{middle:.2%}" y="156">{start}</text>'
        )
    caption = "Games by rounds played" + (f", {step} lengths to a bar" if step > 1 else "")
    return (
        f'<svg height="180" role="img" aria-label="{caption}">{"".join(bars)}'
        f'<text x="50%" y="176">{caption}</text></svg>'
    )
