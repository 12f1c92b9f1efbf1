"""The questions that a front end or a bot asks. Every answer rests on what is public."""

from typing import cast

from msgspec import Struct

from civcore import IllegalAction
from civcore.engine import BAD_QUERY, Itemised, one_of
from civcore.toolkit import total

from ..general.map import cities_of, explored_squares, markers, territory
from ..general.modifiers import (
    BASE,
    apply_modifiers,
    coins,
    itemise_by_source,
    starting_value,
    trade_income,
)
from ..general.outskirts import city_yields
from ..model.ids import MAX_FIGURES
from ..model.key_types import QuantityName
from ..model.keys import QUANTITIES
from ..model.ruleset import Context
from ..model.state import City
from ..rules.city_management.city_actions import arts_yield
from ..rules.city_management.items import item_cost
from ..rules.city_management.production import production_yield
from ..rules.combat.strength import battle_hand_size, combat_bonus
from ..rules.movement.moves import Travel, moving, routes_of
from ..rules.movement.routes import group_speed, routes
from ..rules.research import FULL_PYRAMID, LEVELS, research_cost, researchable, slots_toward_victory
from ..rules.start_of_turn.cities import site_refusal, site_refusals
from ..rules.victory import COINS_TO_WIN, tie_break

_FIGURE_COUNTS = range(MAX_FIGURES + 1)


class CityYield(Struct, frozen=True, kw_only=True):
    """What a city gives this turn. ``culture`` is what devoting it to the arts would bring."""

    production: Itemised
    trade: Itemised
    culture: Itemised
    resources: tuple[str, ...]


class Progress(Struct, frozen=True):
    """How far a player has come toward a victory."""

    done: int
    needed: int


class Query:
    """Pure questions about the position as it was when this object was obtained."""

    def __init__(self, g: Context) -> None:
        self._g = g

    def _seat(self, seat: int) -> int:
        return one_of("seat", seat, range(self._g.rules.players))

    def _city(self, seat: int, number: int) -> City:
        cities = {city.number: city for city in cities_of(self._g, self._seat(seat))}
        return cities[one_of("city", number, cities)]

    def city_yield(self, seat: int, city: int) -> CityYield:
        """Return a city's production, trade, culture and resources."""
        g, found = self._g, self._city(seat, city)
        squares = city_yields(g, seat).by_city[city]
        return CityYield(
            production=itemise_by_source(g, production_yield(g, found)),
            trade=itemise_by_source(g, [(plot.shows, plot.icons.trade) for plot in squares]),
            culture=itemise_by_source(g, arts_yield(g, found)),
            resources=tuple(sorted({plot.resource for plot in squares if plot.resource})),
        )

    def trade_income(self, seat: int) -> Itemised:
        """Return the trade that a seat would collect."""
        return itemise_by_source(self._g, trade_income(self._g, self._seat(seat)))

    def price(self, seat: int, item: str) -> Itemised:
        """Return the production that an item, such as ``"wonder:colossus"``, costs a seat."""
        g, seat = self._g, self._seat(seat)
        item = str(one_of("item", item, g.rules.domains["item"]))
        return itemise_by_source(g, item_cost(g, seat, item))

    def combat_bonus(self, seat: int, city: int | None = None) -> Itemised:
        """Return a seat's combat bonus in the field, or in defence of one of its cities."""
        defended = None if city is None else self._city(seat, city)
        return itemise_by_source(self._g, combat_bonus(self._g, self._seat(seat), defended))

    def battle_hand_size(self, seat: int, armies: int = 1, city: int | None = None) -> Itemised:
        """Return how many units a seat draws with so many armies there, or defending a city."""
        defended = None if city is None else self._city(seat, city)
        one_of("number of armies", armies, _FIGURE_COUNTS)
        terms = battle_hand_size(self._g, self._seat(seat), armies, defended)
        return itemise_by_source(self._g, terms)

    def coins(self, seat: int) -> Itemised:
        """Return the coins on a seat's economy dial."""
        return itemise_by_source(self._g, coins(self._g, self._seat(seat)))

    def limit(self, seat: int, name: str) -> Itemised:
        """Return one of a seat's limits, or any quantity that a plugin has declared.

        Examples are ``travel-speed``, ``stacking-limit``, ``culture-hand-size`` and ``city-limit``.
        """
        starts = self._g.rules._starts
        limits = [each for each, start in starts.items() if start or each not in QUANTITIES]
        base = starting_value(self._g, self._seat(seat), one_of("limit", name, limits))
        terms = apply_modifiers(self._g, self._seat(seat), cast(QuantityName, name), [(BASE, base)])
        return itemise_by_source(self._g, terms)

    def reach(
        self, seat: int, square: str, armies: int, scouts: int = 0
    ) -> dict[str, tuple[str, ...]]:
        """Return the squares where a group could end a whole move, each with a shortest route."""
        g = self._g
        armies = one_of("number of armies", armies, _FIGURE_COUNTS)
        scouts = one_of("number of scouts", scouts, _FIGURE_COUNTS)
        if not armies + scouts:
            raise IllegalAction(BAD_QUERY(fault="a group needs at least one figure"))
        seat = self._seat(seat)
        origin = one_of("explored square", square, explored_squares(g))
        speed = group_speed(g, seat, armies, scouts)
        return routes(g, seat, origin, armies, scouts).reach(speed)

    def remaining_reach(self) -> dict[str, tuple[str, ...]]:
        """Return :meth:`reach` for the group that is being moved and the movement it has left."""
        travel = self._g.pending(Travel)
        group = moving(self._g, travel.seat) if travel else []
        if not travel or not group:
            return {}
        return routes_of(self._g, travel.seat, group).reach(travel.left)

    def city_sites(self, seat: int) -> tuple[str, ...]:
        """Return the squares on which a seat could found a city, given a figure and a marker."""
        g, seat = self._g, self._seat(seat)
        # Most squares fail on sight, so those are spared the rule.
        explored, around = explored_squares(g), g.rules.grid.around
        taken = (
            set()
            if site_refusal.is_amended(g) or site_refusals.is_amended(g)
            else {*territory(g).outskirts, *markers(g)}
        )
        likely = [square for square in explored if taken.isdisjoint(around[square])]
        sites = [square for square in likely if site_refusal(g, seat, square) is None]
        return tuple(g.rules.grid.sorted(sites))

    def researchable(self, seat: int) -> tuple[str, ...]:
        """Return the techs that a seat has the trade and the pyramid slot to research."""
        return tuple(researchable(self._g, self._seat(seat)))

    def research_cost(self, seat: int, level: int) -> Itemised:
        """Return the trade needed to research at a level."""
        terms = research_cost(self._g, self._seat(seat), one_of("level", level, LEVELS))
        return itemise_by_source(self._g, terms)

    def score(self, seat: int) -> Itemised:
        """Return a seat's tie-break total: its techs, culture spaces, coins and wonders."""
        return itemise_by_source(self._g, tie_break(self._g, self._seat(seat)))

    def progress(self, seat: int) -> dict[str, Progress]:
        """Return the progress toward each victory, by the name that ``result.reason`` gives it.

        Technology counts the slots filled of the 15 that a full pyramid needs.
        """
        g = self._g
        player, result = g.state.players[self._seat(seat)], g.state.result
        conquered = result is not None and result.reason == "military" and seat in result.winners
        return {
            "culture": Progress(player.culture_space, len(g.rules.track)),
            "technology": Progress(slots_toward_victory(player.pyramid), sum(FULL_PYRAMID)),
            "economic": Progress(total(coins(g, seat)), COINS_TO_WIN),
            "military": Progress(int(conquered), 1),
        }
