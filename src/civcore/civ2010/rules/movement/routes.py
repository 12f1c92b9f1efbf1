"""Where a group of figures can go."""

from civcore.engine import Phrase, Refusal, rule

from ...general.effects_in_force import effects_in_force
from ...general.figures import CITY_CENTRE, STACKING_LIMIT, UNEXPLORED, WATER
from ...general.map import enemies, explored_squares, markers, territory
from ...general.modifiers import quantity
from ...model.keys import Permission, Prohibition, Quantity
from ...model.ruleset import Context

NOT_ADJACENT = Phrase("not-adjacent", "Figures move one square at a time, never diagonally.")
LOCKED = Phrase("locked", "No figure can leave that square this turn.")
NO_CROSSING = Phrase("no-crossing", "Your figures cannot enter water.")
SCOUTS_BARRED = Phrase("scouts-barred", "Scouts cannot go there.")
CANNOT_ATTACK_CITIES = Phrase("cannot-attack-cities", "Your armies cannot attack cities.")


class Routes:
    """Where one group, which has not yet left ``origin``, can go and can stop."""

    def __init__(self, g: Context, seat: int, origin: str, armies: int, scouts: int) -> None:
        self.seat, self.origin, self.armies, self.scouts = seat, origin, armies, scouts
        self.verdicts: dict[str, Refusal] = {}
        """For plugins: squares where stopping is refused, or with None allowed, regardless."""
        self.endings: dict[str, Phrase] = {}
        """For plugins: the label of ending the move on a ``{square}``, where more comes of it."""
        self.given_up_on: set[str] = set()
        """For plugins: squares on which a group that stops leaves the map, for costs to say so."""
        state, effects = g.state, effects_in_force(g, seat)
        self._own_squares = [figure.square for figure in state.players[seat].figures]
        self._explored, self._markers = explored_squares(g), markers(g)
        self._enemies, self._centres = enemies(g, seat), territory(g).centres
        self._permits, self._forbids = effects.permits, effects.forbids
        self._locked, self._beside = state.locked, g.rules.grid.beside
        self._room = quantity(g, seat, Quantity.STACKING_LIMIT) - armies - scouts
        """How many of its own side's figures the group can join on a square."""

    def is_hostile(self, square: str) -> bool:
        """Say whether enemy figures, an enemy city or a marker that ends a move are there."""
        city, marker = self._centres.get(square), self._markers.get(square)
        return (
            square in self._enemies
            or bool(city and city.seat != self.seat)
            or bool(marker and marker.halts)
        )

    def engages(self, square: str) -> bool:
        """Say whether entering a square ends the move, because of what the group meets there."""
        return self.is_hostile(square) and Permission.FLY_OVER not in self._permits

    def halts(self, square: str) -> bool:
        """Say whether a group that enters a square can go no further."""
        return square in self._locked or self.engages(square)

    def _is_barred_water(self, square: str) -> bool:
        """Say whether a square is water on which the group may not stop."""
        return (
            self._explored[square].water
            and square not in self._centres
            and Permission.STOP_ON_WATER not in self._permits
        )

    def _scouts_refusal(self, square: str) -> Refusal:
        """Return why the marker on a square keeps the group's scouts out, or None."""
        marker = self._markers.get(square)
        if not self.scouts or marker is None or marker.scouts == "freely":
            return None
        if marker.scouts == "permitted" and Permission.SCOUTS_EXPLORE_HUTS in self._permits:
            return None
        return None if marker.scouts == "escorted" and self.armies else SCOUTS_BARRED

    def entry_refusal(self, square: str) -> Refusal:
        """Return why the group cannot even pass through a square, or None."""
        ground = self._explored.get(square)
        if ground is None:
            return UNEXPLORED
        if (
            ground.water
            and self._is_barred_water(square)
            and Permission.CROSS_WATER not in self._permits
        ):
            return NO_CROSSING
        if square != self.origin and self._own_squares.count(square) > self._room:
            return STACKING_LIMIT
        marker = self._markers.get(square)
        return self._scouts_refusal(square) if marker and not marker.halts else None

    def stop_refusal(self, square: str) -> Refusal:
        """Return why the group cannot end its move on a square, or None."""
        if square in self.verdicts:
            return self.verdicts[square]
        if self._explored[square].water and self._is_barred_water(square):
            return WATER
        if square not in self._centres and square not in self._enemies:
            return self._scouts_refusal(square) if square in self._markers else None
        city = self._centres.get(square)
        if city and city.seat == self.seat:
            return CITY_CENTRE
        if self.scouts:
            return SCOUTS_BARRED
        if city and Prohibition.ATTACK_CITIES in self._forbids:
            return CANNOT_ATTACK_CITIES
        return self._scouts_refusal(square)

    def can_finish(self, square: str, left: int) -> bool:
        """Say whether the group, on a square with ``left`` movement, can still end its move."""
        return self.stop_refusal(square) is None or self._can_go_on(square, left)

    def _can_go_on(self, square: str, left: int) -> bool:
        if not left or self.halts(square):
            return False
        return any(self.step_refusal(each, left) is None for each in self._beside[square])

    def step_refusal(self, square: str, left: int) -> Refusal:
        """Return why the group, with ``left`` movement, cannot enter a neighbouring square.

        It may enter a square on which it cannot stop, if it can go on to one where it can.
        """
        if refusal := self.entry_refusal(square):
            return refusal
        refusal = self.stop_refusal(square)
        return None if refusal is None or self._can_go_on(square, left - 1) else refusal

    def reach(self, left: int) -> dict[str, tuple[str, ...]]:
        """Return each square on which the group can end its move, with a shortest way there."""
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
        return {end: path for end, path in paths.items() if path and self.stop_refusal(end) is None}


@rule
def routes(g: Context, seat: int, origin: str, armies: int, scouts: int) -> Routes:
    """Return where a group can go. Wrap it to add to the ``verdicts`` of the result."""
    return Routes(g, seat, origin, armies, scouts)


@rule
def group_speed(g: Context, seat: int, armies: int, scouts: int) -> int:
    """Return how many squares a group of a seat's figures can move."""
    return quantity(g, seat, Quantity.TRAVEL_SPEED)
