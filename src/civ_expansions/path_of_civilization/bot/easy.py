"""A beginner, who takes what pays at once."""

from random import Random

from msgspec.structs import replace

from civcore import Action, Decline
from civcore.toolkit import bot_named

from ..game.entry import Seat
from ..model.answers import Buy, PlaceLeft, PlaceRight
from .heuristic import priced_highest
from .weights import FITTED

_SHORT_SIGHTED = replace(
    FITTED,
    # It spends its agents as they come.
    builder=1.1,
    ambassador=0.8,
    saving=0.0,
    # It researches for this round's technology, and not for the next.
    kept_point=0.4,
    last_point=0.1,
    focus=0.0,
    next_purchase=0.0,
    service=2.0,
    # It does not read the event line ahead, or see the population limit coming.
    history=0.0,
    destiny=0.0,
    legacy=0.0,
    headroom=0.0,
    collecting=0.0,
)


class EasyBot:
    """Places and buys for this round alone, and leaves the rest to ``heuristic``."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        usual = bot_named(seat.rules, "heuristic").choose(seat, rng)
        if isinstance(usual, PlaceLeft | PlaceRight | Buy | Decline):
            return priced_highest(seat, rng, _SHORT_SIGHTED)
        return usual
