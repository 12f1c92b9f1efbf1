"""Outskirts in which opposing figures cannot stop, as the Brandenburg Gate makes them."""

from collections.abc import Callable, Iterator, Sequence

from civcore.civ2010 import toolkit
from civcore.civ2010.actions import Move
from civcore.civ2010.toolkit import (
    Context,
    FigureKind,
    Routes,
    Travel,
    cities_of,
    group_speed,
    moving,
    opponents,
    permitted,
    routes,
    territory,
)
from civcore.engine import Action, Amendment, Phrase, Refusal

from ..general.tableau import in_play
from ..model.components import grants
from ..model.keys import FamePermission

CLOSED = Phrase("closed-outskirts", "Opposing figures cannot stop in that player's outskirts.")
MUST_LEAVE = Phrase("must-leave", "Your figures must first leave the outskirts closed to them.")


def _closes_outskirts(g: Context, owner: int, piece: str) -> bool:
    """Say whether a seat's piece closes its outskirts whenever it is not blockaded."""
    card = in_play(g, owner, piece)
    if card is None or card.obsolete:
        return False
    return grants(g.rules.cards[card.ref], FamePermission.CLOSE_OUTSKIRTS)


def _owner_of_gate_being_crossed(g: Context, seat: int) -> int | None:
    """Return whose outskirts-closing wonder the seat's moving group has stepped onto, or None.

    That blockades the wonder for the moment, which must not let the group stop there.
    """
    group, where = moving(g, seat), territory(g)
    if not group or (square := group[0].square) not in where.pieces:
        return None
    travel = g.pending(Travel)
    if not travel or square == travel.haven or square not in where.outskirts:
        return None
    owner = where.outskirts[square].seat
    return owner if _closes_outskirts(g, owner, where.pieces[square]) else None


def closed_squares(g: Context, seat: int) -> list[str]:
    """Return the squares of opponents' outskirts on which a seat's figures may not stop."""
    gate_owner = _owner_of_gate_being_crossed(g, seat)
    return [
        square
        for owner in opponents(g, seat)
        if owner == gate_owner or permitted(g, owner, FamePermission.CLOSE_OUTSKIRTS)
        for city in cities_of(g, owner)
        for square in g.rules.grid.outskirts(city.centres)
    ]


def _forbid_stopping(
    inner: Callable[[Context, int, str, int, int], Routes],
    g: Context,
    seat: int,
    origin: str,
    armies: int,
    scouts: int,
) -> Routes:
    """Return a group's routes, none of which may end in closed outskirts."""
    group_routes = inner(g, seat, origin, armies, scouts)
    group_routes.verdicts.update(dict.fromkeys(closed_squares(g, seat), CLOSED))
    return group_routes


def _forbid_placing(
    inner: Callable[[Context, int, str, int], Refusal],
    g: Context,
    seat: int,
    square: str,
    count: int,
) -> Refusal:
    """Refuse to let figures be placed or pushed into outskirts that are closed to them."""
    city = territory(g).outskirts.get(square)
    if city and city.seat != seat and permitted(g, city.seat, FamePermission.CLOSE_OUTSKIRTS):
        return CLOSED
    return inner(g, seat, square, count)


def _can_move_alone(g: Context, seat: int, kind: FigureKind, square: str) -> bool:
    """Say whether a lone figure on ``square`` has anywhere to end a move."""
    armies, scouts = (1, 0) if kind == "army" else (0, 1)
    speed = group_speed(g, seat, armies, scouts)
    return bool(routes(g, seat, square, armies, scouts).reach(speed))


def _has_figure_that_must_leave(g: Context, seat: int) -> bool:
    """Say whether a figure that has yet to move stands in closed outskirts, and can get out."""
    outskirts = territory(g).outskirts
    for figure in g.state.players[seat].figures:
        city = outskirts.get(figure.square)
        if figure.status != "ready" or city is None or city.seat == seat:
            continue
        is_inside = figure.square in closed_squares(g, seat)
        if is_inside and _can_move_alone(g, seat, figure.kind, figure.square):
            return True
    return False


def _require_leaving(inner: Callable[[Context, int], Refusal], g: Context, seat: int) -> Refusal:
    """Refuse to end a seat's Movement while one of its figures must leave closed outskirts."""
    if g.state.phase == "movement" and _has_figure_that_must_leave(g, seat):
        return MUST_LEAVE
    return inner(g, seat)


def _remedy_by_leaving(
    inner: Callable[[Context, int, Sequence[Action]], Sequence[Action]],
    g: Context,
    seat: int,
    menu: Sequence[Action],
) -> Sequence[Action]:
    """Return the moves of the lone figures that must leave closed outskirts, and can."""
    closed = closed_squares(g, seat)
    leaving: list[Action] = [
        move
        for move in menu
        if isinstance(move, Move) and move.square in closed and move.armies + move.scouts == 1
        if _can_move_alone(g, seat, "army" if move.armies else "scout", move.square)
    ]
    return leaving or inner(g, seat, menu)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.routes.wrap(_forbid_stopping)
    yield toolkit.figure_placement_refusal.wrap(_forbid_placing)
    yield toolkit.end_phase_refusal.wrap(_require_leaving)
    yield toolkit.end_phase_remedies.wrap(_remedy_by_leaving)
