"""Where the bot puts its metropolis, and when it fortifies a city."""

from math import fsum

from civcore.civ2010.actions import Done, Go
from civcore.civ2010.bot import Position

from ..model.components import CityMarker, Metropolis

CAPITAL = 0
_RESOURCE_WORTH = 4.0
_THREAT_RANGE = 4
"""An opposing army within so many squares threatens a city."""


def metropolis_worth(p: Position, metropolis: str) -> float:
    """Return the worth of a kind of metropolis."""
    return p.worth(*p.rules.all(Metropolis)[metropolis].effects)


def _square_worth(p: Position, square: str) -> float:
    """Return the worth of a square in the outskirts, which is nothing while it is unexplored."""
    explored = p.view.squares.get(square)
    if explored is None:
        return 0.0
    return p.icons_worth(p.icons(square)) + (_RESOURCE_WORTH if explored.resource else 0.0)


def site_worth(p: Position, square: str) -> float:
    """Return the worth of the squares around a city centre."""
    return fsum(_square_worth(p, each) for each in p.rules.grid.around[square])


def growth_worth(p: Position, square: str) -> float:
    """Return the worth of the capital's outskirts, were it to grow onto a square."""
    outskirts = p.rules.grid.outskirts((*p.cities[CAPITAL].centres, square))
    return fsum(_square_worth(p, each) for each in outskirts)


def _is_threatened(p: Position, centre: str) -> bool:
    return any(
        figure.kind == "army" and p.distance(figure.square, centre) <= _THREAT_RANGE
        for seat in p.opponents
        for figure in p.view.players[seat].figures
    )


def centre_to_fortify(p: Position, square: str) -> str | None:
    """Return the centre, beside a square, of a threatened city that has no marker, or None."""
    beside = p.rules.grid.beside[square]
    own = {marker.ref for marker in p.rules.all(CityMarker).values()}
    bare = [city for city in p.cities.values() if own.isdisjoint(city.markers)]
    centres = [centre for city in bare for centre in city.centres]
    return next((each for each in centres if each in beside and _is_threatened(p, each)), None)


def rate_disbanding(p: Position, action: Go | Done) -> float | None:
    """Rate a step into the seat's own city, or a stop there. Return None for any other move.

    A move that ends there disbands the group, which is only worth it to fortify against a threat.
    """
    group = [figure for figure in p.me.figures if figure.status == "moving"]
    square = action.square if isinstance(action, Go) else group[0].square
    if all(square not in city.centres for city in p.cities.values()):
        return None
    lone_army = [figure.kind for figure in group] == ["army"]
    neighbours = p.rules.grid.beside[square]
    if lone_army and any(centre_to_fortify(p, each) == square for each in neighbours):
        return 10.0
    ends_the_move = isinstance(action, Done) or p.asked.get("left") == 1
    return -10.0 if ends_the_move else None
