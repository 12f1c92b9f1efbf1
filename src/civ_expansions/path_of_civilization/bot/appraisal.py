"""What a card is worth to one seat, in VP at the end of the game."""

from collections.abc import Iterable
from functools import cached_property

from civcore.engine import Effect

from ..model.components import Card, Leader, Technology
from ..model.counts import AtLeast, Cards, LastBattlePoints, Track
from ..model.effects import (
    Income,
    Nonviolence,
    OnGrowth,
    OnMatchingForce,
    OnPurchase,
    Power,
    Price,
    UnitPower,
    Worth,
)
from ..model.gain import Gain
from ..model.ids import AGENTS
from ..outcomes import (
    AdvancePhilosophy,
    Disarm,
    If,
    Per,
    Receive,
    Reserve,
    TakeTechnology,
    TakeWonder,
)
from .position import Position
from .stocks import Stocks

_UNKNOWN = 0.5
"""What a plugin's own effect counts for."""


def _vp(outcomes: Iterable[Effect]) -> int:
    return sum([each.gain.vp for each in outcomes if isinstance(each, Receive)])


class Appraisal:
    """Prices the cards on sale, each at most once."""

    def __init__(self, at: Position) -> None:
        self.at, self.weights, self.stocks = at, at.weights, Stocks(at)
        self._cards: dict[str, float] = {}
        self._types: list[str | None] = [each.type for each in at.challenges]
        self._rounds_of_service = min(at.rounds_left, at.weights.service)

    def card(self, card: Card) -> float:
        worth = self._cards.get(card.ref)
        if worth is None:
            self._cards[card.ref] = 0.0  # A pack's card may give a copy of itself.
            worth = self._cards[card.ref] = self._card(card)
        return worth

    def _card(self, card: Card) -> float:
        at = self.at
        worth = card.vp + self.weights.history * self._types.count(card.type)
        for cards, vp, printed_vp in self._collections:
            if cards.matches(card):
                worth += vp + printed_vp * card.vp
        if isinstance(card, Technology):
            worth += self.stocks.gain(card.bonus.amounts) + self.service(card)
            worth += at.leanings.get(card.type, 0.0)
        if not card.effects and not isinstance(card, Leader):
            return worth
        worth += at.query.value(at.seat, card.ref) - card.vp
        for effect in card.effects:
            if not isinstance(effect, Power):
                worth += self._effect(effect)
        if not isinstance(card, Leader):
            return worth + self._powers(card.powers, 0, at.rounds_left)
        reign = min(at.rounds_left, self.weights.reign)
        worth += self._powers(card.powers, 0, reign)
        worth += self._powers(card.graveyard, reign, at.rounds_left)
        if at.me.leader is not None:
            outgoing = at.rules.leaders[at.me.leader]
            worth += self._powers(outgoing.graveyard, 0, reign)
            worth -= self._powers(outgoing.powers, 0, reign)
        return worth

    @cached_property
    def _printed(self) -> dict[str, float]:
        """What an agent printed on a technology is worth for one round of service."""
        w = self.weights
        fresh = (w.left_ambassador, w.left_builder, w.left_philosopher, w.left_sage, w.left_unit)
        worths: dict[str, float] = dict(zip(AGENTS, fresh, strict=True))
        for card in self.at.hand:
            for agent, count in card.deployment.amounts:
                worths[agent] -= w.sameness * count
        if self.at.me.philosophy == len(self.at.rules.philosophy):
            worths["philosophers"] /= 4
        return worths

    def service(self, card: Technology) -> float:
        """Return what having a technology in hand is worth from the next round on."""
        a_round = self.weights.right * card.research.size
        for agent, count in card.deployment.amounts:
            a_round += self._printed[agent] * count
        return a_round * self._rounds_of_service

    @cached_property
    def _collections(self) -> list[tuple[Cards, float, bool]]:
        """The cards that something else scores: how many VP each, and if their own as well."""
        at, share = self.at, self.weights.destiny
        rules, me = at.rules, at.me
        found: list[tuple[Cards, float, bool]] = [
            (power.cards, power.gain.vp, power.printed_vp) for _, power in at.powers.of(OnPurchase)
        ]
        owned = rules.owned(me)
        for card in owned:
            for effect in card.effects:
                if isinstance(effect, Worth) and isinstance(effect.per, Cards):
                    found.append((effect.per, effect.each, False))
        for challenge in at.challenges:
            for effect in challenge.effects:
                if isinstance(effect, Per) and isinstance(effect.count, Cards):
                    found.append((effect.count, share * effect.gain.vp / effect.group, False))
                elif isinstance(effect, If) and isinstance(effect.condition, AtLeast):
                    cards, needed = effect.condition.count, effect.condition.minimum
                    stake = _vp(effect.then) - _vp(effect.otherwise)
                    if stake and isinstance(cards, Cards):
                        missing = needed - sum(map(cards.matches, owned))
                        if missing > 0:
                            found.append((cards, share * stake / missing, False))
        return found

    def _effect(self, effect: Effect) -> float:
        at, stocks = self.at, self.stocks
        match effect:
            case Receive(gain=gain):
                return stocks.gain(gain.amounts)
            case Worth(per=LastBattlePoints(), each=each) if at.battles:
                return each * max([0] + [line.gain.vp for line in at.battles[-1].rewards[1:]])
            case Worth(per=Cards() | Track(), each=each):
                return each * self.weights.collecting * (at.rounds_left + 1)
            case Reserve(count=count, rounds=rounds):
                return 1.2 * count * sum([due >= at.view.round for due in rounds])
            case TakeTechnology(track=track, level=level):
                piles = [p for p in at.rules.piles if (p.type, p.level) == (track, level)]
                stocked = [each for each in piles if at.view.library[each.id]]
                # It pushes another card out of the hand, a round before its time.
                return self.card(stocked[0]) - self.service(stocked[0]) / 2 if stocked else 0.0
            case TakeWonder(level=level):
                return 3.5 * level
            case AdvancePhilosophy():
                return stocks.level(at.me.philosophy)
            case Disarm():
                return stocks.gain((("units", -at.me.units), ("sages", at.me.units)))
        return _UNKNOWN

    def _powers(self, powers: Iterable[Power], start: float, end: float) -> float:
        """Price powers that are in force from so many rounds hence until so many."""
        worth = 0.0
        for power in powers:
            # Most powers still serve in the round of the purchase, but agents are deployed by then.
            at_once = not start and not (isinstance(power, Income) and _is_agents(power.gain))
            worth += self._a_round(power) * (end - start + at_once)
        return worth

    def _a_round(self, power: Power) -> float:
        weights = self.weights
        match power:
            case Income(gain=gain):
                return weights.income * gain.size
            case OnGrowth(gain=gain) | OnMatchingForce(gain=gain) | OnPurchase(gain=gain):
                return weights.trigger * gain.size
            case Price(change=change):
                return -weights.discount * change
            case UnitPower(bonus=bonus, units=units):
                return weights.trigger * bonus / units
            case Nonviolence():
                return -weights.trigger
        return _UNKNOWN / weights.reign


def _is_agents(gain: Gain) -> bool:
    return any(name in AGENTS for name, _ in gain.amounts)
