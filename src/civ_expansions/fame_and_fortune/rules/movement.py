"""Outskirts in which opposing figures cannot stop, as the Brandenburg Gate makes them."""

from collections.abc import Callable, Iterator

from civcore.civ2010 import Permit, Quantity, toolkit
from civcore.civ2010.toolkit import (
    Context,
    Routes,
    Travel,
    cities_of,
    moving,
    opponents,
    permitted,
    quantity,
    routes,
    territory,
)
from civcore.engine import Amendment, Phrase, Refusal

from ..general.tableau import in_play

CLOSED = Phrase("closed-outskirts", "Opposing figures cannot stop in that player's outskirts.")
MUST_LEAVE = Phrase("must-leave", "Your figures must first leave the outskirts closed to them.")

_PRIVILEGE = "close-outskirts"


def _passed_over(g: Context, seat: int) -> int | None:
    """The opponent onto whose outskirts-closing wonder the seat's group has stepped, if any.

    That blockades the wonder for the moment, which must not let the group stop there.
    """
    group, where = moving(g, seat), territory(g)
    if not group or (square := group[0].square) not in where.pieces:
        return None
    travel = g.pending(Travel)
    if not travel or square == travel.haven or square not in where.outskirts:
        return None
    owner = where.outskirts[square].seat
    card = in_play(g, owner, where.pieces[square])
    effects = g.rules.cards[card.ref].effects if card and not card.obsolete else ()
    closes = any(isinstance(each, Permit) and each.permission == _PRIVILEGE for each in effects)
    return owner if closes else None


def closed_squares(g: Context, seat: int) -> list[str]:
    """The squares on which a seat's figures may not stop."""
    passed = _passed_over(g, seat)
    return [
        square
        for owner in opponents(g, seat)
        if owner == passed or permitted(g, owner, _PRIVILEGE)
        for city in cities_of(g, owner)
        for square in g.rules.grid.outskirts(city.centres)
    ]


def _ways(
    inner: Callable[[Context, int, str, int, int], Routes],
    g: Context,
    seat: int,
    origin: str,
    armies: int,
    scouts: int,
) -> Routes:
    way = inner(g, seat, origin, armies, scouts)
    way.verdicts.update(dict.fromkeys(closed_squares(g, seat), CLOSED))
    return way


def _footing(
    inner: Callable[[Context, int, str, int], Refusal],
    g: Context,
    seat: int,
    square: str,
    count: int,
) -> Refusal:
    city = territory(g).outskirts.get(square)
    if city and city.seat != seat and permitted(g, city.seat, _PRIVILEGE):
        return CLOSED
    return inner(g, seat, square, count)


def _must_leave(g: Context, seat: int) -> bool:
    outskirts = territory(g).outskirts
    for figure in g.state.players[seat].figures:
        city = outskirts.get(figure.square) if figure.status == "ready" else None
        if city and city.seat != seat and figure.square in closed_squares(g, seat):
            armies, speed = int(figure.kind == "army"), quantity(g, seat, Quantity.TRAVEL_SPEED)
            if routes(g, seat, figure.square, armies, 1 - armies).reach(speed):
                return True
    return False


def _unfinished(inner: Callable[[Context, int], Refusal], g: Context, seat: int) -> Refusal:
    return MUST_LEAVE if g.state.phase == "movement" and _must_leave(g, seat) else inner(g, seat)


def amendments() -> Iterator[Amendment]:
    yield toolkit.routes.wrap(_ways)
    yield toolkit.figure_placement_refusal.wrap(_footing)
    yield toolkit.end_phase_refusal.wrap(_unfinished)
