"""How a component stands in this game. The engine gives its name and its description."""

from collections.abc import Callable, Iterator

from civcore.engine import Action, Component, Item, Panel, Phrase, Refusal, Row
from civcore.toolkit import forbidden
from civcore.toolkit.panels import COMPONENT, number

from ..game.view import View
from ..general.era import is_past, unlocked
from ..model import components as kinds
from ..model.ruleset import Context
from ..rules.exploration import MARKERS
from ..rules.purchase.buying import BuyImprovement, BuyTechnology, BuyWonder
from ..rules.purchase.prices import Shop
from ..rules.scoring import SEMINAL_POINTS, WONDER_POINTS
from .endings import holders_of
from .items import (
    HELD_BY,
    SPACE,
    buyer,
    component_item,
    component_items,
    listing,
    seat_items,
    sentence,
    verdict,
)
from .market import price_rows
from .units import fighting_rows, movement_row
from .world import critical_row

_NEEDS = Phrase("row-needs-technologies", "Needs")
_IN_PLAY = Phrase("item-in-play", "{component:name} (in play)")
_NOT_IN_PLAY = Phrase("item-not-in-play", "{component:name} (not in play)")
_GIVES = Phrase("row-gives-wonders", "Gives the wonder")
_UNLOCKS = Phrase("row-unlocks-for-all", "Unlocks for everyone")
_LEADS_TO = Phrase("row-leads-to", "Leads to")
_POINTS = Phrase("row-points", "Points")
_NO_OWNER = Phrase("row-in-play-unowned", "It is in play with no owner, so nobody earns its fees.")
_FEE = Phrase("row-fee-to-owner", "Of the price, the fee of {seat:seat}")
_OBSOLETE = Phrase("row-only-scores", "Its era is past: it scores, and does nothing.")
_USED_UP = Phrase("row-used-up", "Its one use is spent.")
_USED_THIS_ROUND = Phrase("row-used-this-round", "It has been used this round.")
_LEVELS = Phrase("row-unit-levels", "Levels")
_LEVEL_OF = Phrase("row-level-of-type", "A level of")
_PRESENT_LEVEL = Phrase("row-is-present-level", "Units of its type fight at this level now.")
_ON_MAP = Phrase("row-count-of-seat", "Held by {seat:seat}")
_FOUND_IN = Phrase("row-marker-lies-in", "Lies in")
_UNSEEN = Phrase("row-markers-unseen", "Not yet found")
_PRESENT_ERA = Phrase("row-is-present-era", "It is the present era.")
_ERA_TECHNOLOGIES = Phrase("row-technologies", "Technologies")


def about_component(g: Context, view: View, card: Component) -> Panel | None:
    """Return who holds a component, its price, and what it needs and gives."""
    match card:
        case kinds.Technology():
            rows = _technology(g, view, card)
        case kinds.Wonder():
            rows = _wonder(g, view, card)
        case kinds.Improvement():
            rows = _improvement(g, view, card)
        case kinds.PieceType():
            rows = _piece_type(g, view, card)
        case kinds.UnitLevel():
            rows = _unit_level(g, card)
        case kinds.SettlementSize():
            rows = _size(g, view, card)
        case kinds.Marker():
            rows = _marker(g, view, card)
        case kinds.Era():
            rows = _era(g, card)
        case _:
            return None
    return Panel(id=card.ref, title=g.say(COMPONENT, component=card.ref), rows=tuple(rows))


def _marked(g: Context, technology: str) -> Item:
    phrase = _IN_PLAY if technology in g.state.in_play else _NOT_IN_PLAY
    return component_item(g, f"technology:{technology}", phrase)


def _needs(g: Context, *technologies: str) -> Iterator[Row]:
    return listing(g, _NEEDS, [_marked(g, each) for each in technologies])


def _offer(
    g: Context,
    view: View,
    card: Component,
    refusal: Callable[[Shop, str], Refusal],
    purchase: Action | None = None,
) -> Iterator[Row]:
    """Yield a component's price, and whether the viewer could buy it."""
    yield from price_rows(g, view, card)
    if (seat := buyer(g, view.seat)) is not None:
        reason = refusal(Shop(g, seat), card.id)
        yield verdict(g, reason or (forbidden(g, seat, purchase) if purchase else None))


def _fee(g: Context, view: View, technology: str, price: int) -> Iterator[Row]:
    if (seat := buyer(g, view.seat)) is not None:
        for owner, fee in Shop(g, seat).fees(technology, price):
            yield number(g, g.say(_FEE, seat=owner), fee)


