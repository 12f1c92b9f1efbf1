"""Uniformly random play, in place, that judges only the candidate that it draws."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from . import loop
from .actions import Action, Candidates, Refusal
from .bans import first_ban
from .context import Context
from .steps import Asking, Question, Sealed

_Judge = Callable[[Any], Refusal] | None
"""Gives the refusal of a candidate. None stands for actions that are known to be legal."""


def play_out(g: Context, seed: str, last_round: int | None, decisions: int | None) -> None:
    """Play on to the end, to the start of ``last_round``, or for so many decisions."""
    player = RandomPlayer(seed, decisions)
    g._recording = False
    while g.state.result is None and player.decisions_left != 0:
        if last_round is not None and g.state.round >= last_round:
            break
        # Stopping at each round keeps the loop's guard against steps that never end.
        player.round = g.state.round
        loop.advance(g, changed=False, player=player)


class RandomPlayer:
    """Answers for every seat, until the round is over or its decisions are used up."""

    def __init__(self, seed: str, decisions: int | None) -> None:
        # random() is the one draw that is the same in every version of Python.
        self._uniform = Random(seed).random
        self.decisions_left = decisions
        self.round = 0

    def has_stopped(self, g: Context) -> bool:
        return g.state.round != self.round or self.decisions_left == 0

    def answer_sealed(self, g: Context, step: Sealed) -> bool:
        """Answer a sealed question seat by seat. Say whether all have answered."""
        for seat in step.seats(g):
            while not step.is_complete(g, seat, g.sealed(seat)):
                if self.decisions_left == 0:
                    return False
                action = self.draw(g, step, seat)
                if action is None:
                    break
                loop.answer(g, seat, action)
        return True

    def draw(self, g: Context, step: Asking, seat: int) -> Action | None:
        """Return one of the legal answers, each as likely as another, or None if there is none."""
        actions, judges = _candidates(g, step, seat)
        usual = len(actions)
        if isinstance(step, Question):
            for offered in g.rules._offering_at_any_time:
                actions += offered(g, seat)
        # A candidate that is refused is struck out, so the first that is not is uniform.
        untried = [*range(len(actions))]
        while untried:
            place = int(self._uniform() * len(untried)) if len(untried) > 1 else 0
            index = untried.pop(place)
            action: Action = actions[index]
            if index >= usual:
                if not loop.is_asked(g, step, seat):
                    continue
            elif (judge := judges[index]) and judge(action) is not None:
                continue
            if type(action) not in g.rules._bans or not first_ban(g, seat, action):
                if self.decisions_left and loop.is_asked(g, step, seat):
                    self.decisions_left -= 1
                return action
        if g.rules._bans:
            loop.is_asked(g, step, seat)  # Raises if plugins have forbidden every answer.
        return None


def _candidates(g: Context, step: Asking, seat: int) -> tuple[list[Action], list[_Judge]]:
    """Return all that might be in a seat's menu, and beside each what has yet to judge it."""
    actions: list[Action] = []
    judges: list[_Judge] = []
    offering = g.rules._drawing.get(type(step))
    if offering is None:
        raise loop.unlisted(step)
    for source in (step.actions, *offering):
        found: Iterable[Action] = source(g, seat)
        if type(found) is Candidates:
            actions += found.actions
            judges += [found.refusal] * len(found.actions)
        elif found:
            actions += found
            judges += [None] * (len(actions) - len(judges))
    return actions, judges
