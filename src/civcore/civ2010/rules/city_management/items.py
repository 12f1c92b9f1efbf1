"""What can be produced: figures, units, buildings and wonders, paid for or free."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from civcore.engine import Action, Message, Phrase, Question, Refusal, rule
from civcore.toolkit import Terms, memoized, require_known, total

from ... import events
from ...general.cards import gain_unit
from ...general.effects_in_force import EffectsInForce, effects_in_force
from ...general.figures import add_figure, figure_placement_refusal
from ...general.improvements import place_piece
from ...general.map import cities_of, enemies, territory
from ...general.modifiers import BASE, apply_modifiers, spare_figures
from ...general.notices import least_harmful, replacement_warnings
from ...general.placement import (
    BLOCKADED,
    NONE_LEFT,
    NOT_OUTSKIRTS,
    BuildingSites,
    building_sites,
    two_pieces_refusal,
)
from ...general.wonder_market import take_from_market
from ...model.answers import PickSquare
from ...model.components import Building, Card, FigureType, Improvement, UnitType, Wonder
from ...model.ids import MAX_FIGURES, CityNumber, FigureKind, Item
from ...model.keys import Quantity
from ...model.ruleset import Context, Ruleset
from ...model.state import City, Row
from ..movement.encounters import Encounter, encounter_warnings

NOT_UNLOCKED = Phrase("item-locked", "{item:name} is not something that you can produce.")
NO_SQUARE = Phrase("no-square", "That city has no square on which the figure can stand.")

_NO_FREE_SQUARE = Phrase(
    "no-free-square", "{item:name} will replace a piece of yours, on one of: {squares}."
)
_NO_PEACEFUL_SQUARE = Phrase(
    "no-peaceful-square", "The army will attack enemy figures, on one of: {squares}."
)
_ONE_FREE_SQUARE = Phrase(
    "one-free-square", "Only {square} is free for the two of them, so one will replace a piece."
)

FIGURES: dict[str, FigureKind] = {"figure:army": "army", "figure:scout": "scout"}
_RANK = Phrase("rank", "Rank")


def unlocked_items(effects: EffectsInForce, wonder_market: Sequence[str]) -> list[str]:
    """Return what a seat may produce, given the production, the supply and the room."""
    return [
        *FIGURES,
        *[f"unit-type:{kind}" for kind in effects.ranks],
        *[f"building:{face}" for face in effects.buildings.values()],
        *[f"wonder:{wonder}" for wonder in wonder_market],
    ]


def _printed_cost(card: Card, ranks: Mapping[str, int], pyramid: Sequence[Row]) -> Terms:
    """Return the cost on the card: a unit's at its rank, a wonder's less its tech's discount."""
    if isinstance(card, UnitType):
        rank = min(ranks.get(card.id, 1), len(card.costs))
        return [(BASE, card.costs[0]), (_RANK, card.costs[rank - 1] - card.costs[0])]
    if isinstance(card, Wonder):
        terms: Terms = [(BASE, card.cost)]
        tech = f"tech:{card.discount_tech}"
        if tech in chain(*pyramid):
            terms.append((tech, -min(card.discount, card.cost)))
        return terms
    return [(BASE, card.cost)] if isinstance(card, Building | FigureType) else []


@rule
def item_cost(g: Context, seat: int, item: str) -> Terms:
    """Return the production that an item costs a seat."""
    card = g.rules.cards[item]
    terms = _printed_cost(card, effects_in_force(g, seat).ranks, g.state.players[seat].pyramid)
    is_wonder = isinstance(card, Wonder)
    return apply_modifiers(g, seat, Quantity.WONDER_COST, terms) if is_wonder else terms


def prices(g: Context, seat: int) -> dict[str, int]:
    """Return the cost of each unlocked item."""
    effects = effects_in_force(g, seat)
    if item_cost.is_amended(g) or Quantity.WONDER_COST in effects.modifiers:
        items = unlocked_items(effects, g.state.wonder_market)
        return {item: total(item_cost(g, seat, item)) for item in items}
    return _printed_prices(g, seat)


def _price_inputs(g: Context, seat: int) -> tuple[object, ...]:
    return g.rules, effects_in_force(g, seat), g.state.players[seat].pyramid, g.state.wonder_market


@memoized(_price_inputs)
def _printed_prices(
    rules: Ruleset, effects: EffectsInForce, pyramid: Sequence[Row], wonder_market: Sequence[str]
) -> dict[str, int]:
    items = unlocked_items(effects, wonder_market)
    return {item: total(_printed_cost(rules.cards[item], effects.ranks, pyramid)) for item in items}


def has_figure(g: Context, seat: int, kind: str) -> bool:
    """Say whether a seat's supply has a figure of that kind."""
    return spare_figures(g, seat, kind) > 0 and len(g.state.players[seat].figures) < MAX_FIGURES


def new_figure_refusal(g: Context, seat: int, kind: str, square: str) -> Refusal:
    """Return why a new figure cannot go on a square, or None.

    An army may go onto a blockade, and fights there, unless a battle is under way. A scout may not.
    """
    if (kind == "scout" or g.state.battle) and square in enemies(g, seat):
        return BLOCKADED
    return figure_placement_refusal(g, seat, square, 1)


@rule
def figure_sites(g: Context, city: City, kind: str) -> Sequence[str]:
    """Return where an army or a scout that a city produces may go, before room is judged."""
    return g.rules.grid.outskirts(city.centres)


def square_refusal(g: Context, city: City, item: str, square: str) -> Refusal:
    """Return why an item cannot go on a square of a city, or None."""
    if item not in FIGURES:
        return building_sites(g, city).refusal(item, square)
    if square not in figure_sites(g, city, FIGURES[item]):
        return NOT_OUTSKIRTS
    return new_figure_refusal(g, city.seat, FIGURES[item], square)


