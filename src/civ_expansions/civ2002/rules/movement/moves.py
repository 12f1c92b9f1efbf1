"""A player's movement: select pieces that stand together, then send them one step."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import methodcaller

from msgspec.structs import replace

from civcore.engine import (
    Action,
    Candidates,
    Cause,
    Message,
    Offer,
    Phrase,
    Question,
    Refusal,
    SeatNumber,
)
from civcore.toolkit import ACCEPT, DECLINE, DONE

from ... import events
from ...general.aircraft import aircraft_in_flight, baseless_warnings, destroy_stranded_aircraft
from ...general.effects_in_force import cards_permitting
from ...general.labels import piece_concerns, piece_label, the_piece
from ...general.pieces import NO_SUCH_PIECE, clear_regions, piece_of
from ...general.settlements import LAST_SETTLEMENT, eliminate, remove_settlement, settlement_in
from ...model.answers import Turn
from ...model.effects import Permission
from ...model.ids import PieceNumber, SpaceId
from ...model.ruleset import Context, level_of
from ...model.state import Interception, Piece
from ..battle.sides import STARTS_BATTLE, Attacking
from ..exploration import RevealMarker
from .hazards import (
    destination,
    destruction_warnings,
    possible_interceptors,
    step_risk,
    step_warnings,
)
from .routes import NO_BASE, Embark, Go, Routes, after_step

NOWHERE_TO_GO = Phrase("nowhere-to-go", "There would be no legal step to take.")
NOT_TOGETHER = Phrase("not-together", "Only another piece in the same space can join them.")
ALREADY_EXPLORED = Phrase("already-explored", "There is no face-down marker there.")
NO_EXPLORER = Phrase("no-explorer", "Exploring needs a settler there that is not intercepted.")
CANNOT_DESTROY = Phrase("cannot-destroy", "You hold no unused wonder that destroys a region.")
NOT_A_REGION = Phrase("not-a-region", "That is not a land region.")
_SELECT = Phrase("select", "Move {unit} ({left} left)")
_ADD = Phrase("select-more", "Add {unit}")
_EMBARK = Phrase("embark", "Board {unit}")
_GROUP = Phrase("grouping", "Selected: {levels:name}. Add a piece, or choose their step.")
_ONE_POINT = Phrase("spends-movement-point", "A movement point of {mover}")
_ALL_POINTS = Phrase("spends-rest-of-move", "The rest of the move of {mover}")
_ONLY_USE = Phrase("spends-only-use", "The one use of {component:name}")
_UNEXPLORED = Phrase("leaves-unexplored", "Your settler has not explored {space:name}.")


class Select(Action):
    """Pick a piece to move, or add it to those picked."""

    piece: PieceNumber

    def label(self, g: Context, seat: int) -> Message:
        piece = piece_of(g, seat, self.piece)
        left = g.rules.movement[piece.kind] - piece.spent if piece else 0
        return piece_label(g, _SELECT, seat, self.piece, left=left)

    def concerns(self, g: Context, seat: int) -> Iterable[str]:
        return piece_concerns(g, seat, self.piece)


class Explore(Action):
    """Have a settler turn over the marker in its region, which ends its move."""

    text = "Explore {region:name}"
    region: SpaceId

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        settler = _explorers(g, seat)[self.region]
        if settler.spent < g.rules.movement[settler.kind]:
            yield g.say(_ALL_POINTS, mover=the_piece(g, settler))


def _explorers(g: Context, seat: int) -> dict[str, Piece]:
    """Return, for each region that can be explored, the settler there that has moved farthest."""
    state, settlers = g.state, g.rules.settlers
    found: dict[str, Piece] = {}
    for piece in state.players[seat].pieces:
        if piece.kind in settlers and piece.space not in state.explored and not piece.aboard:
            other = found.get(piece.space)
            if other is None or piece.spent > other.spent:
                found[piece.space] = piece
    for interception in state.interceptions:
        found.pop(interception.space, None)
    return found


def _end_move_of(g: Context, seat: int, piece: Piece) -> None:
    player, stopped = g.state.players[seat], replace(piece, spent=g.rules.movement[piece.kind])
    player.pieces = tuple([stopped if each is piece else each for each in player.pieces])


class Moving(Turn):
    known_as = "movement"
    text = "Move and explore."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        routes = Routes(g, seat)
        menu: list[Action] = [] if routes.must_fly_on() else [DONE]
        for piece in routes.movable():
            menu.append(Select(piece.number))
        menu += map(Explore, _explorers(g, seat))
        return menu

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, Select):
            piece = piece_of(g, seat, action.piece)
            if piece is None:
                return NO_SUCH_PIECE
            return Routes(g, seat).movement_refusal(piece) or NOWHERE_TO_GO
        if isinstance(action, Explore):
            no_marker = action.region in g.state.explored or action.region in g.rules.board.seas
            return ALREADY_EXPLORED if no_marker else NO_EXPLORER
        return NO_BASE if action == DONE else None

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, Select):
            return Grouping(seat, (action.piece,)).unasked(g, Grouping.spends)
        return action.spends(g, seat)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, Select):
            return Grouping(seat, (action.piece,)).unasked(g, Grouping.warns)
        return _stop_warnings(g, seat) if action == DONE else action.warns(g, seat)

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Stop or, while that is not allowed, fly on toward a base."""
        if DONE in menu:
            return DONE
        aloft = [Select(each.number) for each in _aloft(g, seat)]
        return next((each for each in aloft if each in menu), menu[0])

    def answer(self, g: Context, action: Action) -> None:
        seat = self.seat
        if isinstance(action, Select):
            g.then(Grouping(seat, (action.piece,)), self)
        elif isinstance(action, Explore):
            _end_move_of(g, seat, _explorers(g, seat)[action.region])
            g.then(RevealMarker(seat, action.region), self)
        else:
            destroy_stranded_aircraft(g, seat)
            g.then(Attacking(seat))


