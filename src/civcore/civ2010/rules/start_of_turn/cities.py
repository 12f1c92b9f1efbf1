"""Founding cities, and destroying them."""

from collections.abc import Iterable

from civcore.engine import Action, Message, Offer, Phrase, Question, Refusal, rule

from ... import events
from ...general.effects_in_force import permitted
from ...general.figures import figure_placement_refusal, move_figures, remove_figures, room_for
from ...general.improvements import remove_piece
from ...general.map import cities_of, enemies, explored_squares, figures_on, markers, territory
from ...general.modifiers import quantity
from ...general.notices import figures_spent
from ...general.tokens import without
from ...model.answers import PickSquare
from ...model.ids import MAX_CITIES, FigureKind, Square
from ...model.keys import Permission, Quantity
from ...model.ruleset import Context
from ...model.state import City
from ..phases import StartOfTurn
from ..victory import end_learning_game

ON_WATER = Phrase("site-on-water", "A city cannot be founded on water.")
UNREVEALED = Phrase("site-unrevealed", "A city needs eight revealed squares around it.")
BY_MARKER = Phrase("site-by-marker", "A city cannot be founded next to a marker such as a hut.")
BY_ENEMY = Phrase("site-by-enemy", "A city cannot be founded next to an enemy figure.")
TOO_CLOSE = Phrase("site-too-close", "A city must be at least 3 squares from any other.")
CITY_LIMIT = Phrase("city-limit", "You have as many cities as you are allowed.")
NO_FOUNDER = Phrase("no-founder", "You have no figure there that can found a city.")
NO_ROOM = Phrase("no-room", "Your other figures there would have nowhere to go.")
_STEP_ASIDE = Phrase("step-aside", "Move your {figure:words} off the city centre on {square}.")

_LEARNING_GAME_CITIES = 3
_CITY_SQUARES = 9


@rule
def site_refusals(g: Context, seat: int, square: str) -> Iterable[Phrase]:
    """Yield every reason why a seat cannot have a city on a square.

    To lift one, wrap this and leave out the phrase with its ``code``.
    """
    explored = explored_squares(g)
    area = (square, *g.rules.grid.around[square])
    if square in explored and explored[square].water:
        yield ON_WATER
    if len(area) < _CITY_SQUARES or not all(map(explored.__contains__, area)):
        yield UNREVEALED
    if not markers(g).keys().isdisjoint(area):
        yield BY_MARKER
    if not enemies(g, seat).keys().isdisjoint(area):
        yield BY_ENEMY
    if not territory(g).outskirts.keys().isdisjoint(area):
        yield TOO_CLOSE


@rule
def site_refusal(g: Context, seat: int, square: str) -> Refusal:
    """Return the first reason why a seat cannot have a city on a square, or None."""
    return next(iter(site_refusals(g, seat, square)), None)


def _founder_kinds(g: Context, seat: int) -> tuple[FigureKind, ...]:
    return ("scout", "army") if permitted(g, seat, Permission.ARMIES_FOUND_CITIES) else ("scout",)


def _is_at_city_limit(g: Context, seat: int) -> bool:
    return len(cities_of(g, seat)) >= min(quantity(g, seat, Quantity.CITY_LIMIT), MAX_CITIES)


class FoundCity(Offer):
    """Give up a scout, or under some governments an army, to found a city on its square."""

    known_as = "founding-a-city"
    questions = (StartOfTurn,)
    text = "Found a city on {square} with the {founder:words}"
    square: Square
    founder: FigureKind = "scout"

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        kinds, outskirts = _founder_kinds(g, seat), territory(g).outskirts
        foundings = [
            cls(figure.square, figure.kind)
            for figure in g.state.players[seat].figures
            if figure.kind in kinds and figure.square not in outskirts
        ]
        return dict.fromkeys(foundings)

    def refusal(self, g: Context, seat: int) -> Refusal:
        if _is_at_city_limit(g, seat):
            return CITY_LIMIT
        there = [figure.kind for figure in figures_on(g, seat, self.square)]
        if self.founder not in there or self.founder not in _founder_kinds(g, seat):
            return NO_FOUNDER
        if refusal := site_refusal(g, seat, self.square):
            return refusal
        return None if can_step_aside(g, seat, self.square, len(there) - 1) else NO_ROOM

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        return figures_spent(g, [self.founder])

    def perform(self, g: Context, seat: int) -> None:
        there = figures_on(g, seat, self.square)
        founders = [figure for figure in there if figure.kind == self.founder]
        remove_figures(g, seat, founders[:1])
        in_use = {city.number for city in cities_of(g, seat)}
        number = min(set(range(1, MAX_CITIES)) - in_use)
        g.state.cities += (City(seat=seat, number=number, kind="city", centres=(self.square,)),)
        g.state.gathered = tuple(sent for sent in g.state.gathered if sent.square != self.square)
        g.then(StepAside(seat, self.square))
        g.emit(events.CityFounded(seat, self.square))
        if g.rules.options.learning_game and len(cities_of(g, seat)) >= _LEARNING_GAME_CITIES:
            end_learning_game(g)


def can_step_aside(g: Context, seat: int, square: str, figures: int) -> bool:
    """Say whether the squares around one have room for so many more of a seat's figures."""
    around, counts = g.rules.grid.around[square], range(1, figures + 1)
    places = sum(room_for(g, seat, each, count) for each in around for count in counts)
    return places >= figures


class StepAside(Question):
    """Moves a seat's figures, one by one, off a square that has become a city centre."""

    square: Square

    def prompt(self, g: Context, seat: int) -> Message:
        return _STEP_ASIDE(figure=figures_on(g, seat, self.square)[0].kind, square=self.square)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        around = g.rules.grid.around[self.square] if figures_on(g, seat, self.square) else ()
        return [PickSquare(square) for square in around if room_for(g, seat, square)]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, PickSquare):
            return figure_placement_refusal(g, seat, action.square, 1)
        return None

    def answer(self, g: Context, action: PickSquare) -> None:
        move_figures(g, self.seat, figures_on(g, self.seat, self.square)[:1], action.square)
        g.then(self)


def destroy_city(g: Context, city: City) -> None:
    """Take a city off the map with its pieces. Figures stay, and its marker can be used again."""
    for piece in city.pieces:
        remove_piece(g, piece.square, destroyed=True)
    state = g.state
    stripped = territory(g).centres[city.centres[0]]
    state.cities = without(state.cities, stripped)
    state.gathered = tuple(
        sent for sent in state.gathered if (sent.seat, sent.city) != (city.seat, city.number)
    )
    g.emit(events.CityDestroyed(city.seat, city.centres[0]))
