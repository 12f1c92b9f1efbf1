"""When an ability that works "at any time" can be used: at any decision of its holder."""

from civcore.engine import Question

from ...model.ruleset import Context
from .timing import Announcement, Timed

_STRICTLY_IN_TURN = ("start-of-turn", "city-management", "movement")


def whose_go(g: Context) -> int | None:
    """Return the seat whose go it is, or None between goes."""
    for step in reversed(g.state.stack):
        if isinstance(step, Timed) and step._is_a_go:
            return step.seat
    return None


def is_free_to_act(g: Context, seat: int, question: Question) -> bool:
    """Say whether a seat, asked that question, may first use an ability that works at any time.

    It may not while a card or a city action is being declared, while cards of its own wait in a
    deal, nor in an opponent's go unless it is defending in a battle.
    """
    if question.known_as == "card" or g.pending(Announcement):
        return False
    if (deal := g.state.deal) and deal.cards and deal.proposer == seat:
        return False
    if g.state.phase not in _STRICTLY_IN_TURN:
        return g.state.phase != "set-up"
    battle = g.state.battle
    return whose_go(g) in (seat, None) or (battle is not None and battle.side_of(seat) is not None)
