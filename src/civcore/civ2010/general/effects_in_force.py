"""The effects that a player has in force, indexed by what they bear on."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from civcore.engine import Effect

from ..model.effects import (
    Ability,
    Forbid,
    Instead,
    Modifier,
    Permit,
    Substitute,
    UnitRank,
    UnlockBuilding,
    UnlockGovernment,
    When,
)
from ..model.ruleset import Context, Ruleset
from ..model.state import Boon
from .map import blockaded
from .outskirts import unblockaded_pieces

E = TypeVar("E", bound=Effect)


class EffectsInForce:
    """Each effect comes with its source, as ``"kind:id"``."""

    def __init__(self, rules: Ruleset, effects: Sequence[tuple[str, Effect]]) -> None:
        self.sources: set[str] = set()
        self.modifiers: dict[str, list[tuple[str, Modifier]]] = {}
        self.permits: dict[str, str] = {}
        self.forbids: dict[str, str] = {}
        self.abilities: dict[str, list[tuple[str, int, Ability]]] = {}
        """By timing, each with its index among its component's abilities."""
        self.triggers: dict[str, list[tuple[str, When]]] = {}
        self.replacements: dict[str, tuple[str, Instead]] = {}
        self.substitutes: list[tuple[str, Substitute]] = []
        self.governments: set[str] = set()
        self.ranks = {kind.id: 1 for kind in rules.unit_types.values() if kind.basic}
        """The rank of each unlocked type of unit."""
        self.buildings: dict[str, str] = {}
        """For each unlocked building marker, the face that is built."""
        self.constants: dict[tuple[str, int], int] = {}
        """The quantities folded so far that no count bears on, by name and base."""
        self.effects = effects
        for source, effect in effects:
            self._index(rules, source, effect)

    def _index(self, rules: Ruleset, source: str, effect: Effect) -> None:
        self.sources.add(source)
        # A match statement would take twice as long, and this runs for every effect in force.
        if isinstance(effect, Modifier):
            self.modifiers.setdefault(effect.quantity, []).append((source, effect))
        elif isinstance(effect, Ability):
            found = next(each for each in rules._abilities[source] if each[2] == effect)
            self.abilities.setdefault(effect.timing, []).append(found)
        elif isinstance(effect, UnlockBuilding):
            building = rules.buildings[effect.building]
            if building.upgrades or building.id not in self.buildings:
                self.buildings[building.marker] = building.id
        elif isinstance(effect, UnlockGovernment):
            self.governments.add(effect.government)
        elif isinstance(effect, UnitRank):
            self.ranks[effect.unit_type] = max(effect.rank, self.ranks.get(effect.unit_type, 0))
        elif isinstance(effect, Permit):
            self.permits[effect.permission] = source
        elif isinstance(effect, Forbid):
            self.forbids[effect.prohibition] = source
        elif isinstance(effect, When):
            self.triggers.setdefault(effect.event, []).append((source, effect))
        elif isinstance(effect, Instead):
            self.replacements[effect.step] = (source, effect)
        elif isinstance(effect, Substitute):
            self.substitutes.append((source, effect))


def effects_in_force(g: Context, seat: int) -> EffectsInForce:
    """The effects of a seat's civilization, government, pyramid, tableau and boons."""
    player = g.state.players[seat]
    inputs: tuple[object, ...] = (
        player.pyramid,
        player.government,
        player.boons,
        player.civilization,
    )
    if player.tableau:
        inputs += (player.tableau, g.state.cities, blockaded(g))
    return g.derived(seat, inputs, _own_powers, seat)


def _own_powers(g: Context, seat: int) -> EffectsInForce:
    player = g.state.players[seat]
    pieces = unblockaded_pieces(g, seat) if player.tableau else ()
    tableau = [
        (card.ref, effect)
        for card in player.tableau
        for effect in g.rules.cards[card.ref].in_force(card, pieces)
    ]
    sources = (player.civilization, player.government, player.pyramid, tuple(tableau), player.boons)
    # A slot for each government, since a seat often goes back to one.
    return g.cached(("powers", seat, player.government), _powers, *sources)


def _powers(
    rules: Ruleset,
    civilization: str,
    government: str,
    pyramid: tuple[tuple[str, ...], ...],
    tableau: tuple[tuple[str, Effect], ...],
    boons: tuple[Boon, ...],
) -> EffectsInForce:
    sheets = (rules.civilizations[civilization].ref, rules.governments[government].ref)
    effects = [(ref, effect) for ref in sheets for effect in rules.cards[ref].effects]
    effects += [(ref, e) for row in pyramid for ref in row for e in rules.cards[ref].in_pyramid()]
    return EffectsInForce(
        rules, [*effects, *tableau, *[(boon.source, boon.effect) for boon in boons]]
    )


def permitted(g: Context, seat: int, permission: str) -> bool:
    """Whether a ``Permit`` in force gives the seat that permission."""
    return permission in effects_in_force(g, seat).permits


def in_force(g: Context, seat: int, cls: type[E]) -> Sequence[tuple[str, E]]:
    """A seat's effects of that class that are in force, each after its source, as ``"kind:id"``."""
    return [
        (source, each)
        for source, each in effects_in_force(g, seat).effects
        if isinstance(each, cls)
    ]


def unit_ranks(g: Context, seat: int) -> Mapping[str, int]:
    """The rank of each type of unit that a seat has unlocked."""
    return effects_in_force(g, seat).ranks
