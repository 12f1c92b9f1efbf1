"""The effects that a player has in force, indexed by what they bear on."""

from collections.abc import Mapping, Sequence
from itertools import chain, compress, repeat

from civcore.engine import Effect
from civcore.toolkit import EffectIndex, memoized, require_known

from ..model.components import InPlay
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
    While,
)
from ..model.ids import FigureKind
from ..model.key_types import PermissionName, ProhibitionName
from ..model.keys import Permission
from ..model.ruleset import CardAbility, Context, Ruleset
from ..model.state import Boon, Row
from .map import pieces_by_seat


class EffectsInForce(EffectIndex):
    """A seat's effects, filed by what they bear on. Each has its source, as ``"kind:id"``."""

    def __init__(self, rules: Ruleset, effects: Sequence[tuple[str, Effect]]) -> None:
        super().__init__(effects)
        self.sources = {source for source, _ in effects}
        self.modifiers: dict[str, list[tuple[str, Modifier]]] = {}
        self.permits: dict[str, str] = {}
        self.forbids: dict[str, str] = {}
        self.abilities: dict[str, list[CardAbility]] = {}
        """By timing."""
        self.triggers: dict[str, list[tuple[str, When]]] = {}
        self.replacements: dict[str, tuple[str, Instead]] = {}
        self.substitutes: list[tuple[str, Substitute]] = []
        self.governments: set[str] = set()
        self.ranks = {kind.id: 1 for kind in rules.unit_types.values() if kind.basic}
        """The rank of each unlocked type of unit."""
        self.buildings: dict[str, str] = {}
        """For each unlocked building marker, the face that is built."""
        self.constants: dict[tuple[str, int | None], int] = {}
        """The quantities folded so far that no count bears on, by name and base."""
        self.conditional: list[tuple[str, While]] = []
        self.by_conditions_met: dict[tuple[bool, ...], EffectsInForce] = {}
        self._file(rules)

    def _file(self, rules: Ruleset) -> None:
        # A match statement, or a call for each effect, would take twice as long.
        for source, effect in self.effects:
            if isinstance(effect, Modifier):
                self.modifiers.setdefault(effect.quantity, []).append((source, effect))
            elif isinstance(effect, Ability):
                found = rules._abilities[source][rules.cards[source].abilities.index(effect)]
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
            elif isinstance(effect, While):
                self.conditional.append((source, effect))


def _sources(g: Context, seat: int) -> tuple[object, ...]:
    player = g.state.players[seat]
    return (
        g.rules,
        player.civilization,
        player.government,
        player.pyramid,
        player.boons,
        player.tableau,
        player.tableau and pieces_by_seat(g)[seat],
    )


@memoized(_sources)
def _printed_effects(
    rules: Ruleset,
    civilization: str,
    government: str,
    pyramid: tuple[Row, ...],
    boons: tuple[Boon, ...],
    tableau: tuple[InPlay, ...],
    unblockaded: tuple[str, ...],
) -> EffectsInForce:
    """Return the effects of a seat's civilization, government, pyramid, tableau and boons."""
    sheets = (rules.civilizations[civilization], rules.governments[government])
    effects = [(sheet.ref, effect) for sheet in sheets for effect in sheet.effects]
    for ref in chain(*pyramid):
        effects += zip(repeat(ref), rules.cards[ref].in_pyramid())
    for card in tableau:
        effects += zip(repeat(card.ref), rules.cards[card.ref].in_force(card, unblockaded))
    effects += [(boon.source, boon.effect) for boon in boons]
    return EffectsInForce(rules, effects)


def effects_in_force(g: Context, seat: int) -> EffectsInForce:
    """Return a seat's lasting effects, with those of each ``While`` whose condition is met."""
    printed = _printed_effects(g, seat)
    return _with_conditions_met(g, seat, printed) if printed.conditional else printed


def _with_conditions_met(g: Context, seat: int, printed: EffectsInForce) -> EffectsInForce:
    # A count can rest on effects, as coins do. It sees none that are conditional, so no loop forms.
    if (While, seat) in g._cache:
        return printed
    g._cache[While, seat] = None
    try:
        met = tuple(
            [
                g.rules._condition_holds(g, seat, source, each)
                for source, each in printed.conditional
            ]
        )
    finally:
        del g._cache[While, seat]
    if met not in printed.by_conditions_met:
        active = compress(printed.conditional, met)
        more = [(source, effect) for source, each in active for effect in each.effects]
        printed.by_conditions_met[met] = EffectsInForce(g.rules, [*printed.effects, *more])
    return printed.by_conditions_met[met]


def gathering_kinds(g: Context, seat: int) -> tuple[FigureKind, ...]:
    """Return the kinds of a seat's figures that can send a square to a city."""
    return ("scout", "army") if permitted(g, seat, Permission.ARMIES_GATHER) else ("scout",)


def permitted(g: Context, seat: int, permission: PermissionName) -> bool:
    """Say whether a ``Permit`` in force gives the seat that permission.

    Raises PluginError for a permission that nobody has declared.
    """
    if permission not in g.rules.domains["permission"]:
        require_known(g, "permission", permission)
    return permission in effects_in_force(g, seat).permits


def prohibited(g: Context, seat: int, prohibition: ProhibitionName) -> bool:
    """Say whether a ``Forbid`` in force lays that prohibition on the seat.

    Raises PluginError for a prohibition that nobody has declared.
    """
    if prohibition not in g.rules.domains["prohibition"]:
        require_known(g, "prohibition", prohibition)
    return prohibition in effects_in_force(g, seat).forbids


def unit_ranks(g: Context, seat: int) -> Mapping[str, int]:
    """Return the rank of each type of unit that a seat has unlocked."""
    return effects_in_force(g, seat).ranks