def _technology(g: Context, view: View, card: kinds.Technology) -> Iterator[Row]:
    rules = g.rules
    if card.id not in view.in_play:
        yield from _offer(g, view, card, Shop.technology_refusal, BuyTechnology(card.id))
    elif owners := holders_of(g, card):
        yield from listing(g, HELD_BY, seat_items(g, owners))
    else:
        yield sentence(g, _NO_OWNER)
    if card.seminal:
        yield number(g, _POINTS, SEMINAL_POINTS)
    yield from _needs(g, *card.prerequisites)
    wonders = [each for each in rules.wonders.values() if each.technology == card.id]
    yield from listing(g, _GIVES, [component_item(g, w.ref) for w in wonders if w.cost is None])
    unlockable: list[kinds.UnitLevel | kinds.Improvement | kinds.SettlementSize | kinds.Wonder] = [
        *(level for levels in rules.levels.values() for level in levels),
        *rules.improvements.values(),
        *rules.sizes.values(),
        *(each for each in wonders if each.cost is not None),
    ]
    unlocks = [component_item(g, each.ref) for each in unlockable if each.technology == card.id]
    yield from listing(g, _UNLOCKS, unlocks)
    later = [each.id for each in rules.technologies.values() if card.id in each.prerequisites]
    yield from listing(g, _LEADS_TO, component_items(g, "technology", later))


def _wonder(g: Context, view: View, card: kinds.Wonder) -> Iterator[Row]:
    holders = holders_of(g, card)
    yield from listing(g, HELD_BY, seat_items(g, holders))
    if card.cost is not None and not holders:
        yield from _offer(g, view, card, Shop.wonder_refusal, BuyWonder(card.id))
    yield number(g, _POINTS, WONDER_POINTS)
    if is_past(card.era, view.era):
        yield sentence(g, _OBSOLETE)
    elif card.ref in view.used_up:
        yield sentence(g, _USED_UP)
    elif card.ref in view.used_this_round:
        yield sentence(g, _USED_THIS_ROUND)
    yield from _needs(g, card.technology)


def _improvement(g: Context, view: View, card: kinds.Improvement) -> Iterator[Row]:
    holders = holders_of(g, card)
    yield from listing(g, HELD_BY, seat_items(g, holders))
    yield from _offer(g, view, card, Shop.improvement_refusal, BuyImprovement(card.id))
    if card.id in unlocked(g).improvements and view.seat not in holders:
        yield from _fee(g, view, card.technology, g.rules.eras[view.era].improvement_cost)
    yield from _needs(g, card.technology)


def _piece_type(g: Context, view: View, card: kinds.PieceType) -> Iterator[Row]:
    yield from fighting_rows(g, view.seat or 0, card, None)
    yield movement_row(g, card)
    yield from _offer(g, view, card, Shop.recruit_refusal)
    if (on_sale := unlocked(g).pieces.get(card.id)) and on_sale.technology:
        yield from _fee(g, view, on_sale.technology, on_sale.price)
    yield from listing(g, _LEVELS, [component_item(g, e.ref) for e in g.rules.levels[card.id]])
    for seat, player in enumerate(view.players):
        if count := sum(each.kind == card.id for each in player.pieces):
            yield number(g, g.say(_ON_MAP, seat=seat), count)


def _unit_level(g: Context, card: kinds.UnitLevel) -> Iterator[Row]:
    piece_type = g.rules.piece_types[card.piece_type]
    if unlocked(g).levels[piece_type.id].id == card.id:
        yield sentence(g, _PRESENT_LEVEL)
    yield movement_row(g, piece_type)
    yield from listing(g, _LEVEL_OF, [component_item(g, piece_type.ref)])
    yield from _needs(g, card.technology)


def _size(g: Context, view: View, card: kinds.SettlementSize) -> Iterator[Row]:
    yield from price_rows(g, view, card)
    yield number(g, _POINTS, card.size)
    if card.technology:
        yield from _needs(g, card.technology)


def _marker(g: Context, view: View, card: kinds.Marker) -> Iterator[Row]:
    regions = [region for region, marker in view.explored.items() if marker == card.id]
    yield from listing(g, _FOUND_IN, [Item(g.say(SPACE, space=r), f"space:{r}") for r in regions])
    # Every marker is turned over in public, so anyone can count those that are left.
    yield number(g, _UNSEEN, g.state.decks[MARKERS].pool.count(card.id))


def _era(g: Context, card: kinds.Era) -> Iterator[Row]:
    if card.id == g.state.era:
        yield sentence(g, _PRESENT_ERA)
    yield critical_row(g, card)
    cards = g.rules.technologies.values()
    yield from listing(g, _ERA_TECHNOLOGIES, [_marked(g, c.id) for c in cards if c.era == card.id])
