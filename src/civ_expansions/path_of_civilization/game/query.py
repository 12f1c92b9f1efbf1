"""The questions that a front end or a bot asks. Every answer rests on what is public."""

from civcore import Itemised
from civcore.engine import Phrase, Term, one_of
from civcore.toolkit import itemise, total

from ..general.effects_in_force import effects_in_force
from ..general.event_line import next_battle, next_challenge
from ..general.population import population_level
from ..model.components import Card
from ..model.gain import Gain
from ..model.ids import MARKETS, MarketKind
from ..model.ruleset import Context
from ..rules import solo
from ..rules.battles import Standing, power_terms, standings
from ..rules.challenges import history_terms
from ..rules.deployment import deployment
from ..rules.purchases import BuyLeader, BuyWonder
from ..rules.research import research
from ..rules.scoring import card_value, score_pad

PRINTED_COST = Phrase("printed-cost", "printed cost")
FLOOR = Phrase("floor", "never below 0")


class Query:
    """Pure questions about the present position.

    A card is named as ``"kind:id"``, or by its id. A bad argument raises IllegalAction.
    """

    __slots__ = ("_g",)

    def __init__(self, g: Context) -> None:
        self._g = g

    def price(self, seat: int, item: str) -> Itemised:
        """Itemise what a technology, wonder or leader costs the seat, on sale or not."""
        held, printed = effects_in_force(self._g, self._seat(seat)), self._card(item)
        terms = [(PRINTED_COST, printed.cost), *held.price_changes.get(printed.ref, ())]
        floor = held.prices[printed.ref] - total(terms)
        return itemise(self._g, [*terms, (FLOOR, floor)])

    def value(self, seat: int, card: str) -> int:
        """Return a card's VP at the end, counted on what the seat has now."""
        return card_value(self._g, self._seat(seat), self._card(card))

    def population_level(self, seat: int) -> int:
        """Return how many agents, and how many research points, the seat may gain in one phase."""
        return population_level(self._g, self._seat(seat))

    def deployment(self, seat: int) -> Gain:
        """Return the agents that the seat's left cards and powers offer, before the limit."""
        return deployment(self._g, self._seat(seat))

    def research(self, seat: int) -> Gain:
        """Return the points that its right cards and powers offer and its tracks can hold."""
        return research(self._g, self._seat(seat))

    def power(self, seat: int) -> Itemised:
        """Itemise the seat's power if a battle were fought now."""
        return itemise(self._g, power_terms(self._g, self._seat(seat)))

    def standings(self) -> tuple[Standing, ...]:
        """Rank the sides of the next battle as they stand, from the top. Empty after the last."""
        battle = next_battle(self._g)
        sides = standings(self._g, battle) if battle else []
        return tuple(sorted(sides, key=lambda side: -side.power))

    def history_points(self, seat: int) -> Itemised:
        """Itemise the seat's history points for the next challenge. 0 after the last."""
        seat, challenge = self._seat(seat), next_challenge(self._g)
        return itemise(self._g, history_terms(self._g, seat, challenge) if challenge else ())

    def score(self, seat: int) -> Itemised:
        """Itemise the seat's score if the game ended now, with every line of the score pad."""
        lines = score_pad(self._g, self._seat(seat))
        terms = tuple(Term(source(), points) for source, points in lines)
        return Itemised(total(lines), terms)

    def automa_claim(self, kind: MarketKind) -> str | None:
        """Return the wonder or leader that the Automa will claim this round, or None if past."""
        g, kind = self._g, one_of("market", kind, MARKETS)
        turn = solo.scheduled_turn(g, kind, g.state.round)
        buying = g.pending(BuyWonder) if kind == "wonder" else g.pending(BuyLeader)
        if turn is None or (buying is None and g.state.phase != "project"):
            return None
        return solo.desired_card(g, kind, turn.level, buying.barred(None) if buying else ())

    def _seat(self, seat: int) -> int:
        seats = self._g.rules.seats
        return seat if type(seat) is int and seat in seats else one_of("seat", seat, seats)

    def _card(self, name: str) -> Card:
        cards = self._g.rules.cards
        if isinstance(name, str) and name in cards:
            return cards[name]
        found = [card for card in cards.values() if isinstance(name, str) and card.id == name]
        if len(found) == 1:
            return found[0]
        return cards[one_of("card", name, [card.ref for card in found or cards.values()])]
