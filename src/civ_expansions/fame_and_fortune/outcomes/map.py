"""Outcomes that change terrain, or move and raise figures."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from civcore.civ2010 import Modifier, Outcome, Play, Quantity, Ruleset
from civcore.civ2010.actions import Done, PickFigure, PickItem
from civcore.civ2010.events import MarkerTaken
from civcore.civ2010.outcomes import ChangeTerrain, FreeItem, GainBoon, Relocate
from civcore.civ2010.toolkit import (
    Context,
    FigureKind,
    Travel,
    add_figure,
    has_figure,
    in_range,
    markers,
    move_figures,
    picked_squares,
    quantity,
    room_for,
    square_picks,
    territory,
)
from civcore.engine import Action
from civcore.toolkit import memoized

_FIGURES: dict[str, FigureKind] = {"figure:army": "army", "figure:scout": "scout"}


def _has_figures(g: Context, square: str) -> bool:
    return any(figure.square == square for player in g.state.players for figure in player.figures)


def is_empty(g: Context, square: str) -> bool:
    """Whether a square holds no figure, city, piece or marker other than a disaster's."""
    where = territory(g)
    taken = square in where.centres or square in where.pieces or square in markers(g)
    return not taken and not _has_figures(g, square)


class Reshape(ChangeTerrain, kw_only=True):
    """An empty square of one of the terrains ``of`` turns ``to`` another."""

    under_markers: bool = False
    """Whether a hut, a village or a great person may be on it."""

    def describe(self) -> str:
        bare = "no figure, building or wonder" if self.under_markers else "nothing on it"
        return f"A square of {' or '.join(self.of)} with {bare} turns to {self.to}."

    def fits(self, g: Context, square: str) -> bool:
        if self.under_markers:
            return super().fits(g, square) and not _has_figures(g, square)
        return is_empty(g, square)


class Befriend(Outcome):
    """On taking a marker: gain a free unlocked unit, or a free figure on its square."""

    text = "Gain for free an unlocked unit, or a figure on this square that moves next turn."
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        room = isinstance(play.event, MarkerTaken) and room_for(g, play.seat, play.event.square)
        return [
            *FreeItem(kinds=("unit-type",)).options(g, play),
            *[
                PickItem(i)
                for i, kind in _FIGURES.items()
                if room and has_figure(g, play.seat, kind)
            ],
        ]

    def resolve(self, g: Context, play: Play) -> None:
        kind = _FIGURES.get(play.picked(PickItem)[0].item)
        if kind and isinstance(play.event, MarkerTaken):
            add_figure(g, play.seat, kind, play.event.square, moved=True)
        else:
            FreeItem().resolve(g, play)


class Regroup(Outcome):
    """Move some or all of your figures of one square to another on which you have a figure."""

    text = "Move any of your figures of one square to another square where you have a figure."

    def wants(self, g: Context, play: Play) -> bool:
        return True

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        seat, squares, chosen = play.seat, picked_squares(play), play.picked(PickFigure)
        figures = g.state.players[seat].figures
        manned = in_range(g, seat) & {figure.square for figure in figures}
        roomy = {square for square in manned if room_for(g, seat, square)}
        if not squares:
            return square_picks(g, [origin for origin in manned if roomy - {origin}])
        if len(squares) == 1:
            return square_picks(g, roomy - {squares[0]})
        # Of figures that are alike, only one is offered.
        left: dict[object, Action] = {
            figure: PickFigure(seat, index)
            for index, figure in enumerate(figures)
            if figure.square == squares[0] and PickFigure(seat, index) not in chosen
        }
        if not left or not room_for(g, seat, squares[1], len(chosen) + 1):
            return ()
        return [Done(), *left.values()] if chosen else [*left.values()]

    def resolve(self, g: Context, play: Play) -> None:
        figures = g.state.players[play.seat].figures
        group = [figures[pick.index] for pick in play.picked(PickFigure)]
        move_figures(g, play.seat, group, picked_squares(play)[1])


@memoized(lambda g: (g.rules,))
def _outer_rim(rules: Ruleset) -> frozenset[str]:
    """The squares beside the table around the map. A hole in the map is not part of that."""
    places = {place: square for square, place in rules.grid.position.items()}
    rows, columns = (max(each) + 1 for each in zip(*places, strict=True))
    seen, edge = {(-1, -1)}, [(-1, -1)]
    while edge:
        row, column = edge.pop()
        for place in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if place not in seen and -1 <= place[0] <= rows and -1 <= place[1] <= columns:
                seen.add(place)
                if place not in places:
                    edge.append(place)
    return frozenset(square for place, square in places.items() if place in seen)


class Circumnavigate(Relocate):
    """Set your figures of one square on the map's outer rim down on an empty square of that rim."""

    text = (
        "Move all your figures of a square on the map's outer rim to an empty square on it; "
        "they move no more this turn."
    )

    def destinations(self, g: Context, play: Play, origin: str) -> Iterable[str]:
        rim = _outer_rim(g)
        return (square for square in rim if is_empty(g, square)) if origin in rim else ()


class DoubleSpeed(Outcome):
    """Your travel speed is doubled for the rest of the turn, for a group under way too."""

    text = "Your travel speed is doubled for the rest of the turn."

    def resolve(self, g: Context, play: Play) -> None:
        speed = quantity(g, play.seat, Quantity.TRAVEL_SPEED)
        GainBoon(effect=Modifier(quantity=Quantity.TRAVEL_SPEED, times=2)).resolve(g, play)
        if (travel := g.pending(Travel)) and travel.seat == play.seat:
            g.amend(travel, replace(travel, left=travel.left + speed))
