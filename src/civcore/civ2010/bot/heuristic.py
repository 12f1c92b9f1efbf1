"""The bot itself: it rates every legal action, and takes the best."""

from collections.abc import Callable
from copy import copy
from random import Random
from typing import Any

from civcore import Action, Bot
from civcore.engine import Effect, Offer, Ruleset
from civcore.toolkit import bot_named

from .. import actions
from ..game.entry import Seat
from ..model.effects import Outcome
from ..rules.combat.loot import Prize
from .plans import Planner
from .position import Position
from .ratings import bargains, cities, economy, forces, marching, targets
from .ratings.worth import effect_worth, outcome_worth


def _rate_great_person(p: Position, place: actions.PlaceGreatPerson) -> float:
    return cities.rate_placing(p, f"great-person:{place.person}", place.square)


def _rate_production(p: Position, produce: actions.Produce) -> float:
    return cities.rate_production(p, produce.item, produce.city, produce.rush)


def _rate_second(p: Position, second: actions.ProduceSecond) -> float:
    """Rate the second item of a split production, which is never worth rushing."""
    city = p.asked.get("city")
    worth = cities.item_worth(p, second.item, city if isinstance(city, int) else None)
    return -1.0 if second.rush else worth


def _rate_accepting(p: Position, accept: actions.Accept) -> float:
    if p.question == "adopt-at-once":
        return economy.rate_government(p, str(p.asked["government"]))
    return bargains.rate_accepting(p)


_RATINGS: dict[type[Action], Callable[[Position, Any], float]] = {
    actions.Accept: _rate_accepting,
    actions.AddAmount: bargains.rate_drafting,
    actions.AddToken: bargains.rate_drafting,
    actions.AdvanceCulture: lambda p, action: economy.rate_advance(p),
    actions.ChangeGovernment: lambda p, action: economy.rate_government(p, action.government),
    actions.Counter: lambda p, action: -1.0,
    actions.DevoteToArts: lambda p, action: cities.rate_arts(p, action.city),
    actions.Discover: lambda p, action: marching.rate_step(p, action.square),
    actions.FoundCity: lambda p, action: 50 + cities.site_worth(p, action.square),
    actions.Go: lambda p, action: marching.rate_step(p, action.square),
    actions.Harvest: lambda p, action: economy.resource_worth(p, action.resource),
    actions.Move: marching.rate_move,
    actions.PickCity: lambda p, pick: targets.rate_city(p, pick.city),
    actions.PickFigure: targets.rate_figure,
    actions.PickFront: lambda p, pick: targets.rate_front(p, pick.front),
    actions.PickItem: lambda p, pick: targets.rate_item(p, pick.item),
    actions.PickOption: lambda p, pick: targets.rate_option(p, pick.option),
    actions.PickResource: lambda p, pick: economy.resource_worth(p, pick.resource),
    actions.PickSeat: lambda p, pick: targets.rate_seat(p, pick.seat),
    actions.PickSquare: lambda p, pick: targets.rate_square(p, pick.square),
    actions.PickTech: lambda p, pick: economy.tech_worth(p, pick.tech),
    actions.PickToken: lambda p, pick: economy.rate_giving_up(p, pick.token),
    actions.PickUnit: lambda p, pick: p.rules.units[pick.unit].strength,
    actions.PlaceGreatPerson: _rate_great_person,
    actions.PlayUnit: forces.rate_unit,
    actions.Produce: _rate_production,
    actions.ProduceSecond: _rate_second,
    actions.ProposeDeal: lambda p, action: bargains.rate_proposing(p, action.partner),
    actions.Research: lambda p, action: economy.rate_research(p, action.tech),
    actions.SendOffer: bargains.rate_drafting,
    actions.SendSquare: lambda p, action: cities.rate_sending(p, action.square, action.city),
    actions.Use: targets.rate_use,
}


class HeuristicBot:
    """Pursues a victory by rules of thumb, from what its seat may know.

    It keeps nothing between decisions, so it can take over any seat at any time. To teach it an
    expansion, override :meth:`rate` and :meth:`worth`.
    """

    _planner: Callable[..., Any] | None = None
    """What ``easy`` and ``strong`` put in place of its own choice of a strategy."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        """Return the action that rates highest. ``rng`` breaks ties."""
        choices = seat.legal_actions()
        if len(choices) == 1:
            return choices[0]
        if not choices:
            raise ValueError(f"seat {seat.number} is not due to act")
        rated = self._rated(seat)
        best = max([rating for rating, _ in rated])
        return rng.choice([action for rating, action in rated if rating == best])

    def _rated(self, seat: Seat) -> list[tuple[float, Action]]:
        position = Position(seat, self.worth)
        if self._planner:
            position._strategy = self._planner(position.rules, position.view, position.seat)
        rated = [(self.rate(position, action), action) for action in position.actions]
        # An offer leaves the question pending, so a bad one spares the seat no bad answer.
        return [each for each in rated if each[0] >= 0 or not isinstance(each[1], Offer)] or rated

    def rate(self, position: Position, action: Action) -> float:
        """Return what a legal action gains, roughly in trade: for a city's, typically 5 to 20.

        ``Done`` rates 0, so an action below 0 is taken only when forced. An action of an unknown
        class also rates 0, which leaves it to chance.
        """
        if rating := _RATINGS.get(type(action)):
            return rating(position, action)
        return bargains.rate_prize(position, action) if isinstance(action, Prize) else 0.0

    def worth(self, position: Position, part: Effect | Outcome) -> float:
        """Return the worth, in trade, of having an effect from now on, or an outcome once.

        Techs, wonders, governments and abilities are all judged through this. A part of an
        unknown class is worth a little.
        """
        if isinstance(part, Outcome):
            return outcome_worth(position, part)
        return effect_worth(position, part)


def following(rules: Ruleset, planner: Planner) -> Bot:
    """Return ``heuristic``, as the expansions in play have taught it, with other strategies."""
    bot = bot_named(rules, "heuristic")
    if isinstance(bot, HeuristicBot):
        bot = copy(bot)
        bot._planner = planner
    return bot
