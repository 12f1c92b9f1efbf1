"""The expansion's rows in the base game's panels, and what it adds to an inspection."""

from collections.abc import Iterator

from civcore.civ2010 import View
from civcore.civ2010.toolkit import Context
from civcore.engine import Panel, Phrase
from civcore.toolkit.panels import COMPONENT, components, seat_panel

from ..model.components import CityMarker, GreatPersonCard, Investment, Metropolis
from . import great_people, investments

__all__ = ["inspect", "panels"]

_MARKET = Phrase("panel-market", "Market")
_INVESTMENTS = Phrase("row-investment-cards", "Investment cards")
_FOR_CITIES = Phrase("row-city-markers", "City markers")


def panels(g: Context, view: View) -> Iterator[Panel]:
    """Yield each seat's investments and great person cards, then what is open to everyone."""
    for seat, player in enumerate(view.players):
        rows = [*investments.rows(g, player), *great_people.rows(g, seat, player, view.seat)]
        yield seat_panel(g, seat, rows)
    for_cities = [*g.rules.all(Metropolis).values(), *g.rules.all(CityMarker).values()]
    shared = [
        components(g, _INVESTMENTS, [card.ref for card in g.rules.all(Investment).values()]),
        components(g, _FOR_CITIES, [card.ref for card in for_cities]),
    ]
    yield Panel(id="market", title=g.say(_MARKET), rows=tuple(row for row in shared if row.items))


def inspect(g: Context, view: View, ref: str) -> Panel | None:
    """Return more about an investment or a great person card, and None for any other ref."""
    match g.rules.cards.get(ref):
        case Investment() as card:
            rows = investments.details(g, view, card)
        case GreatPersonCard() as card:
            rows = great_people.details(g, view, card)
        case _:
            return None
    return Panel(id=ref, title=g.say(COMPONENT, component=ref), rows=tuple(rows))
