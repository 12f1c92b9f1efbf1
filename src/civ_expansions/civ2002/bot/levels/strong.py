"""``strong``: fitted weights, hard bargains, and a search before it pays for a technology."""

from random import Random

from civcore import Action

from ...actions import BuyTechnology
from ...game.entry import Seat
from ..heuristic import POLICIES, HeuristicBot
from ..style import Style
from . import haggling
from .lessons import lesson
from .planning import reconsider

FITTED = Style(
    point=4.97,
    payback=9.1,
    foothold=21,
    bare_land=0.213,
    wariness=0.555,
    settler=2.96,
    settlers=9.9,
    settlers_per_gold=0.128,
    overseas=4.76,
    attack=0.425,
    defence=1.53,
    war_chest=2.01,
    margin=1.05,
    caution=0.952,
    research=2.65,
    ripening=0.989,
    countering=0.96,
    foresight=0.49,
    raiding=0.793,
)
"""From ``benchmarks/tune_civ2002.py``."""

_POLICIES = {
    **POLICIES,
    "trading": haggling.trade,
    "draft-deal": haggling.draft,
    "answer-deal": haggling.answer,
}


def without_search(style: Style) -> HeuristicBot:
    return HeuristicBot(style, _POLICIES)


class StrongBot:
    """Looks past the next move: to raids and the armies that rivals may raise, and to its plans."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        if taught := lesson(seat, rng):
            return taught
        bot = without_search(FITTED)
        action = bot.choose(seat, rng)
        return reconsider(seat, rng, bot, action) if isinstance(action, BuyTechnology) else action
