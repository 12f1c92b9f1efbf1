"""Trying actions out, by playing sampled games on to their end."""

from math import fsum
from random import Random

from civcore import Action, Bot
from civcore.toolkit import DONE

from ..game.entry import Game, Seat
from .plans import turns_to_victories

_WORLDS = 5
"""The most sampled games in which a candidate is tried."""
_WORK = 2000
"""The decisions played ahead after which no further game is sampled."""
_LONGEST = 400
"""The most decisions that one game is played ahead."""
_DOUBT = 0.3
"""The turns by which another candidate must beat the first."""
_HOPELESS = 3.0
"""The turns, over all games so far, by which a candidate must trail to be dropped."""
_DEFEAT = 8.0
"""The turns that losing counts for, besides those that the seat still needed."""


class Lookahead:
    """One decision's search. ``own`` plays the seat, and ``rival`` the others.

    In a race the others pass whenever they can. That halves the work, and takes most luck out of
    the question that matters early on: how soon could the seat win?
    """

    def __init__(self, seat: Seat, own: Bot, rival: Bot, *, is_race: bool) -> None:
        self._seat, self._own, self._rival, self._is_race = seat, own, rival, is_race
        self._work = 0

    def best(self, candidates: list[Action], rng: Random) -> Action:
        """Try the candidates in the same games, with the same dice. The first stands in a tie."""
        turns: dict[Action, list[float]] = {action: [] for action in candidates}
        for worlds in range(1, _WORLDS + 1):
            if len(turns) == 1 or self._work >= _WORK:
                break
            seed = rng.getrandbits(64)
            world = self._seat.sample(seed)
            for action, found in turns.items():
                doubt = 0.0 if action == candidates[0] else _DOUBT
                found.append(self._turns_to_win(world.copy(), action, Random(seed)) + doubt)
            if worlds > 1:
                least = min(map(fsum, turns.values()))
                turns = {a: found for a, found in turns.items() if fsum(found) < least + _HOPELESS}
        return min(turns, key=lambda action: fsum(turns[action]))

    def _turns_to_win(self, game: Game, action: Action, rng: Random) -> float:
        me, began = self._seat.number, game.state.round
        game.apply(me, action)
        for _ in range(_LONGEST):
            if game.is_over:
                break
            mover = game.to_act[0]
            game.apply(mover, self._next_action(game, mover, rng))
            self._work += 1
        if game.result and me in game.result.winners:
            return game.state.round - began
        still_needed = min(turns_to_victories(game.rules, game.view(me).players[me]))
        return still_needed + (_DEFEAT if game.result else game.state.round - began)

    def _next_action(self, game: Game, mover: int, rng: Random) -> Action:
        if mover == self._seat.number:
            return self._own.choose(game.seat(mover), rng)
        if self._is_race and not game.state.battle and DONE in game.legal_actions(mover):
            return DONE
        return self._rival.choose(game.seat(mover), rng)
