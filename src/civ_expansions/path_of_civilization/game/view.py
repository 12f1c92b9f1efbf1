"""What one seat may know: the whole table, but not the others' sealed answers or the decks."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from civcore import engine

from ..general.event_line import next_battle, next_challenge
from ..model.ids import Phase
from ..model.ruleset import Context
from ..model.state import AutomaBoard, Player
from ..rules.priority import Claim
from ..rules.purchases import AtMarket, Buying, claims_are_open
from ..rules.scoring import automa_score, score


class View(engine.View, frozen=True, kw_only=True):
    """A ``path`` game as a seat sees it. The fields that ``State`` also has mean the same."""

    phase: Phase
    players: tuple[Player, ...]
    """Copies: changing one changes nothing in the game."""
    scores: tuple[int, ...]
    """Each seat's score if the game ended now."""
    library: dict[str, int]
    wonders: tuple[str, ...]
    leaders: tuple[str, ...]
    claims: tuple[Claim, ...]
    """While a purchase is open or in dispute, who holds which card."""
    lost_claims: tuple[Claim, ...]
    """And who lacks the priority for which."""
    benefits: tuple[tuple[str, ...], ...]
    challenges: tuple[str, ...]
    battles: tuple[str, ...]
    resolved: tuple[str, ...]
    lasting: tuple[str, ...]
    next_challenge: str | None
    next_battle: str | None
    automa: AutomaBoard | None
    automa_score: int | None
    revisions_left: tuple[int, ...] = ()
    """While claims on wonders or leaders are open, how often each seat may yet change its own."""


def view_of(g: Context, common: Mapping[str, Any]) -> View:
    """Build a view from the fields that all games have in ``common``, and the public table."""
    state = g.state
    buying, challenge, battle = g.pending(Buying), next_challenge(g), next_battle(g)
    return View(
        **common,
        phase=state.phase,
        players=tuple(map(copy, state.players)),
        scores=tuple(score(g, seat) for seat in g.rules.seats),
        library=state.library.copy(),
        wonders=state.wonders,
        leaders=state.leaders,
        claims=buying.held if buying else (),
        lost_claims=buying.lost if buying else (),
        benefits=state.benefits,
        challenges=state.challenges,
        battles=state.battles,
        resolved=state.resolved,
        lasting=state.lasting,
        next_challenge=challenge.id if challenge else None,
        next_battle=battle.id if battle else None,
        automa=state.automa,
        automa_score=automa_score(g) if state.automa else None,
        revisions_left=_revisions_left(g, buying),
    )


def _revisions_left(g: Context, buying: Buying | None) -> tuple[int, ...]:
    if isinstance(buying, AtMarket) and claims_are_open(g) and not buying.is_first_pass:
        return tuple(map(buying.revisions_left, g.rules.seats))
    return ()
