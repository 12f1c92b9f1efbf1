"""A city's action for the turn; devoting it to the arts, and harvesting."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec.structs import asdict, replace

from civcore.engine import Action, Message, Offer, Phrase, Refusal, SeatNumber, Step, rule, tag_of
from civcore.toolkit import OncePerTurn, Terms, total

from ... import events
from ...general.effects_in_force import effects_in_force, permitted
from ...general.map import cities_of, city_of
from ...general.modifiers import apply_modifiers, quantity
from ...general.notices import city_action_spent
from ...general.outskirts import city_yields
from ...general.tokens import change_culture, market_stock, take_resource
from ...model.answers import city_centre
from ...model.effects import Play, When
from ...model.ids import CAPITAL, CityNumber, ResourceId
from ...model.keys import Permission, Prohibition, Quantity
from ...model.ruleset import Context
from ...model.state import City
from ..abilities.timing import Announcement, announce
from ..abilities.using import perform
from ..phases import CityManagement
from ..start_of_turn.scouts import NO_SUCH_CITY

CAPITAL_IDLE = Phrase("capital-idle", "Your capital takes no action under this government.")
CITY_ACTED = Phrase("city-acted", "That city has had its action this turn.")
NO_ICON = Phrase("no-resource-icon", "That city has no {resource:words} left to harvest this turn.")
MARKET_EMPTY = Phrase("market-empty", "The market has no {resource:words} left.")

ICON_HARVESTED = OncePerTurn("harvested")
ICONS_RENEWED = OncePerTurn("regrowth")
"""Each time that it is used, every resource icon can be harvested once more this turn."""
_BOOST_UNUSED = Phrase(
    "extra-production-unused", "This does not use the {amount} extra production of that city."
)


@rule
def is_idle(g: Context, seat: int, city: int) -> bool:
    """Say whether a city is denied its usual action, as the capital is under anarchy."""
    return city == CAPITAL and Prohibition.CAPITAL_ACTION in effects_in_force(g, seat).forbids


def action_refusal(g: Context, seat: int, city: int) -> Refusal:
    """Return why a city cannot take an action, or None."""
    if city_of(g, seat, city) is None:
        return NO_SUCH_CITY
    if _has_action(g, seat, city):
        return None
    return CAPITAL_IDLE if is_idle(g, seat, city) else CITY_ACTED


def _has_action(g: Context, seat: int, city: int) -> bool:
    player = g.state.players[seat]
    left = 1 + player.extra_actions.count(city) - player.acted.count(city)
    if city == CAPITAL:
        left += quantity(g, seat, Quantity.CAPITAL_ACTIONS) - 1
    # An idle city loses its usual action, but keeps any extra ones.
    return left > 1 or (left == 1 and not is_idle(g, seat, city))


def ready_cities(g: Context, seat: int) -> list[City]:
    """Return the cities that have an action left."""
    return [city for city in cities_of(g, seat) if _has_action(g, seat, city.number)]


def take_city_action(
    g: Context,
    seat: int,
    city: int,
    action: str,
    *then: Step,
    subject: str | None = None,
    otherwise: Sequence[Step] = (),
) -> None:
    """Use up a city's action and declare it. The steps run unless it is cancelled."""
    g.state.players[seat].acted += (city,)
    centre = city_centre(g, seat, city)
    g.emit(
        events.CityActionDeclared(
            seat=seat, city=city, centre=centre, action=action, subject=subject
        )
    )
    announce(g, Announcement(what="city-action", seat=seat, then=then, otherwise=tuple(otherwise)))


def extend_city_action(
    g: Context, city: int, subject: str, then: Step, otherwise: Sequence[Step] = ()
) -> None:
    """Add to the city action that is being declared, so that it stands or falls as a whole."""
    action = g.pending(Announcement)
    assert action is not None
    whole = replace(action, then=(*action.then, then), otherwise=(*action.otherwise, *otherwise))
    g.amend(action, whole)
    seat, centre = action.seat, city_centre(g, action.seat, city)
    g.emit(events.CityActionExtended(seat=seat, city=city, centre=centre, subject=subject))


