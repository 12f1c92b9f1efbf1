"""Changes to moving and exploring: a lone army's speed, and the Zulu's huts and villages."""

from collections.abc import Callable, Iterable, Iterator
from math import prod

from civcore.civ2010 import City, Modifier, Quantity, toolkit
from civcore.civ2010.actions import PickSquare
from civcore.civ2010.events import CityFounded
from civcore.civ2010.toolkit import (
    Context,
    Explore,
    Square,
    TakeMarker,
    figures_on,
    held_squares,
    in_force,
    markers,
    permitted,
    quantity,
    square_picks,
)
from civcore.engine import Action, Amendment, Message, Phrase, Question, after, instead
from civcore.toolkit import warnings_about

from ..model.components import CityState
from ..model.keys import WisdomPermission, WisdomQuantity, WisdomTally


def _speed_of_lone_army(
    inner: Callable[[Context, int, int, int], int], g: Context, seat: int, armies: int, scouts: int
) -> int:
    """Return a group's speed. What doubles travel speed doubles a lone army's bonus too."""
    speed = inner(g, seat, armies, scouts)
    bonus = quantity(g, seat, WisdomQuantity.LONE_ARMY_SPEED) if (armies, scouts) == (1, 0) else 0
    if not bonus:
        return speed
    modifiers = [each for _, each in in_force(g, seat, Modifier)]
    return speed + bonus * prod(m.times for m in modifiers if m.quantity == Quantity.TRAVEL_SPEED)


def _take_village_in_peace(g: Context, explore: Explore) -> bool:
    """Have an army take a village with no battle, if its owner may."""
    seat, square = explore.seat, explore.square
    has_army = any(figure.kind == "army" for figure in figures_on(g, seat, square))
    if not has_army or markers(g)[square].id != "village":
        return False
    if peaceful := permitted(g, seat, WisdomPermission.TAKE_VILLAGES):
        g.then(TakeMarker(seat, square))
    return peaceful


def _no_warning_for_peace(
    inner: Callable[[Context, int, Action], Iterable[Message]],
    g: Context,
    seat: int,
    action: Action,
) -> Iterator[Message]:
    """Yield an action's warnings, but for a battle at a village that is taken without one."""
    for warning in inner(g, seat, action):
        is_battle = warning.code == "attacks-barbarians"
        at_village = is_battle and markers(g)[str(warning.params["square"])].id == "village"
        if not (at_village and permitted(g, seat, WisdomPermission.TAKE_VILLAGES)):
            yield warning


def _huts_around(g: Context, square: str) -> list[str]:
    marked = markers(g)
    return [s for s in g.rules.grid.around[square] if s in marked and marked[s].id == "hut"]


def _allow_founding_beside_huts(
    inner: Callable[[Context, int, str], Iterable[Phrase]], g: Context, seat: int, square: str
) -> Iterable[Phrase]:
    """Yield why a square is no site for a city. Huts around it are no reason, for some."""
    reasons = inner(g, seat, square)
    if not permitted(g, seat, WisdomPermission.FOUND_BESIDE_HUTS):
        return reasons
    marked = markers(g)
    is_clear = square not in marked or isinstance(marked[square], CityState)
    beside = [each for each in g.rules.grid.around[square] if each in marked]
    if is_clear and beside == _huts_around(g, square):
        return (reason for reason in reasons if reason.code != "site-by-marker")
    return reasons


def _explore_huts_beside(g: Context, founded: CityFounded) -> None:
    if _huts_around(g, founded.square):
        g.then(ExploreHuts(founded.seat, founded.square))


class ExploreHuts(Question):
    """The huts around a new city are explored, in the order that its founder picks."""

    known_as = "exploration"
    text = "Choose the next hut to explore."
    centre: Square

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return square_picks(g, _huts_around(g, self.centre))

    def answer(self, g: Context, action: PickSquare) -> None:
        g.then(TakeMarker(self.seat, action.square), self)


def _count_empty_water(
    inner: Callable[[Context, int, str, str, City | None], int],
    g: Context,
    seat: int,
    name: str,
    source: str,
    city: City | None,
) -> int:
    """Count the water squares of a seat's outskirts with nothing on them but its own figures."""
    if name != WisdomTally.EMPTY_WATER:
        return inner(g, seat, name, source, city)
    water = [terrain.ref for terrain in g.rules.terrains.values() if terrain.water]
    return sum(
        each.shows in water and each.square not in markers(g) for each in held_squares(g, seat)
    )


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.group_speed.wrap(_speed_of_lone_army)
    yield instead(Explore, _take_village_in_peace)
    yield warnings_about.wrap(_no_warning_for_peace)
    yield toolkit.site_refusals.wrap(_allow_founding_beside_huts)
    yield after(CityFounded, _explore_huts_beside)
    yield toolkit.count.wrap(_count_empty_water)
