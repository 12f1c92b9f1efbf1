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
        figures = g.state.players[seat].figures
        scouted = [figure.square for figure in figures if figure.kind == "scout"]
        sent = [each.square for each in g.state.gathered if each.round == g.state.round]
        squares = [square for square in dict.fromkeys(scouted) if square not in sent]
        return [cls(square, city.number) for square in squares for city in cities_of(g, seat)]

    def refusal(self, g: Context, seat: int) -> Refusal:
        state, there = g.state, figures_on(g, seat, self.square)
        if not any(figure.kind == "scout" and not figure.new for figure in there):
            return NO_SCOUT
        city = city_of(g, seat, self.city)
        if city is None:
            return NO_SUCH_CITY
        if any(sent.square == self.square and sent.round == state.round for sent in state.gathered):
            return ALREADY_SENT
        cities = territory(g)
        if cities.owner(self.square) == city or self.square in cities.centres:
            return ALREADY_THERE
        return None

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

    seat: SeatNumber

    def run(self, g: Context) -> None:
        state = g.state
        state.gathered = tuple(
            [sent for sent in state.gathered if sent.seat != self.seat or sent.round == state.round]
        )
