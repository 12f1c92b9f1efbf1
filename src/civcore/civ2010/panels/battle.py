"""The battle being fought: hands, fronts, bonuses and totals."""

from collections.abc import Iterator

from msgspec.structs import replace

from civcore.engine import Item, Message, Panel, Phrase, Row
from civcore.toolkit import Terms
from civcore.toolkit.panels import SEAT, number

from ..game.view import BattleView, FighterView, SideView
from ..model.ruleset import Context
from ..model.state import ATTACKER, DEFENDER
from ..rules.combat.strength import (
    battle_total,
    combat_bonus,
    current_battle,
    defended_city,
    fighters,
    survivor_value,
    trumps,
)
from . import units
from .shorthand import adding_up, by_source, card, filled, listed, seat_item, square_item

_TITLE = Phrase("panel-battle-on-square", "Battle on {square}")
_WHERE = Phrase("row-battle-place", "Place")
_ROLES = (Phrase("row-attacker", "Attacker"), Phrase("row-defender", "Defender"))
_BARBARIANS = Phrase("barbarians", "Barbarians")
_PLAYED_BY = Phrase("item-barbarians", "Barbarians of rank {rank}, played by {seat:seat}")
_HAND = Phrase("row-side-hand", "{side}: hand")
_BONUS = Phrase("row-side-bonus", "{side}: combat bonus")
_EXTRA_STRIKE = Phrase("row-side-extra-strike", "{side}: added to the next attack")
_KILLED = Phrase("row-side-killed", "{side}: killed")
_TOTAL = Phrase("row-side-total", "{side}: total")
_WHO_WINS = Phrase("row-who-wins-battle", "The higher total wins, and the defender wins a tie.")
_FACE_DOWN = Phrase("item-face-down-unit", "Face-down unit")
_FRONT = Phrase("row-front", "Front {front}")
_FIGHTER = Phrase(
    "item-fighter", "{side}: {unit_type:name} (strength {strength}, wounds {wounds} of {health})"
)
_SURVIVORS = Phrase("term-units-in-play", "Units in play")
_NET_BONUS = Phrase("term-net-bonus", "Bonus above the enemy's")
_STRENGTH = Phrase("row-side-strength", "{side}: strength")
_WOUNDS = Phrase("row-side-wounds", "{side}: wounds")
_COUNTS_FOR = Phrase("row-side-counts-for", "{side}: adds to the total")
_TRUMPED_BY = Phrase("row-trumped-by", "Trumped by")
_OPEN = Phrase("row-front-open", "It stands alone, and can be attacked.")
_ENGAGED = Phrase("row-front-engaged", "Both sides have a unit here, so it cannot be attacked.")


def panel(g: Context, battle: BattleView) -> Panel:
    """Return the panel ``battle``."""
    title = g.say(_TITLE, square=battle.square)
    return Panel(id="battle", title=title, rows=tuple(_rows(g, battle)))


def _name(g: Context, side: SideView) -> Message:
    return g.say(_BARBARIANS) if side.barbarian else g.say(SEAT, seat=side.seat)


def _has_begun(g: Context) -> bool:
    """Say whether the bonuses have been counted, which happens just before the first turn."""
    return any(side.turns for side in current_battle(g).sides)


def _rows(g: Context, battle: BattleView) -> Iterator[Row]:
    names = [_name(g, side) for side in battle.sides]
    yield listed(g, _WHERE, [square_item(g, battle.square)])
    for label, side in zip(_ROLES, battle.sides, strict=True):
        yield listed(g, label, [_combatant(g, battle, side)])
    for role in (ATTACKER, DEFENDER):
        yield from _side_rows(g, role, battle.sides[role], names[role])
    yield from _fronts(g, battle, names)
    if _has_begun(g):
        for role in (ATTACKER, DEFENDER):
            yield by_source(g, g.say(_TOTAL, side=names[role]), _total(g, battle, role))
        yield Row(label=g.say(_WHO_WINS))


