"""What can be chosen for an outcome."""

from collections.abc import Sequence

from msgspec.structs import replace

from civcore.engine import Action
from civcore.toolkit import DONE

from ...model.effects import Outcome, Play
from ...model.ruleset import Context

VETOED = "vetoed"
"""Marks a player who has met any veto this turn."""


def veto_mark(source: str, victim: int) -> str:
    return f"vetoed:{source}:{victim}"


def with_pick(play: Play, pick: Action) -> Play:
    """The play with one more choice made."""
    return replace(play, picks=(*play.picks, pick))


def _vetoed(g: Context, outcome: Outcome, play: Play) -> bool:
    used = g.state.players[play.seat].used
    return any(veto_mark(play.source, victim) in used for victim in outcome.victims(g, play))


def _any_veto(g: Context, play: Play) -> bool:
    return VETOED in g.state.players[play.seat].used


def options(g: Context, outcome: Outcome, play: Play) -> Sequence[Action]:
    """The next choices, less those aimed at a player who has vetoed this card this turn."""
    if not outcome.wants(g, play) or (play.picks and play.picks[-1] == DONE):
        return ()
    legal = outcome.options(g, play)
    if _any_veto(g, play):
        return [pick for pick in legal if not _vetoed(g, outcome, with_pick(play, pick))]
    return legal


def possible(g: Context, outcome: Outcome, play: Play) -> bool:
    """Whether an outcome can be begun."""
    if not outcome.possible(g, play):
        return False
    if outcome.wants(g, play):
        return (
            bool(options(g, outcome, play)) if _any_veto(g, play) else outcome.has_options(g, play)
        )
    return not (_any_veto(g, play) and _vetoed(g, outcome, play))
