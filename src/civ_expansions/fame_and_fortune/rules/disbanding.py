"""Disbanding figures in a city, for a fortification or a caravan."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from civcore.civ2010 import Boost, City, toolkit
from civcore.civ2010.actions import Accept
from civcore.civ2010.events import BattleWon, MoveEnded
from civcore.civ2010.toolkit import (
    DEFENDER,
    CityAction,
    CityNumber,
    Context,
    FigureKind,
    Routes,
    Square,
    action_refusal,
    add_production,
    cities_of,
    city_of,
    defended_city,
    figures_on,
    remove_figures,
    territory,
    update_city,
    without,
)
from civcore.engine import (
    Action,
    Amendment,
    Message,
    Offer,
    Phrase,
    Question,
    Refusal,
    SeatNumber,
    Step,
    after,
)
from civcore.toolkit import ACCEPT, DECLINE, DONE

from .. import events
from ..model.components import CityMarker, CityMarkerId

NO_CARAVAN = Phrase("no-caravan", "That city has no caravan.")
WRONG_MARKER = Phrase("wrong-city-marker", "The city has that marker, or no such figure left it.")
_DISBAND = Phrase("disband", "Stop on {square} and disband")
_HALTED_FIGURES = Phrase("spends-halted-figures", "The figures halted on {square}")
_MARKER = Phrase("spends-city-marker", "The {marker:name} of the city on {centre}")
_MARKER_REPLACED = Phrase("replaces-city-marker", "The city loses its {marker:name}.")


def marker_of(g: Context, city: City | None) -> CityMarker | None:
    """Return the one fortification or caravan that a city can have, or None."""
    for ref in city.markers if city else ():
        card = g.rules.cards[ref]
        if isinstance(card, CityMarker):
            return card
    return None


def _discard_marker(g: Context, city: City) -> City:
    """Discard a city's fortification or caravan, if any, and return the city as it then is."""
    marker = marker_of(g, city)
    if marker is None:
        return city
    bare = replace(city, markers=without(city.markers, marker.ref))
    update_city(g, city, bare)
    g.emit(events.CityMarkerDiscarded(seat=city.seat, marker=marker.id, centre=city.centres[0]))
    return bare


def _place_marker(g: Context, city: City, marker: str) -> None:
    """Put a fortification or a caravan on a city, in place of any that it has."""
    bare = _discard_marker(g, city)
    update_city(g, bare, replace(bare, markers=(*bare.markers, f"{CityMarker.kind}:{marker}")))
    g.emit(events.CityMarkerPlaced(seat=city.seat, marker=marker, centre=city.centres[0]))


def _allow_stopping_in_own_cities(
    inner: Callable[[Context, int, str, int, int], Routes],
    g: Context,
    seat: int,
    origin: str,
    armies: int,
    scouts: int,
) -> Routes:
    """Return a group's routes, which may end on its own city centres, with a warning."""
    routes = inner(g, seat, origin, armies, scouts)
    for city in cities_of(g, seat):
        for centre in city.centres:
            routes.verdicts[centre] = None
            if centre not in g.state.locked:
                routes.endings[centre] = _DISBAND
                routes.given_up_on.add(centre)
    return routes


def _disband(g: Context, seat: int, square: str) -> None:
    """Remove the figures that have stopped on a city centre, and offer the marker they leave."""
    figures = [figure for figure in figures_on(g, seat, square) if figure.status == "moved"]
    remove_figures(g, seat, figures)
    city = territory(g).centres[square]
    kinds = sorted({figure.kind for figure in figures})
    g.then(LeaveMarker(seat, city.number, tuple(kinds)))


def _disband_in_own_city(g: Context, move: MoveEnded) -> None:
    """Disband a group whose move has ended on one of its own city centres."""
    city = territory(g).centres.get(move.square)
    if city is None or city.seat != move.seat:
        return
    if move.square in g.state.locked:
        g.then(DisbandHalted(move.seat, move.square))
    else:
        g.then(Disband(move.seat, move.square))


class Disband(Step):
    """A group that has stopped on its own city centre leaves the map."""

    known_as = "disbanding"
    seat: SeatNumber
    square: Square

    def run(self, g: Context) -> None:
        _disband(g, self.seat, self.square)


class DisbandHalted(Question):
    """Disbanding is voluntary, so figures that a lock has halted in a city may wait there."""

    known_as = "disbanding"
    text = "Disband the figures halted on {square}?"
    square: Square

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DECLINE, ACCEPT)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, Accept):
            return [g.say(_HALTED_FIGURES, square=self.square)]
        return action.spends(g, seat)

    def answer(self, g: Context, action: Action) -> None:
        if isinstance(action, Accept):
            _disband(g, self.seat, self.square)


class PlaceCityMarker(Action):
    """Fortify the city in which an army disbanded, or send a caravan with a scout."""

    text = "Leave a {marker:words} marker"
    marker: CityMarkerId


class LeaveMarker(Question):
    """The choice of a marker that one of the disbanded ``figures`` can leave, or of none."""

    known_as = "disbanding"
    text = "Leave a marker in the city? It replaces any other."
    city: CityNumber
    figures: tuple[FigureKind, ...]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        current = marker_of(g, city_of(g, seat, self.city))
        placements = [
            PlaceCityMarker(marker.id)
            for marker in g.rules.components[CityMarker.kind].values()
            if isinstance(marker, CityMarker)
            if marker.left_by in self.figures and marker != current
        ]
        return (DONE, *placements)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return WRONG_MARKER if isinstance(action, PlaceCityMarker) else None

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        current = marker_of(g, city_of(g, seat, self.city))
        if current and isinstance(action, PlaceCityMarker):
            return [g.say(_MARKER_REPLACED, marker=current.ref)]
        return action.warns(g, seat)

    def answer(self, g: Context, action: Action) -> None:
        if isinstance(action, PlaceCityMarker) and (city := city_of(g, self.seat, self.city)):
            _place_marker(g, city, action.marker)


class SpendCaravan(CityAction):
    """Discard a city's caravan to add to its production action. This is no action itself."""

    known_as = "caravan"
    text = "Spend the caravan of the city on {centre}"

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        return [cls(city.number) for city in cities_of(g, seat) if city.markers]

    def refusal(self, g: Context, seat: int) -> Refusal:
        marker = marker_of(g, city_of(g, seat, self.city))
        if marker is None or not marker.production:
            return NO_CARAVAN
        return action_refusal(g, seat, self.city)

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        city = city_of(g, seat, self.city)
        if city and (marker := marker_of(g, city)):
            yield g.say(_MARKER, marker=marker.ref, centre=city.centres[0])

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        return ()

    def perform(self, g: Context, seat: int) -> None:
        city = city_of(g, seat, self.city)
        if city and (marker := marker_of(g, city)):
            _discard_marker(g, city)
            boost = Boost(city=self.city, amount=marker.production, source=marker.ref)
            add_production(g, seat, boost)


def _spend_fortification(g: Context, won: BattleWon) -> None:
    """Discard the fortification of a city that has held against an attack."""
    city = defended_city(g, DEFENDER)
    marker = marker_of(g, city)
    if city and city.seat == won.seat and marker and marker.spent_by_defence:
        _discard_marker(g, city)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.routes.wrap(_allow_stopping_in_own_cities)
    yield after(MoveEnded, _disband_in_own_city)
    yield after(BattleWon, _spend_fortification)
