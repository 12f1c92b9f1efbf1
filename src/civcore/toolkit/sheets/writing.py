"""A view as plain text."""

from collections.abc import Callable, Iterable, Iterator
from textwrap import wrap
from typing import TypeVar

from civcore.engine import Panel, Row, Ruleset, View
from civcore.engine.describing import panels_of
from civcore.engine.translating import Words, words_of

from .wording import amount, heading, labelled, sources

V = TypeVar("V", bound=View)

_WIDTH = 100
_TIE = "\N{NO-BREAK SPACE}"


def writer(
    rules: Ruleset, map_lines: Callable[[V], Iterable[str]] | None = None
) -> Callable[[V], str]:
    """Return a function for ``civcore_text``. It writes the map's lines, then every panel."""

    def write(view: V) -> str:
        with rules.naming():
            lines = [*map(_printable, map_lines(view))] if map_lines else []
        if lines:
            lines.append("")
        words = words_of(rules, view)
        for panel in panels_of(view):
            lines += panel_lines(words, panel, view.seat)
        return "\n".join(lines)

    return write


def panel_lines(words: Words, panel: Panel, viewer: int | None) -> Iterator[str]:
    """Yield a panel's title, then its rows, indented and wrapped."""
    yield _printable(heading(words, panel, viewer)).replace(_TIE, " ")
    for row in panel.rows:
        lines = wrap(
            _in_words(words, row),
            _WIDTH,
            initial_indent="  ",
            subsequent_indent="    ",
            break_on_hyphens=False,
        )
        yield from (line.replace(_TIE, " ") for line in lines)


def _in_words(words: Words, row: Row) -> str:
    terms = " ".join(map(_tied, sources(words, row)))
    number = f"{amount(words, row)} ({terms})" if terms else amount(words, row)
    items = [_tied(words.say(item.label)) for item in row.items]
    content = "; ".join(filter(None, [number, *items]))
    return labelled(words, _printable(words.say(row.label)), content)


def _tied(words: str) -> str:
    """Keep a term or a short item on one line."""
    return _printable(words).replace(" ", _TIE if len(words) <= _WIDTH // 2 else " ")


def _printable(words: str) -> str:
    """A pack's names must not reach a terminal as its control codes."""
    return "".join(each if each.isprintable() or each == _TIE else " " for each in words)
