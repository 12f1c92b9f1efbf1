"""Outcomes that act on other outcomes, or on the card itself."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from civcore.civ2010 import Card, Outcome, Play, Wonder
from civcore.civ2010.events import TechResearched
from civcore.civ2010.toolkit import (
    ATTACKER,
    DEFENDER,
    Context,
    CountName,
    Every,
    count,
    for_every,
    perform,
    set_first_player,
)
from civcore.engine import Action, Fragment, Message, Open, Phrase

from .. import events
from ..general.tableau import add_counter, in_play, take_up

_REPEAT = Phrase("outcome-repeat", "{times}: {do}")
_FEW_TIMES = {1: Fragment("repeat-once", "once"), 2: Fragment("repeat-twice", "twice")}
_MANY_TIMES = Fragment("repeat-many-times", "{times} times")
_PROVIDED = Phrase("outcome-provided", "If {conditions:and}: {do}")
_CONDITIONS = {
    "defending": Fragment("provided-defending", "you are the defender"),
    "first-to-research": Fragment(
        "provided-first-to-research", "no opponent knows the tech or chose it too"
    ),
    "outnumbered": Fragment("provided-outnumbered", "your battle force is the smaller"),
}


class _Wrapping(Outcome):
    """The base of outcomes whose choices, and victims, are those of the outcome inside them."""

    abstract = True
    if TYPE_CHECKING:
        do: Outcome

    def wants(self, g: Context, play: Play) -> bool:
        return self.do.wants(g, play)

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        return self.do.options(g, play)

    def victims(self, g: Context, play: Play) -> Iterable[int]:
        return self.do.victims(g, play)

    def spends(self, g: Context, play: Play) -> Iterable[Message]:
        return self.do.spends(g, play)

    def warns(self, g: Context, play: Play) -> Iterable[Message]:
        return self.do.warns(g, play)

    def resolve(self, g: Context, play: Play) -> None:
        if play.picks or not self.do.wants(g, play):
            self.do.resolve(g, play)
        else:  # In a format 1 save, nothing has been chosen yet.
            perform(g, play, (self.do,))


class Repeat(_Wrapping, kw_only=True):
    """Do an outcome so many times, or that many for each ``every`` of a count."""

    do: Open[Outcome]
    times: Annotated[int, Meta(ge=1, le=9)] = 1
    per: CountName | None = None
    every: Every = 1

    def in_words(self) -> Message:
        times = _FEW_TIMES.get(self.times, _MANY_TIMES)(times=self.times)
        return _REPEAT(times=for_every(times, self.per, self.every), do=self.do.in_words())

    def _repetitions(self, g: Context, play: Play) -> int:
        """Return how many times the outcome is done."""
        if self.per is None:
            return self.times
        counted = count(g, play.seat, self.per, play.source, None)
        return self.times * (counted // self.every)

    def possible(self, g: Context, play: Play) -> bool:
        return self._repetitions(g, play) > 0 and self.do.possible(g, play)

    def resolve(self, g: Context, play: Play) -> None:
        repetitions = self._repetitions(g, play)
        if repetitions:
            super().resolve(g, play)
        for _ in range(1, repetitions):
            perform(g, play, (self.do,))


def _conditions_met(g: Context, play: Play) -> Iterator[str]:
    """Yield each of the conditions of ``Provided`` that holds now."""
    if isinstance(play.event, TechResearched) and play.event.first:
        yield "first-to-research"
    battle = g.state.battle
    if battle and (side := battle.side_of(play.seat)) is not None:
        enemy = ATTACKER if side == DEFENDER else DEFENDER
        if side == DEFENDER:
            yield "defending"
        if len(battle.sides[side].hand) < len(battle.sides[enemy].hand):
            yield "outnumbered"


class Provided(_Wrapping, kw_only=True):
    """Do an outcome if every one of the conditions holds."""

    conditions: tuple[Literal["defending", "first-to-research", "outnumbered"], ...]
    do: Open[Outcome]

    def in_words(self) -> Message:
        conditions = tuple([_CONDITIONS[each]() for each in self.conditions])
        return _PROVIDED(conditions=conditions, do=self.do.in_words())

    def possible(self, g: Context, play: Play) -> bool:
        met = set(_conditions_met(g, play))
        return met.issuperset(self.conditions) and self.do.possible(g, play)


class LeavePlay(Outcome):
    """This component leaves your tableau."""

    text = "This leaves play."

    def resolve(self, g: Context, play: Play) -> None:
        take_up(g, play.seat, play.source)

    def faults(self, card: Card) -> Iterable[str]:
        if isinstance(card, Wonder):
            yield "a wonder cannot leave play, since its marker stays on the map"


class AddCounter(Outcome):
    """Put a counter on this card, if it is in your tableau."""

    text = "Put a counter on this card."

    def resolve(self, g: Context, play: Play) -> None:
        if in_play(g, play.seat, play.source):
            counters = add_counter(g, play.seat, play.source)
            g.emit(events.CounterAdded(seat=play.seat, card=play.source, counters=counters))


class TakeFirstPlayer(Outcome):
    """Take the first player marker."""

    text = "Take the first player marker."

    def possible(self, g: Context, play: Play) -> bool:
        return g.state.first_player != play.seat

    def resolve(self, g: Context, play: Play) -> None:
        set_first_player(g, play.seat)
