"""Where a player's pieces can go in one step."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from civcore.engine import Action, Phrase, Refusal

from ...general.aircraft import doomed, in_flight
from ...model.ids import PieceNumber, SpaceId
from ...model.ruleset import Context
from ...model.state import Piece

NO_MOVEMENT_LEFT = Phrase("no-movement-left", "That piece has no movement points left.")
PINNED = Phrase("pinned", "Intercepted pieces stay where they are until the battle.")
NOT_ADJACENT = Phrase("not-adjacent", "That space is not adjacent.")
LAND_ONLY = Phrase("land-only", "Armies and settlers go to sea only aboard a fleet.")
SEA_ONLY = Phrase("sea-only", "A fleet stays at sea.")
CANNOT_BOARD = Phrase("cannot-board", "That is no other fleet of yours within reach of them.")
FLEET_FULL = Phrase("fleet-full", "That fleet has no room for them.")
NO_BASE = Phrase("no-base", "An aircraft must finish with your settlement, army or ship.")


class Go(Action):
    """Move the selected pieces one step. Passengers land, and aircraft take off."""

    text = "Go to {space:name}"
    space: SpaceId


class Embark(Action):
    """Put the selected pieces aboard one of your fleets, for one movement point each."""

    fleet: PieceNumber


def after_step(
    pieces: Iterable[Piece], group: Sequence[Piece], space: str, fleet: int | None = None
) -> tuple[Piece, ...]:
    """A player's pieces once a group has stepped to a space. Cargo rides free."""
    numbers = [each.number for each in group]
    return tuple(
        [
            replace(each, space=space, spent=each.spent + 1, aboard=fleet)
            if each.number in numbers
            else replace(each, space=space)
            if each.aboard in numbers
            else each
            for each in pieces
        ]
    )


class Traffic:
    """The mover's pieces, looked over once for a whole menu."""

    __slots__ = ("_doomed", "_fleets", "_g", "_pinned", "_seat", "pieces")

    def __init__(self, g: Context, seat: int, pieces: tuple[Piece, ...] = ()) -> None:
        rules, state = g.rules, g.state
        self._g, self._seat = g, seat
        self.pieces = pieces or state.players[seat].pieces
        self._pinned = [each.space for each in state.interceptions] if state.interceptions else ()
        self._fleets: list[Piece] = []
        flies = False
        for piece in self.pieces:
            if piece.kind in rules.fleets:
                self._fleets.append(piece)
            elif piece.kind in rules.aircraft:
                flies = True
        self._doomed = doomed(g, seat, self.pieces) if flies else None

    def held_back(self, piece: Piece) -> Refusal:
        """Why a piece cannot move at all. Nothing stops an aircraft."""
        rules = self._g.rules
        if piece.spent >= rules.movement[piece.kind]:
            return NO_MOVEMENT_LEFT
        return PINNED if piece.space in self._pinned and piece.kind not in rules.aircraft else None

    def movable(self) -> list[Piece]:
        """The pieces that can take a step by themselves."""
        rules = self._g.rules
        movement, land = rules.movement, rules.board.land
        # With no fleet, aircraft or interception, any land neighbour will do.
        if not self._fleets and not self._pinned and self._doomed is None:
            return [p for p in self.pieces if p.spent < movement[p.kind] and land[p.space]]
        return [p for p in self.pieces if not self.held_back(p) and self.has_way((p,))]

    def must_fly_on(self) -> bool:
        """Whether an aircraft that can still reach a base has yet to do so."""
        if self._doomed is None:
            return False
        return len(in_flight(self._g, self._seat, self.pieces)) > self._doomed

    def _spaces(self, group: Sequence[Piece]) -> Sequence[str]:
        """The adjacent spaces of the element that they all move in."""
        rules, origin = self._g.rules, group[0].space
        sails = walks = False
        for piece in group:
            if piece.kind in rules.fleets:
                sails = True
            elif piece.kind not in rules.aircraft:
                walks = True
        if walks:
            return () if sails else rules.board.land[origin]
        return rules.board.sea[origin] if sails else rules.board.adjacent[origin]

    def _strands(self, group: Sequence[Piece], space: str, fleet: int | None = None) -> bool:
        if self._doomed is None:
            return False
        pieces = after_step(self.pieces, group, space, fleet)
        return doomed(self._g, self._seat, pieces) > self._doomed

    def _boarding_refusal(self, group: Sequence[Piece], fleet: Piece) -> Refusal:
        rules, origin = self._g.rules, group[0].space
        near = fleet.space in rules.board.sea[origin]
        if not near and fleet.space != origin:
            return CANNOT_BOARD
        for piece in group:
            swims = near and piece.aboard and piece.kind not in rules.aircraft
            if swims or piece.kind in rules.fleets or piece.aboard == fleet.number:
                return CANNOT_BOARD
        cargo = [*group, *[each for each in self.pieces if each.aboard == fleet.number]]
        aircraft = sum(each.kind in rules.aircraft for each in cargo)
        ship = rules.piece_types[fleet.kind]
        if aircraft > ship.berths or len(cargo) - aircraft > ship.holds:
            return FLEET_FULL
        return NO_BASE if self._strands(group, fleet.space, fleet.number) else None

    def ways(self, group: Sequence[Piece]) -> list[Action]:
        """The steps open to a group of pieces that stand together and are free to move."""
        spaces = self._spaces(group)
        if self._doomed is not None:
            spaces = [space for space in spaces if not self._strands(group, space)]
        ways: list[Action] = [*map(Go, spaces)]
        for fleet in self._fleets:
            if not self._boarding_refusal(group, fleet):
                ways.append(Embark(fleet.number))
        return ways

    def has_way(self, group: Sequence[Piece]) -> bool:
        """``bool(ways(group))``, at less cost."""
        for space in self._spaces(group):
            if self._doomed is None or not self._strands(group, space):
                return True
        return any(not self._boarding_refusal(group, fleet) for fleet in self._fleets)

    def refusal(self, group: Sequence[Piece], way: Go | Embark) -> Refusal:
        """Why a step is not among :meth:`ways`."""
        board = self._g.rules.board
        if isinstance(way, Embark):
            fleet = next((each for each in self._fleets if each.number == way.fleet), None)
            return self._boarding_refusal(group, fleet) if fleet else CANNOT_BOARD
        if way.space not in board.adjacent[group[0].space]:
            return NOT_ADJACENT
        if way.space not in self._spaces(group):
            return LAND_ONLY if way.space in board.seas else SEA_ONLY
        return NO_BASE
