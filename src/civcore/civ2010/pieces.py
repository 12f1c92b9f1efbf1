"""Buildings, wonders and great people on the map: where they fit, placing and removing them."""

from collections.abc import Iterable

from msgspec.structs import replace

from civcore.engine import Phrase, Refusal

from . import events
from .catalogue import Context
from .components import Building, GreatPerson, Improvement, InPlay, Wonder
from .holdings import without
from .land import cities_of, enemies, land, markers, territory
from .powers import powers
from .state import City, Piece

NOT_OUTSKIRTS = Phrase("not-outskirts", "That square is not in the city's outskirts.")
BLOCKADED = Phrase("blockaded", "That square is blockaded.")
WRONG_TERRAIN = Phrase("wrong-terrain", "That cannot stand on this terrain.")
ONE_LIMITED = Phrase("one-limited-building", "A city holds only one limited building.")
ONE_WONDER = Phrase("one-wonder", "A city holds only one wonder.")
WALLED = Phrase("already-walled", "That city already has walls.")
NONE_LEFT = Phrase("none-left", "There are none of those left.")


def update_city(g: Context, old: City, new: City) -> None:
    """Put a changed city in the place of the old one."""
    g.state.cities = tuple([new if city == old else city for city in g.state.cities])
    g.unsettled = True


def walls_of(city: City) -> Piece | None:
    """A city's walls."""
    return next((piece for piece in city.pieces if piece.square in city.centres), None)


def building_supply(g: Context, building: Building) -> int:
    """How many markers of that building, either face up, the market has left."""
    pieces = map(g.rules.improvements.__getitem__, territory(g).pieces.values())
    return g.rules.buildings[building.marker].copies - [*map(_marker, pieces)].count(
        building.marker
    )


class Siting:
    """Judges the squares of one city for one piece, as if the piece there now were gone."""

    def __init__(self, g: Context, city: City, piece: Improvement) -> None:
        self._city, self._piece = city, piece
        self._outskirts = g.rules.grid.outskirts(city.centres)
        self._land, self._enemies, self._markers = land(g), enemies(g, city.seat), markers(g)
        self._there = {each.square: g.rules.improvements[each.item] for each in city.pieces}
        self._terrain: tuple[str, ...] = ()
        self._sold_out = False
        self._rivals: list[str] = []
        if isinstance(piece, Building):
            self._terrain = piece.terrain
            self._sold_out = not piece.walls and building_supply(g, piece) <= 0
        if limit := _limit(piece):
            self._rivals = [square for square, it in self._there.items() if _limit(it) is limit]

    def refusal(self, square: str) -> Refusal:
        """Why the piece cannot go on that square."""
        piece = self._piece
        if isinstance(piece, Building) and piece.walls:
            if square != self._city.centres[0]:
                return WRONG_TERRAIN
            return WALLED if walls_of(self._city) else None
        if square not in self._outskirts or square in self._markers:
            return NOT_OUTSKIRTS
        ground = self._land[square]
        if ground.terrain not in self._terrain if self._terrain else ground.water:
            return WRONG_TERRAIN
        if square in self._enemies:
            return BLOCKADED
        if self._rivals and self._rivals != [square]:
            return _limit(piece)
        if self._sold_out and _marker(self._there.get(square)) != _marker(piece):
            return NONE_LEFT
        return None

    def squares(self) -> Iterable[str]:
        """The legal squares, lazily."""
        candidates = (self._city.centres[0], *self._outskirts)
        return (square for square in candidates if self.refusal(square) is None)

    def obstacle(self) -> Refusal:
        """The most telling reason why no square will do, or None if one will."""
        if any(self.squares()):
            return None
        reasons = [self.refusal(square) for square in (self._city.centres[0], *self._outskirts)]
        telling = (WALLED, NONE_LEFT, ONE_LIMITED, ONE_WONDER, BLOCKADED)
        return next((reason for reason in telling if reason in reasons), WRONG_TERRAIN)


def _limit(piece: Improvement) -> Phrase | None:
    if isinstance(piece, Building) and piece.limited:
        return ONE_LIMITED
    return ONE_WONDER if isinstance(piece, Wonder) else None


def _marker(piece: Improvement | None) -> str | None:
    return piece.marker if isinstance(piece, Building) else None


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
    """A building goes back to the market and a wonder leaves the game.

    A great person that is replaced goes to the reserve; one that is destroyed leaves the game.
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
    faces = powers(g, seat).buildings
    for city in cities_of(g, seat):
        pieces = []
        for piece in city.pieces:
            kind, _, name = piece.item.partition(":")
            if kind == "building" and faces.get(name, name) != name:
                piece = Piece(piece.square, f"building:{faces[name]}")
                g.emit(events.BuildingUpgraded(seat=seat, item=piece.item, square=piece.square))
            pieces.append(piece)
        if tuple(pieces) != city.pieces:
            update_city(g, city, replace(city, pieces=tuple(pieces)))
