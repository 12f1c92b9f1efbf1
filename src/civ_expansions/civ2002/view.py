"""What a seat may know: everything but the face-down markers and the other duelist's choice."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from civcore import engine

from .catalogue import Context
from .movement import Grouping, Intercepting
from .names import Ending, EraId, Phase
from .outcomes import PlaceFreePiece
from .picks import Turn
from .purchase import Launching, PlacingRecruit
from .scoring import score
from .standing import progress
from .state import Battle, Deal, Interception, Loan, Piece, Settlement

_PLACING = (PlaceFreePiece, PlacingRecruit, Launching)


class PlayerView(Struct, frozen=True, kw_only=True):
    """One player's holdings."""

    gold: int
    settlements: tuple[Settlement, ...]
    pieces: tuple[Piece, ...]
    technologies: tuple[str, ...]
    wonders: tuple[str, ...]
    improvements: tuple[str, ...]
    eliminated: bool
    score: int
    """The base score, with the extra points of the ending once there is one."""


class View(engine.View, frozen=True, kw_only=True):
    """The table of a ``civ2002`` game. Fields mean what they do in ``State``."""

    players: tuple[PlayerView, ...]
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
    state, turn = g.state, g.pending(Turn)
    asked = state.stack[-1] if state.stack else None
    return View(
        **common,
        players=tuple(
            PlayerView(**asdict(player), score=score(g, seat, state.ending).total)
            for seat, player in enumerate(state.players)
        ),
        era=state.era,
        phase=state.phase,
        first_player=state.first_player,
        turn=turn.seat if turn else None,
        explored=dict(state.explored),
        in_play=state.in_play,
        levels={kind: level.id for kind, level in progress(g).levels.items()},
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
