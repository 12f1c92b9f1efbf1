"""Placing and removing buildings, wonders and great people."""

from msgspec.structs import replace

from .. import events
from ..model.components import GreatPerson, InPlay, Wonder
from ..model.ruleset import Context
from ..model.state import City, Piece
from .effects_in_force import effects_in_force
from .map import cities_of, territory
from .tokens import without


def update_city(g: Context, old: City, new: City) -> None:
    """Put a changed city in the place of the old one."""
    g.state.cities = tuple([new if city == old else city for city in g.state.cities])


def place_piece(g: Context, item: str, square: str) -> None:
    """Put a piece in the city that the square belongs to, replacing what is there."""
    if square in territory(g).pieces:
        remove_piece(g, square, destroyed=False)
    city = territory(g).owner(square)
    assert city is not None
    update_city(g, city, replace(city, pieces=(*city.pieces, Piece(square, item))))
    player = g.state.players[city.seat]
    if item.startswith("wonder:") and all(card.ref != item for card in player.tableau):
        player.tableau += (InPlay(ref=item),)
    g.emit(events.PiecePlaced(seat=city.seat, item=item, square=square))
    upgrade_buildings(g, city.seat)


def remove_piece(g: Context, square: str, *, destroyed: bool) -> None:
    """Take the piece off a square.

    A building goes back to the market and a wonder leaves the game. A great person that is
    replaced goes to the reserve; one that is destroyed leaves the game.
    """
    city = territory(g).owner(square)
    assert city is not None
    item = territory(g).pieces[square]
    update_city(g, city, replace(city, pieces=without(city.pieces, Piece(square, item))))
    player, piece = g.state.players[city.seat], g.rules.improvements[item]
    if isinstance(piece, Wonder):
        player.tableau = tuple(card for card in player.tableau if card.ref != item)
        player.coin_tokens = tuple(holder for holder in player.coin_tokens if holder != item)
        g.discard(f"{piece.age}-wonder", piece.id)
    elif isinstance(piece, GreatPerson) and destroyed:
        g.discard("great-person", piece.id)
    elif isinstance(piece, GreatPerson):
        player.reserve += (piece.id,)
    g.emit(events.PieceRemoved(seat=city.seat, item=item, square=square, destroyed=destroyed))


def upgrade_buildings(g: Context, seat: int) -> None:
    """Flip the basic buildings whose upgrade the seat has unlocked."""
    faces = effects_in_force(g, seat).buildings.items()
    upgrades = {f"building:{basic}": f"building:{face}" for basic, face in faces if face != basic}
    for city in cities_of(g, seat) if upgrades else ():
        pieces = []
        for piece in city.pieces:
            if piece.item in upgrades:
                piece = Piece(piece.square, upgrades[piece.item])
                g.emit(events.BuildingUpgraded(seat=seat, item=piece.item, square=piece.square))
            pieces.append(piece)
        if tuple(pieces) != city.pieces:
            update_city(g, city, replace(city, pieces=tuple(pieces)))
