"""Spending loot."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from civcore.engine import (
    Action,
    Message,
    Phrase,
    Question,
    Refusal,
    SeatNumber,
    Secret,
    Step,
    rule,
)
from civcore.toolkit import DONE

from ... import events
from ...general.cards import hand_over, release_unseen
from ...general.modifiers import coin_tokens, quantity
from ...general.notices import trade_cap_warnings
from ...general.tokens import change_culture, change_trade, gain_coin, lose_coin, pass_resource
from ...model.ids import CoinHolder, Count, DeckName, ResourceId, TechId
from ...model.keys import Quantity
from ...model.ruleset import Context, face_of
from ..research import learn, learnable, learning_refusal, learning_warnings

FIGURES_LOOT = 1
"""The loot for beating figures."""
CITY_LOOT = 2
"""The loot for taking a city."""

_MOST_STOLEN = 3
UpToThree = Annotated[int, Meta(ge=1, le=_MOST_STOLEN)]

NOT_ENOUGH_LOOT = Phrase("not-enough-loot", "That costs 2 loot.")
NOT_THEIRS = Phrase("not-theirs", "The loser has no such thing to take.")
_FORGO = Phrase("forgo-loot", "Forgo the loot")
_LOOT = Phrase("spends-loot", "{amount} loot")
_FORGONE = Phrase("loot-forgone", "You give up {amount} loot.")


class Prize(Action):
    """Something that loot buys."""

    abstract: ClassVar[bool] = True
    group = "loot"
    price: ClassVar[int] = 1

    @classmethod
    def on_offer(cls, g: Context, winner: int, loser: int) -> Iterable[Action]:
        """Return the prizes of this class that the loser can provide."""
        raise NotImplementedError

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        yield g.say(_LOOT, amount=self.price)

    def take(self, g: Context, winner: int, loser: int) -> None:
        """Give the winner this prize, at the loser's expense."""
        raise NotImplementedError


class StealTrade(Prize):
    """For 1 loot, steal up to three trade."""

    text = "Steal {amount} trade"
    amount: UpToThree

    @classmethod
    def on_offer(cls, g: Context, winner: int, loser: int) -> Iterable[Action]:
        return map(cls, range(1, min(_MOST_STOLEN, g.state.players[loser].trade) + 1))

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        return trade_cap_warnings(g, seat, self.amount)

    def take(self, g: Context, winner: int, loser: int) -> None:
        change_trade(g, loser, -self.amount)
        change_trade(g, winner, self.amount)


class StealCulture(Prize):
    """For 1 loot, steal up to three culture."""

    text = "Steal {amount} culture"
    amount: UpToThree

    @classmethod
    def on_offer(cls, g: Context, winner: int, loser: int) -> Iterable[Action]:
        return map(cls, range(1, min(_MOST_STOLEN, g.state.players[loser].culture) + 1))

    def take(self, g: Context, winner: int, loser: int) -> None:
        change_culture(g, loser, -self.amount)
        change_culture(g, winner, self.amount)


class StealResource(Prize):
    """For 1 loot, steal a market resource."""

    text = "Steal {resource:words}"
    resource: ResourceId

    @classmethod
    def on_offer(cls, g: Context, winner: int, loser: int) -> Iterable[Action]:
        return map(cls, dict.fromkeys(g.state.players[loser].resources))

    def take(self, g: Context, winner: int, loser: int) -> None:
        pass_resource(g, loser, winner, self.resource)


def _steal_blind(g: Context, winner: int, loser: int, pile: Iterable[Secret], deck: str) -> None:
    """Move one of the loser's cards or markers of that deck, drawn at random, to the winner."""
    alike = [secret for secret in pile if secret.deck == deck]
    stolen = alike[g.choose("loot", [face_of(g, secret).id for secret in alike])]
    hand_over(g, loser, winner, release_unseen(g, loser, stolen))


class StealMarker(Prize):
    """For 1 loot, steal a face-down hut or village marker, blind."""

    text = "Steal a {deck:words} marker"
    deck: DeckName

    @classmethod
    def on_offer(cls, g: Context, winner: int, loser: int) -> Iterable[Action]:
        return map(cls, dict.fromkeys(marker.deck for marker in g.state.players[loser].markers))

    def take(self, g: Context, winner: int, loser: int) -> None:
        _steal_blind(g, winner, loser, g.state.players[loser].markers, self.deck)


