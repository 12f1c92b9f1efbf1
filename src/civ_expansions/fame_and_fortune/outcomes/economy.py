"""Outcomes that deal in coins, investments, trade, culture and resources."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from civcore.civ2010 import Outcome, Play
from civcore.civ2010.actions import Accept, PickSeat
from civcore.civ2010.events import ArtsDevoted
from civcore.civ2010.toolkit import (
    MAX_TRADE,
    CoinHolder,
    Context,
    amounts_spent,
    change_culture,
    change_trade,
    coin_tokens,
    gain_coin,
    lose_coin,
    market_stock,
    opponents,
    take_resource,
    trade_cap_warnings,
)
from civcore.engine import Action, Message, Phrase
from civcore.toolkit import ACCEPT, DONE, OncePerTurn

from ..model.components import InvestmentId
from ..rules.investments import COIN_SPENT, invest, investments

_CARD_USED = OncePerTurn("")
"""Marks a card as used this turn, by its ref alone."""
_A_COIN = Phrase("spends-any-coin-token", "A coin token")
_ALL_LOSE = Phrase("outcome-discard-coins-all", "Every opponent loses a coin token of your choice.")
_ONE_LOSES = Phrase("outcome-discard-coins-one", "An opponent loses a coin token of your choice.")
_SOME_LOSE = Phrase(
    "outcome-discard-coins", "Each of up to {up_to} opponents loses a coin token of your choice."
)


class PickCoin(Action):
    """Choose a coin token, by what it sits on."""

    text = "The coin token on {holder:name}"
    holder: CoinHolder


def _coin_picks(g: Context, seat: int) -> list[Action]:
    """Return a pick for each component that holds one of a seat's coin tokens."""
    return [PickCoin(holder) for holder in dict.fromkeys(coin_tokens(g, seat))]


class DiscardCoins(Outcome):
    """Opponents each lose a coin token that you pick: up to so many of them, or by default all."""

    up_to: Annotated[int, Meta(ge=1, le=9)] | None = None

    def in_words(self) -> Message:
        if self.up_to is None:
            return _ALL_LOSE()
        return _ONE_LOSES() if self.up_to == 1 else _SOME_LOSE(up_to=self.up_to)

    def wants(self, g: Context, play: Play) -> bool:
        # Each opponent takes two picks: the seat, then the coin.
        return len(play.picks) < 2 * (self.up_to or g.rules.players)

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        if play.picks and isinstance(last := play.picks[-1], PickSeat):
            return _coin_picks(g, last.seat)
        seats: list[Action] = [
            PickSeat(seat)
            for seat in opponents(g, play.seat)
            if coin_tokens(g, seat) and PickSeat(seat) not in play.picks
        ]
        may_stop = self.up_to is not None and bool(play.picks)
        return [DONE, *seats] if seats and may_stop else seats

    def victims(self, g: Context, play: Play) -> Iterable[int]:
        return [pick.seat for pick in play.picked(PickSeat)]

    def resolve(self, g: Context, play: Play) -> None:
        for seat, coin in zip(self.victims(g, play), play.picked(PickCoin), strict=True):
            lose_coin(g, seat, coin.holder)


class GiveCoin(Outcome):
    """Hand one of your coin tokens to an opponent, who puts it on their sheet."""

    text = "Hand one of your coin tokens to an opponent."
    picks = 2

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        if play.picks:
            return [PickSeat(seat) for seat in opponents(g, play.seat)]
        return _coin_picks(g, play.seat)

    def spends(self, g: Context, play: Play) -> Iterable[Message]:
        coins = play.picked(PickCoin)
        yield g.say(COIN_SPENT, holder=coins[0].holder) if coins else g.say(_A_COIN)

    def resolve(self, g: Context, play: Play) -> None:
        lose_coin(g, play.seat, play.picked(PickCoin)[0].holder)
        gain_coin(g, play.picked(PickSeat)[0].seat)


class PickInvestment(Action):
    """Choose one of your investment cards."""

    text = "{investment:name}"
    investment: InvestmentId


class InvestFree(Outcome):
    """Place an investment marker without giving up a coin token."""

    text = "Invest without giving up a coin token."
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        return [PickInvestment(each) for each in investments(g)]

    def resolve(self, g: Context, play: Play) -> None:
        invest(g, play.seat, play.picked(PickInvestment)[0].investment)


class TakeEachResource(Outcome):
    """Take one token of each resource that the market still has."""

    text = "Take one of each resource that the market has."

    def possible(self, g: Context, play: Play) -> bool:
        return any(market_stock(g, each) > 0 for each in g.rules.market_resources)

    def resolve(self, g: Context, play: Play) -> None:
        for resource in g.rules.market_resources:
            take_resource(g, play.seat, resource)


class Convert(Action):
    """Add to the amount that is turned into trade, or into culture."""

    text = "Turn {amount} more into {into:words}"
    into: Literal["trade", "culture"]
    amount: Literal[1, 5]


class ConvertFreely(Outcome):
    """Turn any amount of trade into culture, or of culture into trade, one for one."""

    text = "Turn any amount of trade into culture, or of culture into trade."
    picks = MAX_TRADE

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        player, chosen = g.state.players[play.seat], play.picked(Convert)
        room_on_dial = MAX_TRADE - player.trade
        most_into = {"culture": player.trade, "trade": min(player.culture, room_on_dial)}
        converted = sum(pick.amount for pick in chosen)
        steps = [Convert(into, amount) for into in ("culture", "trade") for amount in (1, 5)]
        if chosen:  # The first pick settles the direction.
            steps = [step for step in steps if step.into == chosen[0].into]
        steps = [step for step in steps if converted + step.amount <= most_into[step.into]]
        return [DONE, *steps] if steps and chosen else steps

    def spends(self, g: Context, play: Play) -> Iterable[Message]:
        for pick in play.picked(Convert):
            if pick.into == "trade":
                yield from amounts_spent(g, culture=pick.amount)
            else:
                yield from amounts_spent(g, trade=pick.amount)

    def resolve(self, g: Context, play: Play) -> None:
        trade_gained = sum(
            pick.amount if pick.into == "trade" else -pick.amount for pick in play.picked(Convert)
        )
        change_trade(g, play.seat, trade_gained)
        change_culture(g, play.seat, -trade_gained)


class ArtsForTrade(Outcome):
    """After a city is devoted to the arts, once a turn: its culture may be taken as trade."""

    text = "Once a turn, you may take that city's culture as trade instead."
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        gained_culture = isinstance(play.event, ArtsDevoted) and play.event.culture
        if gained_culture and not _CARD_USED.is_used(g, play.seat, play.source):
            return (DONE, ACCEPT)
        return ()

    def _exchanged(self, play: Play) -> int:
        event = play.event
        return event.culture if play.picked(Accept) and isinstance(event, ArtsDevoted) else 0

    def spends(self, g: Context, play: Play) -> Iterable[Message]:
        return amounts_spent(g, culture=self._exchanged(play))

    def warns(self, g: Context, play: Play) -> Iterable[Message]:
        return trade_cap_warnings(g, play.seat, self._exchanged(play))

    def resolve(self, g: Context, play: Play) -> None:
        if play.picked(Accept) and isinstance(play.event, ArtsDevoted):
            _CARD_USED.use(g, play.seat, play.source)
            change_culture(g, play.seat, -play.event.culture)
            change_trade(g, play.seat, play.event.culture)
