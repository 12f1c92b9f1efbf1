"""Outcomes on the map: city-states, villages, barbarians and migrations."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from civcore.civ2010 import Figure, Outcome, Play
from civcore.civ2010.actions import PickFigure
from civcore.civ2010.events import MarkerTaken
from civcore.civ2010.toolkit import (
    Context,
    barbarians_attack,
    explored_squares,
    in_range,
    is_empty,
    markers,
    move_figures,
    moving,
    opponents,
    picked_squares,
    place_marker,
    routes,
    square_picks,
    squares_within,
    territory,
)
from civcore.engine import Action, Message, Phrase

from .. import events
from ..rules.city_states import find_city_state

Steps = Annotated[int, Meta(ge=1, le=20)]
_VILLAGE = "village"
_BARBARIANS_ATTACK = Phrase(
    "looses-barbarians", "This starts a battle: the barbarians attack {defender:seat} on {square}."
)


def _is_between_moves(g: Context, play: Play) -> bool:
    return g.state.battle is None and not moving(g, play.seat)


class FindCityState(Outcome):
    """On taking a marker: the top city-state of the pile goes on its square."""

    text = "A city-state goes on this square."

    def resolve(self, g: Context, play: Play) -> None:
        if isinstance(play.event, MarkerTaken):
            find_city_state(g, play.seat, play.event.square)


class PlaceVillage(Outcome):
    """Put a face-down village on an empty square of land that is in no city's outskirts."""

    text = "Put a village on an empty square of land that is in no city's outskirts."
    picks = 1

    def possible(self, g: Context, play: Play) -> bool:
        return bool(g.state.decks[_VILLAGE].drawable)

    def _squares(self, g: Context) -> Iterator[str]:
        outskirts = territory(g).outskirts
        for square, ground in explored_squares(g).items():
            if not ground.water and square not in outskirts and is_empty(g, square):
                yield square

    def has_options(self, g: Context, play: Play) -> bool:
        return any(self._squares(g))

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        return square_picks(g, self._squares(g))

    def resolve(self, g: Context, play: Play) -> None:
        (square,) = picked_squares(play)
        place_marker(g, square, _VILLAGE)
        g.emit(events.VillagePlaced(play.seat, square))


class LooseBarbarians(Outcome, kw_only=True):
    """Barbarians, whom you play, attack an opponent's army or city near a village."""

    text = (
        "Barbarians of rank {rank} attack an opponent's army or city within {range} "
        "{range:square|squares} of a village, or of a village's icon. You play them."
    )
    picks = 1
    rank: Annotated[int, Meta(ge=1, le=9)]
    range: Steps

    def possible(self, g: Context, play: Play) -> bool:
        return _is_between_moves(g, play)

    def _targets(self, g: Context, seat: int) -> dict[str, int]:
        """Return each square that the barbarians can attack, with its defender."""
        icons = [square for square, it in explored_squares(g).items() if it.marker == _VILLAGE]
        villages = [square for square, marker in markers(g).items() if marker.id == _VILLAGE]
        near = squares_within(g, icons + villages, self.range) & in_range(g, seat)
        targets = {
            figure.square: opponent
            for opponent in opponents(g, seat)
            for figure in g.state.players[opponent].figures
            if figure.kind == "army" and figure.square in near
        }
        cities = [city for city in g.state.cities if city.seat != seat]
        return targets | {c.centres[0]: c.seat for c in cities if not near.isdisjoint(c.centres)}

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        return square_picks(g, self._targets(g, play.seat))

    def victims(self, g: Context, play: Play) -> Iterable[int]:
        return [self._targets(g, play.seat)[square] for square in picked_squares(play)]

    def warns(self, g: Context, play: Play) -> Iterable[Message]:
        for square in picked_squares(play):
            defender = self._targets(g, play.seat)[square]
            yield g.say(_BARBARIANS_ATTACK, defender=defender, square=square)

    def resolve(self, g: Context, play: Play) -> None:
        (square,) = picked_squares(play)
        barbarians_attack(g, square, played_by=play.seat, rank=self.rank)


class ShiftFigure(Outcome):
    """Between moves, one of your figures goes to an empty square. It is not its move this turn."""

    text = (
        "Move one of your figures up to {steps} {steps:square|squares}, to an empty one. "
        "It may still move."
    )
    picks = 2
    steps: Steps

    def possible(self, g: Context, play: Play) -> bool:
        return _is_between_moves(g, play)

    def _destinations(self, g: Context, seat: int, figure: Figure) -> list[str]:
        armies = int(figure.kind == "army")
        reach = routes(g, seat, figure.square, armies, 1 - armies).reach(self.steps)
        return [square for square in reach if is_empty(g, square)]

    def _figures(self, g: Context, seat: int) -> Iterator[Action]:
        """Yield the figures that have somewhere to go. Of those alike, only the first."""
        figures = g.state.players[seat].figures
        for figure in dict.fromkeys(figures):
            if self._destinations(g, seat, figure):
                yield PickFigure(seat, figures.index(figure))

    def has_options(self, g: Context, play: Play) -> bool:
        return super().has_options(g, play) if play.picks else any(self._figures(g, play.seat))

    def _picked(self, g: Context, play: Play) -> Figure:
        return g.state.players[play.seat].figures[play.picked(PickFigure)[0].index]

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        if not play.picks:
            return [*self._figures(g, play.seat)]
        return square_picks(g, self._destinations(g, play.seat, self._picked(g, play)))

    def resolve(self, g: Context, play: Play) -> None:
        move_figures(g, play.seat, [self._picked(g, play)], picked_squares(play)[0])
