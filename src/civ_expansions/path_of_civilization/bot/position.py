"""What a seat sees, and what is still to come for it."""

from collections.abc import Iterable

from ..game.entry import Seat
from ..general.effects_in_force import effects_in_force
from ..general.event_line import E
from ..model.answers import Buy
from ..model.components import Card, Technology
from ..model.ids import ROUNDS
from ..model.ruleset import Context
from ..model.state import State
from .weights import Weights

Amounts = tuple[tuple[str, int], ...]
"""Fields of a gain with their amounts, which may be negative."""


class Position:
    """Made afresh for each decision, with the weights that it is to be priced by."""

    def __init__(self, seat: Seat, weights: Weights) -> None:
        view, rules = seat.view(), seat.rules
        self.view, self.rules, self.query, self.weights = view, rules, seat.query, weights
        self.seat, self.me = seat.number, view.players[seat.number]
        self.question = view.question.kind if view.question else ""
        self.rounds_left = ROUNDS - view.round
        """How many rounds follow this one."""
        self.before_evolution = view.phase in ("project", "deployment")
        self.before_research = self.before_evolution or view.phase == "evolution"
        self.libraries = self.rounds_left + (view.phase not in ("technology", "event"))
        """How many technologies the seat will yet buy, after any that it is buying now."""
        self.challenges = self._to_come(map(rules.challenges.__getitem__, view.challenges))
        self.battles = self._to_come(map(rules.battles.__getitem__, view.battles))
        self.hand = self.in_play(self.seat)
        self.leanings: dict[str | None, float] = {}
        """VP to add to each technology of a type."""
        table = State(players=[*view.players], lasting=view.lasting, automa=view.automa)
        self.powers = effects_in_force(Context(rules, table, {}), self.seat)
        """The seat's lasting effects, worked out from the view."""

    def _to_come(self, events: Iterable[E]) -> list[E]:
        now, resolved = self.view.round, self.view.resolved
        return [each for each in events if each.round >= now and each.ref not in resolved]

    def in_play(self, seat: int) -> list[Technology]:
        """Return a seat's technologies that have not retired."""
        player, cards = self.view.players[seat], self.rules.technologies
        return [cards[each] for each in player.left + player.right + player.hand]

    def is_market_ahead(self, agent: str) -> bool:
        """Say whether this round's market for builders, or for ambassadors, is yet to open."""
        if self.view.phase != "evolution":
            return self.before_evolution
        if self.question == "buy-wonder":
            return agent == "ambassadors"
        return self.question != "buy-leader"

    @property
    def claim(self) -> Buy | None:
        """The action that keeps the seat's open claim, if it has one."""
        return next((Buy(each.card) for each in self.view.claims if each.seat == self.seat), None)

    def price(self, card: Card) -> int:
        """Return what a card costs the seat."""
        return self.powers.prices[card.ref]
