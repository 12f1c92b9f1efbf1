"""Putting figures on the map, moving them and taking them off."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from civcore.engine import Phrase, Refusal, rule

from .. import events
from ..model.ids import FigureKind
from ..model.keys import Permission, Quantity
from ..model.ruleset import Context
from ..model.state import Figure
from .effects_in_force import gathering_kinds, permitted
from .map import enemies, explored_squares, figures_on, markers, territory
from .modifiers import quantity
from .tokens import without

UNEXPLORED = Phrase("unexplored", "That square is on a tile that has not been discovered.")
WATER = Phrase("water", "Your figures cannot stop on water.")
STACKING_LIMIT = Phrase("stacking-limit", "That would exceed your stacking limit.")
CITY_CENTRE = Phrase("city-centre", "Figures cannot stop in a city centre.")
OCCUPIED = Phrase("occupied", "A marker is on that square.")


@rule
def figure_placement_refusal(g: Context, seat: int, square: str, count: int) -> Refusal:
    """Return why ``count`` more of a seat's figures may not be placed on ``square``, or None.

    Applies to figures that are placed or pushed; ``routes`` judges moves. Enemy figures are not
    checked.
    """
    ground = explored_squares(g).get(square)
    if ground is None:
        return UNEXPLORED
    if square in territory(g).centres:
        return CITY_CENTRE
    if (marker := markers(g).get(square)) and not marker.stays:
        return OCCUPIED
    if ground.water and not permitted(g, seat, Permission.STOP_ON_WATER):
        return WATER
    if len(figures_on(g, seat, square)) + count > quantity(g, seat, Quantity.STACKING_LIMIT):
        return STACKING_LIMIT
    return None


def room_for(g: Context, seat: int, square: str, count: int = 1) -> bool:
    """Say whether so many figures can be set down on a square with no encounter."""
    return (
        square not in enemies(g, seat) and figure_placement_refusal(g, seat, square, count) is None
    )


def _note_scouts(g: Context, seat: int, square: str) -> None:
    """Note whether a scout is still on a square that it has sent to a city."""
    state = g.state
    for each in state.gathered:
        if each.square == square and each.seat == seat and each.manned:
            kinds = gathering_kinds(g, seat)
            manned = any(figure.kind in kinds for figure in figures_on(g, seat, square))
            state.gathered = (*without(state.gathered, each), replace(each, manned=manned))


def add_figure(
    g: Context, seat: int, kind: FigureKind, square: str, *, moved: bool = False
) -> None:
    """Put a figure from the supply on the map."""
    figure = Figure(kind=kind, square=square, status="moved" if moved else "ready", new=True)
    g.state.players[seat].figures += (figure,)
    _note_scouts(g, seat, square)
    g.emit(events.PiecePlaced(seat=seat, item=f"figure:{kind}", square=square))


def _without_all(figures: tuple[Figure, ...], gone: Iterable[Figure]) -> tuple[Figure, ...]:
    left = [*figures]
    for figure in gone:
        left.remove(figure)
    return tuple(left)


def remove_figures(g: Context, seat: int, figures: Sequence[Figure]) -> None:
    """Return figures of one square to their owner's supply."""
    if figures:
        player, square = g.state.players[seat], figures[0].square
        player.figures = _without_all(player.figures, figures)
        _note_scouts(g, seat, square)
        kinds = tuple(figure.kind for figure in figures)
        g.emit(events.FiguresRemoved(seat=seat, figures=kinds, square=square))


def set_status(
    g: Context, seat: int, figures: Sequence[Figure], status: Literal["ready", "moving", "moved"]
) -> None:
    """Record how far figures are with this turn's move."""
    player = g.state.players[seat]
    player.figures = (
        *_without_all(player.figures, figures),
        *[replace(f, status=status) for f in figures],
    )


def move_figures(g: Context, seat: int, figures: Sequence[Figure], square: str) -> list[Figure]:
    """Set figures of one square down on another, and return them as they now are."""
    player, origin = g.state.players[seat], figures[0].square
    moved = [replace(figure, square=square) for figure in figures]
    player.figures = (*_without_all(player.figures, figures), *moved)
    _note_scouts(g, seat, origin)
    _note_scouts(g, seat, square)
    kinds = tuple([figure.kind for figure in figures])
    g.emit(events.FiguresMoved(seat=seat, figures=kinds, origin=origin, square=square))
    return moved
