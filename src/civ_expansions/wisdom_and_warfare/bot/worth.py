"""What the expansion's effects and outcomes are worth to a seat, in trade."""

from civcore.civ2010 import Forbid, Modifier, Outcome, Permission, Permit, Quantity
from civcore.civ2010.bot import Position
from civcore.civ2010.outcomes import Gain
from civcore.engine import Effect

from .. import outcomes as do
from ..model.effects import AfterBattle, InDevelopedCities, SecondTech, StrongerUnits, UnitCostCap
from ..model.keys import WisdomPermission, WisdomProhibition, WisdomQuantity, WisdomTally
from . import cities, world

_CITY_ACTION = 7.0
_CULTURE_EVENT = 4.0
_SPARE_TECH = 5.0
"""A level of a tech, apart from its slot in the pyramid."""
_A_TURN_EXPLORING = 4.5
"""What an army finds in a turn while the map is new: about half a hut."""


def _unexplored_share(p: Position) -> float:
    return 1 - len(p.view.tiles) / len(p.rules.grid.slots)


def effect_worth(p: Position, effect: Effect) -> float | None:
    """Return the worth of having an effect from now on, or None for one that is not ours."""
    plan, turns = p.plan, p.horizon
    match effect:
        case InDevelopedCities():
            # A city either produces or devotes itself to the arts, so each counts in some turns.
            each = plan.culture if effect.quantity == Quantity.ARTS else plan.production
            return effect.add * each * 0.6 * turns * cities.developed_cities(p)
        case Modifier(quantity=WisdomQuantity.LONE_ARMY_SPEED):
            faster = effect.add / max(1, p.query.limit(p.seat, Quantity.TRAVEL_SPEED).total)
            finds = _A_TURN_EXPLORING * _unexplored_share(p) + plan.strength / 2
            return faster * finds * max(1, p.count("army")) * turns
        case Modifier(quantity=WisdomQuantity.GREAT_PEOPLE_TO_CHOOSE_FROM):
            return effect.add * (1 + 2 * plan.culture)
        case Modifier(quantity=WisdomQuantity.POLICY_LIMIT):
            return effect.add * 1.5 * turns
        case Modifier(quantity=Quantity.CAPITAL_ACTIONS):
            return effect.add * _CITY_ACTION * 0.6 * turns
        case Modifier(quantity=Quantity.COIN_TASK_CAP):
            return effect.add * plan.coin * (1 if p.me.coin_tokens else 0.2)
        case Permit(permission=WisdomPermission.SHARE_PRODUCTION):
            return cities.production_from_sharing(p) * plan.production * 0.6 * turns
        case Permit(permission=WisdomPermission.NEVER_TRUMPED):
            return 4 * plan.strength
        case Permit(permission=Permission.SCOUTS_EXPLORE_HUTS):
            return 3 * _unexplored_share(p)
        case Forbid(prohibition=WisdomProhibition.REPEAT_CAPITAL_ACTION):
            return -3.0
        case Forbid(prohibition=WisdomProhibition.POLICIES):
            return -2.0 * len(p.cities)
        case AfterBattle():
            return 3 * p.worth(*effect.do)
        case SecondTech():
            return max(0.0, plan.tech - effect.trade * plan.trade / 2) * turns / 3
        case StrongerUnits():
            return 2 * effect.strength * plan.strength
        case UnitCostCap():
            return 5 * plan.strength
    return None


def outcome_worth(p: Position, outcome: Outcome) -> float | None:
    """Return the worth of having an outcome happen once, or None for one that is not ours."""
    plan = p.plan
    match outcome:
        case Gain(per=WisdomTally.CITY_STATES):
            once = Gain(trade=outcome.trade, culture=outcome.culture, coins=outcome.coins)
            return p.worth(once) * (len(world.held(p)) // outcome.every)
        case do.LearnOfLevel():
            # A victory takes five techs of the first level, and one fewer of each above it.
            is_needed = len(p.me.pyramid[outcome.level - 1]) < 6 - outcome.level
            slot = plan.tech * (1 + outcome.level / 3) if is_needed else 0.0
            return slot + _SPARE_TECH * outcome.level
        case do.DrawSectionEvent():
            hand_size = p.query.limit(p.seat, Quantity.CULTURE_HAND_SIZE).total
            later = 1 + p.me.culture_space / len(p.rules.track)
            return _CULTURE_EVENT * later if len(p.me.hand) < hand_size else 0.0
        case do.MusterWithFirstArmy():
            return 7 * plan.strength
        case do.ExtraAction():
            return _CITY_ACTION
        case do.LooseBarbarians():
            return 3.0 * outcome.rank
        case do.PlaceVillage():
            return 3.0 if p.count("army") else 0.0
    return None
