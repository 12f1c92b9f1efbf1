"""The lasting effects of the cards that a player holds."""

from collections.abc import Iterable, Sequence

from civcore.engine import Effect
from civcore.toolkit import EffectIndex, memoized

from ..model.components import Improvement, Technology, Wonder
from ..model.effects import Discount, Modifier, Permit
from ..model.ids import ERA_NUMBER, EraId
from ..model.ruleset import Context, Ruleset


class EffectsInForce(EffectIndex):
    """A player's lasting effects that are not obsolete. Sources are ``"kind:id"``."""

    def __init__(self, effects: Iterable[tuple[str, Effect]]) -> None:
        super().__init__(effects)
        self.modifiers: dict[str, list[tuple[str, int]]] = {}
        """(source, amount) pairs, by quantity."""
        self.totals: dict[str, int] = {}
        self.discounts: dict[str, int] = {}
        """By the technology's era."""
        self.permits: dict[str, list[str]] = {}
        """Sources, by permission."""
        for source, effect in self.effects:
            if isinstance(effect, Modifier):
                self.modifiers.setdefault(effect.quantity, []).append((source, effect.add))
                self.totals[effect.quantity] = self.totals.get(effect.quantity, 0) + effect.add
            elif isinstance(effect, Discount):
                self.discounts[effect.era] = self.discounts.get(effect.era, 0) + effect.amount
            elif isinstance(effect, Permit):
                self.permits.setdefault(effect.permission, []).append(source)


def _sources(g: Context, seat: int) -> tuple[object, ...]:
    player = g.state.players[seat]
    return g.rules, player.technologies, player.wonders, player.improvements, g.state.era


@memoized(_sources)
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
    current = [card for card in held if ERA_NUMBER[card.era] >= ERA_NUMBER[era]]
    return EffectsInForce([(card.ref, effect) for card in current for effect in card.effects])


def permits(g: Context, seat: int, permission: str) -> Sequence[str]:
    """A player's sources of a permission. Most menus ask, and most players have none."""
    player = g.state.players[seat]
    for card in g.rules._granting[permission]:
        if card in player.wonders or card in player.technologies or card in player.improvements:
            return effects_in_force(g, seat).permits.get(permission, ())
    return ()
