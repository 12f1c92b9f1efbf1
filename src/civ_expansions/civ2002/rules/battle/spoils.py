"""The end of a battle: what the losers lose, and who takes the settlement."""

from collections import Counter
from collections.abc import Sequence

from civcore.engine import Cause

from ... import events
from ...general.aircraft import destroy_stranded_aircraft
from ...general.pieces import destroy_pieces
from ...general.settlements import eliminate, remove_settlement, settlement_in
from ...model.ruleset import Context
from .forces import aircraft_of, battle_of, fighters_of


def end_battle(g: Context) -> None:
    """Give the space to the side that has an army or a fleet left, if either has."""
    battle = battle_of(g)
    space, mover = battle.space, (battle.mover,)
    g.state.battle = None
    if fighters_of(g, mover, space):
        _win(g, space, winners=mover, losers=battle.coalition)
    elif fighters_of(g, battle.coalition, space):
        _win(g, space, winners=battle.coalition, losers=mover)
    else:
        _draw(g, space, (*battle.coalition, *mover))


def _win(g: Context, space: str, winners: tuple[int, ...], losers: tuple[int, ...]) -> None:
    """Destroy the losers' pieces there, and take their settlement."""
    g.emit(events.BattleEnded(space, winners))
    conqueror = _conqueror(g, space, winners)
    battle = Cause("battle", conqueror)
    for seat in losers:
        there = [piece.number for piece in g.state.players[seat].pieces if piece.space == space]
        destroy_pieces(g, seat, there, cause=battle)
    owner = _settlement_owner(g, space)
    if owner is not None and owner in losers:
        g.state.players[conqueror].settlements += (remove_settlement(g, owner, space),)
        g.emit(events.SettlementCaptured(seat=conqueror, region=space, loser=owner, cause=battle))
    # An ally whose own armies all fell has no base left, even on the winning side.
    for seat in winners:
        destroy_stranded_aircraft(g, seat)
    if owner is not None and not g.state.players[owner].settlements:
        eliminate(g, owner, conqueror)


def _draw(g: Context, space: str, seats: Sequence[int]) -> None:
    """Destroy both sides' aircraft, bar those at their own settlement. All else stays."""
    g.emit(events.BattleEnded(space, ()))
    owner = _settlement_owner(g, space)
    for seat, aircraft in aircraft_of(g, seats, space):
        if seat != owner:
            destroy_pieces(g, seat, [aircraft.number], cause=Cause("drawn-battle"))


def _conqueror(g: Context, space: str, winners: Sequence[int]) -> int:
    """Return the commander if they have an army left, or else the ally with most."""
    survivors = Counter(seat for seat, _ in fighters_of(g, winners, space))
    # A side is listed clockwise from its commander, and max keeps the first of a tie.
    commander = winners[0]
    return commander if survivors[commander] else max(winners, key=survivors.__getitem__)


def _settlement_owner(g: Context, space: str) -> int | None:
    owner, _ = settlement_in(g, space) or (None, None)
    return owner
