"""What must hold of any position."""

from collections import Counter
from collections.abc import Iterator

from civcore.engine import unknown

from ..general.map import explored_squares, territory
from ..general.modifiers import quantity, spare_figures
from ..general.placement import building_supply
from ..general.tokens import market_stock
from ..model.components import Building, Wonder
from ..model.ids import CAPITAL, MAX_FIGURES
from ..model.keys import Quantity
from ..model.ruleset import Context
from ..rules.combat.battle import DrawHands, Engage, NextBattleTurn
from ..rules.combat.resolution import EndBattle, ResolveBattle
from ..rules.trade import AnswerDeal, DraftDeal
from ..rules.turn import BeginPhase, BeginTurn, PlayPhase

_BATTLE_STEPS = (DrawHands, Engage, NextBattleTurn, ResolveBattle, EndBattle)


def faults(g: Context) -> Iterator[str]:
    """Yield what is wrong with the position. Each check relies on those before it."""
    yield from _table_faults(g)
    yield from _wonder_faults(g)
    yield from _city_faults(g)
    for seat in range(g.rules.players):
        yield from (f"seat {seat}: {fault}" for fault in _player_faults(g, seat))
    yield from _supply_faults(g)
    yield from _pending_faults(g)


def face_up(g: Context) -> Iterator[str]:
    """Yield each card, tile and marker that has come out of a deck and lies face up."""
    state = g.state
    yield from (f"tile:{placed.tile}" for placed in state.tiles)
    yield from (f"wonder:{wonder}" for wonder in state.wonder_market)
    for city in state.cities:
        yield from (each.item for each in city.pieces if each.item.startswith("great-person:"))
    dealt = {deck.kind for deck in state.decks.values()}
    for player in state.players:
        yield from (f"great-person:{person}" for person in player.reserve)
        yield from (card.ref for card in player.tableau if card.ref.partition(":")[0] in dealt)
    if battle := state.battle:
        yield from (f"unit:{fighter.unit}" for fighter in battle.fighters)
        yield from (f"unit:{unit}" for side in battle.sides for unit in side.killed)


def _wonder_faults(g: Context) -> Iterator[str]:
    wonders = [f"wonder:{wonder}" for wonder in g.state.wonder_market]
    for city in g.state.cities:
        wonders += [piece.item for piece in city.pieces if piece.item.startswith("wonder:")]
    for wonder in wonders:
        if wonders.count(wonder) > g.rules.cards[wonder].copies:
            yield f"there are not that many copies of {wonder}"


def _supply_faults(g: Context) -> Iterator[str]:
    for marker, left in building_supply(g).items():
        if left < 0:
            yield f"there are not that many {marker} markers"
    for resource in g.rules.market_resources:
        if market_stock(g, resource) < 0:
            yield f"there are not that many {resource} tokens"


def _pending_faults(g: Context) -> Iterator[str]:
    stack, battle = g.state.stack, g.state.battle
    if g.state.result is not None:
        return
    if stack and not isinstance(stack[0], BeginTurn | BeginPhase | PlayPhase):
        yield "the pending steps do not lead to another phase"
    if any(isinstance(step, DraftDeal | AnswerDeal) for step in stack) and g.state.deal is None:
        yield "a deal is pending, but there is none on the table"
    if any(isinstance(step, _BATTLE_STEPS) for step in stack) and battle is None:
        yield "a battle is pending, but there is none on the table"
    if battle and battle.square not in explored_squares(g):
        yield "the battle is on an unexplored square"


def _table_faults(g: Context) -> Iterator[str]:
    state, rules = g.state, g.rules
    if len(state.players) != rules.players:
        yield f"there must be {rules.players} players"
    for name, deck in rules.decks.items():
        if name not in state.decks or state.decks[name].kind != deck.kind:
            yield f"the deck {name!r} is missing"
    slots = [tile.slot for tile in state.tiles]
    if len(set(slots)) < len(slots) or not set(slots) <= set(range(len(rules.grid.slots))):
        yield "each tile needs a slot of the layout to itself"
    if len(state.decks["tile"].drawable) < len(rules.grid.slots) - len(slots):
        yield "there are too few tiles left for the unexplored slots"
    explored = {square for tile in state.tiles for square in rules.printed(tile)}
    placed = [each.square for each in state.disasters + state.markers + state.gathered]
    placed += [figure.square for player in state.players for figure in player.figures]
    for square in placed:
        if square not in explored:
            yield f"{square} is on a tile that has not been discovered"


def _in_tableau(g: Context, seat: int, ref: str) -> bool:
    return any(card.ref == ref for card in g.state.players[seat].tableau)


def _city_faults(g: Context) -> Iterator[str]:
    state = g.state
    covered: Counter[str] = Counter()
    for city in state.cities:
        outskirts = g.rules.grid.outskirts(city.centres)
        covered.update((*city.centres, *outskirts))
        squares = [piece.square for piece in city.pieces]
        if len(set(squares)) < len(squares) or not set(squares) <= {*city.centres, *outskirts}:
            yield f"each piece of the city on {city.centres[0]} needs one of its squares to itself"
        for piece in city.pieces:
            card = g.rules.improvements.get(piece.item)
            if card is None:
                yield unknown("piece", piece.item, g.rules.improvements)
            elif (isinstance(card, Building) and card.walls) != (piece.square in city.centres):
                yield f"{piece.item} cannot stand on {piece.square}"
            elif isinstance(card, Wonder) and not _in_tableau(g, city.seat, card.ref):
                yield f"{piece.item} needs its card in its owner's tableau"
    for square, cities in covered.items():
        if cities > 1 or square not in explored_squares(g):
            yield f"{square} cannot be part of a city: it is unexplored, or part of another"
    if len({(city.seat, city.number) for city in state.cities}) < len(state.cities):
        yield "two of a player's cities have the same number"


def _player_faults(g: Context, seat: int) -> Iterator[str]:
    state, player = g.state, g.state.players[seat]
    numbers = [city.number for city in territory(g).cities[seat]]
    if CAPITAL not in numbers and state.phase != "set-up":
        yield "it has no capital"
    if player.culture_space > len(g.rules.track):
        yield "its marker is past the end of the culture track"
    if len(set(player.techs)) < len(player.techs):
        yield "it knows a tech twice"
    for pile, kinds in (
        (player.forces, ["unit"]),
        (player.hand, ["culture-event"]),
        (player.markers, ["hut", "village"]),
    ):
        if any(state.decks[secret.deck].kind not in kinds for secret in pile):
            yield f"a card is out of place among its {kinds[0]} cards"
    if not set(player.resources) <= set(g.rules.market_resources):
        yield "only market resources are held as tokens; the others are markers"
    spare = (spare_figures(g, seat, kind) for kind in g.rules.figures)
    if len(player.figures) > MAX_FIGURES or any(count < 0 for count in spare):
        yield "it does not own that many figures"
    if any(each.seat == seat and each.city not in numbers for each in state.gathered):
        yield "a square is sent to a city that it does not have"
    # Where a card can raise the limit and then be lost, figures already stacked may stay.
    if g.rules._stacking_never_falls:
        for square, figures in Counter(figure.square for figure in player.figures).items():
            if figures > quantity(g, seat, Quantity.STACKING_LIMIT):
                yield f"its figures on {square} exceed its stacking limit"
