"""A game small enough to know the right answers, written as a stranger's plugin would be.

Seats take one to three stones in turn, and whoever takes the last one wins.
"""

import sys
from typing import Annotated

from msgspec import Meta

from civcore import engine, hookimpl
from civcore.plugins import BotSpec, GameSpec


class Options(engine.Options, frozen=True, kw_only=True):
    stones: int | None = None
    """By default 12 and a die's roll."""
    cursed: int | None = None
    """The rules have a bug: they raise when this many stones are left."""


class State(engine.State):
    stones: int = 0


class View(engine.View, frozen=True, kw_only=True):
    stones: int


class Take(engine.Action):
    stones: Annotated[int, Meta(ge=1, le=3)]


class Round(engine.Step):
    def run(self, g):
        if g.next_round():
            g.then(*map(Turn, range(g.rules.players)), self)


class Turn(engine.Question):
    def actions(self, g, seat):
        return [Take(n) for n in (1, 2, 3) if n <= g.state.stones]

    def conceals(self, g, seat):
        return True

    def answer(self, g, action):
        g.state.stones -= action.stones
        if g.state.stones == g.rules.options.cursed:
            raise ZeroDivisionError("the curse")
        if not g.state.stones:
            g.finish("last-stone", [self.seat])


class Rules(engine.Ruleset):
    state_type = State
    view_type = View

    def start(self, g):
        g.state.stones = self.options.stones or 12 + g.roll("stones")
        g.then(Round())

    def scores(self, g):
        return [0] * self.players

    def view(self, g, seat, common):
        return View(stones=g.state.stones, **common)


class Timid:
    def choose(self, seat, rng):
        return Take(1)


class Perfect:
    """Leaves a multiple of four, which wins any two-player game that can be won."""

    def choose(self, seat, rng):
        return Take(seat.view().stones % 4 or 1)


@hookimpl
def civcore_games():
    yield GameSpec(
        id="nim", name="Nim", version="1", players=range(1, 5), ruleset=Rules, options=Options
    )


@hookimpl
def civcore_types():
    return [sys.modules[__name__]]


@hookimpl
def civcore_bots():
    yield BotSpec(name="heuristic", create=Timid, game="nim")


@hookimpl
def civcore_observation():
    return lambda view: [min(view.stones / 20, 1), 1]
