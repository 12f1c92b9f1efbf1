"""Gaining and losing gold."""

from civcore.engine import Cause
from civcore.toolkit import require_known

from .. import events
from ..model.ruleset import Context


def change_gold(
    g: Context, seat: int, amount: int, *, fee_for: str | None = None, cause: Cause | None = None
) -> None:
    """Give a player gold from the bank or, if the amount is negative, take it."""
    if fee_for is not None:
        require_known(g, "technology", fee_for)
    if amount:
        g.state.players[seat].gold += amount
        g.emit(events.GoldChanged(seat=seat, amount=amount, fee_for=fee_for, cause=cause))
