"""What can be chosen for an outcome."""

from collections.abc import Sequence

from msgspec.structs import replace

from civcore.engine import Action
from civcore.toolkit import DONE, OncePerTurn

from ...model.effects import Outcome, Play
from ...model.ruleset import Context

VETOED = OncePerTurn("vetoed")
"""Marks a player who has met a veto: once by itself, and once with the card and its victim."""


def with_pick(play: Play, pick: Action) -> Play:
    """Return the play with one more choice made."""
    return replace(play, picks=(*play.picks, pick))


def note_veto(g: Context, play: Play, victim: int) -> None:
    """Note that a card may not be aimed at that player again this turn."""
    VETOED.use(g, play.seat)
    VETOED.use(g, play.seat, play.source, victim)


def _is_vetoed(g: Context, outcome: Outcome, play: Play) -> bool:
    victims = outcome.victims(g, play)
    return any(VETOED.is_used(g, play.seat, play.source, victim) for victim in victims)


def options(g: Context, outcome: Outcome, play: Play) -> Sequence[Action]:
    """Return the next choices, less those aimed at a player who has vetoed this card this turn."""
    if not outcome.wants(g, play) or (play.picks and play.picks[-1] == DONE):
        return ()
    legal = outcome.options(g, play)
    if VETOED.is_used(g, play.seat):
        return [pick for pick in legal if not _is_vetoed(g, outcome, with_pick(play, pick))]
    return legal


def possible(g: Context, outcome: Outcome, play: Play) -> bool:
    """Say whether an outcome can be begun: it can be done, and any choice has an option."""
    if not outcome.possible(g, play):
        return False
    if not VETOED.is_used(g, play.seat):
        return not outcome.wants(g, play) or outcome.has_options(g, play)
    if outcome.wants(g, play):
        return bool(options(g, outcome, play))
    return not _is_vetoed(g, outcome, play)
