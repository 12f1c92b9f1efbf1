"""Disbanding figures in a city, for a fortification or a caravan."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from civcore.civ2010 import Boost, City, toolkit
from civcore.civ2010.actions import Accept, Decline, Done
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
from civcore.engine import Action, Amendment, Offer, Phrase, Question, Refusal, after

from .. import events
from ..model.components import CityMarker, CityMarkerId

NO_CARAVAN = Phrase("no-caravan", "That city has no caravan.")
WRONG_MARKER = Phrase("wrong-city-marker", "The city has that marker, or no such figure left it.")
_DISBAND = Phrase("disband", "Stop on {square} and disband")


def marker_of(g: Context, city: City | None) -> CityMarker | None:
    """The one fortification or caravan that a city can have."""
    cards = map(g.rules.cards.__getitem__, city.markers if city else ())
    return next((card for card in cards if isinstance(card, CityMarker)), None)


def _discard_marker(g: Context, city: City) -> City:
    marker = marker_of(g, city)
    if marker is None:
        return city
    bare = replace(city, markers=without(city.markers, marker.ref))
    update_city(g, city, bare)
    g.emit(events.CityMarkerDiscarded(seat=city.seat, marker=marker.id, centre=city.centres[0]))
    return bare


def _ways(
    inner: Callable[[Context, int, str, int, int], Routes],
    g: Context,
    seat: int,
    origin: str,
    armies: int,
    scouts: int,
) -> Routes:
    way = inner(g, seat, origin, armies, scouts)
    for city in cities_of(g, seat):
        for centre in city.centres:
            way.verdicts[centre] = None
            if centre not in g.state.locked:
                way.endings[centre] = _DISBAND
    return way


def _disband(g: Context, seat: int, square: str) -> None:
    figures = [each for each in figures_on(g, seat, square) if each.status == "moved"]
    remove_figures(g, seat, figures)
    city = territory(g).centres[square]
    g.then(LeaveMarker(seat, city.number, tuple(sorted({each.kind for each in figures}))))


def _stop_in_city(g: Context, move: MoveEnded) -> None:
    city = territory(g).centres.get(move.square)
    if city is None or city.seat != move.seat:
        return
    if move.square in g.state.locked:
        g.then(DisbandHalted(move.seat, move.square))
    else:
        _disband(g, move.seat, move.square)


class DisbandHalted(Question):
    """Disbanding is voluntary, so figures that a lock has halted in a city may wait there."""

    text = "Disband the figures halted on {square}?"
    square: Square

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (Decline(), Accept())

    def answer(self, g: Context, action: Action) -> None:
        if isinstance(action, Accept):
            _disband(g, self.seat, self.square)


class PlaceCityMarker(Action):
    """Fortify the city in which an army disbanded, or send a caravan with a scout."""

    text = "Leave a {marker} marker"
    marker: CityMarkerId


class LeaveMarker(Question):
    text = "Leave a marker in the city? It replaces any other."
    city: CityNumber
    figures: tuple[FigureKind, ...]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        there = marker_of(g, city_of(g, seat, self.city))
        kinds = [m for m in g.rules.all(CityMarker).values() if m.left_by in self.figures]
        return (Done(), *[PlaceCityMarker(kind.id) for kind in kinds if kind != there])

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return WRONG_MARKER if isinstance(action, PlaceCityMarker) else None

    def answer(self, g: Context, action: Action) -> None:
        if isinstance(action, PlaceCityMarker) and (city := city_of(g, self.seat, self.city)):
            city, marker = _discard_marker(g, city), action.marker
            ref = f"{CityMarker.kind}:{marker}"
            update_city(g, city, replace(city, markers=(*city.markers, ref)))
            g.emit(events.CityMarkerPlaced(seat=self.seat, marker=marker, centre=city.centres[0]))


class SpendCaravan(CityAction):
    """Discard a city's caravan to add to its production action. This is no action itself."""

    text = "Spend the caravan of the city on {centre}"

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        return [cls(city.number) for city in cities_of(g, seat) if city.markers]

    def refusal(self, g: Context, seat: int) -> Refusal:
        marker = marker_of(g, city_of(g, seat, self.city))
        return action_refusal(g, seat, self.city) if marker and marker.production else NO_CARAVAN

    def perform(self, g: Context, seat: int) -> None:
        city = city_of(g, seat, self.city)
        if city and (marker := marker_of(g, city)):
            _discard_marker(g, city)
            boost = Boost(city=self.city, amount=marker.production, source=marker.ref)
            add_production(g, seat, boost)


def _spend_fortification(g: Context, won: BattleWon) -> None:
    city = defended_city(g, DEFENDER)
    marker = marker_of(g, city)
    if city and city.seat == won.seat and marker and marker.spent_by_defence:
        _discard_marker(g, city)


def amendments() -> Iterator[Amendment]:
    yield toolkit.routes.wrap(_ways)
    yield after(MoveEnded, _stop_in_city)
    yield after(BattleWon, _spend_fortification)
