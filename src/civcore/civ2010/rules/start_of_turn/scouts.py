"""Scouts sending their squares to cities."""

from collections.abc import Iterable

from civcore.engine import Message, Offer, Phrase, Refusal, SeatNumber, Step

from ... import events
from ...general.map import cities_of, city_of, figures_on, territory
from ...model.answers import city_centre
from ...model.ids import CityNumber, Square
from ...model.ruleset import Context
from ...model.state import Gathering
from ..phases import StartOfTurn

NO_SCOUT = Phrase("no-scout", "You have had no scout on that square since last turn.")
NO_SUCH_CITY = Phrase("no-such-city", "You have no such city.")
ALREADY_SENT = Phrase("already-sent", "That square has been sent this turn.")
ALREADY_THERE = Phrase("already-there", "That square is part of the city already.")
_LABEL = Phrase("send-square", "Send {square} to the city on {centre}")


class SendSquare(Offer):
    """Have a scout's square count as part of a city's outskirts for the turn."""

    questions = (StartOfTurn,)
    square: Square
    city: CityNumber

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        squares = dict.fromkeys(
            [f.square for f in g.state.players[seat].figures if f.kind == "scout"]
        )
        return [cls(square, city.number) for square in squares for city in cities_of(g, seat)]

    def refusal(self, g: Context, seat: int) -> Refusal:
        if not any(f.kind == "scout" and not f.new for f in figures_on(g, seat, self.square)):
            return NO_SCOUT
        city = city_of(g, seat, self.city)
        if city is None:
            return NO_SUCH_CITY
        if any(e.square == self.square and e.round == g.state.round for e in g.state.gathered):
            return ALREADY_SENT
        where = territory(g)
        return (
            ALREADY_THERE
            if where.owner(self.square) == city or self.square in where.centres
            else None
        )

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
    """Last turn's squares lapse only after the go, so a coin sent again is never missed."""

    seat: SeatNumber

    def run(self, g: Context) -> None:
        state = g.state
        state.gathered = tuple(
            [sent for sent in state.gathered if sent.seat != self.seat or sent.round == state.round]
        )
