"""Battle hands, combat bonuses, and the strength and wounds of units."""

from msgspec.structs import replace

from civcore.engine import Phrase, rule
from civcore.toolkit import Terms

from ... import events
from ...general.effects_in_force import effects_in_force
from ...general.map import city_of
from ...general.modifiers import BASE, apply_modifiers, quantity, starting_value
from ...general.outskirts import city_yields
from ...general.tokens import without
from ...model.keys import Quantity
from ...model.ruleset import Context
from ...model.state import DEFENDER, Battle, City, Fighter

_UNITS_PER_EXTRA_ARMY = 2
_UNITS_FOR_A_CITY = 3

_ARMIES = Phrase("extra-armies", "Armies after the first")
_CITY = Phrase("defending-city", "Defending a city")


def current_battle(g: Context) -> Battle:
    """Return the battle being fought."""
    assert g.state.battle is not None
    return g.state.battle


def defended_city(g: Context, side: int) -> City | None:
    """Return the city that a side of the battle is defending, or None."""
    battle = current_battle(g)
    return city_of(g, battle.sides[side].seat, battle.city) if side == DEFENDER else None


@rule
def battle_hand_size(g: Context, seat: int, armies: int, city: City | None) -> Terms:
    """Return how many units a seat draws, with so many armies there or defending that city."""
    terms: Terms = [
        (BASE, starting_value(g, seat, Quantity.BATTLE_HAND_SIZE)),
        (_ARMIES, _UNITS_PER_EXTRA_ARMY * max(0, armies - 1)),
        (_CITY, _UNITS_FOR_A_CITY if city else 0),
    ]
    return apply_modifiers(g, seat, Quantity.BATTLE_HAND_SIZE, terms)


@rule
def combat_bonus(g: Context, seat: int, city: City | None) -> Terms:
    """Return a seat's combat bonus, in the field or defending that city."""
    terms = apply_modifiers(g, seat, Quantity.CITY_DEFENCE, [], city) if city else []
    squares = city_yields(g, seat).outskirts
    terms += [(square.shows, square.icons.combat) for square in squares if square.icons.combat]
    return apply_modifiers(g, seat, Quantity.COMBAT_BONUS, terms)


def unit_rank(g: Context, seat: int | None, unit_type: str) -> int:
    """Return a seat's rank in a type of unit. None stands for the barbarians of this battle."""
    if seat is not None:
        return effects_in_force(g, seat).ranks.get(unit_type, 1)
    return g.state.battle.barbarian_rank if g.state.battle else 1


@rule
def unit_strength(g: Context, seat: int | None, unit: str) -> int:
    """Return a unit's strength in a seat's hands or, with None, in the barbarians'."""
    card = g.rules.units[unit]
    printed = card.strength + unit_rank(g, seat, card.unit_type) - 1
    return printed if seat is None else quantity(g, seat, Quantity.UNIT_STRENGTH, printed)


def strength(g: Context, fighter: Fighter) -> int:
    """Return the wounds that a played unit deals."""
    owner = current_battle(g).sides[fighter.side].owner
    return unit_strength(g, owner, fighter.unit) + fighter.extra_strength


@rule
def health(g: Context, fighter: Fighter) -> int:
    """Return the wounds that kill a played unit: its strength, unless its card prints a health."""
    card = g.rules.units[fighter.unit]
    if card.health is None:
        return strength(g, fighter)
    return (
        card.health + unit_rank(g, current_battle(g).sides[fighter.side].owner, card.unit_type) - 1
    )


@rule
def trumps(g: Context, one: Fighter, other: Fighter) -> bool:
    """Say whether a unit's type trumps the other's, so that it strikes first."""
    units = g.rules.units
    return units[other.unit].unit_type in g.rules.unit_types[units[one.unit].unit_type].trumps


def fighters(g: Context, side: int) -> dict[int, Fighter]:
    """Return a side's units in play, by front."""
    played = [each for each in current_battle(g).fighters if each.side == side]
    return {each.front: each for each in sorted(played, key=lambda each: each.front)}


def wound(g: Context, fighter: Fighter, wounds: int) -> Fighter | None:
    """Add wounds to a unit, or heal it with a negative number. Return it unless that kills it."""
    battle = current_battle(g)
    side = battle.sides[fighter.side]
    battle.fighters = without(battle.fighters, fighter)
    fighter = replace(fighter, wounds=max(0, fighter.wounds + wounds))
    if fighter.wounds >= health(g, fighter):
        side.killed += (fighter.unit,)
        g.emit(events.UnitKilled(seat=side.owner, unit=fighter.unit, front=fighter.front))
        return None
    battle.fighters += (fighter,)
    g.emit(events.UnitWounded(seat=side.owner, front=fighter.front, wounds=fighter.wounds))
    return fighter


def attack(g: Context, attacker: Fighter, target: Fighter, extra_wounds: int) -> None:
    """Have the two units of a front wound each other.

    A unit that trumps the other strikes first, and takes no wounds if that kills it.
    """
    dealt, dealt_back = strength(g, attacker) + extra_wounds, strength(g, target)
    attacker_trumps, target_trumps = trumps(g, attacker, target), trumps(g, target, attacker)
    if attacker_trumps == target_trumps:
        wound(g, target, dealt)
        wound(g, attacker, dealt_back)
    elif attacker_trumps:
        if wound(g, target, dealt):
            wound(g, attacker, dealt_back)
    elif wound(g, attacker, dealt_back):
        wound(g, target, dealt)


@rule
def survivor_value(g: Context, fighter: Fighter) -> int:
    """Return what a surviving unit adds to its side's total: its full strength, wounded or not."""
    return strength(g, fighter)


@rule
def battle_total(g: Context, side: int) -> int:
    """Return a side's final total: what its survivors count for, plus any net bonus."""
    sides = current_battle(g).sides
    bonus = max(0, sides[side].bonus - sides[1 - side].bonus)
    return sum(survivor_value(g, each) for each in fighters(g, side).values()) + bonus
