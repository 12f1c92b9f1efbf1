"""Shorthand for the rows of panels."""

from collections import Counter
from collections.abc import Iterable

from civcore.engine import Context, Item, Itemised, Message, Panel, Phrase, Row
from civcore.engine.panels import COMPONENT, DESCRIPTION, SEAT

from .terms import Terms, itemise

__all__ = ["COMPONENT", "DESCRIPTION", "SEAT", "components", "number", "seat_panel"]

_COPIES = Phrase("copies", "{component:name} x{count}")


def number(
    g: Context, label: Phrase | Message, value: int | Terms | Itemised, limit: int | None = None
) -> Row:
    """Return a row for a number. Given terms, it lists them as the number's sources."""
    if isinstance(value, list):
        value = itemise(g, value)
    terms = value.terms if isinstance(value, Itemised) else ()
    return Row(label=_worded(g, label), value=int(value), limit=limit, terms=terms)


def components(g: Context, label: Phrase | Message, refs: Iterable[str]) -> Row:
    """Return a row that lists components, each given as ``"kind:id"``. Copies are counted."""
    items = [
        Item(
            g.say(_COPIES, component=ref, count=n) if n > 1 else g.say(COMPONENT, component=ref),
            ref,
        )
        for ref, n in Counter(refs).items()
    ]
    return Row(label=_worded(g, label), items=tuple(items))


def seat_panel(g: Context, seat: int, rows: Iterable[Row]) -> Panel:
    """Return the panel ``seat:N`` with those rows. An expansion's are added to the game's."""
    return Panel(id=f"seat:{seat}", title=g.say(SEAT, seat=seat), seat=seat, rows=tuple(rows))


def _worded(g: Context, label: Phrase | Message) -> Message:
    return g.say(label) if isinstance(label, Phrase) else label
