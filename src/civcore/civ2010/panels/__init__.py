"""All that a seat may know, as panels: those beside the map, and one about any ref."""

from collections.abc import Iterator

from civcore.engine import Panel

from ..game.view import View
from ..model.ruleset import Context
from . import battle, cards, cities, deal, decks, market, result, seats, squares, standings, techs

__all__ = ["inspect", "panels"]


def panels(g: Context, view: View) -> Iterator[Panel]:
    """Yield a view's panels, the most pressing first."""
    if view.result:
        yield result.panel(g, view, view.result)
    if view.battle:
        yield battle.panel(g, view.battle)
    if view.deal:
        yield deal.panel(g, view.deal)
    yield standings.panel(g, view)
    for seat in range(g.rules.players):
        yield seats.panel(g, view, seat)
    yield market.panel(g, view)
    if view.seat is not None and any(city.seat == view.seat for city in view.cities):
        yield cities.panel(g, view.seat)
    yield techs.panel(g, view)


def inspect(g: Context, view: View, ref: str) -> Panel | None:
    """Return what the game says about a ref, or None if it names nothing of the game's."""
    if ref in g.rules.cards:
        return cards.about(g, view, g.rules.cards[ref])
    domain, _, value = ref.partition(":")
    match domain:
        case "square":
            return squares.about(g, view, value)
        case "city":
            return squares.about_own_city(g, view, value)
        case "seat":
            return seats.about(g, value)
        case "front":
            return battle.about_front(g, view.battle, value) if view.battle else None
        case "deck":
            return decks.about(g, view, value)
    return None
