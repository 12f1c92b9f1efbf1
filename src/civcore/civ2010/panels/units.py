"""Units at their present strength and health."""

from collections.abc import Iterator

from msgspec.structs import replace

from civcore import engine
from civcore.engine import Item, Phrase, Row
from civcore.toolkit.panels import number

from ..game.view import PlayerView, View
from ..model.components import Unit
from ..model.ruleset import Context
from ..model.state import Battle, Fighter, Side
from ..rules.combat.strength import health, strength, unit_strength
from .shorthand import card, filled, listed

_UNITS = Phrase("row-units-by-type", "Units")
_FORCES = Phrase("row-standing-forces", "Standing forces")
_OF_TYPE = Phrase("item-units-of-type", "{component:name} x{count}, rank {rank}")
_UNIT = Phrase("item-unit", "{unit_type:name} (strength {strength})")
_UNIT_WITH_HEALTH = Phrase(
    "item-unit-with-health", "{unit_type:name} (strength {strength}, health {health})"
)
_STRENGTH = Phrase("row-unit-strength", "Strength for {seat:seat}")
_HEALTH = Phrase("row-unit-health", "Health for {seat:seat}")
_BARBARIAN_STRENGTH = Phrase("row-barbarian-strength", "Strength for the barbarians")


def _own_health(g: Context, owner: int | None, unit: str) -> int | None:
    """Return the wounds that would kill a unit, or None where that is simply its strength."""
    sides = [side.owner for side in g.state.battle.sides] if g.state.battle else []
    if owner not in sides:
        # The rule speaks of a unit in play, so it is asked in a battle of the owner's own.
        imagined = [Side(seat=owner or 0), Side(seat=0, barbarian=True)]
        battle = Battle(square=next(iter(g.rules.grid.position)), sides=imagined)
        g, sides = engine.Context(g.rules, replace(g.state, battle=battle), g._cache), [owner]
    fighter = Fighter(side=sides.index(owner), front=0, unit=unit)
    wounds = health(g, fighter)
    return wounds if g.rules.units[unit].health or wounds != strength(g, fighter) else None


def item(g: Context, owner: int | None, unit: str) -> Item:
    """Return a unit card as its owner would play it now. None is a battle's barbarians."""
    kind, dealt = g.rules.units[unit].unit_type, unit_strength(g, owner, unit)
    if wounds := _own_health(g, owner, unit):
        label = g.say(_UNIT_WITH_HEALTH, unit_type=kind, strength=dealt, health=wounds)
    else:
        label = g.say(_UNIT, unit_type=kind, strength=dealt)
    return Item(label, f"unit:{unit}")


def rows(g: Context, seat: int, player: PlayerView) -> list[Row]:
    """Return how many units of each type a seat has and, for itself, which they are."""
    types = [
        card(g, each.ref, _OF_TYPE, count=player.units.get(kind, 0), rank=player.ranks.get(kind, 1))
        for kind, each in g.rules.unit_types.items()
        if kind in player.ranks or kind in player.units
    ]
    forces = [item(g, seat, unit) for unit in player.forces or ()]
    return filled(listed(g, _UNITS, types), listed(g, _FORCES, forces))


def details(g: Context, view: View, unit: Unit) -> Iterator[Row]:
    """Yield a unit card's strength, and any health of its own, for each seat."""
    for seat in range(g.rules.players):
        yield number(g, g.say(_STRENGTH, seat=seat), unit_strength(g, seat, unit.id))
        if wounds := _own_health(g, seat, unit.id):
            yield number(g, g.say(_HEALTH, seat=seat), wounds)
    if view.battle and any(side.barbarian for side in view.battle.sides):
        yield number(g, _BARBARIAN_STRENGTH, unit_strength(g, None, unit.id))
