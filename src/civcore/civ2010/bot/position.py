"""What the bot knows at one decision, each fact worked out when it is first needed."""

from collections.abc import Callable, Hashable
from functools import wraps
from math import fsum
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from msgspec.structs import replace

from civcore.engine import Effect

from ..game.entry import Seat
from ..general.modifiers import is_within
from ..model.components import Card, Icons
from ..model.effects import Ability, Forbid, Outcome, Permit, While
from ..model.keys import Permission, Quantity, Tally
from ..model.state import City
from ..outcomes import If
from .evaluation import progress
from .plans import Plan, Strategy, plan_for, turns_to_victories

T = TypeVar("T")
P = ParamSpec("P")

_ABOUT_TO_WIN = 4.0
"""The turns from a victory at which an opponent must be hindered."""


class fact(Generic[T]):
    """As ``functools.cached_property``, without the lock that makes it slow in Python 3.11."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __get__(self, position: Any, owner: type | None = None) -> T:
        if position is None:
            return cast(T, self)
        value = position.__dict__[self._compute.__name__] = self._compute(position)
        return value


class Position:
    """One seat's knowledge at one decision. It is dropped once the bot has chosen."""

    def __init__(self, seat: Seat, worth: Callable[["Position", Effect | Outcome], float]) -> None:
        self._worth = worth
        self._memo: dict[Hashable, Any] = {}
        self.seat = seat.number
        """The seat's number."""
        self.view = view = seat.view()
        """Its view."""
        self.query = seat.query
        """Its queries."""
        self.rules = seat.rules
        """The components and the grid."""
        self.actions = seat.legal_actions()
        """The actions being rated."""
        self.me = view.players[self.seat]
        """Its own civilization."""
        self.question = view.question.kind if view.question else ""
        """The kind of question that it is asked."""
        self.asked = view.question.prompt.params if view.question else {}
        """The parameters of the question's prompt."""
        self._turns_left = min(turns_to_victories(self.rules, self.me))

    @fact
    def _strategy(self) -> Strategy:
        return plan_for(self.rules, self.view, self.seat)

    @fact
    def plan(self) -> Plan:
        """The victory that it pursues, with what each thing is worth to it."""
        return self._strategy

    @fact
    def horizon(self) -> float:
        """The number of turns for which an income is counted."""
        foreseen = max(2.0, self._strategy.foresight - 0.4 * self.view.round)
        return min(foreseen, self._turns_left + 0.5)

    def worth(self, *parts: Effect | Outcome) -> float:
        """Return what the bot's ``worth`` makes of those effects and outcomes, added up."""
        return fsum([self._worth(self, part) for part in parts])

    def icons_worth(self, icons: Icons) -> float:
        """Return what it is worth to have those icons in a city from now on."""
        plan = self.plan
        lasting = icons.coins * plan.coin + icons.combat * plan.strength
        return plan.yearly(icons) * self.horizon + lasting

    @fact
    def cities(self) -> dict[int, City]:
        """The seat's cities, by number."""
        return {city.number: city for city in self.view.cities if city.seat == self.seat}

    @fact
    def owners(self) -> dict[str, City]:
        """The city, anyone's, that each square is part of."""
        outskirts = self.rules.grid.outskirts
        return {
            square: city
            for city in self.view.cities
            for square in (*city.centres, *outskirts(city.centres))
        }

    @fact
    def pieces(self) -> dict[str, str]:
        """The building, wonder or great person on each square."""
        return {piece.square: piece.item for city in self.view.cities for piece in city.pieces}

    @fact
    def enemies(self) -> dict[str, int]:
        """For each square with an opponent's figure on it, that opponent."""
        players = self.view.players
        return {figure.square: seat for seat in self.opponents for figure in players[seat].figures}

    @fact
    def opponents(self) -> list[int]:
        """The other seats."""
        return [seat for seat in range(len(self.view.players)) if seat != self.seat]

    @fact
    def effects(self) -> list[Effect]:
        """The effects of the seat's sheet, government, techs and tableau.

        Those inside a ``While`` are among them while its condition is known to hold.
        """
        rules, me = self.rules, self.me
        cards: list[Card] = [rules.civilizations[me.civilization], rules.governments[me.government]]
        cards += [rules.techs[tech] for tech in me.techs]
        cards += [rules.cards[card.ref] for card in me.tableau if not card.obsolete]
        effects = [effect for card in cards for effect in card.effects]
        conditions = [effect for effect in effects if type(effect) is While]
        return effects + [e for each in conditions if holds(self, each) for e in each.effects]

    @fact
    def abilities(self) -> list[Ability]:
        """Those of its effects that it may choose to use."""
        return [effect for effect in self.effects if type(effect) is Ability]

    @fact
    def permits(self) -> list[str]:
        """The permissions among its effects."""
        return [effect.permission for effect in self.effects if type(effect) is Permit]

    @fact
    def forbids(self) -> list[str]:
        """The prohibitions among its effects."""
        return [effect.prohibition for effect in self.effects if type(effect) is Forbid]

    def icons(self, square: str) -> Icons:
        """Return what an explored square shows."""
        piece = self.pieces.get(square)
        return self.rules.improvements[piece].icons if piece else self.view.squares[square].icons

    def count(self, kind: str) -> int:
        """Return how many armies or scouts the seat has on the map."""
        return sum([figure.kind == kind for figure in self.me.figures])

    def lead(self, seat: int) -> float:
        """Return how far a seat is along its nearest victory, from 0 to 1."""
        player = self.view.players[seat]
        return max(progress(self.rules, player.culture_space, player.pyramid, player.coins))

    def distance(self, one: str, other: str) -> int:
        """Return the steps between two squares, were nothing in the way."""
        position = self.rules.grid.position
        (row, column), (to_row, to_column) = position[one], position[other]
        return abs(row - to_row) + abs(column - to_column)


