"""The lasting effects of the cards that a player holds."""

from collections.abc import Iterable, Mapping, Sequence

from civcore.engine import Effect
from civcore.toolkit import EffectIndex, memoized

from ..model.components import Improvement, Technology, Wonder
from ..model.effects import Discount, Modifier, PermissionName, Permit, QuantityName
from ..model.ids import ERA_NUMBER, EraId
from ..model.ruleset import Context, Ruleset


class EffectsInForce(EffectIndex):
    """A player's lasting effects that are not obsolete. Sources are ``"kind:id"``."""

    def __init__(self, effects: Iterable[tuple[str, Effect]]) -> None:
        super().__init__(effects)
        self.modifiers: dict[QuantityName, list[tuple[str, int]]] = {}
        """(source, amount) pairs, by quantity."""
        self.totals: dict[QuantityName, int] = {}
        """The sum of the modifiers, by quantity."""
        self.discounts: dict[EraId, int] = {}
        """By the technology's era."""
        self.permits: dict[PermissionName, list[str]] = {}
        """Sources, by permission."""
        for source, effect in self.effects:
            if isinstance(effect, Modifier):
                self.modifiers.setdefault(effect.quantity, []).append((source, effect.add))
                self.totals[effect.quantity] = self.totals.get(effect.quantity, 0) + effect.add
            elif isinstance(effect, Discount):
                self.discounts[effect.era] = self.discounts.get(effect.era, 0) + effect.amount
            elif isinstance(effect, Permit):
                self.permits.setdefault(effect.permission, []).append(source)


def _cards_held(g: Context, seat: int) -> tuple[object, ...]:
    player = g.state.players[seat]
    return g.rules, player.technologies, player.wonders, player.improvements, g.state.era


@memoized(_cards_held)
def effects_in_force(
    rules: Ruleset,
    technologies: tuple[str, ...],
    wonders: tuple[str, ...],
    improvements: tuple[str, ...],
    era: EraId,
) -> EffectsInForce:
    """Return the effects of a player's technologies, wonders and improvements of no past era."""
    held: list[Technology | Wonder | Improvement] = [
        *map(rules.technologies.__getitem__, technologies),
        *map(rules.wonders.__getitem__, wonders),
        *map(rules.improvements.__getitem__, improvements),
    ]
    current = [card for card in held if card.effects and ERA_NUMBER[card.era] >= ERA_NUMBER[era]]
    return EffectsInForce([(card.ref, effect) for card in current for effect in card.effects])


def cards_permitting(g: Context, seat: int, permission: PermissionName) -> Sequence[str]:
    """Return a player's cards, as ``"kind:id"``, that give a permission and are not obsolete."""
    # Most menus ask and most players have none, so the ids are looked at first.
    player = g.state.players[seat]
    for holding, cards in g.rules._cards_granting[permission]:
        if not cards.isdisjoint(getattr(player, holding)):
            return effects_in_force(g, seat).permits.get(permission, ())
    return ()


def discounts_of(g: Context, seat: int) -> Mapping[EraId, int]:
    """Return what a player's cards take off the price of a technology, by its era."""
    player = g.state.players[seat]
    for holding, cards in g.rules._cards_discounting:
        if not cards.isdisjoint(getattr(player, holding)):
            return effects_in_force(g, seat).discounts
    return {}