class CityAction(Offer):
    """The base of what a city can do with its action. Its ``text`` may name ``{centre}``."""

    known_as = "city-action"
    abstract: ClassVar[bool] = True
    questions = (CityManagement,)
    city: CityNumber

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        return [cls(city.number) for city in cities_of(g, seat)]

    def refusal(self, g: Context, seat: int) -> Refusal:
        return action_refusal(g, seat, self.city)

    def label(self, g: Context, seat: int) -> Message:
        centre = city_centre(g, seat, self.city)
        return g.say(Phrase(tag_of(type(self)), self.text), centre=centre, **asdict(self))

    def concerns(self, g: Context, seat: int) -> Iterable[str]:
        named = [each for each in super().concerns(g, seat) if not each.startswith("city:")]
        return (f"square:{city_centre(g, seat, self.city)}", *named)

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        yield city_action_spent(g, seat, self.city)

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        boosts = g.state.players[seat].boosts
        if amount := sum(boost.amount for boost in boosts if boost.city == self.city):
            yield g.say(_BOOST_UNUSED, amount=amount)


@rule
def arts_yield(g: Context, city: City) -> Terms:
    """Return the culture that a city gives when it is devoted to the arts."""
    squares = city_yields(g, city.seat).by_city[city.number]
    icons: Terms = [(square.shows, square.icons.culture) for square in squares]
    terms = apply_modifiers(g, city.seat, Quantity.ARTS, icons, city)
    if city.number == CAPITAL:
        return apply_modifiers(g, city.seat, Quantity.CAPITAL_ARTS, terms)
    return terms


class DevoteToArts(CityAction):
    """Gain a city's culture."""

    text = "Devote the city on {centre} to the arts"

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        return [cls(city.number) for city in ready_cities(g, seat)]

    def perform(self, g: Context, seat: int) -> None:
        take_city_action(g, seat, self.city, "arts", GainArts(seat, self.city))


class GainArts(Step):
    """Gives the culture of a city devoted to the arts."""

    known_as = "the-arts"
    seat: SeatNumber
    city: CityNumber

    def run(self, g: Context) -> None:
        if city := city_of(g, self.seat, self.city):
            culture = total(arts_yield(g, city))
            g.emit(events.ArtsDevoted(seat=self.seat, city=self.city, culture=culture))
            change_culture(g, self.seat, culture)


def harvestable(g: Context, seat: int, city: int) -> dict[str, str]:
    """Return each resource that a city can harvest, with a square whose icon is still unused."""
    by_city, used = city_yields(g, seat).by_city, g.state.players[seat].used
    shared = permitted(g, seat, Permission.SHARE_HARVESTS)
    renewals = used.count(ICONS_RENEWED.mark()) if used else 0
    return {
        each.resource: each.square
        for outskirts in (by_city.values() if shared else (by_city[city],))
        for each in outskirts
        if each.resource
        if not used or used.count(ICON_HARVESTED.mark(each.square)) <= renewals
    }


def harvest_resource(g: Context, seat: int, city: int, resource: str) -> None:
    """Take a resource for a city, using up one of its icons if a fresh one is left."""
    if square := harvestable(g, seat, city).get(resource):
        ICON_HARVESTED.use(g, seat, square)
    take_resource(g, seat, resource)


class Harvest(CityAction):
    """Take a resource from the market, for an icon in a city's outskirts."""

    text = "Harvest {resource:words} with the city on {centre}"
    resource: ResourceId

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        return [
            cls(city.number, resource)
            for city in ready_cities(g, seat)
            for resource in harvestable(g, seat, city.number)
            if market_stock(g, resource) > 0
        ]

    def refusal(self, g: Context, seat: int) -> Refusal:
        if refusal := action_refusal(g, seat, self.city):
            return refusal
        if self.resource not in harvestable(g, seat, self.city):
            return NO_ICON
        return MARKET_EMPTY if market_stock(g, self.resource) <= 0 else None

    def perform(self, g: Context, seat: int) -> None:
        step = GainHarvest(seat=seat, city=self.city, resource=self.resource, announced_whole=True)
        take_city_action(g, seat, self.city, "harvest", step, subject=f"resource:{self.resource}")


class GainHarvest(Step, kw_only=True):
    """Gives the resource of a harvest that nobody has cancelled."""

    known_as = "harvest"
    seat: SeatNumber
    city: CityNumber
    resource: ResourceId
    announced_whole: bool = False
    """False only in a format 1 save, where a second resource was chosen after the first."""

    def run(self, g: Context) -> None:
        seat = self.seat
        harvested = events.Harvested(seat=seat, city=self.city, resource=self.resource)
        g.emit(harvested)
        harvest_resource(g, seat, self.city, self.resource)
        missed = () if self.announced_whole else effects_in_force(g, seat).of(When)
        for source, when in missed:
            if when.event == "city-action-declared" and tag_of(type(when.do[0])) == "harvest-again":
                perform(g, Play(seat=seat, source=source, event=harvested), when.do)
