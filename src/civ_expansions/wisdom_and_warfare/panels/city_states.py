"""City-states, and who controls them."""

from collections.abc import Iterator

from civcore.civ2010.toolkit import Context
from civcore.engine import Item, Phrase, Row
from civcore.toolkit.panels import SEAT

from ..rules.city_states import city_states, controlled, controller

_CITY_STATES = Phrase("row-city-states", "City-states")
_ON_SQUARE = Phrase("item-on-square", "{component:name} on {square}")
_CONTROLLER = Phrase("row-city-state-controller", "Controlled by")
_UNCONTROLLED = Phrase(
    "row-city-state-uncontrolled", "Nobody controls it. It serves whoever has a figure on it."
)


def rows(g: Context, seat: int) -> Iterator[Row]:
    """Yield the city-states that a seat controls, if there are any."""
    refs = {square: city_states(g)[square].ref for square in controlled(g, seat)}
    items = [Item(g.say(_ON_SQUARE, component=ref, square=s), ref) for s, ref in refs.items()]
    if items:
        yield Row(label=g.say(_CITY_STATES), items=tuple(items))


def details(g: Context, square: str) -> tuple[Row, ...]:
    """Return who controls the city-state on a square."""
    seat = controller(g, square)
    if seat is None:
        return (Row(label=g.say(_UNCONTROLLED)),)
    return (Row(label=g.say(_CONTROLLER), items=(Item(g.say(SEAT, seat=seat), f"seat:{seat}"),)),)
