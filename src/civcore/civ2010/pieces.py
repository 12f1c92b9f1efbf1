"""Buildings, wonders and great people on the map: where they fit, placing and removing them."""

from collections.abc import Mapping

from msgspec.structs import replace

from civcore.engine import Phrase, Refusal

from . import events
from .catalogue import Context, Ground, Ruleset
from .components import Building, GreatPerson, Improvement, InPlay, Wonder
from .holdings import without
from .land import blockaded, cities_of, land, markers, territory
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


def building_supply(g: Context) -> Mapping[str, int]:
    """How many markers of each basic building, either face up, the market has left."""
    return g.cached("supply", _supply, g.state.cities)


def _supply(rules: Ruleset, cities: tuple[City, ...]) -> dict[str, int]:
    left = {each.id: each.copies for each in rules.buildings.values() if not each.upgrades}
    for city in cities:
        for piece in city.pieces:
            card = rules.improvements[piece.item]
            if isinstance(card, Building) and not card.walls:
                left[card.marker] -= 1
    return left


class Siting:
    """Judges a city's squares for a piece, as if the piece there now were gone."""

    def __init__(
        self,
        rules: Ruleset,
        city: City,
        grounds: list[Ground],
        closed: list[str],
        blockaded: list[str],
        sold_out: list[str],
    ) -> None:
        self._rules, self._city, self._sold_out = rules, city, sold_out
        self._ground = dict(zip(rules.grid.outskirts(city.centres), grounds, strict=True))
        self._closed, self._blockaded = closed, blockaded
        self._there = {each.square: rules.improvements[each.item] for each in city.pieces}
        self._limits = [
            (square, limit) for square, it in self._there.items() if (limit := _limit(it))
        ]
        self._obstacles: dict[str, Refusal] = {}

    def refusal(self, item: str, square: str) -> Refusal:
        """Why a piece cannot go on a square."""
        piece = self._rules.improvements[item]
        building = piece if isinstance(piece, Building) else None
        if building and building.walls:
            if square != self._city.centres[0]:
                return WRONG_TERRAIN
            return WALLED if walls_of(self._city) else None
        ground = self._ground.get(square)
        if ground is None or square in self._closed:
            return NOT_OUTSKIRTS
        if (
            ground.terrain not in building.terrain
            if building and building.terrain
            else ground.water
        ):
            return WRONG_TERRAIN
        if square in self._blockaded:
            return BLOCKADED
        for taken, limit in self._limits:
            if taken != square and limit is _limit(piece):
                return limit
        if building and _marker(self._there.get(square)) != (marker := building.marker):
            return NONE_LEFT if marker in self._sold_out else None
        return None

    def squares(self, item: str) -> list[str]:
        """The squares on which a piece can go."""
        return [s for s in (self._city.centres[0], *self._ground) if self.refusal(item, s) is None]

    def obstacle(self, item: str) -> Refusal:
        """The most telling reason why no square will do, or None if one will."""
        if item not in self._obstacles:
            reasons = []
            for square in (*self._ground, self._city.centres[0]):
                reasons.append(self.refusal(item, square))
                if reasons[-1] is None:
                    break
            telling = (None, WALLED, NONE_LEFT, ONE_LIMITED, ONE_WONDER, BLOCKADED)
            self._obstacles[item] = next((r for r in telling if r in reasons), WRONG_TERRAIN)
        return self._obstacles[item]


def siting(g: Context, city: City) -> Siting:
    """The judge of a city's squares."""
    outskirts = g.rules.grid.outskirts(city.centres)
    return g.cached(
        ("siting", city.seat, city.number),
        Siting,
        city,
        [*map(land(g).__getitem__, outskirts)],
        [*filter(markers(g).__contains__, outskirts)],
        [*filter(blockaded(g).__contains__, outskirts)],
        [marker for marker, left in building_supply(g).items() if left <= 0],
    )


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
