"""Choosing between culture events, and jumping along the culture track."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated

from msgspec import Meta

from civcore.civ2010 import CultureSpace, toolkit
from civcore.civ2010.actions import PickToken
from civcore.civ2010.events import CardDiscarded
from civcore.civ2010.toolkit import (
    Context,
    amounts_spent,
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

from ..model.keys import FamePermission, FameQuantity
from .great_people.abilities import offer_cards_granting
from .great_people.deck import NOT_DRAWN

NO_LEAP = Phrase("no-leap", "Your marker jumps only over spaces that opponents occupy.")
_STOP = Phrase("stop-at-space", "Stop at space {space} for {culture} culture, {trade} trade")


def _draw_events_to_choose_from(
    inner: Callable[[Context, int, str], None], g: Context, seat: int, age: str
) -> None:
    """Draw a culture event, or with Mysticism draw several and keep one."""
    draws = quantity(g, seat, FameQuantity.CULTURE_EVENTS_TO_CHOOSE_FROM)
    if draws == 1:
        inner(g, seat, age)
    else:
        drawn = [card for _ in range(draws) if (card := draw_card(g, seat, f"{age}-event"))]
        g.then(ChooseEvent(seat, tuple(drawn)))


class ChooseEvent(Question):
    """The choice of one of the culture events drawn. The others are discarded."""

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


def _landing_spaces(g: Context, seat: int) -> list[CultureSpace]:
    """Return the next space, and each one beyond it that only occupied spaces lead to."""
    occupied = {g.state.players[other].culture_space for other in opponents(g, seat)}
    spaces = []
    for space in g.rules.track[g.state.players[seat].culture_space :]:
        spaces.append(space)
        if space.number not in occupied:
            break
    return spaces


def _advance_or_leap(
    inner: Callable[[Context, int, bool], None], g: Context, seat: int, free: bool
) -> None:
    """Advance one space, or ask where to stop if Shakespeare could jump an opponent's marker."""
    leap = FamePermission.LEAP_SPACES
    next_is_occupied = len(_landing_spaces(g, seat)) > 1
    if next_is_occupied and (permitted(g, seat, leap) or offer_cards_granting(g, seat, leap)):
        g.then(Leap(seat, free))
    else:
        inner(g, seat, free)


class StopAt(Action):
    """Choose the space of the culture track at which a jumping marker stops."""

    space: Annotated[int, Meta(ge=1, le=99)]


class Leap(Question):
    """The choice of a space of the culture track, when the next one is occupied."""

    text = "Choose where your culture marker stops."
    free: bool

    def _spaces_in_reach(self, g: Context) -> list[CultureSpace]:
        """Return the landing spaces, or only the next one if the seat turned up no card."""
        spaces = _landing_spaces(g, self.seat)
        return spaces if permitted(g, self.seat, FamePermission.LEAP_SPACES) else spaces[:1]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return [
            StopAt(space.number)
            for space in self._spaces_in_reach(g)
            if self.free or not space_refusal(g, seat, space)
        ]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, StopAt):
            return None
        for space in self._spaces_in_reach(g):
            if space.number == action.space:
                return space_refusal(g, seat, space)
        return NO_LEAP

    def label(self, g: Context, seat: int, action: Action) -> Message:
        if not isinstance(action, StopAt):
            return action.label(g, seat)
        space = g.rules.track[action.space - 1]
        culture, trade = (0, 0) if self.free else space_cost(g, seat, space)
        return _STOP(space=space.number, culture=culture, trade=trade)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if self.free or not isinstance(action, StopAt):
            return action.spends(g, seat)
        culture, trade = space_cost(g, seat, g.rules.track[action.space - 1])
        return amounts_spent(g, trade=trade, culture=culture)

    def answer(self, g: Context, action: StopAt) -> None:
        enter_space(g, self.seat, g.rules.track[action.space - 1], free=self.free)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.draw_event.wrap(_draw_events_to_choose_from)
    yield toolkit.advance_culture.wrap(_advance_or_leap)
