"""Weighing forces before a battle, and playing units in one."""

from functools import lru_cache
from math import fsum

from ...actions import PlayUnit
from ...game.view import FighterView, SideView
from ...model.ids import CAPITAL
from ...model.ruleset import Ruleset
from ..position import Position, once_per_decision, squares_of

_ALARM_RANGE = 8
"""An opposing army within so many steps of the capital threatens it."""


@lru_cache(maxsize=16)
def _mean_strengths(rules: Ruleset) -> dict[str, float]:
    """Return the mean printed strength of each type of unit."""
    decks = {kind: rules.decks[kind].pool for kind in rules.unit_types}
    return {
        kind: sum([rules.units[unit].strength for unit in pool]) / max(1, len(pool))
        for kind, pool in decks.items()
    }


def new_unit_strength(p: Position, seat: int, kind: str) -> float:
    """Return the strength expected of an unseen unit of a type, at a seat's rank."""
    return _mean_strengths(p.rules)[kind] + p.view.players[seat].ranks.get(kind, 1) - 1


@once_per_decision
def unit_count(p: Position, seat: int) -> int:
    """Return how many units a seat has."""
    return sum(p.view.players[seat].units.values())


@once_per_decision
def mean_strength(p: Position, seat: int) -> float:
    """Return the expected strength of a unit drawn from a seat's forces."""
    units, ranks = p.view.players[seat].units, p.view.players[seat].ranks
    if seat == p.seat and p.me.forces:
        cards = [p.rules.units[unit] for unit in p.me.forces]
        return sum([card.strength + ranks.get(card.unit_type, 1) - 1 for card in cards]) / len(
            cards
        )
    total = fsum([count * new_unit_strength(p, seat, kind) for kind, count in units.items()])
    return total / max(1, unit_count(p, seat))


@once_per_decision
def _battle_total(p: Position, seat: int, armies: int, city: int | None) -> float:
    """Return the strength that a seat expects to draw, plus its combat bonus."""
    hand = p.query.battle_hand_size(seat, armies, city).total
    drawn = min(hand, unit_count(p, seat)) * mean_strength(p, seat)
    return drawn + p.query.combat_bonus(seat, city).total


def might_in_field(p: Position, seat: int, armies: int) -> float:
    """Return the total that a seat expects in a battle that it fights with so many armies."""
    return _battle_total(p, seat, armies, None)


def might_in_city(p: Position, seat: int, city: int) -> float:
    """Return the total that a seat expects when it defends one of its cities."""
    return _battle_total(p, seat, 0, city)


def edge_over_barbarians(p: Position, armies: int) -> float:
    """Return by how much an attack on a village is expected to win."""
    means, kinds = _mean_strengths(p.rules), p.rules.unit_types.values()
    barbarians = fsum([means[kind.id] for kind in kinds if kind.basic])
    return might_in_field(p, p.seat, armies) - barbarians


def chance(p: Position, edge: float) -> float:
    """Return the rough chance that an attack wins. The attacker plays last, which is worth 1."""
    return min(1.0, max(0.0, 0.5 + (edge + 1 + p._strategy.daring) / 10))


def armies_on(p: Position, seat: int, square: str) -> int:
    """Return how many armies a seat has on a square."""
    return squares_of(p, seat, "army").count(square)


@once_per_decision
def alarm(p: Position) -> float:
    """Return, from 0 to 1, how badly the capital needs defending against the armies near it."""
    if CAPITAL not in p.cities:
        return 0.0
    capital, worst = p.cities[CAPITAL].centres[0], 0.0
    for seat in p.opponents:
        armies = squares_of(p, seat, "army")
        near = [square for square in armies if p.distance(square, capital) <= _ALARM_RANGE]
        if near and unit_count(p, seat) > 3:
            edge = might_in_field(p, seat, len(near)) - might_in_city(p, p.seat, CAPITAL)
            worst = max(worst, min(1.0, (edge + 4) / 8))
    return worst * p._strategy.vigilance


def sides(p: Position) -> tuple[SideView, SideView]:
    """Return the side that the seat plays in the battle, then the other."""
    assert p.view.battle is not None
    attacker, defender = p.view.battle.sides
    return (attacker, defender) if attacker.seat == p.seat else (defender, attacker)


def _harm(strength: int, wounds: int, blow: int) -> float:
    """Return the worth of a blow. Only kills change the totals; a wound just eases the next."""
    return strength if wounds + blow >= strength else 0.2 * blow


def rate_unit(p: Position, action: PlayUnit) -> float:
    """Rate playing a unit by what it takes off the enemy's total, less what it loses itself."""
    own, other = sides(p)
    unit, types = p.rules.units[action.unit], p.rules.unit_types
    assert p.view.battle is not None
    rank = p.view.battle.barbarian_rank if own.barbarian else p.me.ranks.get(unit.unit_type, 1)
    strength = unit.strength + rank - 1
    target = fighter_on(other, action.front)
    if target is None:
        # A lone unit is a target while the enemy has units to play.
        return -0.3 * strength if other.hand else 0.0
    dealt = _harm(target.strength, target.wounds, blow=strength + own.extra_strike)
    taken = _harm(strength, wounds=0, blow=target.strength)
    # A unit that trumps the other strikes first, and a killed unit does not strike back.
    target_type = p.rules.units[target.unit].unit_type
    trumps = target_type in types[unit.unit_type].trumps
    is_trumped = unit.unit_type in types[target_type].trumps
    if trumps and not is_trumped and dealt == target.strength:
        taken = 0
    elif is_trumped and not trumps and taken == strength:
        dealt = 0
    return dealt - taken - 0.01 * strength


def fighter_on(side: SideView, front: int | None) -> FighterView | None:
    """Return a side's unit on a front, or None."""
    return next((each for each in side.fighters if each.front == front), None)
