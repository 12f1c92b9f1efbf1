"""The ``heuristic`` bot, taught the expansion. It knows no component by its id."""

from civcore import Action
from civcore.civ2010 import AtOnce, Card, Modifier, Outcome, Quantity
from civcore.civ2010 import actions as base
from civcore.civ2010 import bot as base_bot
from civcore.civ2010.bot import Position
from civcore.civ2010.outcomes import Gain
from civcore.civ2010.toolkit import MAX_TRADE
from civcore.engine import Effect

from .. import actions as a
from .. import outcomes as do
from ..model.components import GreatPersonCard, Investment, Metropolis, Privilege, Threshold

_FIRST = 100.0
"""What helps a city goes before that city's action."""
_THREAT_RANGE = 4
_PRIVILEGES = {"close-outskirts": 8.0, "every-government": 12.0, "grow-capital": 24.0}


class HeuristicBot(base_bot.HeuristicBot):
    """Also grows its capital, invests, uses its great people and fortifies a threatened city."""

    def rate(self, position: Position, action: Action) -> float:
        p = position
        match action:
            case a.Invest():
                dear = 3 if p.plan.victory == "economic" else 0.7
                return _marker_worth(p, action.investment) - dear * p.plan.coin
            case a.PickInvestment():
                return _marker_worth(p, action.investment)
            case a.Grow():
                return _FIRST + _growth_worth(p, action.square) + self._kind(p, action.metropolis)
            case a.PickMetropolis():
                return self._kind(p, action.metropolis)
            case a.KeepCard():
                card = p.rules.all(GreatPersonCard)[action.card]
                return p.worth(*card.effects) + p.icons_worth(
                    p.rules.great_people[card.person].icons
                )
            case a.TurnUp() | a.SpendCaravan() | a.PlaceCityMarker():
                return 2 * _FIRST
            case a.StopAt():
                return action.space
            case a.PickRow():
                return action.row
            case a.Convert():
                wanted = "culture" if p.plan.culture > p.plan.trade else "trade"
                return action.amount if action.into == wanted else -action.amount
        rating = self._rate_answer(p, action)
        return super().rate(p, action) if rating is None else rating

    def _kind(self, p: Position, metropolis: str) -> float:
        return p.worth(*p.rules.all(Metropolis)[metropolis].effects)

    def _rate_answer(self, p: Position, action: Action) -> float | None:
        """The base game's actions, where the expansion gives them another meaning."""
        source = p.rules.cards.get(str(p.asked.get("source")))
        match action:
            case base.Accept() if p.question == "may-turn-up":
                return 1.0
            case base.Accept() if p.question == "disband-halted":
                return -1.0
            case base.Accept() if _does(source, do.ArtsForTrade):
                return p.plan.trade - p.plan.culture
            case base.PickToken() if p.question == "choose-event":
                return -super().rate(p, action)
            case base.PickToken() if p.question == "discard-any":
                return 2.5 + super().rate(p, action)
            case base.PickSeat() if _does(source, do.GiveCoin):
                return -p.view.players[action.seat].coins
            case base.PickSquare() if p.view.phase == "set-up" and 0 not in p.cities:
                return _site_worth(p, action.square)
            case base.Move(armies=1, scouts=0) if _fort_beside(p, action.square):
                return 20.0
            case base.Go() | base.Done() if p.question == "travel":
                return _rate_disbanding(p, action)
        return None

    def worth(self, position: Position, part: Effect | Outcome) -> float:
        p, plan = position, position.plan
        match part:
            case Threshold() | do.LeavePlay():
                return 0.0
            case Privilege():
                return _PRIVILEGES.get(part.permission, 5.0)
            case Modifier(quantity=Quantity.TRACK_CULTURE_COST):
                return -part.add * plan.culture * p.horizon
            case do.Repeat():
                sets = p.me.coins // part.every if part.per == "coins" else 1
                return part.times * sets * p.worth(part.do)
            case do.Provided():
                return p.worth(part.do) / 2
            case Gain(trade=trade) if trade > 9:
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


def _does(card: Card | None, outcome: type[Outcome]) -> bool:
    effects = card.effects if card else ()
    return any(isinstance(each, outcome) for e in effects for each in getattr(e, "do", ()))


def _marker_worth(p: Position, investment: str) -> float:
    """One marker's share of the best threshold still ahead on a card."""
    card = p.rules.all(Investment)[investment]
    now = next((each for each in p.me.tableau if each.ref == card.ref), None)
    placed = now.counters if now else 0
    lasting = [e for e in card.in_force(now, ()) if not isinstance(e, AtOnce)] if now else []
    shares = [
        (p.worth(*effects) - p.worth(*lasting)) / (markers - placed)
        for markers, effects in card.levels.items()
        if markers > placed
    ]
    rewards = [e for e in p.effects if getattr(e, "event", None) == "coin-invested"]
    return max(shares, default=0.0) + p.worth(*rewards) / 1.5


def _square_worth(p: Position, square: str) -> float:
    ground = p.view.squares.get(square)
    return p.icons_worth(p.icons(square)) + 4.0 * bool(ground.resource) if ground else 0.0


def _site_worth(p: Position, square: str) -> float:
    return sum(_square_worth(p, each) for each in p.rules.grid.around[square])


def _growth_worth(p: Position, square: str) -> float:
    outskirts = p.rules.grid.outskirts((*p.cities[0].centres, square))
    return sum(_square_worth(p, each) for each in outskirts)


def _fort_beside(p: Position, square: str) -> str | None:
    """A centre, beside a square, of an unmarked city of the seat's that an army is nearing."""
    beside = p.rules.grid.beside[square]
    for city in p.cities.values():
        for centre in city.centres if not city.markers else ():
            if centre in beside and any(
                figure.kind == "army" and p.distance(figure.square, centre) <= _THREAT_RANGE
                for seat in p.opponents
                for figure in p.view.players[seat].figures
            ):
                return centre
    return None


def _rate_disbanding(p: Position, action: base.Go | base.Done) -> float | None:
    """A move that ends in one's own city disbands the group, which only a threat is worth."""
    group = [figure for figure in p.me.figures if figure.status == "moving"]
    square = action.square if isinstance(action, base.Go) else group[0].square
    if all(square not in city.centres for city in p.cities.values()):
        return None
    lone_army = [figure.kind for figure in group] == ["army"]
    if lone_army and any(_fort_beside(p, each) == square for each in p.rules.grid.beside[square]):
        return 10.0
    return -10.0 if isinstance(action, base.Done) or p.asked.get("left") == 1 else None
