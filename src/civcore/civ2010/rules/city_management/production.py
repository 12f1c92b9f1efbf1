"""The production action: rushing with trade, and splitting it between two items."""

from collections.abc import Iterable
from itertools import starmap
from math import ceil

from civcore.engine import (
    Action,
    Candidates,
    Message,
    Phrase,
    Question,
    Refusal,
    SeatNumber,
    Step,
    rule,
)
from civcore.toolkit import DONE, OncePerTurn, Terms, total

from ... import events
from ...general.cards import recover
from ...general.effects_in_force import permitted
from ...general.map import city_of
from ...general.modifiers import apply_modifiers, quantity
from ...general.notices import amounts_spent
from ...general.outskirts import city_yields
from ...general.placement import BuildingSites, building_sites
from ...general.tokens import change_trade
from ...model.answers import city_centre
from ...model.components import MAX_ABILITIES
from ...model.ids import CityNumber, Count, Item
from ...model.keys import Permission, Quantity
from ...model.ruleset import Context
from ...model.state import Boost, City
from ..abilities.availability import ABILITY_USED, NOT_ENOUGH_TRADE
from .city_actions import (
    CityAction,
    action_refusal,
    extend_city_action,
    ready_cities,
    take_city_action,
)
from .items import (
    NOT_UNLOCKED,
    gain_item,
    item_warnings,
    pair_refusal,
    pair_warnings,
    prices,
    supply_refusal,
)

RUSH_TRADE = 3
"""The trade that one rush costs. What it buys is ``Quantity.RUSH_PRODUCTION``."""

NOT_ENOUGH_PRODUCTION = Phrase("not-enough-production", "That city lacks the production.")
NO_NEED_TO_RUSH = Phrase("no-need-to-rush", "That city can produce it without rushing.")
_PRODUCE = Phrase("produce", "Produce {item:name} in the city on {centre}")
_RUSH = Phrase("produce-rushed", "Produce {item:name} in the city on {centre}, for {trade} trade")
PRODUCTION_SPLIT = OncePerTurn("split-production")


@rule
def outskirts_production(g: Context, city: City) -> Terms:
    """Return the production on a city's squares, before any card adds to it."""
    squares = city_yields(g, city.seat).by_city[city.number]
    return [(square.shows, square.icons.production) for square in squares]


@rule
def production_yield(g: Context, city: City) -> Terms:
    """Return the production that a city has for its next action, before rushing."""
    terms = [*outskirts_production(g, city)]
    boosts = g.state.players[city.seat].boosts
    terms += [(each.source, each.amount) for each in boosts if each.city == city.number]
    return apply_modifiers(g, city.seat, Quantity.PRODUCTION, terms, city)


def add_production(g: Context, seat: int, boost: Boost) -> None:
    """Add production to a city's next production action this turn."""
    g.state.players[seat].boosts += (boost,)
    centre = city_centre(g, seat, boost.city)
    g.emit(events.ProductionAdded(seat=seat, centre=centre, amount=boost.amount))


class Budget:
    """Judges items against the production that a city has, and the trade that could add to it."""

    def __init__(self, g: Context, seat: int, number: int, production: int | None = None) -> None:
        city = city_of(g, seat, number)
        assert city is not None
        self._g, self._city = g, city
        self._production = total(production_yield(g, city)) if production is None else production
        self._per_rush = max(1, quantity(g, seat, Quantity.RUSH_PRODUCTION))
        self._prices = prices(g, seat)
        self._squares: BuildingSites | None = None
        self._trade = g.state.players[seat].trade

    def quote(self, item: str) -> tuple[int, int]:
        """Return the trade that rushing the item takes, and the production then left over."""
        shortfall = self._prices[item] - self._production
        rushes = ceil(shortfall / self._per_rush) if shortfall > 0 else 0
        return rushes * RUSH_TRADE, rushes * self._per_rush - shortfall

    def refusal(self, item: str, rush: bool) -> Refusal:
        if item not in self._prices:
            return NOT_UNLOCKED
        trade, _ = self.quote(item)
        if rush and not trade:
            return NO_NEED_TO_RUSH
        if trade and not rush:
            return NOT_ENOUGH_PRODUCTION
        if trade > self._trade:
            return NOT_ENOUGH_TRADE
        return self.supply_refusal(item)

    def affordable(self) -> list[tuple[str, bool]]:
        """Return each item that can be paid for, and whether that takes rushing."""
        own = self._production
        most = own + self._trade // RUSH_TRADE * self._per_rush
        return [(item, price > own) for item, price in self._prices.items() if price <= most]

    def supply_refusal(self, item: str) -> Refusal:
        """Return why the city cannot have an item even for free, or None."""
        if item in self._g.rules.improvements and self._squares is None:
            self._squares = building_sites(self._g, self._city)
        return supply_refusal(self._g, self._city, item, self._squares)

    def label(self, item: str) -> Message:
        trade, _ = self.quote(item)
        phrase = _RUSH if trade else _PRODUCE
        return self._g.say(phrase, item=item, centre=self._city.centres[0], trade=trade)

    def cost(self, item: str) -> list[Message]:
        """Return the item's price in production, and the trade that rushing it takes."""
        trade, _ = self.quote(item)
        return amounts_spent(self._g, production=self._prices[item], trade=trade)


def _production_of(g: Context, seat: int, number: int) -> int:
    city = city_of(g, seat, number)
    return total(production_yield(g, city)) if city else 0


def _may_split(g: Context, seat: int) -> bool:
    allowed = permitted(g, seat, Permission.SPLIT_PRODUCTION)
    return allowed and not PRODUCTION_SPLIT.is_used(g, seat)