def _combatant(g: Context, battle: BattleView, side: SideView) -> Item:
    if side.barbarian:
        return Item(g.say(_PLAYED_BY, rank=battle.barbarian_rank, seat=side.seat))
    return seat_item(g, side.seat)


def _side_rows(g: Context, role: int, side: SideView, name: Message) -> Iterator[Row]:
    owner = None if side.barbarian else side.seat
    hand = [units.item(g, owner, each) if each else Item(g.say(_FACE_DOWN)) for each in side.hand]
    yield replace(listed(g, g.say(_HAND, side=name), hand), value=len(hand))
    bonus = [] if owner is None else combat_bonus(g, owner, defended_city(g, role))
    counted = adding_up(side.bonus, bonus) if _has_begun(g) else bonus
    yield by_source(g, g.say(_BONUS, side=name), counted)
    if side.extra_strike:
        yield number(g, g.say(_EXTRA_STRIKE, side=name), side.extra_strike)
    killed = [units.item(g, owner, each) for each in side.killed]
    yield from filled(listed(g, g.say(_KILLED, side=name), killed))


def _fighter(g: Context, name: Message, fighter: FighterView) -> Message:
    return g.say(
        _FIGHTER,
        side=name,
        unit_type=g.rules.units[fighter.unit].unit_type,
        strength=fighter.strength,
        wounds=fighter.wounds,
        health=fighter.health,
    )


def _fronts(g: Context, battle: BattleView, names: list[Message]) -> Iterator[Row]:
    fronts: dict[int, list[Item]] = {}
    for name, side in zip(names, battle.sides, strict=True):
        for each in side.fighters:
            item = Item(_fighter(g, name, each), f"front:{each.front}")
            fronts.setdefault(each.front, []).append(item)
    for front in sorted(fronts):
        yield listed(g, g.say(_FRONT, front=front), fronts[front])


def _total(g: Context, battle: BattleView, role: int) -> Terms:
    survivors = sum(survivor_value(g, each) for each in fighters(g, role).values())
    net_bonus = max(0, battle.sides[role].bonus - battle.sides[1 - role].bonus)
    return adding_up(battle_total(g, role), [(_SURVIVORS, survivors), (_NET_BONUS, net_bonus)])


def about_front(g: Context, battle: BattleView, front: str) -> Panel | None:
    """Return a panel about the units on a front, or None if there is no such front."""
    present = [
        (role, each)
        for role, side in enumerate(battle.sides)
        for each in side.fighters
        if str(each.front) == front
    ]
    if not present:
        return None
    rows = [row for role, each in present for row in _fighter_rows(g, battle, role, each)]
    if len(present) == 1:
        rows += [Row(label=g.say(_OPEN)), *filled(_trumping_types(g, *present[0]))]
    else:
        rows.append(Row(label=g.say(_ENGAGED)))
    return Panel(id=f"front:{front}", title=g.say(_FRONT, front=int(front)), rows=tuple(rows))


def _fighter_rows(g: Context, battle: BattleView, role: int, unit: FighterView) -> Iterator[Row]:
    name = _name(g, battle.sides[role])
    yield listed(g, name, [card(g, f"unit:{unit.unit}")])
    yield number(g, g.say(_STRENGTH, side=name), unit.strength)
    yield number(g, g.say(_WOUNDS, side=name), unit.wounds, unit.health)
    value = survivor_value(g, fighters(g, role)[unit.front])
    yield number(g, g.say(_COUNTS_FOR, side=name), value)


def _trumping_types(g: Context, role: int, unit: FighterView) -> Row:
    """Return the types of unit that would strike first in an attack on this one."""
    target = fighters(g, role)[unit.front]
    types = {
        each.unit_type: None
        for each in g.rules.units.values()
        if trumps(g, replace(target, side=1 - role, unit=each.id), target)
    }
    return listed(g, _TRUMPED_BY, [card(g, f"unit-type:{each}") for each in types])