def once_per_decision(
    function: Callable[Concatenate[Position, P], T],
) -> Callable[Concatenate[Position, P], T]:
    """Work a function out once in a decision for each set of positional arguments."""

    @wraps(function)
    def remembered(p: Position, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (function, args)
        if key not in p._memo:
            p._memo[key] = function(p, *args, **kwargs)
        value: T = p._memo[key]
        return value

    return remembered


@once_per_decision
def limit(p: Position, name: str) -> int:
    """Return one of the seat's limits, such as ``travel-speed``."""
    return p.query.limit(p.seat, name).total


def tally(p: Position, name: str) -> int | None:
    """Return one of the seat's counts, or None for one that its view does not plainly give."""
    match name:
        case Tally.COINS:
            return p.me.coins
        case Tally.CULTURE:
            return p.me.culture
        case Tally.ARMIES:
            return p.count("army")
        case Tally.SCOUTS:
            return p.count("scout")
        case Tally.CITIES:
            return len(p.cities)
        case Tally.BUILDINGS:
            pieces = [piece for city in p.cities.values() for piece in city.pieces]
            return sum([piece.item.startswith("building:") for piece in pieces])
    return None


def holds(p: Position, condition: While | If) -> bool | None:
    """Say whether a condition is met now, or None if the seat cannot tell."""
    number = tally(p, condition.count)
    return None if number is None else is_within(number, condition.at_least, condition.at_most)


def squares_of(p: Position, seat: int, kind: str) -> list[str]:
    """Return the square of each of a seat's armies, or of each of its scouts."""
    return [figure.square for figure in p.view.players[seat].figures if figure.kind == kind]


def can_cross_water(p: Position) -> bool:
    """Say whether the seat's figures can cross water."""
    return Permission.CROSS_WATER in p.permits or Permission.STOP_ON_WATER in p.permits


def cities_wanted(p: Position) -> int:
    """Return how many more cities the seat may found."""
    return limit(p, Quantity.CITY_LIMIT) - len(p.cities)


@once_per_decision
def menace(p: Position) -> int | None:
    """Return the opponent who is about to win before the seat does, or None."""
    turns, seat = min((turns_to_win(p, seat), seat) for seat in p.opponents)
    is_near = turns <= _ABOUT_TO_WIN * p._strategy.vigilance
    return seat if is_near and turns < p._turns_left else None


def turns_to_win(p: Position, seat: int) -> float:
    """Estimate the turns that a seat needs for its nearest peaceful victory.

    The coins that the bot blockades are counted, or it would leave as soon as it had come.
    """
    player, held = p.view.players[seat], dict.fromkeys([each.square for each in p.me.figures])
    coins = [
        p.icons(each).coins for each in held if each in p.owners and p.owners[each].seat == seat
    ]
    return min(turns_to_victories(p.rules, replace(player, coins=player.coins + sum(coins))))


def is_warlike(p: Position) -> bool:
    """Say whether the seat is bent on conquest."""
    return p.plan.victory == "military"
