"""Moving figures: pick a group, then take it one step at a time."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from civcore.engine import Action, Message, Offer, Phrase, Refusal, SeatNumber, Step
from civcore.toolkit import DONE

from ... import events
from ...general.effects_in_force import permitted
from ...general.figures import move_figures, set_status
from ...general.map import explored_squares, figures_on
from ...general.modifiers import quantity
from ...model.effects import Timing
from ...model.ids import Count, Square
from ...model.keys import Permission, Quantity
from ...model.ruleset import Context, opponents
from ...model.state import Figure
from ..abilities.timing import Timed, open_window
from ..exploration import discover
from ..phases import Movement
from .encounters import Encounter
from .routes import LOCKED, NOT_ADJACENT, Routes, routes

NO_SUCH_GROUP = Phrase("no-such-group", "You have no such figures there that have yet to move.")
EXPLORED = Phrase("explored", "That square has been discovered already.")
_MOVE = Phrase("move", "Move {group} from {square}")
_STOP = Phrase("stop", "Stop here")


def moving(g: Context, seat: int) -> list[Figure]:
    """The group that a seat is in the middle of moving."""
    return [figure for figure in g.state.players[seat].figures if figure.status == "moving"]


def ways_of(g: Context, seat: int, group: Sequence[Figure]) -> Routes:
    """The judge of a move by those figures, from where they stand."""
    armies = [figure.kind for figure in group].count("army")
    return routes(g, seat, group[0].square, armies, len(group) - armies)


def _is_pinned(g: Context, square: str) -> bool:
    """Figures on a locked square can still discover a tile beside it."""
    return square in g.state.locked and all(
        each in explored_squares(g) for each in g.rules.grid.beside[square]
    )


class Move(Offer):
    """Begin to move a group of figures that have not yet moved, from one square."""

    questions = (Movement,)
    square: Square
    armies: Annotated[int, Meta(ge=0, le=8)]
    scouts: Annotated[int, Meta(ge=0, le=3)] = 0

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        stacks: dict[str, list[int]] = {}
        for figure in g.state.players[seat].figures:
            if figure.status == "ready" and not _is_pinned(g, figure.square):
                stacks.setdefault(figure.square, [0, 0])[figure.kind == "scout"] += 1
        return [
            cls(square, armies, scouts)
            for square, (most_armies, most_scouts) in stacks.items()
            for armies in range(min(most_armies, 8) + 1)
            for scouts in range(min(most_scouts, 3) + 1)
            if armies or scouts
        ]

    def refusal(self, g: Context, seat: int) -> Refusal:
        if self in self.offered(g, seat):
            return None
        return LOCKED if self.square in g.state.locked else NO_SUCH_GROUP

    def label(self, g: Context, seat: int) -> Message:
        names = (("army", "armies", self.armies), ("scout", "scouts", self.scouts))
        group = " and ".join(f"{n} {one if n == 1 else many}" for one, many, n in names if n)
        return _MOVE(group=group, square=self.square, armies=self.armies, scouts=self.scouts)

    def perform(self, g: Context, seat: int) -> None:
        ready = [f for f in figures_on(g, seat, self.square) if f.status == "ready"]
        armies = [figure for figure in ready if figure.kind == "army"][: self.armies]
        scouts = [figure for figure in ready if figure.kind == "scout"][: self.scouts]
        set_status(g, seat, armies + scouts, "moving")
        if speed := quantity(g, seat, Quantity.TRAVEL_SPEED):
            g.then(Travel(seat=seat, left=speed, haven=self.square))
        g.then(EndMove(seat))


class Go(Action):
    """Step onto a neighbouring square."""

    text = "Go to {square}"
    square: Square


class Discover(Action):
    """Spend a step to turn over the tile that holds a neighbouring square."""

    text = "Discover the tile at {square}"
    square: Square


class Travel(Timed, kw_only=True):
    """A group on the move. ``haven`` is the last square on which it could have stopped in peace."""

    text = "Move the group: {left} movement left."
    left: Annotated[int, Meta(ge=1)]
    haven: Square

    def timings(self, g: Context) -> Sequence[Timing]:
        return ("travel", "movement", "any-movement") if moving(g, self.seat) else ()

    def _step_refusal(self, g: Context, way: Routes, square: str, explored: bool) -> Refusal:
        if explored:
            return LOCKED if way.origin in g.state.locked else way.step_refusal(square, self.left)
        return None if way.can_finish(way.origin, self.left - 1) else way.stop_refusal(way.origin)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        group = moving(g, seat)
        if not group:
            return ()
        way, explored = ways_of(g, seat, group), explored_squares(g)
        legal = [
            Go(square) if square in explored else Discover(square)
            for square in g.rules.grid.beside[way.origin]
            if self._step_refusal(g, way, square, square in explored) is None
        ]
        return legal if legal and way.stop_refusal(way.origin) else [DONE, *legal]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        way = ways_of(g, seat, moving(g, seat))
        if not isinstance(action, Go | Discover):
            return way.stop_refusal(way.origin) if action == DONE else None
        if action.square not in g.rules.grid.beside[way.origin]:
            return NOT_ADJACENT
        if isinstance(action, Discover) and action.square in explored_squares(g):
            return EXPLORED
        return self._step_refusal(g, way, action.square, isinstance(action, Go))

    def label(self, g: Context, seat: int, action: Action) -> Message:
        way = ways_of(g, seat, moving(g, seat))
        if action == DONE:
            return (
                way.endings[way.origin](square=way.origin) if way.origin in way.endings else _STOP()
            )
        if isinstance(action, Go) and self.left == 1 and action.square in way.endings:
            return way.endings[action.square](square=action.square)
        return action.label(g, seat)

    def answer(self, g: Context, action: Action) -> None:
        seat, group = self.seat, moving(g, self.seat)
        here, left, haven = group[0].square, self.left - 1, self.haven
        if isinstance(action, Discover):
            discover(g, seat, action.square, g.rules.grid.heading(here, action.square))
        elif isinstance(action, Go):
            if left:
                way = ways_of(g, seat, group)
                haven = haven if way.stop_refusal(here) or way.is_hostile(here) else here
                left = 0 if way.engages(action.square) else left
            step(g, seat, group, action.square)
        else:
            left = 0
            if here != haven and permitted(g, seat, Permission.FLY_OVER):
                way = ways_of(g, seat, group)
                if way.stop_refusal(here) and way.is_hostile(here):
                    # Halted in flight above something that it may not take on.
                    move_figures(g, seat, group, haven)
        if left:
            g.then(Travel(seat=seat, left=left, haven=haven))


def step(g: Context, seat: int, group: Sequence[Figure], square: str) -> None:
    """Move the moving group one square, and let opponents interrupt."""
    move_figures(g, seat, group, square)
    open_window(g, "any-movement", opponents(g, seat))


class EndMove(Step):
    seat: SeatNumber

    def run(self, g: Context) -> None:
        if group := moving(g, self.seat):
            set_status(g, self.seat, group, "moved")
            armies = [figure.kind for figure in group].count("army")
            square = group[0].square
            g.then(
                Encounter(self.seat, square), Arrive(self.seat, square, armies, len(group) - armies)
            )


class Arrive(Step):
    seat: SeatNumber
    square: Square
    armies: Count
    scouts: Count

    def run(self, g: Context) -> None:
        if figures_on(g, self.seat, self.square):
            g.emit(
                events.MoveEnded(
                    seat=self.seat, square=self.square, armies=self.armies, scouts=self.scouts
                )
            )
