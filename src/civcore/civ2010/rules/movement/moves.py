"""Moving figures: pick a group, then take it one step at a time."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import attrgetter
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from civcore.engine import Action, Candidates, Message, Offer, Phrase, Refusal, SeatNumber, Step
from civcore.toolkit import DONE, warnings_about

from ... import events
from ...general.effects_in_force import permitted
from ...general.figures import move_figures, set_status
from ...general.map import explored_squares, figures_on
from ...general.notices import figures_spent, harm, own_answers
from ...model.effects import Timing
from ...model.ids import Count, Square
from ...model.keys import Permission
from ...model.listing import counted_group
from ...model.ruleset import Context, opponents
from ...model.state import Figure
from ..abilities.timing import Timed, open_window
from ..exploration import discover
from ..phases import Movement
from .encounters import Encounter, encounter_warnings
from .routes import LOCKED, NOT_ADJACENT, Routes, group_speed, routes

_MOST_ARMIES, _MOST_SCOUTS = 8, 3
_kind, _status = attrgetter("kind"), attrgetter("status")

NO_SUCH_GROUP = Phrase("no-such-group", "You have no such figures there that have yet to move.")
EXPLORED = Phrase("explored", "That square has been discovered already.")
_MOVE = Phrase("move", "Move {figures} from {square}")
_STOP = Phrase("stop", "Stop here")
_GIVEN_UP = Phrase("group-given-up", "The group leaves the map on {square}.")


def moving(g: Context, seat: int) -> list[Figure]:
    """Return the group that a seat is in the middle of moving, which may be empty."""
    return [figure for figure in g.state.players[seat].figures if figure.status == "moving"]


def routes_of(g: Context, seat: int, group: Sequence[Figure]) -> Routes:
    """Return where those figures can go, from where they stand."""
    armies = [*map(_kind, group)].count("army")
    return routes(g, seat, group[0].square, armies, len(group) - armies)


def _is_pinned(g: Context, square: str) -> bool:
    """Say whether figures can do nothing from a square: it is locked, with no tile to discover."""
    return square in g.state.locked and all(
        each in explored_squares(g) for each in g.rules.grid.beside[square]
    )


def _forced_end(g: Context, route: Routes, square: str, left: int) -> str | None:
    """Return where a group that enters a square must end its move, or None if it has a choice."""
    while left and not route.halts(square):
        beside = g.rules.grid.beside[square]
        steps = [each for each in beside if route.step_refusal(each, left) is None]
        by_unexplored = not all(each in explored_squares(g) for each in beside)
        if by_unexplored and route.can_finish(square, left - 1):
            return None
        if not steps:
            break
        if len(steps) > 1 or route.stop_refusal(square) is None:
            return None
        square, left = steps[0], left - 1
    return square


class Move(Offer):
    """Begin to move a group of figures that have not yet moved, from one square."""

    known_as = "movement"
    questions = (Movement,)
    square: Square
    armies: Annotated[int, Meta(ge=0, le=_MOST_ARMIES)]
    scouts: Annotated[int, Meta(ge=0, le=_MOST_SCOUTS)] = 0

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        stacks: dict[str, list[str]] = {}
        for figure in g.state.players[seat].figures:
            if figure.status == "ready" and not (g.state.locked and _is_pinned(g, figure.square)):
                stacks.setdefault(figure.square, []).append(figure.kind)
        return [
            cls(square, armies, scouts)
            for square, kinds in stacks.items()
            for armies in range(min(kinds.count("army"), _MOST_ARMIES) + 1)
            for scouts in range(min(kinds.count("scout"), _MOST_SCOUTS) + 1)
            if armies or scouts
        ]

    def refusal(self, g: Context, seat: int) -> Refusal:
        if self in self.offered(g, seat):
            return None
        return LOCKED if self.square in g.state.locked else NO_SUCH_GROUP

    def label(self, g: Context, seat: int) -> Message:
        with g.rules.naming():
            figures = counted_group(army=self.armies, scout=self.scouts)
        return g.say(_MOVE, figures=figures, group=figures.text, **asdict(self))

    def perform(self, g: Context, seat: int) -> None:
        ready = [each for each in figures_on(g, seat, self.square) if each.status == "ready"]
        armies = [figure for figure in ready if figure.kind == "army"][: self.armies]
        scouts = [figure for figure in ready if figure.kind == "scout"][: self.scouts]
        set_status(g, seat, armies + scouts, "moving")
        if speed := group_speed(g, seat, self.armies, self.scouts):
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

    known_as = "movement"
    text = "Move the group: {left} movement left."
    left: Annotated[int, Meta(ge=1)]
    haven: Square

    def timings(self, g: Context) -> Sequence[Timing]:
        is_moving = "moving" in map(_status, g.state.players[self.seat].figures)
        return ("travel", "movement", "any-movement") if is_moving else ()

    def _step_refusal(self, g: Context, route: Routes, square: str, explored: bool) -> Refusal:
        """Return why the group cannot enter a square or, if it is unexplored, discover it."""
        here = route.origin
        if explored:
            return LOCKED if here in g.state.locked else route.step_refusal(square, self.left)
        return None if route.can_finish(here, self.left - 1) else route.stop_refusal(here)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        group = moving(g, seat)
        if not group:
            return ()
        route, explored = routes_of(g, seat, group), explored_squares(g)
        steps: list[Action] = [
            Go(square) if square in explored else Discover(square)
            for square in g.rules.grid.beside[route.origin]
        ]
        return Candidates([DONE, *steps], partial(self._refusal, g, route, steps))

    def _refusal(
        self, g: Context, route: Routes, steps: Sequence[Action], action: Action
    ) -> Refusal:
        """Return why the group cannot take a step or, while it has one to take, stop."""
        if isinstance(action, (Go, Discover)):
            return self._step_refusal(g, route, action.square, type(action) is Go)
        refusal = route.stop_refusal(route.origin)
        can_go_on = refusal and not all(self._refusal(g, route, steps, step) for step in steps)
        return refusal if can_go_on else None

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        route = routes_of(g, seat, moving(g, seat))
        if not isinstance(action, Go | Discover):
            return route.stop_refusal(route.origin) if action == DONE else None
        if action.square not in g.rules.grid.beside[route.origin]:
            return NOT_ADJACENT
        if isinstance(action, Discover) and action.square in explored_squares(g):
            return EXPLORED
        return self._step_refusal(g, route, action.square, isinstance(action, Go))

    def label(self, g: Context, seat: int, action: Action) -> Message:
        route = routes_of(g, seat, moving(g, seat))
        if action == DONE:
            ending = route.endings.get(route.origin)
            return ending(square=route.origin) if ending else _STOP()
        if isinstance(action, Go) and self.left == 1 and action.square in route.endings:
            return route.endings[action.square](square=action.square)
        return action.label(g, seat)

    def _end_after(self, g: Context, route: Routes, action: Action) -> str | None:
        """Return the square on which an answer ends the move, or None if it may yet go on."""
        here = route.origin
        if isinstance(action, Go):
            return _forced_end(g, route, action.square, self.left - 1)
        if isinstance(action, Discover):
            return here if self.left == 1 else None
        if action != DONE:
            return None
        return self.haven if self._falls_back(g, route) else here

    def _falls_back(self, g: Context, route: Routes) -> bool:
        """Say whether the group is in flight above something that it may not attack."""
        here = route.origin
        is_flying = here != self.haven and permitted(g, self.seat, Permission.FLY_OVER)
        return is_flying and bool(route.stop_refusal(here)) and route.is_hostile(here)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        group = moving(g, seat)
        yield from action.spends(g, seat)
        route = routes_of(g, seat, group)
        if self._end_after(g, route, action) in route.given_up_on:
            yield from figures_spent(g, map(_kind, group))

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        yield from action.warns(g, seat)
        route = routes_of(g, seat, moving(g, seat))
        if end := self._end_after(g, route, action):
            if route.armies:
                yield from encounter_warnings(g, seat, end)
            if end in route.given_up_on:
                yield g.say(_GIVEN_UP, square=end)

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Stop in peace: here if possible, and else on a neighbouring square."""
        route = routes_of(g, seat, moving(g, seat))

        def drawbacks(action: Action) -> tuple[int, bool, bool]:
            square = action.square if isinstance(action, Go) else route.origin
            is_haven = not (route.stop_refusal(square) or route.is_hostile(square))
            is_haven = is_haven and square not in route.given_up_on
            return harm(warnings_about(g, seat, action)), action != DONE, not is_haven

        return min(own_answers(menu), key=drawbacks)

    def answer(self, g: Context, action: Action) -> None:
        group = moving(g, self.seat)
        if isinstance(action, Discover):
            self._discover(g, group, action.square)
        elif isinstance(action, Go):
            self._go(g, group, action.square)
        else:
            self._stop(g, group)

    def _discover(self, g: Context, group: Sequence[Figure], square: str) -> None:
        discover(g, self.seat, square, g.rules.grid.heading(group[0].square, square))
        if self.left > 1:
            g.then(Travel(seat=self.seat, left=self.left - 1, haven=self.haven))

    def _go(self, g: Context, group: Sequence[Figure], square: str) -> None:
        """Take a step. The move goes on, unless it was the last or the group meets something."""
        here, left, haven = group[0].square, self.left - 1, self.haven
        if left:
            route = routes_of(g, self.seat, group)
            if not route.stop_refusal(here) and not route.is_hostile(here):
                haven = here
            if route.engages(square):
                left = 0
        step_onto(g, self.seat, group, square)
        if left:
            g.then(Travel(seat=self.seat, left=left, haven=haven))

    def _stop(self, g: Context, group: Sequence[Figure]) -> None:
        """End the move. A group halted in flight above what it may not attack falls back."""
        flies = permitted(g, self.seat, Permission.FLY_OVER)
        if flies and self._falls_back(g, routes_of(g, self.seat, group)):
            move_figures(g, self.seat, group, self.haven)


def step_onto(g: Context, seat: int, group: Sequence[Figure], square: str) -> None:
    """Move the moving group one square, and let opponents interrupt."""
    move_figures(g, seat, group, square)
    open_window(g, "any-movement", opponents(g, seat))


class EndMove(Step):
    """Marks the group as moved, and has it meet whatever is on its square."""

    known_as = "movement"
    seat: SeatNumber

    def run(self, g: Context) -> None:
        if group := moving(g, self.seat):
            set_status(g, self.seat, group, "moved")
            armies = [figure.kind for figure in group].count("army")
            square, scouts = group[0].square, len(group) - armies
            g.then(Encounter(self.seat, square), Arrive(self.seat, square, armies, scouts))


class Arrive(Step):
    """Tells that a move has ended, if any of the seat's figures survived the encounter."""

    known_as = "movement"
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