class Produce(CityAction):
    """Produce one item. With ``rush``, trade makes up exactly what the city lacks."""

    known_as = "production"
    item: Item
    rush: bool = False

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        budgets = {city.number: Budget(g, seat, city.number) for city in ready_cities(g, seat)}
        affordable = [
            cls(city, item, rush)
            for city, budget in budgets.items()
            for item, rush in budget.affordable()
        ]
        return Candidates(affordable, lambda each: budgets[each.city].supply_refusal(each.item))

    def refusal(self, g: Context, seat: int) -> Refusal:
        refusal = action_refusal(g, seat, self.city)
        return refusal or Budget(g, seat, self.city).refusal(self.item, self.rush)

    def label(self, g: Context, seat: int) -> Message:
        return Budget(g, seat, self.city).label(self.item)

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        return [*super().spends(g, seat), *Budget(g, seat, self.city).cost(self.item)]

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        return item_warnings(g, seat, self.item, self.city)

    def perform(self, g: Context, seat: int) -> None:
        player = g.state.players[seat]
        trade, spare = Budget(g, seat, self.city).quote(self.item)
        change_trade(g, seat, -trade)
        boosts = tuple([each for each in player.boosts if each.city == self.city])
        player.boosts = tuple([each for each in player.boosts if each.city != self.city])
        if _may_split(g, seat):
            production = _production_of(g, seat, self.city)
            g.then(SplitProduction(seat, self.city, spare, self.item, production))
        step = Manufacture(
            seat=seat, city=self.city, item=self.item, spare=spare, announced_whole=True
        )
        refund = Refund(seat, trade, boosts)
        take_city_action(g, seat, self.city, "produce", step, subject=self.item, otherwise=[refund])


class Manufacture(Step, kw_only=True):
    """Gives the item of a production action that nobody has cancelled."""

    known_as = "production"
    seat: SeatNumber
    city: CityNumber
    item: Item
    spare: Count
    announced_whole: bool = False
    """False only in a format 1 save, where a second item was chosen after the first was made."""

    def run(self, g: Context) -> None:
        gain_item(g, self.seat, self.item, self.city)
        if not self.announced_whole and _may_split(g, self.seat):
            g.then(SplitProduction(self.seat, self.city, self.spare))


class Refund(Step):
    """Gives back what was spent on a production action that has been cancelled."""

    known_as = "refund"
    seat: SeatNumber
    trade: Count
    boosts: tuple[Boost, ...]
    split: bool = False
    """Whether it was for a second item, so that production can be split again this turn."""

    def run(self, g: Context) -> None:
        change_trade(g, self.seat, self.trade)
        if self.split:
            PRODUCTION_SPLIT.restore(g, self.seat)
        player = g.state.players[self.seat]
        for boost in self.boosts:
            marks = [ABILITY_USED.mark(boost.source, index) for index in range(MAX_ABILITIES)]
            player.used = tuple(mark for mark in player.used if mark not in marks)
            for token in boost.paid:
                recover(g, self.seat, token)


class ProduceSecond(Action):
    """Produce a second item out of what the first left over, rushing if need be."""

    item: Item
    rush: bool = False


class SplitProduction(Question):
    """Once a turn, a seat that may split production adds a second item to what it announces."""

    known_as = "production"
    text = "Produce a second item, with {spare} production left?"
    city: CityNumber
    spare: Count
    first: Item | None = None
    """The other item. None in a format 1 save, where that has been made already."""
    production: Count = 0
    """The city's own as the first item was chosen. What a card adds to it since is spare too."""

    def _budget(self, g: Context) -> Budget:
        added = _production_of(g, self.seat, self.city) - self.production if self.first else 0
        return Budget(g, self.seat, self.city, self.spare + max(0, added))

    def _pair_refusal(self, g: Context, second: str) -> Refusal:
        city = city_of(g, self.seat, self.city)
        return pair_refusal(g, city, self.first, second) if city and self.first else None

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        budget = self._budget(g)
        affordable = starmap(ProduceSecond, budget.affordable())
        in_supply = [each for each in affordable if not budget.supply_refusal(each.item)]
        return (DONE, *[each for each in in_supply if not self._pair_refusal(g, each.item)])

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, ProduceSecond):
            return None
        refusal = self._budget(g).refusal(action.item, action.rush)
        return refusal or self._pair_refusal(g, action.item)

    def label(self, g: Context, seat: int, action: Action) -> Message:
        if isinstance(action, ProduceSecond):
            return self._budget(g).label(action.item)
        return action.label(g, seat)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, ProduceSecond):
            return self._budget(g).cost(action.item)
        return action.spends(g, seat)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if not isinstance(action, ProduceSecond):
            return action.warns(g, seat)
        alone, city = item_warnings(g, seat, action.item, self.city), city_of(g, seat, self.city)
        return alone or (
            pair_warnings(g, city, self.first, action.item) if city and self.first else ()
        )

    def answer(self, g: Context, action: Action) -> None:
        if not isinstance(action, ProduceSecond):
            return
        seat, city, item = self.seat, self.city, action.item
        PRODUCTION_SPLIT.use(g, seat)
        trade, _ = self._budget(g).quote(item)
        change_trade(g, seat, -trade)
        step = Manufacture(seat=seat, city=city, item=item, spare=0, announced_whole=True)
        if self.first:
            extend_city_action(g, city, item, step, [Refund(seat, trade, (), split=True)])
        else:
            g.then(step)
