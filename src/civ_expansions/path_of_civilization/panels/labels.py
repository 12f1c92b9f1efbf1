"""The names and lists that several panels share."""

from collections.abc import Iterable

from civcore import Item, Message, Row
from civcore.engine import Phrase
from civcore.toolkit.panels import COMPONENT, DESCRIPTION, SEAT

from ..model.components import Component
from ..model.ids import Type
from ..model.ruleset import Context

AUTOMA = Phrase("the-automa", "Automa")
PRIORITY = Phrase("row-priority-track", "Priority")
TYPE = Phrase("card-type", "{type:words}")

AUTOMA_REF = "automa"
"""The id of the Automa's panel, which is so a ref too."""


def name_of(g: Context, seat: int | None) -> Message:
    """Name a seat. None is the Automa."""
    return g.say(AUTOMA) if seat is None else g.say(SEAT, seat=seat)


def sides(g: Context) -> tuple[int | None, ...]:
    """Return the seats, then None if the Automa plays."""
    return (*g.rules.seats, None) if g.state.automa else g.rules.seats


def ref_of(seat: int | None) -> str:
    return AUTOMA_REF if seat is None else f"seat:{seat}"


def seat_items(g: Context, seats: Iterable[int | None]) -> tuple[Item, ...]:
    return tuple([Item(name_of(g, seat), ref_of(seat)) for seat in seats])


def seats_row(g: Context, label: Phrase, seats: Iterable[int | None]) -> Row:
    return Row(label=g.say(label), items=seat_items(g, seats))


def types_row(g: Context, label: Phrase, types: Iterable[Type]) -> Row:
    return Row(label=g.say(label), items=tuple([Item(g.say(TYPE, type=each)) for each in types]))


def named(g: Context, component: Component) -> Item:
    return Item(g.say(COMPONENT, component=component.ref), component.ref)


def face(g: Context, component: Component) -> Item:
    """Return all that is printed on a component, for a row that bears its name."""
    return Item(g.say(DESCRIPTION, component=component.ref), component.ref)


def filled(rows: Iterable[Row]) -> list[Row]:
    """Leave out the lists that are empty."""
    return [row for row in rows if row.items]
