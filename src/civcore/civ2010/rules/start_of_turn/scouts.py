"""Scouts sending their squares to cities."""

from collections.abc import Iterable
from operator import attrgetter

from civcore.engine import Action, Message, Offer, Phrase, Refusal, SeatNumber, Step

from ... import events
from ...general.effects_in_force import gathering_kinds
from ...general.map import cities_of, city_of, markers, territory
from ...model.answers import city_centre
from ...model.ids import CityNumber, Square
from ...model.ruleset import Context
from ...model.state import City, Gathering
from ..phases import StartOfTurn

_square = attrgetter("square")

NO_SCOUT = Phrase("no-scout", "You have had no scout on that square since last turn.")
NO_SUCH_CITY = Phrase("no-such-city", "You have no such city.")
ALREADY_SENT = Phrase("already-sent", "That square has been sent this turn.")
ALREADY_THERE = Phrase("already-there", "That square is part of the city already.")
_LABEL = Phrase("send-square", "Send {square} to the city on {centre}")


def _scouted_squares(g: Context, seat: int) -> list[str]:
    """Return the squares of a seat's scouts, but for those that hold only new ones."""
    kinds = gathering_kinds(g, seat)
    scouts = [figure for figure in g.state.players[seat].figures if figure.kind in kinds]
    settled = [scout.square for scout in scouts if not scout.new]
    return [square for square in dict.fromkeys(map(_square, scouts)) if square in settled]


def _sending_refusal(g: Context, square: str, city: City) -> Refusal:
    """Return why a scout's square cannot be sent to a city, or None."""
    for sent in g.state.gathered:
        if sent.square == square and sent.round == g.state.round:
            return ALREADY_SENT
    cities = territory(g)
    return ALREADY_THERE if square in cities.centres or cities.owner(square) == city else None


def unsent_squares(g: Context, seat: int) -> list[str]:
    """Return the squares that a seat's scouts could still send, and that none of its cities has."""
    owner = territory(g).owner
    return [
        square
        for square in _scouted_squares(g, seat)
        if square not in markers(g) and not ((city := owner(square)) and city.seat == seat)
        if any(_sending_refusal(g, square, each) is None for each in cities_of(g, seat))
    ]


class SendSquare(Offer):
    """Have a scout's square count as part of a city's outskirts for the turn."""

    questions = (StartOfTurn,)
    square: Square
    city: CityNumber

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        return [
            cls(square, city.number)
            for square in _scouted_squares(g, seat)
            for city in cities_of(g, seat)
            if _sending_refusal(g, square, city) is None
        ]

    def refusal(self, g: Context, seat: int) -> Refusal:
        if self.square not in _scouted_squares(g, seat):
            return NO_SCOUT
        city = city_of(g, seat, self.city)
        return NO_SUCH_CITY if city is None else _sending_refusal(g, self.square, city)

    def label(self, g: Context, seat: int) -> Message:
        return _LABEL(square=self.square, centre=city_centre(g, seat, self.city))

    def concerns(self, g: Context, seat: int) -> Iterable[str]:
        return (f"square:{self.square}", f"square:{city_centre(g, seat, self.city)}")

    def perform(self, g: Context, seat: int) -> None:
        state = g.state
        sent = Gathering(seat=seat, square=self.square, city=self.city, round=state.round)
        state.gathered = (*(each for each in state.gathered if each.square != self.square), sent)
        centre = city_centre(g, seat, self.city)
        g.emit(events.SquareSent(seat=seat, square=self.square, centre=centre))


class LapseGatherings(Step):
    """Ends last turn's sendings, once the seat has had its chance to renew them.

    Were they ended sooner, a coin on a square that is sent again would be lost for a moment.
    """

    known_as = "start-of-turn"
    seat: SeatNumber

    def run(self, g: Context) -> None:
        state = g.state
        state.gathered = tuple(
            [sent for sent in state.gathered if sent.seat != self.seat or sent.round == state.round]
        )
