"""What is on sale, at the viewer's prices."""

from collections.abc import Iterator

from civcore.engine import Component, Item, Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.query import Query
from ..game.view import View
from ..general.labels import unit_ref
from ..model.components import PieceType
from ..model.ruleset import Context
from ..rules.purchase.prices import prices_on_sale
from .items import buyer, listing

_AT_OWN_PRICES = Phrase("panel-on-sale-to-you", "On sale, at your prices")
_AT_FULL_PRICES = Phrase("panel-on-sale", "On sale, before discounts")
_PRICED = Phrase("item-for-gold", "{component:name} ({price} gold)")
_OWN_PRICE = Phrase("row-your-gold-price", "Your price")
_PRICE = Phrase("row-gold-price", "Price")
_SHELVES = {
    "technology": Phrase("row-technologies", "Technologies"),
    "wonder": Phrase("row-wonders", "Wonders"),
    "improvement": Phrase("row-improvements", "Improvements"),
    "piece-type": Phrase("row-pieces", "Pieces"),
    "settlement-size": Phrase("row-settlements", "Settlements"),
}


def market_panel(g: Context, view: View) -> Panel:
    """Return a row for each kind of thing on sale."""
    seat = buyer(g, view.seat)
    shelves: dict[str, list[Item]] = {kind: [] for kind in _SHELVES}
    for ref, price in prices_on_sale(g, seat).items():
        card = g.rules.catalogue[ref]
        # A piece goes by its level, while its ref is that of the type that an action names.
        name = unit_ref(g, card.id) if isinstance(card, PieceType) else ref
        shelves[ref.partition(":")[0]].append(
            Item(g.say(_PRICED, component=name, price=price), ref)
        )
    rows = [row for kind, items in shelves.items() for row in listing(g, _SHELVES[kind], items)]
    title = g.say(_AT_FULL_PRICES if seat is None else _AT_OWN_PRICES)
    return Panel(id="market", title=title, rows=tuple(rows))


def price_rows(g: Context, view: View, card: Component) -> Iterator[Row]:
    """Yield what a component costs the viewer, by source, if it is on sale."""
    seat = buyer(g, view.seat)
    prices = prices_on_sale(g, seat)
    if card.ref in prices:
        if seat is None:
            yield number(g, _PRICE, prices[card.ref])
        else:
            price = Query(g).price(seat, card.ref)
            yield number(g, _OWN_PRICE, price if len(price.terms) > 1 else price.total)
