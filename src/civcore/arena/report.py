"""A summary as one self-contained page."""

from collections.abc import Iterable, Sequence
from html import escape
from math import ceil

from .summary import (
    RATE_COLUMNS,
    Summary,
    WinRate,
    headline,
    is_contest,
    lengths,
    rate_cells,
    rate_tables,
)

_MAX_BARS = 30

_STYLE = """
:root { color-scheme: light dark; --ink: light-dark(#1d2733, #e6eaf0);
  --bar: light-dark(#9dbfe3, #3d6591); --line: light-dark(#d9dee5, #39424e);
  --mark: light-dark(#b4451f, #ff9d73); }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); max-width: 58rem;
  margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; } h2 { font-size: 1.15rem; margin: 2rem 0 .4rem; }
section { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; text-align: right; white-space: nowrap;
  border-bottom: 1px solid var(--line); }
tr > :first-child { text-align: left; width: 9rem; } tbody th { font-weight: normal; }
tr > :last-child { width: 40%; min-width: 10rem; }
svg { display: block; width: 100%; overflow: visible; }
rect { fill: var(--bar); } line { stroke: var(--ink); stroke-width: 2; }
circle { fill: var(--ink); }
.track { fill: var(--line); opacity: .4; } .fair { stroke: var(--mark); stroke-dasharray: 3 2; }
text { fill: var(--ink); font-size: 12px; text-anchor: middle; }
"""

_KEY = (
    "Each bar is a win rate, from 0 to 100%, and its line is the 95% interval (Wilson's). "
    "A shared victory is split."
)
_FAIR_KEY = (
    " The dashed mark is the fair rate, had every seat the same chance; "
    "\N{BLACK UP-POINTING TRIANGLE} and \N{BLACK DOWN-POINTING TRIANGLE} flag an interval wholly "
    "above or below it, as one row in twenty is by luck alone."
)


def html_report(summary: Summary, title: str = "Simulation", notes: Iterable[str] = ()) -> str:
    """Draw a summary as an HTML page with no script and no outside reference.

    :param notes: lines of plain text to put under the title, such as the set-up.
    """
    body = [f"<p>{escape(line)}</p>" for line in (*notes, headline(summary))]
    if summary.games:
        body.append(f"<p>{_KEY}{_FAIR_KEY if is_contest(summary) else ''}</p>")
        for heading, rates in rate_tables(summary):
            rows = [_rate_row(summary, name, rate) for name, rate in rates]
            body.append(_table(f"Wins by {heading.lower()}", (heading, *RATE_COLUMNS), rows))
        rows = [
            _row(reason, (str(count), f"{count / summary.games:.1%}"), count / summary.games)
            for reason, count in summary.reasons.most_common()
        ]
        body.append(_table("How games ended", ("Ending", "Games", "Share"), rows))
        body.append(f"<h2>Game length</h2><p>{lengths(summary)}</p>{_histogram(summary)}")
    return "\n".join(
        [
            '<!doctype html><html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(title)}</title><style>{_STYLE}</style></head>",
            f"<body><h1>{escape(title)}</h1>",
            *body,
            "</body></html>\n",
        ]
    )


def _table(heading: str, columns: Sequence[str], rows: Iterable[str]) -> str:
    head = "".join(f'<th scope="col">{column}</th>' for column in columns)
    return (
        f"<section><h2>{heading}</h2><table><thead><tr>{head}<td></td></tr></thead>"
        f"<tbody>{''.join(rows)}</tbody></table></section>"
    )


def _row(name: str, cells: Iterable[str], share: float, marks: str = "") -> str:
    figures = "".join(f"<td>{cell}</td>" for cell in cells)
    return (
        f'<tr><th scope="row">{escape(name)}</th>{figures}<td><svg height="20" aria-hidden="true">'
        '<rect class="track" y="3" width="100%" height="14"/>'
        f'<rect y="3" width="{share:.1%}" height="14"/>{marks}</svg></td></tr>\n'
    )


def _rate_row(summary: Summary, name: str, rate: WinRate) -> str:
    (low, high), fair = rate.interval, rate.fair_rate
    marks = (
        f'<line x1="{low:.1%}" x2="{high:.1%}" y1="10" y2="10"/>'
        f'<circle cx="{rate.rate:.1%}" cy="10" r="3.5"/>'
    )
    if is_contest(summary):
        marks += f'<line class="fair" x1="{fair:.1%}" x2="{fair:.1%}" y2="20"/>'
        if round(low, 9) > fair:
            name += " \N{BLACK UP-POINTING TRIANGLE}"
        elif round(high, 9) < fair:
            name += " \N{BLACK DOWN-POINTING TRIANGLE}"
    return _row(name, rate_cells(summary, rate), rate.rate, marks)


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
