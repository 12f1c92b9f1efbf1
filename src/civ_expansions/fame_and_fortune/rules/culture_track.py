"""Choosing between culture events, and jumping along the culture track."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated

from msgspec import Meta

from civcore.civ2010 import CultureSpace, toolkit
from civcore.civ2010.actions import PickToken
from civcore.civ2010.events import CardDiscarded
from civcore.civ2010.toolkit import (
    Context,
    draw_card,
    enter_space,
    face_of,
    hold,
    opponents,
    permitted,
    quantity,
    space_cost,
    space_refusal,
    without,
)
from civcore.engine import Action, Amendment, Message, Phrase, Question, Refusal, Secret

from .great_people.abilities import cue_permission
from .great_people.deck import NOT_DRAWN

NO_LEAP = Phrase("no-leap", "Your marker jumps only over spaces that opponents occupy.")
_STOP = Phrase("stop-at-space", "Stop at space {space} for {culture} culture, {trade} trade")
_LEAP = "leap-spaces"


def _draw_event(
    inner: Callable[[Context, int, str], None], g: Context, seat: int, age: str
) -> None:
    draws = quantity(g, seat, "culture-events-to-choose-from", 1)
    if draws == 1:
        inner(g, seat, age)
    else:
        drawn = [card for _ in range(draws) if (card := draw_card(g, seat, f"{age}-event"))]
        g.then(ChooseEvent(seat, tuple(drawn)))


class ChooseEvent(Question):
    text = "Keep one of these culture events."
    drawn: tuple[Secret, ...]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(PickToken, sorted({face_of(g, card).ref for card in self.drawn}))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_DRAWN if isinstance(action, PickToken) else None

    def conceals(self, g: Context, seat: int) -> bool:
        return len(self.drawn) > 1

    def answer(self, g: Context, action: PickToken) -> None:
        kept = next(card for card in self.drawn if face_of(g, card).ref == action.token)
        for card in without(self.drawn, kept):
            g.discard(card.deck, card.face)
            g.emit(CardDiscarded(self.seat, face_of(g, card).ref))
        hold(g, self.seat, kept)


def _landings(g: Context, seat: int) -> list[CultureSpace]:
    """The next space, and each one beyond it that only occupied spaces lead to."""
    occupied = {g.state.players[other].culture_space for other in opponents(g, seat)}
    spaces = []
    for space in g.rules.track[g.state.players[seat].culture_space :]:
        spaces.append(space)
        if space.number not in occupied:
            break
    return spaces


def _advance(
    inner: Callable[[Context, int, bool], None], g: Context, seat: int, free: bool
) -> None:
    if len(_landings(g, seat)) > 1 and (
        permitted(g, seat, _LEAP) or cue_permission(g, seat, _LEAP)
    ):
        g.then(Leap(seat, free))
    else:
        inner(g, seat, free)


class StopAt(Action):
    """Choose the space of the culture track at which a jumping marker stops."""

    space: Annotated[int, Meta(ge=1, le=99)]


class Leap(Question):
    text = "Choose where your culture marker stops."
    free: bool

    def _spaces(self, g: Context) -> list[CultureSpace]:
        return _landings(g, self.seat)[: None if permitted(g, self.seat, _LEAP) else 1]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        spaces = self._spaces(g)
        return [StopAt(s.number) for s in spaces if self.free or not space_refusal(g, seat, s)]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, StopAt):
            return None
        space = next((each for each in self._spaces(g) if each.number == action.space), None)
        return space_refusal(g, seat, space) if space else NO_LEAP

    def label(self, g: Context, seat: int, action: Action) -> Message:
        assert isinstance(action, StopAt)
        space = g.rules.track[action.space - 1]
        culture, trade = (0, 0) if self.free else space_cost(g, seat, space)
        return _STOP(space=space.number, culture=culture, trade=trade)

    def answer(self, g: Context, action: StopAt) -> None:
        enter_space(g, self.seat, g.rules.track[action.space - 1], free=self.free)


def amendments() -> Iterator[Amendment]:
    yield toolkit.draw_event.wrap(_draw_event)
    yield toolkit.advance_culture.wrap(_advance)
