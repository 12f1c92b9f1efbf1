"""The fourth city action, and how production is shared and doubled."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from civcore.civ2010 import City, toolkit
from civcore.civ2010.toolkit import (
    CityAction,
    CityNumber,
    Context,
    Manufacture,
    Terms,
    action_refusal,
    apply_modifiers,
    cities_of,
    city_of,
    permitted,
    ready_cities,
    take_city_action,
    total,
    update_city,
    without,
)
from civcore.engine import Action, Amendment, Phrase, Refusal, SeatNumber, Step, instead

from .. import events
from ..model.components import PROGRAM
from ..model.keys import WisdomPermission, WisdomQuantity

HAS_PROGRAM = Phrase("has-program", "That city has a building program already.")
_BEST_CITY = Phrase("best-city", "As much as your best city")


class StartProgram(CityAction):
    """Take a building program, which doubles the outskirts for the city's next production."""

    text = "Start a building program in the city on {centre}"

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        return [cls(city.number) for city in ready_cities(g, seat) if PROGRAM not in city.markers]

    def refusal(self, g: Context, seat: int) -> Refusal:
        city = city_of(g, seat, self.city)
        has_program = city is not None and PROGRAM in city.markers
        return action_refusal(g, seat, self.city) or (HAS_PROGRAM if has_program else None)

    def perform(self, g: Context, seat: int) -> None:
        take_city_action(g, seat, self.city, "building-program", GainProgram(seat, self.city))


class GainProgram(Step):
    """Gives the marker of a building program that nobody has cancelled."""

    known_as = "building-program"
    seat: SeatNumber
    city: CityNumber

    def run(self, g: Context) -> None:
        if city := city_of(g, self.seat, self.city):
            update_city(g, city, replace(city, markers=(*city.markers, PROGRAM)))
            g.emit(events.ProgramStarted(self.seat, city.centres[0]))


def _share_and_double(inner: Callable[[Context, City], Terms], g: Context, city: City) -> Terms:
    """Return the outskirts' production: the best city's under Communism, doubled by a program."""
    terms = inner(g, city)
    if permitted(g, city.seat, WisdomPermission.SHARE_PRODUCTION):
        best = max(total(inner(g, each)) for each in cities_of(g, city.seat))
        terms = [*terms, (_BEST_CITY, best - total(terms))]
    return apply_modifiers(g, city.seat, WisdomQuantity.OUTSKIRTS_PRODUCTION, [*terms], city)


def _use_program(g: Context, making: Manufacture) -> bool:
    """Discard a city's program as it produces, which then goes ahead as usual."""
    city = city_of(g, making.seat, making.city)
    if city and PROGRAM in city.markers:
        update_city(g, city, replace(city, markers=without(city.markers, PROGRAM)))
        g.emit(events.ProgramUsed(city.seat, city.centres[0]))
    return False


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.outskirts_production.wrap(_share_and_double)
    yield instead(Manufacture, _use_program)
