"""What can be harvested or produced, at the viewer's own prices."""

from collections.abc import Iterator

from civcore.engine import Item, Message, Panel, Phrase, Row
from civcore.toolkit import total
from civcore.toolkit.panels import number

from ..game.view import View
from ..general.effects_in_force import effects_in_force
from ..general.modifiers import spare_figures
from ..model.components import Building, FigureType, UnitType, Wonder
from ..model.ruleset import Context
from ..rules.city_management.items import item_cost, unlocked_items
from . import decks
from .shorthand import by_source, card, filled, listed

Ware = Building | FigureType | UnitType | Wonder
"""What a city can produce."""

_TITLE = Phrase("panel-market", "Market")
_RESOURCES = Phrase("row-resources-left", "Resources")
_WONDERS = Phrase("row-wonders", "Wonders")
_WONDER_DECK = Phrase("row-wonder-deck", "Wonders to come")
_BUILDINGS = Phrase("row-buildings", "Buildings")
_FORCES = Phrase("row-figures-and-units", "Figures and units")
_LOCKED = Phrase("row-locked-items", "Not unlocked")
_STOCK = Phrase("copies", "{component:name} x{count}")
_PRICED = Phrase("item-priced", "{component:name} (cost {cost})")
_PRICED_STOCK = Phrase("item-priced-stock", "{component:name} (cost {cost}, {count} left)")
_NEXT_AGE = Phrase("item-next-wonder", "The next is {age:words}")
_PRICE = Phrase("row-your-price", "Your price in production")
_LEFT = Phrase("row-supply-left", "Left")
_UNLOCKED = Phrase("row-unlocked", "Your cities may produce it.")
_NOT_UNLOCKED = Phrase("row-not-unlocked", "You have not unlocked it.")
_UPGRADED = Phrase("row-built-upgraded", "You build its upgrade instead: {building:name}.")
_IN_MARKET = Phrase("row-wonder-in-market", "It is in the market.")
_NOT_IN_MARKET = Phrase("row-wonder-not-in-market", "It is not in the market.")


def panel(g: Context, view: View) -> Panel:
    """Return the panel ``market``."""
    return Panel(id="market", title=g.say(_TITLE), rows=tuple(_rows(g, view)))


def _rows(g: Context, view: View) -> Iterator[Row]:
    rules = g.rules
    stock = [card(g, f"resource:{id}", _STOCK, count=left) for id, left in view.market.items()]
    wonders = [_offer(g, view, rules.wonders[id]) for id in view.wonder_market]
    yield from filled(listed(g, _RESOURCES, stock), listed(g, _WONDERS, wonders))
    if deck := view.wonder_deck:
        top = Item(g.say(_NEXT_AGE, age=deck[0]))
        yield Row(label=g.say(_WONDER_DECK), value=len(deck), items=(top,))
    forces: list[Ware] = [*rules.figures.values(), *rules.unit_types.values()]
    unlocked, wares = _unlocked(g, view), {_BUILDINGS: _buildings(g, view), _FORCES: forces}
    for label, kind in wares.items():
        yield from filled(listed(g, label, [_offer(g, view, w) for w in kind if w.ref in unlocked]))
    locked = [ware for kind in wares.values() for ware in kind if ware.ref not in unlocked]
    yield from filled(listed(g, _LOCKED, [_offer(g, view, ware) for ware in locked]))
    yield from filled(decks.row(g, view))


def _unlocked(g: Context, view: View) -> set[str]:
    """Return what the viewer may produce. Nothing is locked to a spectator."""
    if view.seat is None:
        return {*g.rules.cards}
    return {*unlocked_items(effects_in_force(g, view.seat), view.wonder_market)}


def _buildings(g: Context, view: View) -> list[Ware]:
    """Return each building marker, on the face that the viewer would build."""
    faces = {} if view.seat is None else effects_in_force(g, view.seat).buildings
    return [g.rules.buildings[faces.get(marker, marker)] for marker in view.building_supply]


def _left(g: Context, view: View, ware: Ware) -> int | None:
    """Return how many can still be had, or None where there is no supply to count."""
    if isinstance(ware, Building):
        return None if ware.walls else view.building_supply[ware.marker]
    if isinstance(ware, UnitType):
        return next(decks.drawable(g, deck) for deck in view.decks if deck.name == ware.id)
    if isinstance(ware, FigureType) and view.seat is not None:
        return spare_figures(g, view.seat, ware.id)
    return None


def _offer(g: Context, view: View, ware: Ware) -> Item:
    if view.seat is not None:
        cost = total(item_cost(g, view.seat, ware.ref))
    else:
        cost = ware.costs[0] if isinstance(ware, UnitType) else ware.cost
    left = _left(g, view, ware)
    if left is None:
        return card(g, ware.ref, _PRICED, cost=cost)
    return card(g, ware.ref, _PRICED_STOCK, cost=cost, count=left)


def _availability(g: Context, view: View, ware: Ware) -> Message:
    unlocked = _unlocked(g, view)
    if isinstance(ware, Wonder):
        return g.say(_IN_MARKET if ware.ref in unlocked else _NOT_IN_MARKET)
    if ware.ref in unlocked:
        return g.say(_UNLOCKED)
    for other in g.rules.buildings.values() if isinstance(ware, Building) else ():
        if other.upgrades == ware.id and other.ref in unlocked:
            return g.say(_UPGRADED, building=other.id)
    return g.say(_NOT_UNLOCKED)


def details(g: Context, view: View, ware: Ware) -> Iterator[Row]:
    """Yield the viewer's price for something, whether it may produce it, and what is left."""
    if view.seat is not None:
        yield by_source(g, _PRICE, item_cost(g, view.seat, ware.ref))
        yield Row(label=_availability(g, view, ware))
    if (left := _left(g, view, ware)) is not None:
        yield number(g, _LEFT, left)


def stock_of(g: Context, view: View, resource: str) -> list[Row]:
    """Return how many tokens of a resource the market has left, if it deals in it."""
    return [number(g, _LEFT, view.market[resource])] if resource in view.market else []
