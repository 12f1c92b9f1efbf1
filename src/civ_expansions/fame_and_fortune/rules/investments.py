"""Investing coin tokens."""

from collections.abc import Iterable

from civcore.civ2010 import AtOnce, Play
from civcore.civ2010.toolkit import (
    CoinHolder,
    Context,
    StartOfTurn,
    coin_tokens,
    lose_coin,
    perform,
)
from civcore.engine import Message, Offer, Phrase, Refusal
from civcore.toolkit import OncePerTurn

from .. import events
from ..general.tableau import add_counter
from ..model.components import Investment, InvestmentId
from ..options import Options

NO_INVESTMENTS = Phrase("investments-off", "Investments are switched off in this game.")
ALREADY_INVESTED = Phrase("already-invested", "You have invested a coin this turn.")
NO_TOKEN = Phrase(
    "no-coin-token", "You have no coin token there that counts. Only tokens can be invested."
)

COIN_INVESTED = OncePerTurn("invested")
COIN_SPENT = Phrase("spends-coin-token", "The coin token on {holder:name}")


def investments(g: Context) -> list[str]:
    """Return the ids of the investment cards that each player has."""
    if not g.rules.options.of(Options).investments:
        return []
    return list(g.rules.components[Investment.kind])


def invest(g: Context, seat: int, investment: str) -> None:
    """Put an investment marker on a seat's card, and give the reward of a threshold reached."""
    card = g.rules.components[Investment.kind][investment]
    assert isinstance(card, Investment)
    markers = add_counter(g, seat, card.ref)
    for effect in card.levels.get(markers, ()):
        if isinstance(effect, AtOnce):
            perform(g, Play(seat=seat, source=card.ref), effect.do)
    g.emit(events.CoinInvested(seat=seat, investment=investment, markers=markers))


class Invest(Offer):
    """Once a turn, give up a coin token for a marker on an investment card."""

    known_as = "investment"
    questions = (StartOfTurn,)
    text = "Invest the coin token on {holder:name} in {investment:name}"
    investment: InvestmentId
    holder: CoinHolder

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        holders = dict.fromkeys(coin_tokens(g, seat))
        return [cls(investment, holder) for holder in holders for investment in investments(g)]

    def refusal(self, g: Context, seat: int) -> Refusal:
        if not g.rules.options.of(Options).investments:
            return NO_INVESTMENTS
        if COIN_INVESTED.is_used(g, seat):
            return ALREADY_INVESTED
        return None if self.holder in coin_tokens(g, seat) else NO_TOKEN

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        yield g.say(COIN_SPENT, holder=self.holder)

    def perform(self, g: Context, seat: int) -> None:
        COIN_INVESTED.use(g, seat)
        lose_coin(g, seat, self.holder)
        invest(g, seat, self.investment)
