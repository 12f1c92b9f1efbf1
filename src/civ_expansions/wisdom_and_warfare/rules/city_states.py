"""City-states: finding them, controlling them, defending them and founding cities on them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from civcore.civ2010 import City, Icons, PlacedMarker, Ruleset, toolkit
from civcore.civ2010.actions import FoundCity, SendSquare
from civcore.civ2010.events import CityFounded
from civcore.civ2010.toolkit import (
    DEFENDER,
    Context,
    Encounter,
    SquareYield,
    Terms,
    change_culture,
    figures_on,
    markers,
)
from civcore.engine import Action, Amendment, Message, Phrase, Refusal, after, forbid
from civcore.toolkit import memoized, warnings_about

from .. import events
from ..model.components import CityState
from ..model.keys import WisdomTally

PILE = CityState.kind
"""The name of the deck of city-state markers."""
SERVES_CAPITAL = Phrase("city-state-not-sent", "A city-state serves your capital, and is not sent.")
_DEFENDED = Phrase("city-state-defence", "Defending a city-state")
_ABSORBED = Phrase("absorbs-city-state", "{city_state:name} leaves the game.")

_CAPITAL = 0
_DEFENCE_BONUS = 4
_CULTURE_FOR_ABSORBING = 3


def _set_out_pile(inner: Callable[[Context], None], g: Context) -> None:
    """Set the table, with the city-states face down on it."""
    inner(g)
    g.state.decks[PILE] = g.rules.deck(PILE, g.rules.all(CityState).values(), recycles=False)


@memoized(lambda g: (g.rules, g.state.markers))
def city_states(rules: Ruleset, placed: Sequence[PlacedMarker]) -> dict[str, CityState]:
    """Return the city-state on each square that has one."""
    kinds = {each.square: rules.markers[each.marker] for each in placed}
    return {square: kind for square, kind in kinds.items() if isinstance(kind, CityState)}


def controller(g: Context, square: str) -> int | None:
    """Return the seat whose figures are on a square. Under attack, that is the defender."""
    present = [seat for seat in range(g.rules.players) if figures_on(g, seat, square)]
    if len(present) > 1:
        battle = g.state.battle
        if battle and battle.square == square:
            return battle.sides[DEFENDER].owner
        # A group that is passing through, or arriving, takes nothing from those who hold it.
        arrival = g.pending(Encounter)
        if arrival and arrival.square == square:
            present = [seat for seat in present if seat != arrival.seat]
        present = [seat for seat in present if figures_on(g, seat, square)[0].status != "moving"]
    return present[0] if len(present) == 1 else None


def controlled(g: Context, seat: int) -> list[str]:
    """Return the squares of the city-states that a seat controls."""
    return [square for square in city_states(g) if controller(g, square) == seat]


def find_city_state(g: Context, seat: int, square: str) -> None:
    """Put the top marker of the pile on a square. One found by founding a city is absorbed."""
    found = g.draw(PILE)
    if found is None:
        return
    g.state.markers += (PlacedMarker(square=square, marker=found),)
    g.emit(events.CityStateFound(seat=seat, city_state=found, square=square))
    if not figures_on(g, seat, square):
        _absorb(g, seat, square)


def _absorb(g: Context, seat: int, square: str) -> None:
    """Take a city-state out of the game, for the culture that the founder of a city gains."""
    city_state = city_states(g)[square].id
    g.state.markers = tuple(each for each in g.state.markers if each.square != square)
    g.discard(PILE, city_state)
    g.emit(events.CityStateDestroyed(seat=seat, city_state=city_state, square=square))
    change_culture(g, seat, _CULTURE_FOR_ABSORBING)


def _absorb_under_new_city(g: Context, founded: CityFounded) -> None:
    if founded.square in city_states(g):
        _absorb(g, founded.seat, founded.square)


def _warn_of_absorbing(
    inner: Callable[[Context, int, Action], Iterable[Message]],
    g: Context,
    seat: int,
    action: Action,
) -> Iterator[Message]:
    yield from inner(g, seat, action)
    if isinstance(action, FoundCity) and action.square in city_states(g):
        yield g.say(_ABSORBED, city_state=city_states(g)[action.square].ref)


def _allow_founding_on_city_state(
    inner: Callable[[Context, int, str], Iterable[Phrase]], g: Context, seat: int, square: str
) -> Iterable[Phrase]:
    """Yield why a square is no site for a city. Its own city-state is no reason."""
    reasons = inner(g, seat, square)
    if square in city_states(g) and markers(g).keys().isdisjoint(g.rules.grid.around[square]):
        return (reason for reason in reasons if reason.code != "site-by-marker")
    return reasons


def _yields(g: Context, square: str) -> list[SquareYield]:
    """Return a city-state as outskirts. A wild icon is listed once for each resource."""
    marker = city_states(g)[square]
    wild = g.rules.market_resources if marker.wild else ()
    return [
        SquareYield(square=square, shows=marker.ref, icons=marker.icons),
        *[SquareYield(square=square, shows=marker.ref, icons=Icons(), resource=r) for r in wild],
    ]


def _add_city_states(
    inner: Callable[[Context, City], Sequence[SquareYield]], g: Context, city: City
) -> Sequence[SquareYield]:
    """Return a city's squares. A city-state hides its square, and serves its holder's capital."""
    squares, on_map = inner(g, city), city_states(g)
    if not on_map:
        return squares
    served = controlled(g, city.seat) if city.number == _CAPITAL else []
    uncovered = [each for each in squares if each.square not in on_map]
    return uncovered + [each for square in served for each in _yields(g, square)]


def _add_city_state_sites(
    inner: Callable[[Context, City, str], Sequence[str]], g: Context, city: City, kind: str
) -> Sequence[str]:
    """Return where a city's figure may go: the capital's also on its owner's city-states."""
    sites = inner(g, city, kind)
    if city.number != _CAPITAL or not city_states(g):
        return sites
    return [*sites, *[square for square in controlled(g, city.seat) if square not in sites]]


def _sending_refusal(g: Context, seat: int, sending: SendSquare) -> Refusal:
    return SERVES_CAPITAL if sending.square in city_states(g) else None


def _add_defence_bonus(
    inner: Callable[[Context, int, City | None], Terms], g: Context, seat: int, city: City | None
) -> Terms:
    """Return a seat's combat bonus, which is higher for armies attacked on a city-state."""
    terms, battle = inner(g, seat, city), g.state.battle
    if battle and battle.square in city_states(g) and battle.side_of(seat) == DEFENDER:
        return [*terms, (_DEFENDED, _DEFENCE_BONUS)]
    return terms


def _count_city_states(
    inner: Callable[[Context, int, str, str, City | None], int],
    g: Context,
    seat: int,
    name: str,
    source: str,
    city: City | None,
) -> int:
    if name == WisdomTally.CITY_STATES:
        return len(controlled(g, seat))
    return inner(g, seat, name, source, city)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.set_table.wrap(_set_out_pile)
    yield toolkit.site_refusals.wrap(_allow_founding_on_city_state)
    yield after(CityFounded, _absorb_under_new_city)
    yield warnings_about.wrap(_warn_of_absorbing)
    yield toolkit.city_squares.wrap(_add_city_states)
    yield toolkit.figure_sites.wrap(_add_city_state_sites)
    yield forbid(SendSquare, _sending_refusal)
    yield toolkit.combat_bonus.wrap(_add_defence_bonus)
    yield toolkit.count.wrap(_count_city_states)
