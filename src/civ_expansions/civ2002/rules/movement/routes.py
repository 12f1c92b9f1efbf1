"""Where a player's pieces can go in one step."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from civcore.engine import Action, Phrase, Refusal

from ...general.aircraft import aircraft_in_flight, count_stranded_aircraft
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
    """Return a player's pieces once a group has stepped to a space. Cargo rides free."""
    numbers = [each.number for each in group]
    moved = []
    for piece in pieces:
        if piece.number in numbers:
            moved.append(replace(piece, space=space, spent=piece.spent + 1, aboard=fleet))
        elif piece.aboard in numbers:
            moved.append(replace(piece, space=space))
        else:
            moved.append(piece)
    return tuple(moved)


class Routes:
    """The steps open to a player's pieces, worked out once for a whole menu."""

    __slots__ = ("_fleets", "_g", "_pinned", "_seat", "_stranded", "pieces")

    def __init__(self, g: Context, seat: int, pieces: tuple[Piece, ...] = ()) -> None:
        rules, state = g.rules, g.state
        self._g, self._seat = g, seat
        self.pieces = pieces or state.players[seat].pieces
        self._pinned = [each.space for each in state.interceptions] if state.interceptions else ()
        self._fleets: list[Piece] = []
        has_aircraft = False
        walkers = rules._walkers
        for piece in self.pieces:
            if piece.kind in walkers:
                continue
            if piece.kind in rules.fleets:
                self._fleets.append(piece)
            else:
                has_aircraft = True
        self._stranded = count_stranded_aircraft(g, seat, self.pieces) if has_aircraft else None
        """How many aircraft are past saving already; None if the player has no aircraft."""

    def movement_refusal(self, piece: Piece) -> Refusal:
        """Return why a piece cannot move at all, or None. Nothing pins an aircraft."""
        rules = self._g.rules
        if piece.spent >= rules.movement[piece.kind]:
            return NO_MOVEMENT_LEFT
        return PINNED if piece.space in self._pinned and piece.kind not in rules.aircraft else None

    def movable(self) -> list[Piece]:
        """Return the pieces that can take a step by themselves."""
        rules = self._g.rules
        movement, land, fleets = rules.movement, rules.board.land, rules.fleets
        # With no aircraft or interception, any land neighbour will do for an army or a settler.
        is_plain = not self._pinned and self._stranded is None
        movable = []
        for piece in self.pieces:
            if piece.spent < movement[piece.kind] and (
                (is_plain and piece.kind not in fleets and land[piece.space])
                or (not self.movement_refusal(piece) and self.has_step((piece,)))
            ):
                movable.append(piece)
        return movable

    def must_fly_on(self) -> bool:
        """Say whether an aircraft that can still reach a base has yet to do so."""
        if self._stranded is None:
            return False
        return len(aircraft_in_flight(self._g, self._seat, self.pieces)) > self._stranded

    def _spaces(self, group: Sequence[Piece]) -> Sequence[str]:
        """Return the adjacent spaces that all may enter: land, sea or, for aircraft, both."""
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
        """Say whether that step would leave one more aircraft unable to reach a base."""
        if self._stranded is None:
            return False
        pieces = after_step(self.pieces, group, space, fleet)
        return count_stranded_aircraft(self._g, self._seat, pieces) > self._stranded

    def _boarding_refusal(self, group: Sequence[Piece], fleet: Piece) -> Refusal:
        rules, origin = self._g.rules, group[0].space
        is_adjacent = fleet.space in rules.board.sea[origin]
        if not is_adjacent and fleet.space != origin:
            return CANNOT_BOARD
        for piece in group:
            crosses_open_sea = is_adjacent and piece.aboard and piece.kind not in rules.aircraft
            if crosses_open_sea or piece.kind in rules.fleets or piece.aboard == fleet.number:
                return CANNOT_BOARD
        cargo = [*group, *[each for each in self.pieces if each.aboard == fleet.number]]
        aircraft = sum(each.kind in rules.aircraft for each in cargo)
        ship = rules.piece_types[fleet.kind]
        if aircraft > ship.berths or len(cargo) - aircraft > ship.holds:
            return FLEET_FULL
        return NO_BASE if self._strands(group, fleet.space, fleet.number) else None

    def steps(self, group: Sequence[Piece]) -> list[Action]:
        """Return the steps open to a group of pieces that stand together and are free to move."""
        spaces = self._spaces(group)
        if self._stranded is not None:
            spaces = [space for space in spaces if not self._strands(group, space)]
        steps: list[Action] = [*map(Go, spaces)]
        for fleet in self._fleets:
            if not self._boarding_refusal(group, fleet):
                steps.append(Embark(fleet.number))
        return steps

    def has_step(self, group: Sequence[Piece]) -> bool:
        """Say whether :meth:`steps` has any, at less cost."""
        for space in self._spaces(group):
            if self._stranded is None or not self._strands(group, space):
                return True
        return any(not self._boarding_refusal(group, fleet) for fleet in self._fleets)

    def refusal(self, group: Sequence[Piece], step: Go | Embark) -> Refusal:
        """Return why a step is not among :meth:`steps`."""
        board = self._g.rules.board
        if isinstance(step, Embark):
            fleet = next((each for each in self._fleets if each.number == step.fleet), None)
            return self._boarding_refusal(group, fleet) if fleet else CANNOT_BOARD
        if step.space not in board.adjacent[group[0].space]:
            return NOT_ADJACENT
        if step.space not in self._spaces(group):
            return LAND_ONLY if step.space in board.seas else SEA_ONLY
        return NO_BASE
