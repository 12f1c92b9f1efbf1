"""The ``strong`` bot: fitted weights, and a look ahead at the decisions that matter."""

from random import Random

from civcore import Action
from civcore.toolkit import bot_named

from ..actions import DevoteToArts, Harvest, PickSquare, Produce, Research
from ..game.entry import Seat
from ..game.view import View
from ..model.ruleset import Ruleset
from .fitted import FITTED
from .heuristic import HeuristicBot, following
from .lookahead import Lookahead
from .plans import Strategy, nearest_victory, turns_to_victories

_CANDIDATES = 3
_ENDGAME = 3.0
"""The turns from anyone's victory at which the opponents, and every city's action, matter."""
_CITY_ACTIONS = (Produce, DevoteToArts, Harvest)


def _fitted_plan(rules: Ruleset, view: View, seat: int) -> Strategy:
    return nearest_victory(rules, view.players[seat], FITTED)


def _is_endgame(seat: Seat) -> bool:
    turns = [min(turns_to_victories(seat.rules, player)) for player in seat.view().players]
    return min(turns) <= _ENDGAME


def _alternatives(seat: Seat, usual: Action) -> list[Action]:
    """Return what could be done instead, at a decision that is worth looking ahead."""
    others = [action for action in seat.legal_actions() if action != usual]
    if isinstance(usual, Research):
        return [action for action in others if isinstance(action, Research)]
    if isinstance(usual, _CITY_ACTIONS) and _is_endgame(seat):
        # Another city's action would only change their order.
        return [a for a in others if isinstance(a, _CITY_ACTIONS) and a.city == usual.city]
    if isinstance(usual, PickSquare) and (question := seat.view().question):
        return others if question.kind == "place-capital" else []
    return []


class StrongBot:
    """Plays as ``heuristic`` does, with fitted weights, and tries out its weightiest choices.

    Those are its capital's site, its research and, once the end is near, its cities' actions.
    """

    def choose(self, seat: Seat, rng: Random) -> Action:
        """Return, of the actions that rate highest, the one that wins soonest in sampled games."""
        bot = following(seat.rules, _fitted_plan)
        usual = bot.choose(seat, rng)
        alternatives = _alternatives(seat, usual)
        if not alternatives or not isinstance(bot, HeuristicBot):
            return usual
        rated = sorted(bot._rated(seat), key=lambda each: -each[0])
        others = [action for rating, action in rated if rating > 0 and action in alternatives]
        rival = bot_named(seat.rules, "heuristic")
        lookahead = Lookahead(seat, bot, rival, is_race=not _is_endgame(seat))
        return lookahead.best([usual, *others][:_CANDIDATES], rng)
