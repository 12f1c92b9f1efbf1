"""What inspecting a component adds to its description: its worth to the viewer, and its place."""

from collections.abc import Iterable, Iterator

from civcore.engine import Effect, Panel, Phrase, Row
from civcore.toolkit.panels import COMPONENT, number

from ..game.reading import face_ref
from ..game.view import PlayerView, View
from ..model.components import (
    Card,
    Civilization,
    CultureSpace,
    Government,
    Resource,
    Tech,
    Unit,
    UnitType,
    Wonder,
)
from ..model.effects import UnitRank, UnlockBuilding, UnlockGovernment
from ..model.ruleset import Context
from ..rules.city_management.culture_track import space_cost
from ..rules.start_of_turn.governments import ChangeGovernment
from . import market, techs, units
from .shorthand import card, filled, listed, seat_item, square_item, verdict

_HELD_BY = Phrase("row-held-by", "Held by")
_HOLDERS: dict[str, Phrase] = {
    Civilization.kind: Phrase("row-played-by", "Played by"),
    Government.kind: Phrase("row-governs", "In force for"),
    Tech.kind: Phrase("row-known-by", "Known by"),
    CultureSpace.kind: Phrase("row-space-reached-by", "Markers here"),
}
_ON_THE_MAP = Phrase("row-where-on-map", "Where")
_COIN_TOKENS = Phrase("row-coin-tokens-of", "Coin tokens of {seat:seat}")
_DISCARDED = Phrase("row-copies-discarded", "Discarded")
_OBSOLETE = Phrase("row-wonder-obsolete", "It is obsolete: it keeps its icons, and does nothing.")
_UNLOCKED_BY = Phrase("row-unlocked-by", "Unlocked by")
_CAN_ADOPT = Phrase("row-can-adopt-government", "You could change to it in a Start of Turn phase.")
_SPACE_CULTURE = Phrase("row-space-culture", "Your price in culture")
_SPACE_TRADE = Phrase("row-space-trade", "Your price in trade")
_RANK = Phrase("row-rank-of", "Rank of {seat:seat}")
_YOUR_CARDS = Phrase("row-unit-cards", "Its cards, for you")


def about(g: Context, view: View, component: Card) -> Panel:
    """Return the rows that follow a component's description."""
    rows = (
        *_particulars(g, view, component),
        *filled(_unlocked_by(g, component)),
        *_whereabouts(g, view, component),
    )
    return Panel(id=component.ref, title=g.say(COMPONENT, component=component.ref), rows=rows)


def _particulars(g: Context, view: View, component: Card) -> Iterator[Row]:
    seat = view.seat
    if isinstance(component, market.Ware) and not _is_built(view, component):
        yield from market.details(g, view, component)
    match component:
        case Tech() if seat is not None:
            yield from techs.details(g, seat, component)
        case Government() if seat is not None:
            refusal = ChangeGovernment(component.id).refusal(g, seat)
            yield verdict(g, refusal, _CAN_ADOPT, government=component.id)
        case CultureSpace() if seat is not None:
            culture, trade = space_cost(g, seat, component)
            yield from (number(g, _SPACE_CULTURE, culture), number(g, _SPACE_TRADE, trade))
        case Resource():
            yield from market.stock_of(g, view, component.id)
        case Unit():
            yield from units.details(g, view, component)
        case UnitType():
            yield from _unit_type(g, view, component)
        case Wonder():
            yield from _wonder(g, view, component)


def _unlocks(effect: Effect) -> str | None:
    match effect:
        case UnlockBuilding():
            return f"building:{effect.building}"
        case UnlockGovernment():
            return f"government:{effect.government}"
        case UnitRank(rank=1):
            return f"unit-type:{effect.unit_type}"
    return None


def _unlocked_by(g: Context, component: Card) -> Row:
    keys = [
        ref for ref, each in g.rules.cards.items() if component.ref in map(_unlocks, each.effects)
    ]
    return listed(g, _UNLOCKED_BY, [card(g, ref) for ref in keys])


def _is_built(view: View, component: Card) -> bool:
    tableaus = (each.ref for player in view.players for each in player.tableau)
    return isinstance(component, Wonder) and component.ref in tableaus


def _wonder(g: Context, view: View, wonder: Wonder) -> Iterator[Row]:
    if any(each.obsolete for p in view.players for each in p.tableau if each.ref == wonder.ref):
        yield Row(label=g.say(_OBSOLETE))


def _unit_type(g: Context, view: View, kind: UnitType) -> Iterator[Row]:
    if view.seat is not None:
        ids = [unit.id for unit in g.rules.units.values() if unit.unit_type == kind.id]
        yield from filled(listed(g, _YOUR_CARDS, [units.item(g, view.seat, id) for id in ids]))
    for seat, player in enumerate(view.players):
        if kind.id in player.ranks:
            yield number(g, g.say(_RANK, seat=seat), player.ranks[kind.id])


def _whereabouts(g: Context, view: View, component: Card) -> Iterator[Row]:
    ref = component.ref
    holders = [
        seat_item(g, seat)
        for seat, player in enumerate(view.players)
        for each in _shown_by(g, player)
        if each == ref
    ]
    squares = [square_item(g, square) for square in g.rules.grid.sorted(_squares(g, view, ref))]
    label = _HOLDERS.get(component.kind, _HELD_BY)
    yield from filled(listed(g, label, holders), listed(g, _ON_THE_MAP, squares))
    for seat, player in enumerate(view.players):
        if tokens := player.coin_tokens.count(ref):
            yield number(g, g.say(_COIN_TOKENS, seat=seat), tokens)
    piles = [deck for deck in view.decks if g.state.decks[deck.name].kind == component.kind]
    if discarded := sum(deck.discards.count(component.id) for deck in piles):
        yield number(g, _DISCARDED, discarded, component.copies)


def _shown_by(g: Context, player: PlayerView) -> Iterator[str]:
    """Yield each component that the viewer knows a player to have, once for each copy."""
    yield from (f"civilization:{player.civilization}", f"government:{player.government}")
    if player.culture_space:
        yield g.rules.track[player.culture_space - 1].ref
    yield from (ref for row in player.pyramid for ref in row)
    yield from (each.ref for each in player.tableau)
    yield from (f"resource:{each}" for each in player.resources)
    yield from (f"great-person:{each}" for each in player.reserve)
    yield from (f"unit:{each}" for each in player.forces or ())
    for each in (*player.hand, *player.markers, *player.face_down):
        if each.face:
            yield face_ref(g.rules, each.deck, each.face)


def _squares(g: Context, view: View, ref: str) -> Iterable[str]:
    """Yield the squares on which a component stands."""
    for city in view.cities:
        yield from (piece.square for piece in city.pieces if piece.item == ref)
        if ref in (g.rules.city_kinds[city.kind].ref, *city.markers):
            yield city.centres[0]
    yield from (each.square for each in view.markers if g.rules.markers[each.marker].ref == ref)
