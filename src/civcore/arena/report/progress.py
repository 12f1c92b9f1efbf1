"""The seats' standings by round."""

from collections.abc import Iterator
from html import escape
from itertools import accumulate, count
from math import ceil, floor

from ..details.model import Measure
from ..details.totals import Progress
from ..summary import Summary
from .markup import heading, paragraph

_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 392, 10, 190
_COLOURS = 6
_SHARE_SHOWN = 0.95
"""Of the games, whose whole length a plot covers: one endless game would squeeze the rest."""


def sections(summary: Summary) -> Iterator[str]:
    lengths = sorted(summary.rounds)
    ended = zip(lengths, accumulate(summary.rounds[each] for each in lengths), strict=True)
    last = max(1, next(n for n, games in ended if games >= _SHARE_SHOWN * summary.games))
    yield heading("Progress by round")
    yield paragraph(
        "Each line is a mean as a round ends; round 0 is the set-up. "
        "A game that is over stays at its last figures, which is why the lines level off."
    )
    dash, dashes = (
        "\N{BOX DRAWINGS HEAVY HORIZONTAL}",
        "\N{BOX DRAWINGS HEAVY DOUBLE DASH HORIZONTAL}",
    )
    seats = (
        f'<span><b class="seat{seat % _COLOURS}">{dash * 2}</b> Seat {seat}</span> '
        for seat in summary.by_seat
    )
    yield f'<p class="legend">{"".join(seats)}<span>{dashes * 2} The eventual winners</span></p>'
    plots = (_plot(*each, last) for each in summary._details.progress.items())
    yield f'<div class="plots">{"".join(plots)}</div>'


def _plot(measure: Measure, progress: Progress, last: int) -> str:
    lines = [(f"seat{s % _COLOURS}", curve.means(last)) for s, curve in progress.by_seat.items()]
    if progress.winners.seats:
        lines.append(("winners", progress.winners.means(last)))
    values = [0, measure.goal or 1, *(value for _, means in lines for value in means)]
    step = _step(max(values) - min(values), most=5)
    low, high = step * floor(min(values) / step), step * ceil(max(values) / step)

    def x(round: int) -> str:
        return f"{_LEFT + (_RIGHT - _LEFT) * round / last:.1f}"

    def y(value: float) -> str:
        return f"{_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low):.1f}"

    def level(style: str, value: int) -> str:
        return f'<line class="{style}" x1="{_LEFT}" x2="{_RIGHT}" y1="{y(value)}" y2="{y(value)}"/>'

    marks = [
        level("grid", value)
        + f'<text class="tick" x="{_LEFT - 5}" y="{y(value)}" dy="4">{value}</text>'
        for value in range(low, high + 1, step)
    ]
    marks += [
        f'<text x="{x(round)}" y="{_BOTTOM + 16}">{round}</text>'
        for round in range(0, last + 1, _step(last, most=12))
    ]
    if measure.goal:
        marks.append(level("fair", measure.goal))
    for style, means in lines:
        points = " ".join(f"{x(round)},{y(mean)}" for round, mean in enumerate(means))
        marks.append(f'<polyline class="{style}" points="{points}"/>')
    title = escape(measure.title + (f" (goal: {measure.goal})" if measure.goal else ""))
    return (
        f'<figure><figcaption>{title}</figcaption><svg viewBox="0 0 400 226" role="img" '
        f'aria-label="{title}, by round">{"".join(marks)}<text x="213" y="222">Round</text></svg>'
        "</figure>"
    )


def _step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20... that covers the span in so many steps."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)
