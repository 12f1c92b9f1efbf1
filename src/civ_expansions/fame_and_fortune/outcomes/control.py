"""Outcomes that act on other outcomes, or on the card itself."""

from typing import Annotated, Literal

from msgspec import Meta

from civcore.civ2010 import Outcome, Play
from civcore.civ2010.events import TechResearched
from civcore.civ2010.toolkit import (
    DEFENDER,
    Context,
    CountName,
    Every,
    count,
    per_text,
    perform,
    set_first_player,
)
from civcore.engine import Open

from .. import events
from ..general.tableau import add_counter, in_play, take_up

_CONDITIONS = {
    "defending": "you are the defender",
    "first-to-research": "no opponent knows the tech or chose it too",
    "outnumbered": "your battle force is the smaller",
}


class Repeat(Outcome, kw_only=True):
    """Do an outcome so many times, or that many for each ``every`` of a count."""

    do: Open[Outcome]
    times: Annotated[int, Meta(ge=1, le=9)] = 1
    per: CountName | None = None
    every: Every = 1

    def describe(self) -> str:
        times = {1: "Once", 2: "Twice"}.get(self.times, f"{self.times} times")
        return f"{times}{per_text(self.per, self.every)}: {self.do.describe()}"

    def _times(self, g: Context, play: Play) -> int:
        sets = count(g, play.seat, self.per, play.source, None) // self.every if self.per else 1
        return self.times * sets

    def possible(self, g: Context, play: Play) -> bool:
        return self._times(g, play) > 0 and self.do.possible(g, play)

    def resolve(self, g: Context, play: Play) -> None:
        for _ in range(self._times(g, play)):
            perform(g, play, (self.do,))


class Provided(Outcome, kw_only=True):
    """Do an outcome if every one of the conditions holds."""

    conditions: tuple[Literal["defending", "first-to-research", "outnumbered"], ...]
    do: Open[Outcome]

    def describe(self) -> str:
        return f"If {' and '.join(map(_CONDITIONS.__getitem__, self.conditions))}: " + (
            self.do.describe()
        )

    def possible(self, g: Context, play: Play) -> bool:
        met = set()
        if isinstance(play.event, TechResearched) and play.event.first:
            met.add("first-to-research")
        if (battle := g.state.battle) and (side := battle.side_of(play.seat)) is not None:
            if side == DEFENDER:
                met.add("defending")
            if len(battle.sides[side].hand) < len(battle.sides[1 - side].hand):
                met.add("outnumbered")
        return met.issuperset(self.conditions) and self.do.possible(g, play)

    def resolve(self, g: Context, play: Play) -> None:
        perform(g, play, (self.do,))


class LeavePlay(Outcome):
    """This component leaves your tableau."""

    text = "This leaves play."

    def resolve(self, g: Context, play: Play) -> None:
        take_up(g, play.seat, play.source)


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
