"""Gaining great people, and placing them from the reserve."""

from collections.abc import Iterable, Sequence

from civcore.engine import Action, Message, Offer, Phrase, Question, Refusal, rule
from civcore.toolkit import DONE, OncePerTurn, require_known

from ... import events
from ...general.improvements import place_piece
from ...general.map import cities_of, territory
from ...general.notices import least_harmful, replacement_warnings
from ...general.placement import NOT_OUTSKIRTS, building_sites
from ...general.tokens import without
from ...model.answers import PickSquare
from ...model.ids import GreatPersonId, Square
from ...model.ruleset import Context
from ..phases import StartOfTurn

NOT_IN_RESERVE = Phrase("not-in-reserve", "You have no such great person in reserve.")
JUST_PLACED = Phrase("just-placed", "A great person has been placed there already this turn.")
_KEEP = Phrase("keep-in-reserve", "Keep in reserve")

SQUARE_SETTLED = OncePerTurn("settled")


@rule
def gain_great_person(g: Context, seat: int) -> None:
    """Draw a great person marker at random."""
    if person := g.draw("great-person"):
        receive_great_person(g, seat, person)


def receive_great_person(g: Context, seat: int, person: str) -> None:
    """Give a seat a great person that has left the pool, to place at once or keep in reserve."""
    require_known(g, "great-person", person)
    g.state.players[seat].reserve += (person,)
    g.emit(events.GreatPersonGained(seat, person))
    g.then(SettleGreatPerson(seat, person))


def _placement_refusal(g: Context, seat: int, person: str, square: str) -> Refusal:
    if person not in g.state.players[seat].reserve:
        return NOT_IN_RESERVE
    city = territory(g).outskirts.get(square)
    if city is None or city.seat != seat:
        return NOT_OUTSKIRTS
    return building_sites(g, city).refusal(g.rules.great_people[person].ref, square)


def _outskirts(g: Context, seat: int) -> list[str]:
    return [each for city in cities_of(g, seat) for each in g.rules.grid.outskirts(city.centres)]


def _place_from_reserve(g: Context, seat: int, person: str, square: str) -> None:
    player = g.state.players[seat]
    player.reserve = without(player.reserve, person)
    place_piece(g, g.rules.great_people[person].ref, square)


class SettleGreatPerson(Question):
    """A great person just gained is placed or, except at set-up, kept in reserve."""

    text = "Place your {person:name}."
    person: GreatPersonId

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        squares = [
            square
            for square in _outskirts(g, seat)
            if _placement_refusal(g, seat, self.person, square) is None
        ]
        keep = () if g.state.phase == "set-up" else (DONE,)
        return (*keep, *map(PickSquare, squares))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, PickSquare):
            return _placement_refusal(g, seat, self.person, action.square)
        return None

    def label(self, g: Context, seat: int, action: Action) -> Message:
        return _KEEP() if action == DONE else action.label(g, seat)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, PickSquare):
            return replacement_warnings(g, action.square)
        return action.warns(g, seat)

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        return least_harmful(g, seat, menu)

    def answer(self, g: Context, action: Action) -> None:
        if isinstance(action, PickSquare):
            _place_from_reserve(g, self.seat, self.person, action.square)


class PlaceGreatPerson(Offer):
    """Place a great person from the reserve. A square takes one a turn, which bounds swapping."""

    known_as = "placing-a-great-person"
    questions = (StartOfTurn,)
    text = "Place {person:name} on {square}"
    person: GreatPersonId
    square: Square

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        people = sorted(set(g.state.players[seat].reserve))
        return [cls(person, square) for person in people for square in _outskirts(g, seat)]

    def refusal(self, g: Context, seat: int) -> Refusal:
        if SQUARE_SETTLED.is_used(g, seat, self.square):
            return JUST_PLACED
        return _placement_refusal(g, seat, self.person, self.square)

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        return replacement_warnings(g, self.square)

    def perform(self, g: Context, seat: int) -> None:
        SQUARE_SETTLED.use(g, seat, self.square)
        _place_from_reserve(g, seat, self.person, self.square)
