"""Outskirts in which opposing figures cannot stop, as the Brandenburg Gate makes them."""

from collections.abc import Callable, Iterator

from civcore.civ2010 import Permit, toolkit
from civcore.civ2010.toolkit import (
    Context,
    Travel,
    Ways,
    cities_of,
    moving,
    opponents,
    permitted,
    quantity,
    territory,
    ways,
)
from civcore.engine import Amendment, Phrase, Refusal

from .tableau import in_play

CLOSED = Phrase("closed-outskirts", "Opposing figures cannot stop in that player's outskirts.")
MUST_LEAVE = Phrase("must-leave", "Your figures must first leave the outskirts closed to them.")

_PRIVILEGE = "close-outskirts"


def _is_passing_over(g: Context, seat: int, owner: int) -> bool:
    """Whether a group has stepped onto the very wonder that closes the outskirts.

    That blockades the wonder for the moment, which must not let the group stop there.
    """
    travel, group = g.pending(Travel), moving(g, seat)
    if not (travel and group) or group[0].square == travel.haven:
        return False
    card = in_play(g, owner, territory(g).pieces.get(group[0].square, ""))
    effects = g.rules.cards[card.ref].effects if card and not card.obsolete else ()
    return any(isinstance(each, Permit) and each.permission == _PRIVILEGE for each in effects)


def closed_squares(g: Context, seat: int) -> list[str]:
    """The squares on which a seat's figures may not stop."""
    return [
        square
        for owner in opponents(g, seat)
        if permitted(g, owner, _PRIVILEGE)
        or (g.state.players[owner].tableau and _is_passing_over(g, seat, owner))
        for city in cities_of(g, owner)
        for square in g.rules.grid.outskirts(city.centres)
    ]


def _ways(
    inner: Callable[[Context, int, str, int, int], Ways],
    g: Context,
    seat: int,
    origin: str,
    armies: int,
    scouts: int,
) -> Ways:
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


def _unfinished(inner: Callable[[Context, int], Refusal], g: Context, seat: int) -> Refusal:
    if g.state.phase == "movement" and (closed := closed_squares(g, seat)):
        speed = quantity(g, seat, "travel-speed")
        for figure in g.state.players[seat].figures:
            if figure.status == "ready" and figure.square in closed:
                armies = int(figure.kind == "army")
                if ways(g, seat, figure.square, armies, 1 - armies).reach(speed):
                    return MUST_LEAVE
    return inner(g, seat)


def amendments() -> Iterator[Amendment]:
    yield toolkit.ways.wrap(_ways)
    yield toolkit.footing.wrap(_footing)
    yield toolkit.unfinished.wrap(_unfinished)
