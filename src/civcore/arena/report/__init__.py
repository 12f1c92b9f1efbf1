"""A summary or a comparison as one self-contained page."""

from collections.abc import Iterable, Iterator

from ..comparison import Comparison
from ..summary import Summary, headline
from . import components, differences, progress, rates
from .markup import folded, heading, page, paragraph


def html_report(
    summary: Summary | Comparison, title: str = "Simulation", notes: Iterable[str] = ()
) -> str:
    """Draw a summary or a comparison as an HTML page with no script and no outside reference.

    It has components and plots of progress if the games were played with ``details``.

    :param notes: lines of plain text to put under the title, such as the set-up.
    """
    body = _comparison(summary) if isinstance(summary, Comparison) else _summary(summary)
    return page(title, [*map(paragraph, notes), *body])


def _summary(summary: Summary) -> Iterator[str]:
    yield paragraph(headline(summary))
    if summary.games:
        yield from rates.sections(summary)
    if summary._details.seats:
        yield from progress.sections(summary)
        yield from components.sections(summary)


def _comparison(comparison: Comparison) -> Iterator[str]:
    yield from differences.sections(comparison)
    if comparison.before.games:
        yield heading("Each batch in full")
        yield folded("Without the change", _summary(comparison.before))
        yield folded("With the change", _summary(comparison.after))
