"""The parts of a page. Names are escaped here; cells and bodies are our own."""

from collections.abc import Iterable, Sequence
from html import escape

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
.note { font-size: .87rem; }
summary { cursor: pointer; margin: 1.2rem 0 .3rem; font-weight: 600; }
dt { font-weight: 600; } dd { margin: 0 0 .3rem 1.2rem; }
.dense { font-size: .85rem; } .dense th, .dense td { padding: .15rem .4rem; }
.dense thead th { white-space: normal; vertical-align: bottom; }
.dense tr > :first-child { width: auto; min-width: 9rem; white-space: normal; }
.dense tr > :last-child { width: 16%; min-width: 6rem; }
.plots { display: grid; gap: 1rem 2rem;
  grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); }
figure { margin: 0; } figcaption { font-weight: 600; }
polyline { fill: none; stroke: currentColor; stroke-width: 2; }
.grid { stroke: var(--line); stroke-width: 1; } .tick { text-anchor: end; }
.winners { stroke-dasharray: 6 3; } .legend span { margin-right: 1rem; white-space: nowrap; }
.seat0 { color: #0072b2; } .seat1 { color: #e69f00; } .seat2 { color: #009e73; }
.seat3 { color: #cc79a7; } .seat4 { color: #56b4e9; } .seat5 { color: #d55e00; }
text { fill: var(--ink); font-size: 12px; text-anchor: middle; }
"""


def page(title: str, body: Iterable[str]) -> str:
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


def heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def folded(label: str, body: Iterable[str], *, is_open: bool = False) -> str:
    start = "<details open>" if is_open else "<details>"
    return f"{start}<summary>{escape(label)}</summary>{''.join(body)}</details>"


def table(columns: Sequence[str], rows: Iterable[str], *, dense: bool = False) -> str:
    head = "".join(f'<th scope="col">{escape(column)}</th>' for column in columns)
    start = '<table class="dense">' if dense else "<table>"
    return (
        f"<section>{start}<thead><tr>{head}<td></td></tr></thead>"
        f"<tbody>{''.join(rows)}</tbody></table></section>"
    )


def row(name: str, cells: Iterable[str], marks: str) -> str:
    """A name and its figures, then a track that bears the marks, if there are any."""
    figures = "".join(f"<td>{cell}</td>" for cell in cells)
    track = '<rect class="track" y="3" width="100%" height="14"/>'
    picture = marks and f'<svg height="20" aria-hidden="true">{track}{marks}</svg>'
    return f'<tr><th scope="row">{escape(name)}</th>{figures}<td>{picture}</td></tr>\n'


def bar(share: float) -> str:
    return f'<rect y="3" width="{share:.1%}" height="14"/>'


def whisker(share: float, low: float, high: float) -> str:
    return (
        f'<line x1="{low:.1%}" x2="{high:.1%}" y1="10" y2="10"/>'
        f'<circle cx="{share:.1%}" cy="10" r="3.5"/>'
    )


def benchmark(share: float) -> str:
    return f'<line class="fair" x1="{share:.1%}" x2="{share:.1%}" y2="20"/>'
