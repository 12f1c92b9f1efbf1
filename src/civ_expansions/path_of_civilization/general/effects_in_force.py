"""The lasting effects that apply to one player, indexed for the rules that read them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from ..model.components import Component
from ..model.effects import Income, Power, Price
from ..model.gain import RESEARCH, Gain
from ..model.ids import AGENTS
from ..model.ruleset import Context, Ruleset
from ..model.state import Mark

P = TypeVar("P", bound=Power)


class EffectsInForce:
    """A player's powers by class, and what follows from them alone."""

    __slots__ = ("_held", "deployment", "price_changes", "prices", "research")

    def __init__(
        self, rules: Ruleset, held: Iterable[tuple[str, Power]], marks: tuple[Mark, ...]
    ) -> None:
        self._held: dict[type, list[tuple[str, Any]]] = {}
        for source, power in held:
            for cls in type(power).__mro__:
                self._held.setdefault(cls, []).append((source, power))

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
        for card, changes in self.price_changes.items():
            self.prices[card] = max(0, rules._costs[card] + sum([n for _, n in changes]))

        self.deployment: list[tuple[str | None, Gain]] = []
        """The incomes of phase B, each with the technology that it needs, if any."""
        self.research: list[tuple[str | None, Gain]] = []
        """Likewise for phase D."""
        for _, income in self.of(Income):
            self.deployment.append((income.technology, income.gain.only(*AGENTS)))
            self.research.append((income.technology, income.gain.only(*RESEARCH)))

    def of(self, cls: type[P]) -> Sequence[tuple[str, P]]:
        """The powers of that class, each with its source as ``"kind:id"``."""
        return self._held.get(cls, ())


def effects_in_force(g: Context, seat: int) -> EffectsInForce:
    """The lasting effects that apply to a seat now."""
    state = g.state
    player = state.players[seat]
    return g.cached(
        seat,
        _index,
        player.leader,
        player.graveyard,
        player.marks,
        player.civilization,
        (player.technologies, player.wonders) if g.rules._cards_have_powers else ((), ()),
        state.lasting,
        state.automa and state.automa.card,
    )


def in_force(g: Context, seat: int, cls: type[P]) -> Sequence[tuple[str, P]]:
    """A seat's powers of that class that are in force, each after its source, as ``"kind:id"``."""
    return effects_in_force(g, seat).of(cls)


def _index(
    rules: Ruleset,
    leader: str | None,
    graveyard: tuple[str, ...],
    marks: tuple[Mark, ...],
    civilization: str,
    cards: tuple[tuple[str, ...], tuple[str, ...]],
    lasting: tuple[str, ...],
    automa: str | None,
) -> EffectsInForce:
    active: list[Component] = [
        rules.civilizations[civilization],
        *map(rules.technologies.__getitem__, cards[0]),
        *map(rules.wonders.__getitem__, cards[1]),
        *map(rules.challenges.__getitem__, lasting),
    ]
    if leader is not None:
        active.append(rules.leaders[leader])
    if automa is not None and rules.options.expert:
        active.append(rules.automas[automa])
    held = [(card.ref, power) for card in active for power in card.powers]
    for buried in map(rules.leaders.__getitem__, graveyard):
        held += [(buried.ref, power) for power in buried.graveyard]
    return _shared(rules, tuple(held), marks)


@lru_cache(maxsize=128)
def _shared(
    rules: Ruleset, held: tuple[tuple[str, Power], ...], marks: tuple[Mark, ...]
) -> EffectsInForce:
    """Most players have no power, or one of a few, so seats and games share their indexes."""
    return EffectsInForce(rules, held, marks)
