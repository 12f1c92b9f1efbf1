"""The ``heuristic`` bot, taught the expansion. It knows no component by its id."""

from civcore import Action
from civcore.civ2010 import AtOnce, Card, Modifier, Outcome, Quantity
from civcore.civ2010 import actions as base
from civcore.civ2010 import bot as base_bot
from civcore.civ2010.bot import Position
from civcore.civ2010.outcomes import Gain
from civcore.civ2010.toolkit import MAX_TRADE
from civcore.engine import Effect

from .. import actions as fame
from .. import outcomes as do
from ..model.components import GreatPersonCard, Investment, Privilege, Threshold
from ..model.keys import FamePermission
from . import cities

_BEFORE_CITY_ACTIONS = 100.0
"""A rating above any city action's, for what should help a city before it acts."""
_PRIVILEGE_WORTH: dict[str, float] = {
    FamePermission.CLOSE_OUTSKIRTS: 8.0,
    FamePermission.EVERY_GOVERNMENT: 12.0,
    FamePermission.GROW_CAPITAL: 24.0,
}


class HeuristicBot(base_bot.HeuristicBot):
    """Also grows its capital, invests, uses its great people and fortifies a threatened city."""

    def rate(self, position: Position, action: Action) -> float:
        p = position
        match action:
            case fame.Invest():
                coin_weight = 3 if p.plan.victory == "economic" else 0.7
                return _investment_worth(p, action.investment) - coin_weight * p.plan.coin
            case fame.PickInvestment():
                return _investment_worth(p, action.investment)
            case fame.Grow():
                outskirts = cities.growth_worth(p, action.square)
                metropolis = cities.metropolis_worth(p, action.metropolis)
                return _BEFORE_CITY_ACTIONS + outskirts + metropolis
            case fame.PickMetropolis():
                return cities.metropolis_worth(p, action.metropolis)
            case fame.KeepCard():
                card = p.rules.all(GreatPersonCard)[action.card]
                marker = p.rules.great_people[card.person]
                return p.worth(*card.effects) + p.icons_worth(marker.icons)
            case fame.TurnUp() | fame.SpendCaravan() | fame.PlaceCityMarker():
                return 2 * _BEFORE_CITY_ACTIONS
            case fame.StopAt():
                return action.space
            case fame.PickRow():
                return action.row
            case fame.Convert():
                wanted = "culture" if p.plan.culture > p.plan.trade else "trade"
                return action.amount if action.into == wanted else -action.amount
        rating = self._rate_base_action(p, action)
        return super().rate(p, action) if rating is None else rating

    def _rate_base_action(self, p: Position, action: Action) -> float | None:
        """Rate a base action to which the expansion gives another meaning, or return None."""
        placing_capital = p.view.phase == "set-up" and cities.CAPITAL not in p.cities
        source = p.rules.cards.get(str(p.asked.get("source")))
        match action:
            case base.Accept() if p.question == "may-turn-up":
                return 1.0
            case base.Accept() if p.question == "disband-halted":
                return -1.0
            case base.Accept() if _has_outcome(source, do.ArtsForTrade):
                return p.plan.trade - p.plan.culture
            case base.PickToken() if p.question == "choose-event":
                return -super().rate(p, action)
            case base.PickToken() if p.question == "discard-any":
                return 2.5 + super().rate(p, action)
            case base.PickSeat() if _has_outcome(source, do.GiveCoin):
                return -p.view.players[action.seat].coins
            case base.PickSquare() if placing_capital:
                return cities.site_worth(p, action.square)
            case base.Move(armies=1, scouts=0) if cities.centre_to_fortify(p, action.square):
                return 20.0
            case base.Go() | base.Done() if p.question == "travel":
                return cities.rate_disbanding(p, action)
        return None

    def worth(self, position: Position, part: Effect | Outcome) -> float:
        p, plan = position, position.plan
        match part:
            case Threshold() | do.LeavePlay():
                return 0.0
            case Privilege():
                return _PRIVILEGE_WORTH.get(part.permission, 5.0)
            case Modifier(quantity=Quantity.TRACK_CULTURE_COST):
                return -part.add * plan.culture * p.horizon
            case do.Repeat():
                sets = p.me.coins // part.every if part.per == "coins" else 1
                return part.times * sets * p.worth(part.do)
            case do.Provided():
                return p.worth(part.do) / 2
            case Gain(trade=trade) if trade > 9:
                # A large gain is kept until the dial has room for most of it.
                return (min(trade, MAX_TRADE - p.me.trade) - 15) * plan.trade
            case do.GiveCoin():
                return -plan.coin
            case do.DiscardCoins():
                return 1.0 + max(p.view.players[seat].coins for seat in p.opponents) / 2
            case do.TakeEachResource() | do.Festival() | do.SafeExtraAction():
                return 8.0
            case do.FillPyramidSlot():
                return plan.tech
            case do.RaiseBonus():
                return part.amount * plan.strength
            case do.Reshape(to="forest"):
                return 2 * plan.production * p.horizon
            case do.ReplaceForce() | do.Regroup() | do.Circumnavigate() | do.SkipBattleTurn():
                return 0.0  # These are as likely to harm as to help, short of a search.
        return super().worth(p, part)


def _has_outcome(card: Card | None, outcome: type[Outcome]) -> bool:
    """Say whether one of a card's effects does an outcome of that class."""
    effects = card.effects if card else ()
    done = (each for effect in effects for each in getattr(effect, "do", ()))
    return any(isinstance(each, outcome) for each in done)


def _investment_worth(p: Position, investment: str) -> float:
    """Return one marker's share of the best threshold ahead on a card, and what investing earns."""
    card = p.rules.all(Investment)[investment]
    in_play = next((each for each in p.me.tableau if each.ref == card.ref), None)
    placed = in_play.counters if in_play else 0
    in_force = card.in_force(in_play, ()) if in_play else ()
    worth_now = p.worth(*(effect for effect in in_force if not isinstance(effect, AtOnce)))
    shares = [
        (p.worth(*effects) - worth_now) / (markers - placed)
        for markers, effects in card.levels.items()
        if markers > placed
    ]
    rewards = [each for each in p.effects if getattr(each, "event", None) == "coin-invested"]
    return max(shares, default=0.0) + p.worth(*rewards) / 1.5
