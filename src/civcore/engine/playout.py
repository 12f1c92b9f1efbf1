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
    player = RandomPlayer(g, seed, decisions)
    g._recording = False
    while g.state.result is None and player.decisions_left != 0:
        if last_round is not None and g.state.round >= last_round:
            break
        # Stopping at each round keeps the loop's guard against steps that never end.
        player.round = g.state.round
        loop.advance(g, changed=False, player=player)


class RandomPlayer:
    """Answers for every seat, until the round is over or its decisions are used up."""

    def __init__(self, g: Context, seed: str, decisions: int | None) -> None:
        # random() is the one draw that is the same in every version of Python.
        self._uniform = Random(seed).random
        self.decisions_left = decisions
        self.round = 0
        self._is_plain = decisions is None and not (g.rules._bans or g.rules._offering_at_any_time)
        """Whether a menu that is judged already needs nothing more."""

    def answer_sealed(self, g: Context, step: Sealed) -> bool:
        """Answer a sealed question seat by seat. Say whether all have answered."""
        state = g.state
        for seat in step.seats(g):
            given = state.sealed[seat] if state.sealed else ()
            while not step.is_complete(g, seat, given):
                if self.decisions_left == 0:
                    return False
                action = self.draw(g, step, seat)
                if action is None:
                    break
                given += (action,)
                sealed = [*(state.sealed or ((),) * g.rules.players)]
                sealed[seat] = given
                state.sealed = tuple(sealed)
        return True

    def draw(self, g: Context, step: Asking, seat: int) -> Action | None:
        """Return one of the legal answers, each as likely as another, or None if there is none."""
        offering = g.rules._drawing.get(type(step))
        if offering is None:
            raise loop.unlisted(step)
        found = step.actions(g, seat)
        sources = [found]
        for offered in offering:
            more = offered(g, seat)
            if type(more) is Candidates or more:
                sources.append(more)
        if self._is_plain and len(sources) == 1 and type(found) is not Candidates:
            menu: list[Action] = found if type(found) is list else [*found]
            if len(menu) > 1:
                return menu[int(self._uniform() * len(menu))]
            return menu[0] if menu else None
        return self._draw_and_judge(g, step, seat, sources)

    def _draw_and_judge(
        self, g: Context, step: Asking, seat: int, sources: list[Iterable[Action]]
    ) -> Action | None:
        actions, judges = _candidates(sources)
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


def _candidates(sources: list[Iterable[Action]]) -> tuple[list[Action], list[_Judge]]:
    """Return all that might be in a seat's menu, and beside each what has yet to judge it."""
    actions: list[Action] = []
    judges: list[_Judge] = []
    for found in sources:
        if type(found) is Candidates:
            actions += found.actions
            judges += [found.refusal] * len(found.actions)
        elif found:
            actions += found
            judges += [None] * (len(actions) - len(judges))
    return actions, judges
