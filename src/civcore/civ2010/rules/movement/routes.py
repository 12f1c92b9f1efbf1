"""Where a group of figures can go."""

from collections.abc import Mapping
from typing import NamedTuple

from civcore.engine import Phrase, Refusal, rule
from civcore.toolkit import memoized

from ...general.effects_in_force import effects_in_force
from ...general.figures import CITY_CENTRE, STACKING_LIMIT, UNEXPLORED, WATER
from ...general.map import enemies, explored_squares, markers, territory
from ...general.modifiers import quantity
from ...model.components import Marker
from ...model.keys import Permission, Prohibition, Quantity
from ...model.ruleset import Context, Ground
from ...model.state import City

NOT_ADJACENT = Phrase("not-adjacent", "Figures move one square at a time, never diagonally.")
LOCKED = Phrase("locked", "No figure can leave that square this turn.")
NO_CROSSING = Phrase("no-crossing", "Your figures cannot enter water.")
SCOUTS_BARRED = Phrase("scouts-barred", "Scouts cannot go there.")
PACIFIST = Phrase("cannot-attack-cities", "Your armies cannot attack cities.")


class _Surroundings(NamedTuple):
    land: Mapping[str, Ground]
    markers: Mapping[str, Marker]
    enemies: Mapping[str, int]
    centres: Mapping[str, City]
    notable: set[str]
    """The squares with a marker, an enemy figure or a city centre."""


@memoized(lambda g, seat: (explored_squares(g), markers(g), enemies(g, seat), territory(g).centres))
def _surroundings(
    explored: Mapping[str, Ground],
    marked: Mapping[str, Marker],
    hostile: Mapping[str, int],
    centres: Mapping[str, City],
) -> _Surroundings:
    return _Surroundings(explored, marked, hostile, centres, {*marked, *hostile, *centres})


class Routes:
    """Judges squares for one group, which has not yet left ``origin``."""

    def __init__(self, g: Context, seat: int, origin: str, armies: int, scouts: int) -> None:
        self.seat, self.origin, self.armies, self.scouts = seat, origin, armies, scouts
        self.verdicts: dict[str, Refusal] = {}
        """For plugins: squares where stopping is refused, or with None allowed, regardless."""
        self.endings: dict[str, Phrase] = {}
        """For plugins: the label of ending the move on a ``{square}``, where more comes of it."""
        state, own = g.state, effects_in_force(g, seat)
        self._friends = [figure.square for figure in state.players[seat].figures]
        around = _surroundings(g, seat)
        self._land, self._markers, self._enemies, self._centres, self._notable = around
        self._permits, self._forbids = own.permits, own.forbids
        self._locked, self._beside = state.locked, g.rules.grid.beside
        self._room = quantity(g, seat, Quantity.STACKING_LIMIT) - armies - scouts

    def is_hostile(self, square: str) -> bool:
        """Whether enemy figures, an enemy city or a marker that ends a move are there."""
        city, marker = self._centres.get(square), self._markers.get(square)
        return (
            square in self._enemies
            or bool(city and city.seat != self.seat)
            or bool(marker and marker.halts)
        )

    def engages(self, square: str) -> bool:
        """Whether entering a square ends the move."""
        return (
            square in self._notable
            and Permission.FLY_OVER not in self._permits
            and self.is_hostile(square)
        )

    def halts(self, square: str) -> bool:
        """Whether a group that enters a square can go no further."""
        return square in self._locked or self.engages(square)

    def _is_wet(self, square: str) -> bool:
        water = self._land[square].water
        return (
            water and square not in self._centres and Permission.STOP_ON_WATER not in self._permits
        )

    def _scouts_refusal(self, square: str) -> Refusal:
        marker = self._markers.get(square)
        if not self.scouts or marker is None or marker.scouts == "freely":
            return None
        if marker.scouts == "permitted" and Permission.SCOUTS_EXPLORE_HUTS in self._permits:
            return None
        return None if marker.scouts == "escorted" and self.armies else SCOUTS_BARRED

    def entry_refusal(self, square: str) -> Refusal:
        """Why the group cannot so much as pass through a square."""
        ground = self._land.get(square)
        if ground is None:
            return UNEXPLORED
        if ground.water and self._is_wet(square) and Permission.CROSS_WATER not in self._permits:
            return NO_CROSSING
        if square != self.origin and self._friends.count(square) > self._room:
            return STACKING_LIMIT
        marker = self._markers.get(square)
        return self._scouts_refusal(square) if marker and not marker.halts else None

    def stop_refusal(self, square: str) -> Refusal:
        """Why the group cannot end its move on a square."""
        if square in self.verdicts:
            return self.verdicts[square]
        if self._land[square].water and self._is_wet(square):
            return WATER
        if square not in self._notable:
            return None
        city = self._centres.get(square)
        if city and city.seat == self.seat:
            return CITY_CENTRE
        if self.scouts and (city or square in self._enemies):
            return SCOUTS_BARRED
        if city and Prohibition.ATTACK_CITIES in self._forbids:
            return PACIFIST
        return self._scouts_refusal(square)

    def can_finish(self, square: str, left: int) -> bool:
        """Whether the group, once on a square with so much movement left, can end its move."""
        return self.stop_refusal(square) is None or self._can_go_on(square, left)

    def _can_go_on(self, square: str, left: int) -> bool:
        if not left or self.halts(square):
            return False
        return any(self.step_refusal(each, left) is None for each in self._beside[square])

    def step_refusal(self, square: str, left: int) -> Refusal:
        """Why the group, with so much movement left, cannot step onto a neighbouring square."""
        if refusal := self.entry_refusal(square):
            return refusal
        refusal = self.stop_refusal(square)
        return None if refusal is None or self._can_go_on(square, left - 1) else refusal

    def reach(self, left: int) -> dict[str, tuple[str, ...]]:
        """Each square on which the group can end its move, with a shortest way there."""
        paths: dict[str, tuple[str, ...]] = {self.origin: ()}
        edge = [] if self.origin in self._locked else [self.origin]
        for _ in range(left):
            reached = []
            for square in edge:
                for each in self._beside[square]:
                    if each not in paths and self.entry_refusal(each) is None:
                        paths[each] = (*paths[square], each)
                        reached.append(each)
            edge = [square for square in reached if not self.halts(square)]
        return {s: path for s, path in paths.items() if path and self.stop_refusal(s) is None}


@rule
def routes(g: Context, seat: int, origin: str, armies: int, scouts: int) -> Routes:
    """The judge of a group's move. Wrap it to add to its ``verdicts``."""
    return Routes(g, seat, origin, armies, scouts)
