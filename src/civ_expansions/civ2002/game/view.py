"""What a seat may know: everything but the face-down markers and the other duelist's choice."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from civcore import engine

from ..general.era import unlocked
from ..model.answers import Turn
from ..model.ids import Ending, EraId, Phase
from ..model.ruleset import Context
from ..model.state import Battle, Deal, Interception, Loan, Player
from ..outcomes import PlaceFreePiece
from ..rules.movement.moves import Grouping, Intercepting
from ..rules.purchase.buying import Launching, PlacingRecruit

_PLACING = (PlaceFreePiece, PlacingRecruit, Launching)


class View(engine.View, frozen=True, kw_only=True):
    """The table of a ``civ2002`` game. Fields mean what they do in ``State``."""

    players: tuple[Player, ...]
    """Copies: changing one changes nothing in the game."""
    scores: tuple[int, ...]
    """Each seat's base score, with the extra points of the ending once there is one."""
    era: EraId
    phase: Phase
    first_player: int
    turn: int | None
    """Whose turn it is in this phase."""
    explored: dict[str, str | None]
    in_play: tuple[str, ...]
    levels: dict[str, str]
    """The level at which each type of military unit fights."""
    critical: str | None
    ending: Ending | None
    used_up: tuple[str, ...]
    used_this_round: tuple[str, ...]
    loans: tuple[Loan, ...]
    selected: tuple[int, ...]
    """The pieces that the mover has picked for a step."""
    entered: str | None
    """The space that the mover has just entered, while a rival decides whether to intercept."""
    placing: str | None
    """The type of the new piece that is waiting for a place."""
    interceptions: tuple[Interception, ...]
    fought: tuple[str, ...]
    battle: Battle | None
    offers_made: int
    deal: Deal | None
    placed: tuple[str, ...]
    built: tuple[str, ...]


def view_of(g: Context, common: Mapping[str, Any]) -> View:
    """Return the table as any seat sees it. ``common`` holds the fields of the base view."""
    state, turn = g.state, g.pending(Turn)
    asked = state.stack[-1] if state.stack else None
    return View(
        **common,
        players=tuple(map(copy, state.players)),
        scores=tuple(g.rules.scores(g)),
        era=state.era,
        phase=state.phase,
        first_player=state.first_player,
        turn=turn.seat if turn else None,
        explored=dict(state.explored),
        in_play=state.in_play,
        levels={kind: level.id for kind, level in unlocked(g).levels.items()},
        critical=state.critical,
        ending=state.ending,
        used_up=state.used_up,
        used_this_round=state.used_this_round,
        loans=state.loans,
        selected=asked.pieces if isinstance(asked, Grouping) else (),
        entered=asked.space if isinstance(asked, Intercepting) else None,
        placing=asked.kind if isinstance(asked, _PLACING) else None,
        interceptions=state.interceptions,
        fought=state.fought,
        battle=state.battle,
        offers_made=state.offers_made,
        deal=state.deal,
        placed=state.placed,
        built=state.built,
    )
