"""Outcomes that give or take trade, culture, coins and resources."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from civcore.engine import Action, Message, Phrase

from ..general.modifiers import count, quantity
from ..general.notices import trade_cap_warnings
from ..general.tokens import change_culture, change_trade, gain_coin, market_stock, take_resource
from ..model.answers import PickResource
from ..model.effects import Every, Outcome, Play
from ..model.ids import Age, Amount
from ..model.key_types import CountName
from ..model.keys import Quantity
from ..model.ruleset import Context
from ..model.wording import all_of, amounts, for_every
from ..rules.city_management.culture_track import advance_culture, draw_event, next_space
from ..rules.start_of_turn.governments import force_anarchy
from ..rules.start_of_turn.great_people import gain_great_person
from ..rules.victory import win
from .shared import AtOpponent


class Gain(Outcome, kw_only=True):
    """Gain trade, culture, or coin tokens on the sheet: once, or for each ``every`` of a count."""

    trade: Amount = 0
    culture: Amount = 0
    coins: Amount = 0
    per: CountName | None = None
    every: Every = 1

    def in_words(self) -> Message:
        gains = all_of(amounts(trade=self.trade, culture=self.culture, coin_tokens=self.coins))
        return Phrase("outcome-gain", "Gain {gains}.")(gains=for_every(gains, self.per, self.every))

    def _times(self, g: Context, play: Play) -> int:
        if self.per is None:
            return 1
        return count(g, play.seat, self.per, play.source, city=None) // self.every

    def warns(self, g: Context, play: Play) -> Iterable[Message]:
        return trade_cap_warnings(g, play.seat, self.trade * self._times(g, play))

    def resolve(self, g: Context, play: Play) -> None:
        times = self._times(g, play)
        change_trade(g, play.seat, self.trade * times)
        change_culture(g, play.seat, self.culture * times)
        for _ in range(self.coins * times):
            gain_coin(g, play.seat)


class OpponentGains(AtOpponent, kw_only=True):
    """An opponent of your choice gains trade, or coin tokens on their sheet."""

    trade: Amount = 0
    coins: Amount = 0

    def in_words(self) -> Message:
        gains = all_of(amounts(trade=self.trade, coin_tokens=self.coins))
        return Phrase("outcome-opponent-gains", "An opponent of your choice gains {gains}.")(
            gains=gains
        )

    def hit(self, g: Context, play: Play, opponent: int) -> None:
        gift = Gain(trade=self.trade, coins=self.coins)
        gift.resolve(g, Play(seat=opponent, source=play.source))


class EarnCoin(Outcome):
    """Put a coin token on this card, up to ``cap`` of them; with 0, without limit."""

    cap: Amount = 0

    def in_words(self) -> Message:
        if self.cap:
            return Phrase("earn-coin-up-to", "Put a coin token on this card, up to {cap}.")(
                cap=self.cap
            )
        return Phrase("outcome-earn-coin", "Put a coin token on this card.")()

    def possible(self, g: Context, play: Play) -> bool:
        player = g.state.players[play.seat]
        # The rulebook caps the payouts of a task; the FAQ, only the tokens on its card.
        counted = player.coin_tokens if g.rules.faq else player.tasks_done
        cap = self.cap and quantity(g, play.seat, Quantity.COIN_TASK_CAP, self.cap)
        return not self.cap or counted.count(play.source) < cap

    def resolve(self, g: Context, play: Play) -> None:
        card = g.rules.cards[play.source]
        if card.holds_coins:
            g.state.players[play.seat].tasks_done += (card.ref,)
        gain_coin(g, play.seat, card.ref if card.holds_coins else None)


class TakeResource(Outcome):
    """Take a market resource of your choice."""

    text = "Take a market resource of your choice."
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        in_stock = [each for each in g.rules.market_resources if market_stock(g, each) > 0]
        return [PickResource(resource) for resource in in_stock]

    def resolve(self, g: Context, play: Play) -> None:
        take_resource(g, play.seat, play.picked(PickResource)[0].resource)


class AdvanceFree(Outcome):
    """Advance one space on the culture track for free, with its reward."""

    text = "Advance one space on the culture track for free."

    def possible(self, g: Context, play: Play) -> bool:
        return next_space(g, play.seat) is not None

    def resolve(self, g: Context, play: Play) -> None:
        advance_culture(g, play.seat, free=True)


class DrawEvent(Outcome):
    """Draw a culture event of an age."""

    text = "Draw from the {age:words} culture events."
    age: Age

    def resolve(self, g: Context, play: Play) -> None:
        draw_event(g, play.seat, self.age)


class GainGreatPerson(Outcome):
    """Gain a great person at random."""

    text = "Gain a great person."

    def possible(self, g: Context, play: Play) -> bool:
        return bool(g.state.decks["great-person"].drawable)

    def resolve(self, g: Context, play: Play) -> None:
        gain_great_person(g, play.seat)


class InciteAnarchy(AtOpponent):
    """An opponent of your choice falls into anarchy."""

    text = "An opponent of your choice falls into anarchy."

    def hit(self, g: Context, play: Play, opponent: int) -> None:
        force_anarchy(g, opponent)


class Win(Outcome):
    """Win the game."""

    text = "Win a {victory:words} victory."
    victory: Annotated[str, Meta(pattern=r"^[a-z-]{1,30}\Z")]

    def resolve(self, g: Context, play: Play) -> None:
        win(g, play.seat, self.victory)
