"""Putting pieces on the map and taking them off."""

from collections.abc import Collection, Iterable, Iterator
from itertools import count, filterfalse

from civcore.engine import Cause, Phrase
from civcore.toolkit import require_known

from .. import events
from ..model.ids import MAX_PIECES
from ..model.ruleset import Context, level_of
from ..model.state import Piece
from .era import unlocked
from .settlements import settlement_of

NO_SUCH_PIECE = Phrase("no-such-piece", "There is no such piece.")
NO_ROOM = Phrase(
    "no-room", "A settlement raises as many pieces a round as its size, and a fleet needs a coast."
)
TOO_MANY_PIECES = Phrase("too-many-pieces", "A player can have at most {most} pieces.")(
    most=MAX_PIECES
)


def piece_of(g: Context, seat: int, number: int) -> Piece | None:
    """Return a player's piece with that number, or None."""
    for piece in g.state.players[seat].pieces:
        if piece.number == number:
            return piece
    return None


def free_numbers(pieces: Iterable[Piece]) -> Iterator[int]:
    """Yield the numbers that none of those pieces has, lowest first."""
    return filterfalse({piece.number for piece in pieces}.__contains__, count(1))


def settlements_with_room(g: Context, seat: int, kind: str) -> list[str]:
    """Return the regions of the settlements that can still raise such a piece this round."""
    placed, coasts, sails = g.state.placed, g.rules.board.sea, kind in g.rules.fleets
    return [
        each.region
        for each in g.state.players[seat].settlements
        if placed.count(each.region) < each.size and (coasts[each.region] or not sails)
    ]


def room_left(g: Context, seat: int, kind: str) -> int:
    """Count how many more such pieces a player's settlements can raise this round."""
    sizes = {each.region: each.size for each in g.state.players[seat].settlements}
    regions = settlements_with_room(g, seat, kind)
    return sum(sizes[region] - g.state.placed.count(region) for region in regions)


def has_room(g: Context, seat: int, kind: str) -> bool:
    """Say whether any settlement has room for it. Each purchase menu asks it of each type."""
    placed, coasts, sails = g.state.placed, g.rules.board.sea, kind in g.rules.fleets
    for each in g.state.players[seat].settlements:
        if placed.count(each.region) < each.size and (coasts[each.region] or not sails):
            return True
    return False


def use_room(g: Context, region: str) -> None:
    """Count a new piece against a settlement's limit for the round. Set-up has no limit."""
    if g.state.phase != "set-up":
        g.state.placed += (region,)


def place_piece(g: Context, seat: int, kind: str, space: str) -> None:
    """Put a new piece on the map. At its owner's settlement, it counts toward the round's limit.

    One gained during movement cannot move that round. A unit sells as if bought at its level.
    """
    require_known(g, "piece-type", kind)
    require_known(g, "space", space)
    level = unlocked(g).levels.get(kind)
    _place(g, seat, kind, space, cost=level.cost if level else None)


def place_recruit(g: Context, seat: int, kind: str, space: str) -> None:
    """Put on the map a piece that has just been bought, at the price on sale."""
    on_sale = unlocked(g).pieces.get(kind)
    _place(g, seat, kind, space, cost=on_sale.price if on_sale else None)


def _place(g: Context, seat: int, kind: str, space: str, cost: int | None) -> None:
    player, levels = g.state.players[seat], g.rules.levels[kind]
    if len(player.pieces) >= MAX_PIECES:
        return
    piece = Piece(
        number=next(free_numbers(player.pieces)),
        kind=kind,
        space=space,
        spent=g.rules.movement[kind] if g.state.phase == "movement" else 0,
        cost=cost if levels and cost != levels[0].cost else None,
    )
    player.pieces += (piece,)
    if settlement_of(g, seat, space):
        use_room(g, space)
    g.emit(events.PiecePlaced(seat=seat, kind=kind, level=level_of(g, kind), space=space))


def remove_piece(g: Context, seat: int, piece: Piece) -> None:
    """Take a piece off the map. The caller tells why."""
    player = g.state.players[seat]
    player.pieces = tuple([each for each in player.pieces if each is not piece])


def destroy_pieces(
    g: Context, seat: int, numbers: Collection[int], *, cause: Cause | None = None
) -> None:
    """Take a player's pieces off the map, with all that they carry."""
    player = g.state.players[seat]
    kept: list[Piece] = []
    lost: list[Piece] = []
    for piece in player.pieces:
        (lost if piece.number in numbers or piece.aboard in numbers else kept).append(piece)
    player.pieces = tuple(kept)
    for piece in lost:
        kind, level, space = piece.kind, level_of(g, piece.kind), piece.space
        g.emit(events.PieceDestroyed(seat=seat, kind=kind, level=level, space=space, cause=cause))


def clear_regions(g: Context, regions: Collection[str], cause: Cause | None = None) -> None:
    """Destroy everyone's pieces in those regions, and drop the battles pending there."""
    state = g.state
    for seat, player in enumerate(state.players):
        there = [each.number for each in player.pieces if each.space in regions]
        destroy_pieces(g, seat, there, cause=cause)
    state.interceptions = tuple(each for each in state.interceptions if each.space not in regions)
