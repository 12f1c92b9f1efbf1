"""The bot itself: it rates every legal action, and takes the best."""

from collections.abc import Callable
from random import Random
from typing import Any

from civcore import Action
from civcore.engine import Effect

from .. import actions as a
from ..game.entry import Seat
from ..model.effects import Outcome
from ..rules.combat.loot import Prize
from . import bargains, cities, economy, forces, marching, targets
from .position import Position
from .worth import effect_worth, outcome_worth


def _rate_token(p: Position, pick: a.PickToken) -> float:
    """A token is picked to be spent or discarded, so the least useful is best."""
    return -economy.token_worth(p, pick.token)


def _rate_second(p: Position, second: a.ProduceSecond) -> float:
    city = p.asked.get("city")
    worth = cities.item_worth(p, second.item, city if isinstance(city, int) else None)
    return -1.0 if second.rush else worth


def _rate_accepting(p: Position, accept: a.Accept) -> float:
    if p.question == "adopt-at-once":
        return economy.rate_government(p, str(p.asked["government"]))
    return bargains.rate_accepting(p)


_RATINGS: dict[type[Action], Callable[[Position, Any], float]] = {
    a.Accept: _rate_accepting,
    a.AdvanceCulture: lambda p, x: economy.rate_advance(p),
    a.ChangeGovernment: lambda p, x: economy.rate_government(p, x.government),
    a.DevoteToArts: lambda p, x: cities.city_yield(p, x.city).culture.total * p.plan.culture,
    a.Discover: lambda p, x: marching.rate_step(p, x.square),
    a.FoundCity: lambda p, x: 50 + cities.site_worth(p, x.square),
    a.Go: lambda p, x: marching.rate_step(p, x.square),
    a.Harvest: lambda p, x: economy.resource_worth(p, x.resource),
    a.Move: marching.rate_move,
    a.PickCity: lambda p, x: targets.rate_city(p, x.city),
    a.PickFigure: targets.rate_figure,
    a.PickFront: lambda p, x: targets.rate_front(p, x.front),
    a.PickItem: lambda p, x: targets.rate_item(p, x.item),
    a.PickOption: lambda p, x: targets.rate_option(p, x.option),
    a.PickResource: lambda p, x: economy.resource_worth(p, x.resource),
    a.PickSeat: lambda p, x: targets.rate_seat(p, x.seat),
    a.PickSquare: lambda p, x: targets.rate_square(p, x.square),
    a.PickTech: lambda p, x: economy.tech_worth(p, x.tech),
    a.PickToken: _rate_token,
    a.PickUnit: lambda p, x: p.rules.units[x.unit].strength,
    a.PlaceGreatPerson: lambda p, x: cities.rate_placing(p, f"great-person:{x.person}", x.square),
    a.PlayUnit: forces.rate_unit,
    a.Produce: lambda p, x: cities.rate_production(p, x.item, x.city, x.rush),
    a.ProduceSecond: _rate_second,
    a.Research: lambda p, x: economy.rate_research(p, x.tech),
    a.SendSquare: lambda p, x: cities.rate_sending(p, x.square, x.city),
    a.Use: targets.rate_use,
}
_BARGAINING = frozenset({a.ProposeDeal, a.Counter, a.AddAmount, a.AddToken, a.SendOffer})


class HeuristicBot:
    """Pursues a victory by rules of thumb, from what its seat may know.

    It keeps nothing between decisions, so it can take over any seat at any time. It answers
    deals, but proposes none. To teach it an expansion, override :meth:`rate` and :meth:`worth`.
    """

    def choose(self, seat: Seat, rng: Random) -> Action:
        """The action that rates highest. ``rng`` breaks ties."""
        actions = [each for each in seat.legal_actions() if type(each) not in _BARGAINING]
        if len(actions) == 1:
            return actions[0]
        if not actions:
            raise ValueError(f"seat {seat.number} is not due to act")
        position = Position(seat, self.worth)
        ratings = [self.rate(position, action) for action in actions]
        best = max(ratings)
        return rng.choice([each for each, r in zip(actions, ratings, strict=True) if r == best])

    def rate(self, position: Position, action: Action) -> float:
        """What a legal action gains, roughly in trade. A city's action is typically 5 to 20.

        ``Done`` rates 0, so an action below 0 is taken only when forced. An action of an unknown
        class also rates 0, which leaves it to chance.
        """
        if rating := _RATINGS.get(type(action)):
            return rating(position, action)
        return bargains.rate_prize(position, action) if isinstance(action, Prize) else 0.0

    def worth(self, position: Position, part: Effect | Outcome) -> float:
        """What an effect is worth to have from now on, or an outcome to happen once, in trade.

        Techs, wonders, governments and abilities are all judged through this. A part of an
        unknown class is worth a little.
        """
        if isinstance(part, Outcome):
            return outcome_worth(position, part)
        return effect_worth(position, part)
