"""``easy``: a beginner, who builds at home and fights only for what is in front of it."""

from random import Random

from civcore import Action

from ...game.entry import Seat
from ..heuristic import HeuristicBot
from ..style import Style
from .lessons import lesson

_BEGINNER = HeuristicBot(
    Style(
        payback=3,
        bare_land=0.6,
        wariness=0,
        settlers_per_gold=0.03,
        overseas=0,
        attack=0,
        defence=0.4,
        margin=2,
        research=0.5,
    )
)


class EasyBot:
    """Settles what is nearest, defends late, and raises no army to attack and no fleet."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        return lesson(seat, rng) or _BEGINNER.choose(seat, rng)
