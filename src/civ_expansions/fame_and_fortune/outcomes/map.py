"""Outcomes that change terrain, or move and raise figures."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from civcore.civ2010 import Figure, Modifier, Outcome, Play, Quantity, Ruleset
from civcore.civ2010.actions import PickFigure, PickItem
from civcore.civ2010.events import MarkerTaken
from civcore.civ2010.outcomes import ChangeTerrain, FreeItem, GainBoon, Relocate
from civcore.civ2010.toolkit import (
    Context,
    FigureKind,
    Travel,
    add_figure,
    group_speed,
    has_figure,
    in_range,
    is_empty,
    move_figures,
    moving,
    picked_squares,
    room_for,
    square_picks,
)
from civcore.engine import Action, Message, Phrase
from civcore.toolkit import DONE, memoized

_FIGURE_KINDS: dict[str, FigureKind] = {"figure:army": "army", "figure:scout": "scout"}
_RESHAPE = Phrase(
    "outcome-reshape", "A square of {of:words.or} with nothing on it turns to {to:words}."
)
_RESHAPE_UNDER_MARKERS = Phrase(
    "outcome-reshape-under-markers",
    "A square of {of:words.or} with no figure, building or wonder turns to {to:words}.",
)


def _has_figures(g: Context, square: str) -> bool:
    """Say whether any player has a figure on a square."""
    return any(figure.square == square for player in g.state.players for figure in player.figures)


class Reshape(ChangeTerrain, kw_only=True):
    """An empty square of one of the terrains ``of`` turns ``to`` another."""

    under_markers: bool = False
    """Whether a hut, a village or a great person may be on it."""

    def in_words(self) -> Message:
        return (_RESHAPE_UNDER_MARKERS if self.under_markers else _RESHAPE)(of=self.of, to=self.to)

    def fits(self, g: Context, square: str) -> bool:
        if self.under_markers:
            return super().fits(g, square) and not _has_figures(g, square)
        return is_empty(g, square)


class Befriend(Outcome):
    """On taking a marker: gain a free unlocked unit, or a free figure on its square."""

    text = "Gain for free an unlocked unit, or a figure on this square that moves next turn."
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        picks = list(FreeItem(kinds=("unit-type",)).options(g, play))
        if isinstance(play.event, MarkerTaken) and room_for(g, play.seat, play.event.square):
            picks += [
                PickItem(item)
                for item, kind in _FIGURE_KINDS.items()
                if has_figure(g, play.seat, kind)
            ]
        return picks

    def resolve(self, g: Context, play: Play) -> None:
        kind = _FIGURE_KINDS.get(play.picked(PickItem)[0].item)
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
        """Offer the square to leave, then the square to join, then the figures one by one."""
        seat, squares = play.seat, picked_squares(play)
        occupied = in_range(g, seat) & {figure.square for figure in g.state.players[seat].figures}
        with_room = {square for square in occupied if room_for(g, seat, square)}
        if not squares:
            return square_picks(g, [origin for origin in occupied if with_room - {origin}])
        if len(squares) == 1:
            return square_picks(g, with_room - {squares[0]})
        origin, destination = squares
        return self._figure_picks(g, play, origin, destination)

    def _figure_picks(self, g: Context, play: Play, origin: str, destination: str) -> list[Action]:
        """Return the figures that may still join the group. Of those alike, only one is offered."""
        seat, chosen = play.seat, play.picked(PickFigure)
        unpicked: dict[Figure, Action] = {
            figure: PickFigure(seat, index)
            for index, figure in enumerate(g.state.players[seat].figures)
            if figure.square == origin and PickFigure(seat, index) not in chosen
        }
        if not unpicked or not room_for(g, seat, destination, len(chosen) + 1):
            return []
        return [DONE, *unpicked.values()] if chosen else [*unpicked.values()]

    def resolve(self, g: Context, play: Play) -> None:
        figures = g.state.players[play.seat].figures
        group = [figures[pick.index] for pick in play.picked(PickFigure)]
        _, destination = picked_squares(play)
        move_figures(g, play.seat, group, destination)


@memoized(lambda g: (g.rules,))
def _outer_rim(rules: Ruleset) -> frozenset[str]:
    """Return the squares on the map's outer edge. The edge of a hole in the map does not count."""
    squares = {place: square for square, place in rules.grid.position.items()}
    last_row = max(row for row, _ in squares)
    last_column = max(column for _, column in squares)
    # Spread over the bare table from a corner outside the map. Every square met is on the rim.
    corner = (-1, -1)
    reached, to_visit = {corner}, [corner]
    while to_visit:
        row, column = to_visit.pop()
        for place in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            near_the_map = -1 <= place[0] <= last_row + 1 and -1 <= place[1] <= last_column + 1
            if near_the_map and place not in reached:
                reached.add(place)
                if place not in squares:
                    to_visit.append(place)
    return frozenset(square for place, square in squares.items() if place in reached)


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
        kinds = [figure.kind for figure in moving(g, play.seat)]
        speed = group_speed(g, play.seat, kinds.count("army"), kinds.count("scout"))
        GainBoon(effect=Modifier(quantity=Quantity.TRAVEL_SPEED, times=2)).resolve(g, play)
        if (travel := g.pending(Travel)) and travel.seat == play.seat:
            g.amend(travel, replace(travel, left=travel.left + speed))