def _aloft(g: Context, seat: int) -> list[Piece]:
    return aircraft_in_flight(g, seat, g.state.players[seat].pieces)


def _stop_warnings(g: Context, seat: int) -> Iterable[Message]:
    yield from baseless_warnings(g, _aloft(g, seat))
    for space in dict.fromkeys(each.space for each in g.state.interceptions):
        yield g.say(STARTS_BATTLE, space=space)
    for region in _explorers(g, seat):
        yield g.say(_UNEXPLORED, space=region)


class Grouping(Question):
    """The mover adds another piece to those selected, or gives them their step."""

    known_as = "movement"
    pieces: tuple[PieceNumber, ...]

    def group(self, g: Context) -> list[Piece]:
        """Return the selected pieces."""
        selected, group = self.pieces, []
        for piece in g.state.players[self.seat].pieces:
            if piece.number in selected:
                group.append(piece)
        return group

    def prompt(self, g: Context, seat: int) -> Message:
        kinds = tuple(each.kind for each in self.group(g))
        return g.say(_GROUP, kinds=kinds, levels=tuple(level_of(g, kind) for kind in kinds))

    def label(self, g: Context, seat: int, action: Action) -> Message:
        if isinstance(action, Embark):
            return piece_label(g, _EMBARK, seat, action.fleet)
        if isinstance(action, Select):
            return piece_label(g, _ADD, seat, action.piece)
        return action.label(g, seat)

    def concerns(self, g: Context, seat: int, action: Action) -> Iterable[str]:
        if isinstance(action, Embark):
            return piece_concerns(g, seat, action.fleet)
        return action.concerns(g, seat)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, Select):
            return self._joined_by(action).unasked(g, Grouping.spends)
        if isinstance(action, Go | Embark):
            return [g.say(_ONE_POINT, mover=the_piece(g, each)) for each in self.group(g)]
        return action.spends(g, seat)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, Select):
            return self._joined_by(action).unasked(g, Grouping.warns)
        if isinstance(action, Go | Embark):
            return step_warnings(g, seat, self.group(g), action)
        return action.warns(g, seat)

    def unasked(
        self, g: Context, about: Callable[["Grouping", Context, int, Action], Iterable[Message]]
    ) -> Iterable[Message]:
        """Return the cost or the warnings of a lone step, which selecting the group then takes."""
        menu = [*self.actions(g, self.seat)]
        return about(self, g, self.seat, menu[0]) if len(menu) == 1 else ()

    def _joined_by(self, action: Select) -> "Grouping":
        return Grouping(self.seat, (*self.pieces, action.piece))

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Add no piece, and take the step that risks least."""
        group, steps = self.group(g), [each for each in menu if isinstance(each, Go | Embark)]
        return min(steps, key=partial(step_risk, g, seat, group)) if steps else menu[0]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        routes, group = Routes(g, seat), self.group(g)
        menu, origin = routes.steps(group), group[0].space
        for piece in routes.pieces:
            if piece.space != origin or piece.number in self.pieces:
                continue
            if not self._joining_refusal(routes, group, piece):
                menu.append(Select(piece.number))
        return menu

    def _joining_refusal(self, routes: Routes, group: Sequence[Piece], piece: Piece) -> Refusal:
        if piece.space != group[0].space or piece.number in self.pieces:
            return NOT_TOGETHER
        if reason := routes.movement_refusal(piece):
            return reason
        return None if routes.has_step((*group, piece)) else NOWHERE_TO_GO

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        routes, group = Routes(g, seat), self.group(g)
        if isinstance(action, Select):
            piece = piece_of(g, seat, action.piece)
            return self._joining_refusal(routes, group, piece) if piece else NO_SUCH_PIECE
        return routes.refusal(group, action) if isinstance(action, Go | Embark) else None

    def answer(self, g: Context, action: Select | Go | Embark) -> None:
        seat = self.seat
        if isinstance(action, Select):
            g.then(Grouping(seat, (*self.pieces, action.piece)))
            return
        player, group = g.state.players[seat], self.group(g)
        origin = group[0].space
        kinds: tuple[str, ...] = ()
        levels: tuple[str, ...] = ()
        for piece in group:
            kinds += (piece.kind,)
            levels += (level_of(g, piece.kind),)
        if isinstance(action, Go):
            space = action.space
            player.pieces = after_step(player.pieces, group, space)
            g.emit(
                events.PiecesMoved(
                    seat=seat, kinds=kinds, levels=levels, origin=origin, space=space
                )
            )
        else:
            space = destination(g, seat, action)
            player.pieces = after_step(player.pieces, group, space, action.fleet)
            g.emit(events.PiecesBoarded(seat=seat, kinds=kinds, levels=levels, space=space))
        only_aircraft = g.rules.aircraft.issuperset(kinds)
        if space != origin and not only_aircraft:
            for rival in possible_interceptors(g, seat, space):
                g.then(Intercepting(rival, seat, space))


class Intercepting(Question):
    known_as = "interception"
    text = "{mover:seat} enters {space:name}. Do you intercept?"
    mover: SeatNumber
    space: SpaceId

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DECLINE, ACCEPT)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if action == ACCEPT:
            yield g.say(STARTS_BATTLE, space=self.space)

    def answer(self, g: Context, action: Action) -> None:
        if action == ACCEPT:
            g.state.interceptions += (Interception(self.space, self.seat),)
            g.emit(events.Intercepted(seat=self.seat, mover=self.mover, space=self.space))


def _unused_destroyers(g: Context, seat: int) -> list[str]:
    """Return a player's cards that can still destroy a region, as the Manhattan Project does."""
    sources = cards_permitting(g, seat, Permission.DESTROY_REGION)
    return [each for each in sources if each not in g.state.used_up] if sources else []


