"""Weighing forces before a battle, and playing units in one."""

from functools import lru_cache

from ..actions import PlayUnit
from ..game.view import FighterView, SideView
from ..model.ruleset import Ruleset
from .position import Position, once

_ALARM_RANGE = 8


@lru_cache(maxsize=16)
def _mean_strengths(rules: Ruleset) -> dict[str, float]:
    decks = {kind: rules.decks[kind].pool for kind in rules.unit_types}
    return {
        kind: sum([rules.units[unit].strength for unit in pool]) / max(1, len(pool))
        for kind, pool in decks.items()
    }


def new_unit_strength(p: Position, seat: int, kind: str) -> float:
    """What an unseen unit of a type is expected to have in a seat's hands."""
    return _mean_strengths(p.rules)[kind] + p.view.players[seat].ranks.get(kind, 1) - 1


@once
def unit_count(p: Position, seat: int) -> int:
    return sum(p.view.players[seat].units.values())


@once
def mean_strength(p: Position, seat: int) -> float:
    """The expected strength of a unit drawn from a seat's forces."""
    units = p.view.players[seat].units
    total = sum([n * new_unit_strength(p, seat, kind) for kind, n in units.items()])
    return total / max(1, unit_count(p, seat))


@once
def might(p: Position, seat: int, armies: int, city: int | None) -> float:
    """The strength that a seat expects to draw, plus its combat bonus."""
    hand = p.query.battle_hand_size(seat, armies, city).total
    drawn = min(hand, unit_count(p, seat)) * mean_strength(p, seat)
    return drawn + p.query.combat_bonus(seat, city).total


def edge_over_barbarians(p: Position, armies: int) -> float:
    """By how much an attack on a village is expected to win. Bonuses count against nothing."""
    means, kinds = _mean_strengths(p.rules), p.rules.unit_types.values()
    return might(p, p.seat, armies, None) - sum([means[kind.id] for kind in kinds if kind.basic])


def armies_on(p: Position, seat: int, square: str) -> int:
    figures = p.view.players[seat].figures
    return sum([figure.square == square and figure.kind == "army" for figure in figures])


@once
def alarm(p: Position) -> float:
    """From 0 to 1, how badly the capital needs defending against the armies near it."""
    if 0 not in p.cities:
        return 0.0
    capital, worst = p.cities[0].centres[0], 0.0
    for seat in p.opponents:
        figures = p.view.players[seat].figures
        near = [
            f for f in figures if f.kind == "army" and p.distance(f.square, capital) <= _ALARM_RANGE
        ]
        if near and unit_count(p, seat) > 3:
            edge = might(p, seat, len(near), None) - might(p, p.seat, 0, 0)
            worst = max(worst, min(1.0, (edge + 4) / 8))
    return worst


def sides(p: Position) -> tuple[SideView, SideView]:
    """The side that the seat plays in the battle, then the other."""
    assert p.view.battle is not None
    attacker, defender = p.view.battle.sides
    return (attacker, defender) if attacker.seat == p.seat else (defender, attacker)


def _harm(strength: int, wounds: int, blow: int) -> float:
    """Only kills change the totals; a wound just makes the next kill easier."""
    return strength if wounds + blow >= strength else 0.2 * blow


def rate_unit(p: Position, action: PlayUnit) -> float:
    """The strength that it takes off the enemy's total, less what it takes off its own."""
    own, other = sides(p)
    unit, types = p.rules.units[action.unit], p.rules.unit_types
    strength = unit.strength + (0 if own.barbarian else p.me.ranks.get(unit.unit_type, 1) - 1)
    target = fighter_on(other, action.front)
    if target is None:
        # A lone unit is a target while the enemy has units to play.
        return -0.3 * strength if other.hand else 0.0
    kind, blow = p.rules.units[target.unit].unit_type, strength + own.extra_strike
    dealt, taken = _harm(target.strength, target.wounds, blow), _harm(strength, 0, target.strength)
    first, second = kind in types[unit.unit_type].trumps, unit.unit_type in types[kind].trumps
    if first and not second and dealt == target.strength:
        taken = 0
    elif second and not first and taken == strength:
        dealt = 0
    return dealt - taken - 0.01 * strength


def fighter_on(side: SideView, front: int | None) -> FighterView | None:
    return next((each for each in side.fighters if each.front == front), None)