def squares_for(g: Context, city: City, item: str) -> Iterable[str]:
    """Return, lazily, the squares of a city on which a figure or a piece can go."""
    if item not in FIGURES:
        return building_sites(g, city).open_to(item)
    kind = FIGURES[item]
    sites = figure_sites(g, city, kind)
    return (each for each in sites if new_figure_refusal(g, city.seat, kind, each) is None)


def supply_refusal(
    g: Context, city: City, item: str, squares: BuildingSites | None = None
) -> Refusal:
    """Return why a city cannot have an item even for free: none is left, or there is no room."""
    if item in FIGURES:
        if not has_figure(g, city.seat, FIGURES[item]):
            return NONE_LEFT
        return None if any(squares_for(g, city, item)) else NO_SQUARE
    if item in g.rules.improvements:
        return (squares or building_sites(g, city)).no_room_refusal(item)
    unit_deck = g.state.decks[g.rules.cards[item].id]
    return None if unit_deck.drawable else NONE_LEFT


def pair_refusal(g: Context, city: City, first: str, second: str) -> Refusal:
    """Return why a city cannot have two items together, each of which it could have alone."""
    if first in FIGURES and second in FIGURES:
        return _two_figures_refusal(g, city, FIGURES[first], FIGURES[second])
    one, other = g.rules.cards[first], g.rules.cards[second]
    if isinstance(one, Improvement) and isinstance(other, Improvement):
        return two_pieces_refusal(g, city, one, other)
    if first == second:
        deck = g.state.decks[one.id]
        return NONE_LEFT if len(deck.pool) + len(deck.discards) < 2 else None
    return None


def _two_figures_refusal(g: Context, city: City, first: str, second: str) -> Refusal:
    seat = city.seat
    if first == second and spare_figures(g, seat, first) < 2:
        return NONE_LEFT
    if len(g.state.players[seat].figures) + 2 > MAX_FIGURES:
        return NONE_LEFT
    squares = {*squares_for(g, city, f"figure:{first}"), *squares_for(g, city, f"figure:{second}")}
    if len(squares) > 1 or not figure_placement_refusal(g, seat, squares.pop(), 2):
        return None
    return NO_SQUARE


def gain_item(g: Context, seat: int, item: str, city: int | None = None) -> None:
    """Give a seat an item: a unit at once, anything else placed in that city, or in any."""
    require_known(g, "item", item)
    card = g.rules.cards[item]
    if isinstance(card, UnitType):
        gain_unit(g, seat, card.id)
    else:
        g.then(PlaceItem(seat, item, city))


def place_new_figure(g: Context, seat: int, kind: FigureKind, square: str) -> None:
    """Put a new figure on the map. An army placed on enemy figures attacks them."""
    add_figure(g, seat, kind, square)
    if square in enemies(g, seat):
        g.then(Encounter(seat, square))


def item_warnings(g: Context, seat: int, item: str, city: int | None) -> list[Message]:
    """Return what gaining an item is sure to replace or attack, on whichever square it goes."""
    if isinstance(g.rules.cards[item], UnitType):
        return []
    placing, by_square = PlaceItem(seat, item, city), {}
    for pick in placing.actions(g, seat):
        assert isinstance(pick, PickSquare)
        by_square[pick.square] = warnings = [*placing.warns(g, seat, pick)]
        if not warnings:
            return []
    if len(by_square) > 1:
        phrase = _NO_PEACEFUL_SQUARE if item in FIGURES else _NO_FREE_SQUARE
        return [g.say(phrase, item=item, squares=tuple(by_square))]
    return next(iter(by_square.values()), [])  # Nobody is asked about a lone square.


def pair_warnings(g: Context, city: City, first: str, second: str) -> Iterable[Message]:
    """Yield a warning if two pieces would both need a city's one free square."""
    if first in g.rules.improvements and second in g.rules.improvements:
        taken = territory(g).pieces
        one, other = ({*squares_for(g, city, item)}.difference(taken) for item in (first, second))
        if one == other and len(one) == 1:
            yield g.say(_ONE_FREE_SQUARE, square=min(one))


class PlaceItem(Question):
    """A new figure, building or wonder goes on a square of ``city`` or, with None, of any."""

    text = "Place {item:name}."
    item: Item
    city: CityNumber | None

    def _cities(self, g: Context) -> Sequence[City]:
        return [city for city in cities_of(g, self.seat) if self.city in (None, city.number)]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        if self.item in FIGURES and not has_figure(g, seat, FIGURES[self.item]):
            return ()
        squares = [square for city in self._cities(g) for square in squares_for(g, city, self.item)]
        return map(PickSquare, dict.fromkeys(squares))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, PickSquare):
            return None
        owner = territory(g).owner(action.square)
        cities = [city for city in self._cities(g) if city == owner or self.item in FIGURES]
        reasons = [square_refusal(g, city, self.item, action.square) for city in cities]
        return next((each for each in reasons if each is not NOT_OUTSKIRTS), NOT_OUTSKIRTS)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if not isinstance(action, PickSquare):
            return action.warns(g, seat)
        if self.item in FIGURES:
            return encounter_warnings(g, seat, action.square)
        return replacement_warnings(g, action.square)

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        return least_harmful(g, seat, menu)

    def answer(self, g: Context, action: PickSquare) -> None:
        if self.item in FIGURES:
            place_new_figure(g, self.seat, FIGURES[self.item], action.square)
            return
        place_piece(g, self.item, action.square)
        card = g.rules.cards[self.item]
        if isinstance(card, Wonder) and card.id in g.state.wonder_market:
            g.emit(events.WonderBuilt(self.seat, card.id))
            take_from_market(g, card.id)