class DiscardCoin(Prize):
    """For 1 loot, make the loser discard a coin token."""

    text = "Discard the coin token on {holder:name}"
    holder: CoinHolder

    @classmethod
    def on_offer(cls, g: Context, winner: int, loser: int) -> Iterable[Action]:
        return map(cls, dict.fromkeys(coin_tokens(g, loser)))

    def take(self, g: Context, winner: int, loser: int) -> None:
        lose_coin(g, loser, self.holder)


class StealTech(Prize):
    """For 2 loot, learn one of the loser's techs."""

    price = 2
    text = "Learn {tech:name}"
    tech: TechId

    @classmethod
    def on_offer(cls, g: Context, winner: int, loser: int) -> Iterable[Action]:
        return map(cls, learnable(g, winner, g.state.players[loser].techs))

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        return learning_warnings(g, seat, self.tech)

    def take(self, g: Context, winner: int, loser: int) -> None:
        learn(g, winner, self.tech)


class StealCard(Prize):
    """For 2 loot, steal a culture event, seeing only its back."""

    price = 2
    text = "Steal a card of the {deck:name} deck"
    deck: DeckName

    @classmethod
    def on_offer(cls, g: Context, winner: int, loser: int) -> Iterable[Action]:
        return map(cls, dict.fromkeys(card.deck for card in g.state.players[loser].hand))

    def take(self, g: Context, winner: int, loser: int) -> None:
        _steal_blind(g, winner, loser, g.state.players[loser].hand, self.deck)


class StealCoin(Prize):
    """For 2 loot, steal a coin token, other than one on a wonder."""

    price = 2
    text = "Steal the coin token on {holder:name}"
    holder: CoinHolder

    @classmethod
    def on_offer(cls, g: Context, winner: int, loser: int) -> Iterable[Action]:
        holders = dict.fromkeys(coin_tokens(g, loser))
        return [cls(holder) for holder in holders if not holder.startswith("wonder:")]

    def take(self, g: Context, winner: int, loser: int) -> None:
        lose_coin(g, loser, self.holder)
        gain_coin(g, winner)


WonBy = Literal["attack", "defence", "conquest", "capture"]


@rule
def loot_amount(g: Context, winner: int, loser: int, won_by: WonBy) -> int:
    """Return the loot for an ``attack`` or a ``defence``, a city's ``conquest``, or a ``capture``.

    It is counted as a battle is decided, so all that the loser had during it still applies.
    Capturing scouts is no battle.
    """
    loot = CITY_LOOT if won_by == "conquest" else FIGURES_LOOT
    if won_by != "defence":
        loot = quantity(g, winner, Quantity.LOOT_TAKEN, loot)
    return loot if won_by == "capture" else quantity(g, loser, Quantity.LOOT_GIVEN, loot)


class WinLoot(Step, kw_only=True):
    """Gives the winner its loot, after a ``battle`` or for scouts that it captured."""

    known_as = "loot"
    seat: SeatNumber
    loser: SeatNumber
    loot: Count
    battle: bool = True
    counted: bool = False
    """False in a format 1 save, whose ``loot`` has yet to meet the loser's modifiers."""

    def run(self, g: Context) -> None:
        loot = self.loot
        if self.battle and not self.counted:
            loot = quantity(g, self.loser, Quantity.LOOT_GIVEN, loot)
        if loot:
            g.emit(events.LootWon(seat=self.seat, victim=self.loser, loot=loot))
            g.then(SpendLoot(self.seat, self.loser, loot))


class SpendLoot(Question):
    """The winner buys one prize after another, until the loot is spent or forgone."""

    known_as = "loot"
    text = "Spend {loot} loot from {loser:seat}."
    loser: SeatNumber
    loot: Count

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        affordable = [kind for kind in g.rules.types(Prize) if kind.price <= self.loot]
        prizes = [prize for kind in affordable for prize in kind.on_offer(g, seat, self.loser)]
        return (DONE, *prizes)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, Prize):
            return None
        if action.price > self.loot:
            return NOT_ENOUGH_LOOT
        if isinstance(action, StealTech) and action.tech in g.state.players[self.loser].techs:
            return learning_refusal(g, seat, g.rules.techs[action.tech])
        return NOT_THEIRS

    def label(self, g: Context, seat: int, action: Action) -> Message:
        return _FORGO() if action == DONE else action.label(g, seat)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        return [g.say(_FORGONE, amount=self.loot)] if action == DONE else action.warns(g, seat)

    def answer(self, g: Context, action: Action) -> None:
        if isinstance(action, Prize):
            action.take(g, self.seat, self.loser)
            if self.loot > action.price:
                g.then(SpendLoot(self.seat, self.loser, self.loot - action.price))
