"""Playing units that have health, where every wound comes off a side's total."""

from civcore.civ2010 import FighterView, Modifier, Permit, Quantity, SideView
from civcore.civ2010.actions import PlayUnit
from civcore.civ2010.bot import Position

from ..model.effects import StrongerUnits
from ..model.keys import WisdomPermission


def _as_played(p: Position, side: SideView, unit: str, barbarian_rank: int) -> FighterView:
    """Return a unit of the battle hand with the strength and health that it would have."""
    card = p.rules.units[unit]
    above_first = (barbarian_rank if side.barbarian else p.me.ranks.get(card.unit_type, 1)) - 1
    strength = card.strength + above_first + side.extra_strike
    for effect in () if side.barbarian else p.effects:
        if isinstance(effect, StrongerUnits) and effect.unit_type == card.unit_type:
            strength += effect.strength
        elif isinstance(effect, Modifier) and effect.quantity == Quantity.UNIT_STRENGTH:
            strength += effect.add
    health = (card.health or card.strength) + above_first
    return FighterView(front=0, unit=unit, strength=strength, wounds=0, health=health)


def _trumps(p: Position, one: FighterView, other: FighterView, others_side: SideView) -> bool:
    """Say whether a unit strikes before one of that side."""
    tableau = () if others_side.barbarian else p.view.players[others_side.seat].tableau
    cards = [p.rules.cards[each.ref] for each in tableau if not each.obsolete]
    if any(Permit(WisdomPermission.NEVER_TRUMPED) in card.effects for card in cards):
        return False
    units = p.rules.units
    return units[other.unit].unit_type in p.rules.unit_types[units[one.unit].unit_type].trumps


def rate_unit(p: Position, action: PlayUnit) -> float:
    """Rate playing a unit by the health that it takes from the enemy, less what it loses."""
    battle = p.view.battle
    assert battle is not None
    own, other = sorted(battle.sides, key=lambda side: side.seat != p.seat)
    unit = _as_played(p, own, action.unit, battle.barbarian_rank)
    target = next((each for each in other.fighters if each.front == action.front), None)
    if target is None:
        # The enemy picks what to send against a lone unit. One with little health has little to
        # lose, but may be trumped before it strikes.
        return -0.5 - 0.15 * unit.strength if other.hand else 0.0
    health_left = target.health - target.wounds
    dealt, taken = min(unit.strength, health_left), min(target.strength, unit.health)
    trumps, is_trumped = _trumps(p, unit, target, other), _trumps(p, target, unit, own)
    if trumps and not is_trumped and dealt == health_left:
        taken = 0
    elif is_trumped and not trumps and taken == unit.health:
        dealt = 0
    return dealt - taken - 0.01 * unit.strength
