"""The ``easy`` bot: a beginner, who takes what pays soonest."""

from functools import lru_cache
from random import Random

from msgspec.structs import replace

from civcore import Action

from ..game.entry import Seat
from ..game.view import View
from ..model.ruleset import Ruleset
from .heuristic import following
from .plans import Strategy, plan_for


@lru_cache(maxsize=8)
def _short_sighted(plan: Strategy) -> Strategy:
    """Return a plan as a beginner follows it.

    It hardly counts past this turn, sees little in a coin or in what a card does again and again,
    saves nothing for later, is slow to expand, and minds no one else.
    """
    return replace(
        plan,
        foresight=1.2,
        coin=plan.coin / 4,
        resource_uses=0.15,
        culture_uses=0.25,
        trade_uses=0.25,
        battles=0.5,
        saving=0.0,
        settler=8.0,
        city=2.0,
        vigilance=0.0,
        blockade=0.0,
    )


def _beginners_plan(rules: Ruleset, view: View, seat: int) -> Strategy:
    return _short_sighted(plan_for(rules, view, seat))


class EasyBot:
    """Plays as ``heuristic`` does, but builds little for later and does not watch its opponents."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        """Return the action that looks best in the short run."""
        return following(seat.rules, _beginners_plan).choose(seat, rng)
