"""Changes to the other city actions: Monarchy's ban, the navy's armies and cheaper units."""

from collections.abc import Callable, Iterator, Sequence

from civcore.civ2010 import Building, City, Wonder, toolkit
from civcore.civ2010.actions import DevoteToArts, Harvest, Produce
from civcore.civ2010.events import CityActionDeclared
from civcore.civ2010.toolkit import (
    CityAction,
    Context,
    Terms,
    cities_of,
    enemies,
    in_force,
    permitted,
    prohibited,
    total,
)
from civcore.engine import Amendment, Phrase, Refusal, after, forbid
from civcore.toolkit import OncePerTurn

from ..model.effects import UnitCostCap
from ..model.keys import WisdomPermission, WisdomProhibition, WisdomTally
from .building_program import StartProgram

REPEATED = Phrase("capital-action-repeated", "Your capital has taken that action this turn.")

_CAPITAL = 0
_SHIPYARD = "building:shipyard"
_CAPITAL_ACTED = OncePerTurn("capital-acted")
_ACTION_NAMES: dict[type[CityAction], str] = {
    Produce: "produce",
    DevoteToArts: "arts",
    Harvest: "harvest",
    StartProgram: "building-program",
}


def _note_capital_action(g: Context, declared: CityActionDeclared) -> None:
    """Note an action of the capital as it is declared, since a cancelled one counts as taken."""
    if declared.city == _CAPITAL:
        _CAPITAL_ACTED.use(g, declared.seat, declared.action)


def _repeat_refusal(g: Context, seat: int, action: CityAction) -> Refusal:
    """Refuse an action that the capital has taken this turn, where repeats are forbidden."""
    if action.city != _CAPITAL or _CAPITAL not in g.state.players[seat].acted:
        return None
    repeats = _CAPITAL_ACTED.is_used(g, seat, _ACTION_NAMES.get(type(action)))
    banned = repeats and prohibited(g, seat, WisdomProhibition.REPEAT_CAPITAL_ACTION)
    return REPEATED if banned else None


def _working_pieces(g: Context, city: City) -> list[str]:
    """Return the pieces in a city's outskirts that are not blockaded."""
    closed = {*city.centres, *enemies(g, city.seat)}
    return [piece.item for piece in city.pieces if piece.square not in closed]


def _add_shipyard_cities(
    inner: Callable[[Context, City, str], Sequence[str]], g: Context, city: City, kind: str
) -> Sequence[str]:
    """Return where a city's figure may go: with a navy, an army also by any own shipyard."""
    sites = inner(g, city, kind)
    if kind != "army" or not permitted(g, city.seat, WisdomPermission.ARMIES_AT_SHIPYARDS):
        return sites
    ports = [each for each in cities_of(g, city.seat) if _SHIPYARD in _working_pieces(g, each)]
    by_ports = [square for port in ports if port != city for square in inner(g, port, kind)]
    return [*sites, *by_ports]


def _cap_unit_cost(
    inner: Callable[[Context, int, str], Terms], g: Context, seat: int, item: str
) -> Terms:
    """Return an item's cost, with a unit's brought down to any cap."""
    terms = inner(g, seat, item)
    for source, cap in in_force(g, seat, UnitCostCap) if item.startswith("unit-type:") else ():
        terms = [*terms, (source, min(0, cap.cost - total(terms)))]
    return terms


def _count_developed_city(
    inner: Callable[[Context, int, str, str, City | None], int],
    g: Context,
    seat: int,
    name: str,
    source: str,
    city: City | None,
) -> int:
    """Count a city, or else each of a seat's, that has two different buildings or wonders."""
    if name != WisdomTally.DEVELOPED_CITY:
        return inner(g, seat, name, source, city)
    return sum(_is_developed(g, each) for each in ([city] if city else cities_of(g, seat)))


def _is_developed(g: Context, city: City) -> bool:
    pieces = [g.rules.cards[item] for item in {*_working_pieces(g, city)}]
    return sum(isinstance(piece, Building | Wonder) for piece in pieces) >= 2


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield after(CityActionDeclared, _note_capital_action)
    yield forbid(CityAction, _repeat_refusal)
    yield toolkit.figure_sites.wrap(_add_shipyard_cities)
    yield toolkit.item_cost.wrap(_cap_unit_cost)
    yield toolkit.count.wrap(_count_developed_city)
