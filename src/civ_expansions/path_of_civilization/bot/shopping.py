"""What a seat can buy with its agents and its research, now and next round."""

from collections.abc import Sequence
from functools import cached_property
from math import inf

from ..model.components import Card, Technology
from ..model.ids import MAX_RESEARCH, SLOTS, TYPES
from .appraisal import Appraisal
from .position import Amounts, Position

_TRACK: dict[str, int] = {name: index for index, name in enumerate(TYPES)}

Tracks = list[int]
"""The points on each research track, in the library's order."""


class Markets:
    """The wonders and leaders on sale."""

    def __init__(self, at: Position, worth: Appraisal) -> None:
        self.at, self.worth, self.stocks = at, worth, worth.stocks
        self._offers: dict[str, list[tuple[Card, int]]] = {}
        self._gains: dict[tuple[str, int], float] = {}

    def _on_sale(self, agent: str) -> list[tuple[Card, int]]:
        if agent not in self._offers:
            at = self.at
            cards: list[Card]
            if agent == "builders":
                cards = [at.rules.wonders[each] for each in at.view.wonders]
            else:
                cards = [at.rules.leaders[each] for each in at.view.leaders]
            self._offers[agent] = [(card, at.price(card)) for card in cards]
        return self._offers[agent]

    @cached_property
    def _deployable(self) -> dict[str, int]:
        """The most builders, and the most ambassadors, that one project of the hand deploys."""
        sides = [card.deployment for card in self.at.hand]
        return {
            "builders": sum(sorted([each.builders for each in sides])[-SLOTS:]),
            "ambassadors": sum(sorted([each.ambassadors for each in sides])[-SLOTS:]),
        }

    def _bargain(self, card: Card, price: int, funds: int) -> float:
        """Return what a card is worth over the agents that it takes from those funds."""
        purse, agent, markets = self.stocks.purse, card.currency, self.at.rounds_left
        cost = purse(agent, funds, markets) - purse(agent, funds - price, markets)
        return self.worth.card(card) - cost

    def _saving(self, agent: str, funds: int, without: Card | None = None) -> float:
        """Price the chance of buying, next round, a card that is on sale already."""
        best = 0.0
        if self.at.rounds_left:
            for card, price in self._on_sale(agent):
                if price <= funds + self._deployable[agent] and card is not without:
                    best = max(best, self._bargain(card, price, max(funds, price)))
        # The more rounds are left, the likelier it is that something as good will turn up.
        return self.at.weights.saving * best / max(1, self.at.rounds_left)

    def purchase(self, card: Card) -> float:
        """Price buying a card, against passing."""
        agent, price = card.currency, self.at.price(card)
        funds = getattr(self.at.me, agent)
        forgone = self._saving(agent, funds) - self._saving(agent, funds - price, card)
        return self._bargain(card, price, funds) - forgone

    def _funds(self, agent: str, funds: int) -> float:
        """Price coming to this round's market with so many agents."""
        best = 0.0
        for card, price in self._on_sale(agent):
            if price <= funds:
                best = max(best, self._bargain(card, price, funds))
        share = self.at.weights.bargain if self.at.rounds_left else 1.0
        kept = self.stocks.purse(agent, funds, self.at.rounds_left)
        return kept + max(share * best, self._saving(agent, funds))

    def gain(self, amounts: Amounts) -> float:
        """Price a gain, with what its builders and ambassadors could buy in this round."""
        worth = 0.0
        for name, amount in amounts:
            if name in ("builders", "ambassadors") and self.at.is_market_ahead(name):
                if (name, amount) not in self._gains:
                    held = getattr(self.at.me, name)
                    self._gains[name, amount] = self._funds(name, held + amount) - self._funds(
                        name, held
                    )
                worth += self._gains[name, amount]
            else:
                worth += self.stocks.change(name, amount)
        return worth


class Library:
    """The technologies that some research tracks can pay for."""

    def __init__(self, at: Position, worth: Appraisal) -> None:
        self.at, self.worth, weights = at, worth, at.weights
        self._point = (0.0, weights.last_point, weights.kept_point)[min(2, at.rounds_left)]
        self._best: dict[tuple[int, int], tuple[float, Technology | None]] = {}

    def tracks(self, changes: Amounts = ()) -> Tracks:
        """Return the seat's tracks after some changes. Free points go to the highest with room."""
        me = self.at.me
        tracks = [me.culture, me.science, me.spiritual, me.military, me.industry]
        for name, amount in changes:
            if name in _TRACK:
                tracks[_TRACK[name]] += amount
            elif name == "free_research":
                for _ in range(amount):
                    tracks[tracks.index(max(tracks, key=lambda n: n * (n < MAX_RESEARCH)))] += 1
        return [min(MAX_RESEARCH, each) for each in tracks]

    @cached_property
    def _piles(self) -> list[list[tuple[int, Technology]]]:
        """For each track, its piles that are not empty with their prices."""
        at = self.at
        piles: list[list[tuple[int, Technology]]] = [[] for _ in TYPES]
        for pile in reversed(at.rules.piles):
            if at.view.library[pile.id]:
                piles[_TRACK[pile.currency]].append((at.price(pile), pile))
        return piles

    def _best_on(self, track: int, points: int) -> tuple[float, Technology | None]:
        """Return what the highest card within so many points is worth over its price, and it."""
        found = self._best.get((track, points))
        if found is None:
            found = 0.0, None
            for price, pile in self._piles[track]:
                if price <= points and (found[1] is None or pile.level > found[1].level):
                    found = self.worth.card(pile) - self._point * price, pile
            self._best[track, points] = found
        return found

    @staticmethod
    def yields(hand: Sequence[Technology]) -> Tracks:
        """Return the most that one project of a hand can add to each track."""
        printed: list[list[int]] = [[] for _ in TYPES]
        for card in hand:
            for name, amount in card.research.amounts:
                if name in _TRACK:
                    printed[_TRACK[name]].append(amount)
        return [sum(sorted(each)[-SLOTS:] if len(each) > SLOTS else each) for each in printed]

    def kept(self, tracks: Tracks, yields: Tracks) -> float:
        """Price points that wait for the next round."""
        if not self.at.rounds_left:
            return 0.0
        weights, worth, best = self.at.weights, 0.0, 0.0
        for track, points in enumerate(tracks):
            worth += points * (self._point + weights.focus * points)
            bargain = self._best_on(track, min(MAX_RESEARCH, points + yields[track]))[0]
            if bargain > best:
                best = bargain
        return worth + weights.next_purchase * best

    def purchase(self, card: Technology, tracks: Tracks, yields: Tracks) -> float:
        """Price a technology, and the tracks that buying it leaves."""
        tracks, yields = tracks.copy(), yields.copy()
        tracks[_TRACK[card.currency]] -= self.at.price(card)
        for name, amount in card.research.amounts:
            if (track := _TRACK.get(name)) is not None:
                # The new card can take the slot of the lesser of two.
                yields[track] = max(yields[track], amount + (yields[track] + 1) // 2)
        return self.worth.card(card) + self.kept(tracks, yields)

    def outlook(self, tracks: Tracks, yields: Tracks) -> float:
        """Price the tracks as they will stand when the library next opens."""
        if self.at.libraries == self.at.rounds_left:
            return self.kept(tracks, yields)
        best, choice = -inf, None
        for track, points in enumerate(tracks):
            if points:
                bargain, card = self._best_on(track, points)
                if card and bargain > best:
                    best, choice = bargain, card
        return self.purchase(choice, tracks, yields) if choice else self.kept(tracks, yields)
