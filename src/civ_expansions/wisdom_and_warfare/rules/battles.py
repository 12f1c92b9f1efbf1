"""Battles between units that have health."""

from collections.abc import Callable, Iterator

from civcore.civ2010 import City, Fighter, Play, toolkit
from civcore.civ2010.events import BattleBegan, BattleWon, UnitKilled
from civcore.civ2010.toolkit import (
    Context,
    Count,
    current_battle,
    health,
    in_force,
    perform,
    permitted,
    unit_rank,
)
from civcore.engine import Amendment, Part, after

from ..model.effects import AfterBattle, StrongerUnits
from ..model.keys import WisdomPermission, WisdomTally


class Casualties(Part):
    """How many units of both sides have died in the latest battle, rescued since or not."""

    units: Count = 0


def _printed_health(inner: Callable[[Context, Fighter], int], g: Context, fighter: Fighter) -> int:
    """Return a unit's health. Even where its card prints none, no bonus to strength raises it."""
    card = g.rules.units[fighter.unit]
    if card.health:
        return inner(g, fighter)
    owner = current_battle(g).sides[fighter.side].owner
    return card.strength + unit_rank(g, owner, card.unit_type) - 1


def _health_left(g: Context, fighter: Fighter) -> int:
    """Return what a survivor adds to its side's total: its health, less its wounds."""
    return health(g, fighter) - fighter.wounds


def _add_strength_by_type(
    inner: Callable[[Context, int | None, str], int], g: Context, seat: int | None, unit: str
) -> int:
    """Return a unit's strength, with any bonus that its owner has for its type."""
    bonuses = () if seat is None else in_force(g, seat, StrongerUnits)
    unit_type = g.rules.units[unit].unit_type
    return inner(g, seat, unit) + sum(e.strength for _, e in bonuses if e.unit_type == unit_type)


def _trumps_unless_protected(
    inner: Callable[[Context, Fighter, Fighter], bool], g: Context, one: Fighter, other: Fighter
) -> bool:
    """Say whether a unit trumps another, whose owner may be safe from that."""
    owner = current_battle(g).sides[other.side].owner
    is_protected = owner is not None and permitted(g, owner, WisdomPermission.NEVER_TRUMPED)
    return not is_protected and inner(g, one, other)


def _begin_counting(g: Context, _: BattleBegan) -> None:
    g.state.of(Casualties).units = 0


def _count_casualty(g: Context, _: UnitKilled) -> None:
    if g.state.battle:
        g.state.of(Casualties).units += 1


def _count_units_killed(
    inner: Callable[[Context, int, str, str, City | None], int],
    g: Context,
    seat: int,
    name: str,
    source: str,
    city: City | None,
) -> int:
    if name == WisdomTally.UNITS_KILLED:
        return g.state.of(Casualties).units
    return inner(g, seat, name, source, city)


def _after_battle(g: Context, won: BattleWon) -> None:
    """Queue what each player who fought gains from a battle, won or lost."""
    for side in current_battle(g).sides:
        for source, effect in () if side.barbarian else in_force(g, side.seat, AfterBattle):
            perform(g, Play(seat=side.seat, source=source, event=won), effect.do)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.health.wrap(_printed_health)
    yield toolkit.survivor_value.replace(_health_left)
    yield toolkit.unit_strength.wrap(_add_strength_by_type)
    yield toolkit.trumps.wrap(_trumps_unless_protected)
    yield toolkit.count.wrap(_count_units_killed)
    yield after(BattleBegan, _begin_counting)
    yield after(UnitKilled, _count_casualty)
    yield after(BattleWon, _after_battle)
