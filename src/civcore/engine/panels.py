"""What a seat may know, as rows that any front end can show."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from .messages import Message, Phrase, Term

SEAT = Phrase("seat-name", "{seat:seat}")
COMPONENT = Phrase("component", "{component:name}")
DESCRIPTION = Phrase("description", "{component:described}")


class Item(Struct, frozen=True):
    """One thing in a list. With a ``ref``, such as ``"tech:writing"``, it can be inspected."""

    label: Message
    ref: str | None = None


class Row(Struct, frozen=True, kw_only=True):
    """A number, a list of things, both, or a sentence by itself."""

    label: Message
    value: int | None = None
    limit: int | None = None
    """The most that the value can be, or the goal that it is to reach."""
    terms: tuple[Term, ...] = ()
    """The value's sources, if it has any. They add up to it."""
    items: tuple[Item, ...] = ()


class Panel(Struct, frozen=True, kw_only=True):
    """Rows under a title. ``seat`` is the seat that they are about, if they are about one."""

    id: str
    title: Message
    seat: int | None = None
    rows: tuple[Row, ...] = ()


def merged(panels: Iterable[Panel]) -> dict[str, Panel]:
    """Return the panels by id. A later one of the same id adds its rows to the first."""
    found: dict[str, Panel] = {}
    for panel in panels:
        first = found.get(panel.id)
        found[panel.id] = panel if first is None else replace(first, rows=first.rows + panel.rows)
    return found
