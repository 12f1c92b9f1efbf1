"""What each player holds and earns."""

from collections.abc import Iterator

from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import COMPONENT, number, seat_panel

from ..game.query import Query
from ..game.view import View
from ..general.effects_in_force import effects_in_force
from ..general.era import is_past
from ..model.effects import Quantity
from ..model.ruleset import Context
from ..rules.production import FREE_HAPPINESS, CityCard, city_cards, income
from ..rules.scoring import score
from ..rules.trade.deals import offers_left
from .endings import endings_in_use
from .items import (
    component_item,
    component_items,
    listing,
    piece_item,
    seat_items,
    sentence,
    space_item,
)

_ELIMINATED = Phrase("row-is-eliminated", "This player is eliminated.")
_GOLD = Phrase("row-gold", "Gold")
_POINTS = Phrase("row-points", "Points")
_POINTS_UNDER = Phrase("row-points-under-ending", "Points in the {ending:words} ending")
_INCOME = Phrase("row-gold-income", "Income, before the critical roll")
_HAPPINESS = Phrase("row-happiness-points", "Happiness")
_FREE = Phrase("free-happiness-point", "free")
_PRODUCTIVITY = Phrase("row-productivity-points", "Productivity")
_LENT = Phrase("row-cards-lent", "Cards lent")
_BORROWED = Phrase("row-cards-borrowed", "Cards borrowed")
_PIECES = Phrase("row-pieces", "Pieces")
_TECHNOLOGIES = Phrase("row-technologies", "Technologies")
_WONDERS = Phrase("row-wonders", "Wonders")
_IMPROVEMENTS = Phrase("row-improvements", "Improvements")
_IN_RANGE = Phrase("row-in-trade-range", "In trade range")
_OFFERS_LEFT = Phrase("row-offers-left", "Offers left")
_OBSOLETE = Phrase("item-obsolete", "{component:name} (obsolete)")
_USED = Phrase("item-used", "{component:name} (used)")
_CARD_GOLD = Phrase("row-city-card-gold", "Gold from the card")
_MOODS = {
    (False, False): Phrase("mood-unhappy", "Unhappy"),
    (True, False): Phrase("mood-happy", "Happy"),
    (False, True): Phrase("mood-unhappy-productive", "Unhappy and productive"),
    (True, True): Phrase("mood-happy-productive", "Happy and productive"),
}


def player_panel(g: Context, view: View, seat: int) -> Panel:
    """Return the panel ``seat:N``."""
    if view.players[seat].eliminated:
        return seat_panel(g, seat, [sentence(g, _ELIMINATED)])
    return seat_panel(g, seat, [*_numbers(g, view, seat), *_holdings(g, view, seat)])


def _numbers(g: Context, view: View, seat: int) -> Iterator[Row]:
    yield number(g, _GOLD, view.players[seat].gold)
    yield number(g, _POINTS, score(g, seat, view.ending))
    yield number(g, _INCOME, income(g, seat, None))
    added = effects_in_force(g, seat).modifiers
    yield number(g, _HAPPINESS, [(_FREE, FREE_HAPPINESS), *added.get(Quantity.HAPPINESS, ())])
    yield number(g, _PRODUCTIVITY, [*added.get(Quantity.PRODUCTIVITY, ())])
    options = g.rules.options
    if view.phase == "trade" and view.turn == seat and options.trading:
        yield number(g, _OFFERS_LEFT, offers_left(g), options.offers_per_round)


def _holdings(g: Context, view: View, seat: int) -> Iterator[Row]:
    player = view.players[seat]
    own = [each.region for each in player.settlements]
    lent = [space_item(g, loan.region) for loan in view.loans if loan.region in own]
    borrowed = [space_item(g, loan.region) for loan in view.loans if loan.borrower == seat]
    for size, card in sorted(g.rules.sizes.items(), reverse=True):
        if regions := [space_item(g, e.region) for e in player.settlements if e.size == size]:
            label = g.say(COMPONENT, component=card.ref)
            yield Row(label=label, value=len(regions), items=tuple(regions))
    yield from listing(g, _LENT, lent)
    yield from listing(g, _BORROWED, borrowed)
    pieces = sorted(player.pieces, key=lambda each: each.number)
    yield from listing(g, _PIECES, [piece_item(g, seat, each) for each in pieces])
    yield from listing(g, _TECHNOLOGIES, component_items(g, "technology", player.technologies))
    yield from listing(g, _WONDERS, [_wonder_item(g, each) for each in player.wonders])
    yield from listing(g, _IMPROVEMENTS, component_items(g, "improvement", player.improvements))
    yield from listing(g, _IN_RANGE, seat_items(g, Query(g).trade_partners(seat)))


def _wonder_item(g: Context, wonder: str) -> Item:
    state, card = g.state, g.rules.wonders[wonder]
    if is_past(card.era, state.era):
        return component_item(g, card.ref, _OBSOLETE)
    is_used = card.ref in state.used_up or card.ref in state.used_this_round
    return component_item(g, card.ref, _USED if is_used else COMPONENT)


def city_card_row(g: Context, card: CityCard, *first: Item) -> Row:
    """Return a city card's gold and, after any other items, its mood."""
    mood = Item(g.say(_MOODS[card.happy, card.productive]))
    return Row(label=g.say(_CARD_GOLD), value=card.gold, items=(*first, mood))


def about_seat(g: Context, view: View, name: str) -> Panel | None:
    """Return what a player's panel leaves out: each city card, and the score in each ending."""
    seat = next((each for each in range(g.rules.players) if str(each) == name), None)
    if seat is None or view.players[seat].eliminated:
        return None
    rows = [city_card_row(g, card, space_item(g, card.region)) for card in city_cards(g, seat)]
    for ending in () if view.result else endings_in_use(g):
        if ending != "conquest":
            rows.append(number(g, g.say(_POINTS_UNDER, ending=ending), score(g, seat, ending)))
    return seat_panel(g, seat, rows)
