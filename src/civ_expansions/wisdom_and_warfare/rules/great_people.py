"""Choosing among great people. With Fame and Fortune, that expansion's own choice serves."""

from collections.abc import Callable, Iterable, Iterator

from civcore.civ2010 import GreatPerson, toolkit
from civcore.civ2010.actions import PickItem
from civcore.civ2010.toolkit import Context, GreatPersonId, quantity, receive_great_person, without
from civcore.engine import Action, Amendment, Question

from ..model.keys import WisdomQuantity


def _draw_several(inner: Callable[[Context, int], None], g: Context, seat: int) -> None:
    """Draw a great person or, with Organized Religion, two to keep one."""
    draws = quantity(g, seat, WisdomQuantity.GREAT_PEOPLE_TO_CHOOSE_FROM)
    if draws > 1:
        drawn = filter(None, [g.draw(GreatPerson.kind) for _ in range(draws)])
        g.then(KeepGreatPerson(seat, tuple(drawn)))
    else:
        inner(g, seat)


class KeepGreatPerson(Question):
    """The choice of one of the great people drawn. The others go back."""

    text = "Keep one of these great people."
    drawn: tuple[GreatPersonId, ...]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return [PickItem(g.rules.great_people[each].ref) for each in sorted({*self.drawn})]

    def answer(self, g: Context, action: PickItem) -> None:
        person = g.rules.cards[action.item].id
        receive_great_person(g, self.seat, person)
        for other in without(self.drawn, person):
            g.put_back(GreatPerson.kind, other)

    def give_back(self, g: Context) -> None:
        for person in self.drawn:
            g.put_back(GreatPerson.kind, person)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.gain_great_person.wrap(_draw_several)
