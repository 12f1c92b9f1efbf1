"""A bot that prices every choice in VP, from what its seat can see."""

from collections.abc import Sequence
from random import Random

from civcore import Action

from ..game.entry import Seat
from ..model.ids import TYPES
from .position import Position
from .projects import projects
from .ratings import Ratings
from .weights import FITTED, Weights

__all__ = ["HeuristicBot"]

_HAIR = 1e-6
"""Prices that are closer than this are a tie."""
_WHIM = 8.0
"""The most VP that it adds to a type in round 1. Openings differ by less than it can foresee."""


class HeuristicBot:
    """Takes the action that it prices highest. It keeps nothing between decisions."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        return priced_highest(seat, rng, FITTED)


def priced_highest(seat: Seat, rng: Random, weights: Weights) -> Action:
    """Return the best action by those weights. A tie is drawn, unless it holds a claim."""
    menu, at = seat.legal_actions(), Position(seat, weights)
    if at.view.round == 1:
        at.leanings = {each: _WHIM * rng.random() for each in TYPES}
    found = projects(at, at.view.sealed) if at.question == "project" else []
    while found:
        top = max(found).worth
        best = rng.choice([each for each in found if each.worth > top - _HAIR])
        steps = best.openers(at.view.sealed)
        if steps and all(each in menu for each in steps):
            return steps[0]
        found.remove(best)  # A plugin forbids it.
    tied = _tied(menu, [*map(Ratings(seat, at).of, menu)])
    return claim if (claim := at.claim) and claim in tied else rng.choice(tied)


def _tied(menu: Sequence[Action], worths: Sequence[float]) -> list[Action]:
    top = max(worths)
    return [each for each, worth in zip(menu, worths, strict=True) if worth > top - _HAIR]
