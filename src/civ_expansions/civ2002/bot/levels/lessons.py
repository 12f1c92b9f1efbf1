"""How the other bots come by what an expansion has taught ``heuristic``."""

from random import Random

from civcore import Action
from civcore.toolkit import bot_named

from ...game.entry import Seat
from ..heuristic import HeuristicBot


def lesson(seat: Seat, rng: Random) -> Action | None:
    """Return the taught bot's choice, if it is not the one that it would have made untaught."""
    taught = bot_named(seat.rules, "heuristic")
    if type(taught) is HeuristicBot:
        return None
    seed = rng.getrandbits(64)
    action = taught.choose(seat, Random(seed))
    return None if action == HeuristicBot().choose(seat, Random(seed)) else action
