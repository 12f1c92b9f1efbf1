"""The effects that a player has in force, indexed by what they bear on."""

from collections.abc import Iterable

from civcore.engine import Effect

from .catalogue import Catalogue, Context
from .components import InPlay
from .effects import (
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
from .realm import realm
from .state import Boon


class Powers:
    """Each effect comes with its source, as ``"kind:id"``."""

    def __init__(self, rules: Catalogue, effects: Iterable[tuple[str, Effect]]) -> None:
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
        for source, effect in effects:
            self._index(rules, source, effect)

    def _index(self, rules: Catalogue, source: str, effect: Effect) -> None:
        self.sources.add(source)
        match effect:
            case Modifier():
                self.modifiers.setdefault(effect.quantity, []).append((source, effect))
            case Ability():
                index = rules.cards[source].abilities.index(effect)
                self.abilities.setdefault(effect.timing, []).append((source, index, effect))
            case UnlockBuilding():
                building = rules.buildings[effect.building]
                if building.upgrades or building.id not in self.buildings:
                    self.buildings[building.marker] = building.id
            case UnlockGovernment():
                self.governments.add(effect.government)
            case UnitRank():
                self.ranks[effect.unit_type] = max(effect.rank, self.ranks.get(effect.unit_type, 0))
            case Permit():
                self.permits[effect.permission] = source
            case Forbid():
                self.forbids[effect.prohibition] = source
            case When():
                self.triggers.setdefault(effect.event, []).append((source, effect))
            case Instead():
                self.replacements[effect.step] = (source, effect)
            case Substitute():
                self.substitutes.append((source, effect))


def powers(g: Context, seat: int) -> Powers:
    """The effects of a seat's civilization, government, pyramid, tableau and boons."""
    player = g.state.players[seat]
    standing = realm(g, seat).standing if player.tableau else ()
    return g.cached(
        seat,
        _powers,
        player.civilization,
        player.government,
        player.pyramid,
        player.boons,
        player.tableau,
        standing,
    )


def _powers(
    rules: Catalogue,
    civilization: str,
    government: str,
    pyramid: tuple[tuple[str, ...], ...],
    boons: tuple[Boon, ...],
    tableau: tuple[InPlay, ...],
    standing: tuple[str, ...],
) -> Powers:
    sheets = (rules.civilizations[civilization], rules.governments[government])
    effects = [(sheet.ref, effect) for sheet in sheets for effect in sheet.effects]
    effects += [(ref, e) for row in pyramid for ref in row for e in rules.cards[ref].in_pyramid()]
    effects += [(c.ref, e) for c in tableau for e in rules.cards[c.ref].in_force(c, standing)]
    effects += [(boon.source, boon.effect) for boon in boons]
    return Powers(rules, effects)


def permitted(g: Context, seat: int, permission: str) -> bool:
    """Whether a ``Permit`` in force gives the seat that permission."""
    return permission in powers(g, seat).permits
