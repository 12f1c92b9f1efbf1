"""What is on sale, at the viewer's own prices, and who has priority for it."""

from collections.abc import Iterator

from civcore import Item, Message, Panel, Row
from civcore.engine import Phrase
from civcore.toolkit.panels import COMPONENT

from ..game.query import Query
from ..game.view import View
from ..general.markets import copies_on_sale
from ..model.components import Card, Technology
from ..model.ids import MARKETS, TYPES, Type
from ..model.ruleset import Context
from ..rules.priority import Claim, precedence
from .labels import AUTOMA_REF, TYPE, face, ref_of, seat_items, sides

_MARKET = Phrase("panel-wonders-and-leaders", "Wonders and leaders")
_LIBRARY = Phrase("panel-library", "Library, in {track:words} research")
BY_PRIORITY = Phrase("panel-priority", "Priority, from the first")
_NONE_ON_SALE = {
    "wonder": Phrase("no-wonder-on-sale", "No wonder is on sale."),
    "leader": Phrase("no-leader-on-sale", "No leader is on sale."),
}
_IN_AGENTS = Phrase("price-in-agents", "{card:name}, in {currency:words}")
_COPIES = Phrase("left-in-pile", "{count} left")
_CLAIMED = Phrase("claimed-by", "Claimed by {seat:seat}")
_CLAIMED_BY_AUTOMA = Phrase("claimed-by-automa", "Claimed by the Automa")
_WILL_CLAIM = Phrase("automa-will-claim", "The Automa will claim it")
_OUTRANKED = Phrase("you-are-outranked", "You lack the priority")
_CHANGES = Phrase("row-changes-left", "Changes of claim left")
_CHANGES_OF = Phrase("changes-left", "{seat:seat} {count}")


def market_panel(g: Context, view: View) -> Panel:
    """Return a row for each wonder and leader on sale, from the left."""
    rows = []
    for kind in MARKETS:
        cards = [g.rules.cards[f"{kind}:{name}"] for name in g.state.market(kind)]
        rows += [_on_sale(g, view, card) for card in cards] or [Row(label=_NONE_ON_SALE[kind]())]
    if view.revisions_left:
        changes = [
            Item(g.say(_CHANGES_OF, seat=seat, count=count), ref_of(seat))
            for seat, count in enumerate(view.revisions_left)
        ]
        rows.append(Row(label=g.say(_CHANGES), items=tuple(changes)))
    return Panel(id="market", title=g.say(_MARKET), rows=tuple(rows))


def library_panels(g: Context, view: View) -> Iterator[Panel]:
    """Yield a panel for each type of technology, with a row for each pile, by level."""
    piles = sorted(g.rules.piles, key=lambda pile: pile.level)
    for track in TYPES:
        rows = [_on_sale(g, view, pile) for pile in piles if pile.type == track]
        yield Panel(id=f"library:{track}", title=g.say(_LIBRARY, track=track), rows=tuple(rows))


def _on_sale(g: Context, view: View, card: Card) -> Row:
    if isinstance(card, Technology):
        label = g.say(COMPONENT, component=card.ref)
    else:
        label = g.say(_IN_AGENTS, card=card.ref, currency=card.currency)
    return price_row(g, view, card, label, (*demand(g, view, card), face(g, card)))


def price_row(
    g: Context, view: View, card: Card, label: Message, items: tuple[Item, ...] = ()
) -> Row:
    """Return the viewer's price, itemised if anything changes it. A spectator's is as printed."""
    if view.seat is None:
        return Row(label=label, value=card.cost, items=items)
    price = Query(g).price(view.seat, card.ref)
    terms = price.terms if len(price.terms) > 1 or price.total != card.cost else ()
    return Row(label=label, value=price.total, terms=terms, items=items)


def demand(g: Context, view: View, card: Card) -> Iterator[Item]:
    """Yield how many of a card are left, and who is after it."""
    if isinstance(card, Technology):
        yield Item(g.say(_COPIES, count=copies_on_sale(g, card)))
    holders = [claim.seat for claim in view.claims if claim.card == card.ref]
    for seat in holders:
        label = g.say(_CLAIMED_BY_AUTOMA) if seat is None else g.say(_CLAIMED, seat=seat)
        yield Item(label, ref_of(seat))
    if view.automa and not holders and card.ref in map(Query(g).automa_claim, MARKETS):
        yield Item(g.say(_WILL_CLAIM), AUTOMA_REF)
    if view.seat is not None and Claim(view.seat, card.ref) in view.lost_claims:
        yield Item(g.say(_OUTRANKED))


def priority_panel(g: Context) -> Panel:
    """Return who wins a dispute over a card of each type."""
    rows = [Row(label=g.say(TYPE, type=each), items=by_priority(g, each)) for each in TYPES]
    return Panel(id="priority", title=g.say(BY_PRIORITY), rows=tuple(rows))


def by_priority(g: Context, of: Type) -> tuple[Item, ...]:
    return seat_items(g, sorted(sides(g), key=lambda seat: precedence(g, seat, of)))
