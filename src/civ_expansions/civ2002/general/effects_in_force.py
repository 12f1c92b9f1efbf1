"""The lasting effects of the cards that a player holds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from civcore.engine import Effect

from ..model.components import Improvement, Technology, Wonder
from ..model.effects import Discount, Modifier, Permit
from ..model.ids import ERA_NUMBER, EraId
from ..model.ruleset import Context, Ruleset

E = TypeVar("E", bound=Effect)


class EffectsInForce(NamedTuple):
    """A player's lasting effects that are not obsolete. Sources are ``"kind:id"``."""

    modifiers: Mapping[str, list[tuple[str, int]]]
    """(source, amount) pairs, by quantity."""
    totals: Mapping[str, int]
    discounts: Mapping[str, int]
    """By the technology's era."""
    permits: Mapping[str, list[str]]
    """Sources, by permission."""
    effects: Sequence[tuple[str, Effect]]


def effects_in_force(g: Context, seat: int) -> EffectsInForce:
    player = g.state.players[seat]
    return g.cached(
        seat, _powers, player.technologies, player.wonders, player.improvements, g.state.era
    )


def in_force(g: Context, seat: int, cls: type[E]) -> Sequence[tuple[str, E]]:
    """A seat's effects of that class that are in force, each after its source, as ``"kind:id"``."""
    return [
        (source, each)
        for source, each in effects_in_force(g, seat).effects
        if isinstance(each, cls)
    ]


def permits(g: Context, seat: int, permission: str) -> Sequence[str]:
    """A player's sources of a permission. Most menus ask, and most players have none."""
    player = g.state.players[seat]
    for card in g.rules._granting[permission]:
        if card in player.wonders or card in player.technologies or card in player.improvements:
            return effects_in_force(g, seat).permits.get(permission, ())
    return ()


def _powers(
    rules: Ruleset,
    technologies: tuple[str, ...],
    wonders: tuple[str, ...],
    improvements: tuple[str, ...],
    era: EraId,
) -> EffectsInForce:
    held: list[Technology | Wonder | Improvement] = [
        *map(rules.technologies.__getitem__, technologies),
        *map(rules.wonders.__getitem__, wonders),
        *map(rules.improvements.__getitem__, improvements),
    ]
    now = ERA_NUMBER[era]
    modifiers: dict[str, list[tuple[str, int]]] = {}
    totals: dict[str, int] = {}
    discounts: dict[str, int] = {}
    granted: dict[str, list[str]] = {}
    effects = [(c.ref, each) for c in held if ERA_NUMBER[c.era] >= now for each in c.effects]
    for source, effect in effects:
        if isinstance(effect, Modifier):
            modifiers.setdefault(effect.quantity, []).append((source, effect.add))
            totals[effect.quantity] = totals.get(effect.quantity, 0) + effect.add
        elif isinstance(effect, Discount):
            discounts[effect.era] = discounts.get(effect.era, 0) + effect.amount
        elif isinstance(effect, Permit):
            granted.setdefault(effect.permission, []).append(source)
    return EffectsInForce(modifiers, totals, discounts, granted, effects)