class DestroyRegion(Offer):
    """Destroy the settlement and every piece in a land region. Its marker stays."""

    known_as = "destroying-a-region"
    questions = (Moving,)
    text = "Destroy everything in {region:name}"
    region: SpaceId

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        if not _unused_destroyers(g, seat):
            return ()
        return Candidates([*map(cls, g.rules.board.regions)], methodcaller("refusal", g, seat))

    def refusal(self, g: Context, seat: int) -> Refusal:
        if not _unused_destroyers(g, seat):
            return CANNOT_DESTROY
        if self.region in g.rules.board.seas:
            return NOT_A_REGION
        own = [each.region for each in g.state.players[seat].settlements]
        return LAST_SETTLEMENT if own == [self.region] else None

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        yield g.say(_ONLY_USE, component=_unused_destroyers(g, seat)[0])

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        return destruction_warnings(g, seat, self.region)

    def perform(self, g: Context, seat: int) -> None:
        cause = Cause(_unused_destroyers(g, seat)[0], seat)
        g.state.used_up += (cause.what,)
        g.emit(events.RegionDestroyed(seat, self.region, cause=cause))
        clear_regions(g, [self.region], cause)
        if found := settlement_in(g, self.region):
            owner, _ = found
            remove_settlement(g, owner, self.region)
            if not g.state.players[owner].settlements:
                eliminate(g, owner, seat)
