"""What a step or the end of a move leads to, and which step risks least."""

from collections.abc import Iterator, Sequence
from math import inf

from civcore.engine import Fragment, Message, Phrase

from ...general.aircraft import aircraft_in_flight, land_bases
from ...general.labels import the_piece
from ...general.settlements import settlement_in
from ...model.ruleset import Context, rivals
from ...model.state import Interception, Piece
from .routes import Embark, Go, after_step

_MAY_INTERCEPT = Phrase(
    "may-be-intercepted", "{rival:seat} may intercept in {space:name}, which starts a battle."
)
_JOINS_BATTLE = Phrase("enters-battle", "What enters {space:name} must stay for the battle there.")
_OWN_LOSS = Phrase("destroys-own-holding", "You destroy what is yours: {holding}.")
_SETTLEMENT = Fragment("the-settlement", "{size:name} in {space:name}")
_NOTHING_THERE = Phrase("destroys-nothing", "There is nothing in {space:name} to destroy.")
_ELIMINATES = Phrase("eliminates-rival", "This eliminates {rival:seat}.")


def destination(g: Context, seat: int, step: Go | Embark) -> str:
    """Return the space that a step leads to."""
    if isinstance(step, Go):
        return step.space
    return next(each.space for each in g.state.players[seat].pieces if each.number == step.fleet)


def possible_interceptors(g: Context, mover: int, space: str) -> list[int]:
    """Return the rivals with an army or a fleet there, clockwise, unless they have intercepted."""
    state, found = g.state, []
    for seat in g.rules.clockwise[mover][1:]:
        for piece in state.players[seat].pieces:
            if piece.space == space and piece.kind in g.rules.fighters(space):
                if Interception(space, seat) not in state.interceptions:
                    found.append(seat)
                break
    return found


def step_warnings(
    g: Context, seat: int, group: Sequence[Piece], step: Go | Embark
) -> Iterator[Message]:
    """Warn of the battle that a step may start, or leads into. Nothing stops aircraft."""
    space = destination(g, seat, step)
    if space == group[0].space or all(each.kind in g.rules.aircraft for each in group):
        return
    if any(each.space == space for each in g.state.interceptions):
        yield g.say(_JOINS_BATTLE, space=space)
    for rival in possible_interceptors(g, seat, space):
        if rival not in g.state.resigned:
            yield g.say(_MAY_INTERCEPT, rival=rival, space=space)


def step_risk(
    g: Context, seat: int, group: Sequence[Piece], step: Go | Embark
) -> tuple[int, bool, float]:
    """Rank a step: by the aircraft left in flight, a battle risked, then the way to a base."""
    pieces, space = g.state.players[seat].pieces, destination(g, seat, step)
    after = after_step(pieces, group, space, step.fleet if isinstance(step, Embark) else None)
    others = [each for each in pieces if each not in group]
    ships = [each.space for each in others if g.rules.piece_types[each.kind].berths]
    steps = g.rules.board.by_air(space)
    return (
        len(aircraft_in_flight(g, seat, after)),
        any(step_warnings(g, seat, group, step)),
        min([steps.get(base, inf) for base in (*land_bases(g, seat, others), *ships)], default=0),
    )


def destruction_warnings(g: Context, seat: int, region: str) -> Iterator[Message]:
    """Warn of what a player would lose, waste or end by destroying a region."""
    players = g.state.players
    owner, settlement = settlement_in(g, region) or (None, None)
    own = [the_piece(g, each) for each in players[seat].pieces if each.space == region]
    if settlement and owner == seat:
        own.insert(0, g.say(_SETTLEMENT, size=g.rules.sizes[settlement.size].ref, space=region))
    if own:
        yield g.say(_OWN_LOSS, holding=tuple(own))
    if owner is not None and len(players[owner].settlements) == 1:
        yield g.say(_ELIMINATES, rival=owner)
    rival_pieces = [each for rival in rivals(g, seat) for each in players[rival].pieces]
    if not (own or settlement or any(each.space == region for each in rival_pieces)):
        yield g.say(_NOTHING_THERE, space=region)
