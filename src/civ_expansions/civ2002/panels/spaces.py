"""A region or a sea zone: what is there, and what lies next to it."""

from collections.abc import Iterator

from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.view import View
from ..general.settlements import settlement_in
from ..model.ruleset import Context
from ..model.state import Settlement
from ..rules.production import city_cards
from ..rules.purchase.prices import Shop
from .items import (
    SPACE,
    buyer,
    component_item,
    component_items,
    listing,
    piece_item,
    seat_items,
    sentence,
    space_item,
    worded,
)
from .seats import city_card_row

_SEA_ZONE = Phrase("row-sea-zone", "A sea zone.")
_UNEXPLORED = Phrase("row-region-unexplored", "An unexplored region: its marker is face down.")
_BARE = Phrase("row-region-bare", "An explored region, with no resource or terrain.")
_MARKER = Phrase("row-region-marker", "Marker")
_SETTLEMENT = Phrase("row-region-settlement", "Settlement")
_LENT_TO = Phrase("row-card-lent-to", "Card lent to")
_RAISED = Phrase("row-pieces-raised", "Pieces raised this round")
_UPGRADE = Phrase("row-upgrade-price", "Gold to upgrade it")
_NO_UPGRADE = Phrase("row-cannot-upgrade", "You cannot upgrade it now. {reason}")
_FOUNDING = Phrase("row-founding-price", "Gold to found a village")
_NO_FOUNDING = Phrase("row-cannot-found", "You cannot found a village here now. {reason}")
_PIECES = Phrase("row-pieces-of-seat", "Pieces of {seat:seat}")
_INTERCEPTED = Phrase("row-battle-declared-by", "Battle declared by")
_BATTLE = Phrase("row-square-battle", "A battle is being fought here.")
_REGIONS = Phrase("row-adjacent-regions", "Adjacent regions")
_SEAS = Phrase("row-adjacent-seas", "Adjacent seas")


def about_space(g: Context, view: View, space: str) -> Panel | None:
    """Return a space's marker, settlement, pieces and neighbours."""
    if space not in g.rules.board.spaces:
        return None
    rows = tuple(_rows(g, view, space))
    return Panel(id=f"space:{space}", title=g.say(SPACE, space=space), rows=rows)


def _rows(g: Context, view: View, space: str) -> Iterator[Row]:
    board = g.rules.board
    if space in board.seas:
        yield sentence(g, _SEA_ZONE)
    else:
        yield from _region_rows(g, view, space)
    for seat, player in enumerate(view.players):
        pieces = [piece_item(g, seat, each) for each in player.pieces if each.space == space]
        yield from listing(g, g.say(_PIECES, seat=seat), pieces)
    interceptors = [each.seat for each in view.interceptions if each.space == space]
    yield from listing(g, _INTERCEPTED, seat_items(g, interceptors))
    if view.battle and view.battle.space == space:
        yield sentence(g, _BATTLE)
    yield from listing(g, _REGIONS, [space_item(g, each) for each in board.land[space]])
    yield from listing(g, _SEAS, [space_item(g, each) for each in board.sea[space]])


def _region_rows(g: Context, view: View, region: str) -> Iterator[Row]:
    if marker := view.explored.get(region):
        yield from listing(g, _MARKER, component_items(g, "marker", [marker]))
    else:
        yield sentence(g, _BARE if region in view.explored else _UNEXPLORED)
    seat = buyer(g, view.seat)
    if found := settlement_in(g, region):
        yield from _settlement_rows(g, view, *found)
    elif seat is not None and (shop := Shop(g, seat)).settler_in(region):
        if reason := shop.founding_refusal(region):
            yield sentence(g, _NO_FOUNDING, reason=worded(g, reason))
        else:
            yield number(g, _FOUNDING, shop.founding_price)


def _settlement_rows(g: Context, view: View, owner: int, settlement: Settlement) -> Iterator[Row]:
    region, sizes = settlement.region, g.rules.sizes
    what: list[Item] = [component_item(g, sizes[settlement.size].ref), *seat_items(g, [owner])]
    yield from listing(g, _SETTLEMENT, what)
    borrowers = [loan.borrower for loan in view.loans if loan.region == region]
    yield from listing(g, _LENT_TO, seat_items(g, borrowers))
    cards = city_cards(g, borrowers[0] if borrowers else owner)
    yield from (city_card_row(g, card) for card in cards if card.region == region)
    yield number(g, _RAISED, view.placed.count(region), settlement.size)
    if buyer(g, view.seat) == owner:
        if reason := Shop(g, owner).upgrade_refusal(settlement):
            yield sentence(g, _NO_UPGRADE, reason=worded(g, reason))
        else:
            yield number(g, _UPGRADE, sizes[settlement.size + 1].cost)
