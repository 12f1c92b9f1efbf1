"""The lasting effects that apply to one player, indexed for the rules that read them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from civcore.toolkit import EffectIndex, memoized, total

from ..model.components import Component
from ..model.effects import Income, Power, Price
from ..model.gain import RESEARCH, Gain
from ..model.ids import AGENTS
from ..model.ruleset import Context, Ruleset
from ..model.state import Mark

Incomes = list[tuple[str, str | None, Gain]]
"""Each card that gives an income, the technology that it needs if any, and the gain."""


class EffectsInForce(EffectIndex):
    """A player's powers by class, and what follows from them alone."""

    def __init__(
        self, rules: Ruleset, held: Iterable[tuple[str, Power]], marks: tuple[Mark, ...]
    ) -> None:
        super().__init__(held)
        self.price_changes: dict[str, list[tuple[str, int]]] = {}
        """For each card whose price changes, the sources and their changes."""
        for source, price in self.of(Price):
            for card in rules._matching(price.cards):
                self.price_changes.setdefault(card, []).append((source, price.change))
        for mark in marks:
            changes = self.price_changes.setdefault(f"technology:{mark.technology}", [])
            changes.append((mark.source, -mark.discount))
        self.prices = rules._costs.copy() if self.price_changes else rules._costs
        """What each card costs this player, by ``"kind:id"``."""
        self.best_discount = dict.fromkeys(rules._cheapest, 0)
        """The most that comes off any one card, by what pays for it."""
        for card, changes in self.price_changes.items():
            self.prices[card] = max(0, rules._costs[card] + total(changes))
            currency = rules.cards[card].currency
            self.best_discount[currency] = max(self.best_discount.get(currency, 0), -total(changes))

        self.deployment = self._incomes(AGENTS)
        """The incomes of phase B."""
        self.research = self._incomes(RESEARCH)
        """The incomes of phase D."""

    def _incomes(self, fields: Sequence[str]) -> Incomes:
        parts = [(card, each.technology, each.gain.only(*fields)) for card, each in self.of(Income)]
        return [(card, technology, gain) for card, technology, gain in parts if gain.size]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, EffectsInForce):
            return False
        return self.effects == other.effects and self.price_changes == other.price_changes


def _sources(g: Context, seat: int) -> tuple[object, ...]:
    """List all that can give a seat a power, in the order of ``effects_in_force``'s arguments."""
    rules, state = g.rules, g.state
    player = state.players[seat]
    return (
        rules,
        player.civilization,
        player.leader,
        player.graveyard,
        player.marks,
        # No printed technology or wonder has a power, and a player gains many of them.
        player.technologies if rules._cards_have_powers else (),
        player.wonders if rules._cards_have_powers else (),
        state.lasting,
        state.automa and state.automa.card,
    )


@memoized(_sources)
def effects_in_force(
    rules: Ruleset,
    civilization: str,
    leader: str | None,
    graveyard: tuple[str, ...],
    marks: tuple[Mark, ...],
    technologies: tuple[str, ...],
    wonders: tuple[str, ...],
    challenges: tuple[str, ...],
    automa: str | None,
) -> EffectsInForce:
    """Return the lasting effects that apply to a seat now."""
    active: list[Component] = [
        rules.civilizations[civilization],
        *map(rules.technologies.__getitem__, technologies),
        *map(rules.wonders.__getitem__, wonders),
        *map(rules.challenges.__getitem__, challenges),
    ]
    if leader is not None:
        active.append(rules.leaders[leader])
    if automa is not None and rules.options.expert:
        active.append(rules.automas[automa])
    held = [(card.ref, power) for card in active for power in card.powers]
    for buried in map(rules.leaders.__getitem__, graveyard):
        held += [(buried.ref, power) for power in buried.graveyard]
    return _shared_index(rules, tuple(held), marks)


@lru_cache(maxsize=512)
def _shared_index(
    rules: Ruleset, held: tuple[tuple[str, Power], ...], marks: tuple[Mark, ...]
) -> EffectsInForce:
    """Index powers once for all seats and games: most players have none, or one of a few."""
    return EffectsInForce(rules, held, marks)
