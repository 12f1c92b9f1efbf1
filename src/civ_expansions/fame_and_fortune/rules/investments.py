"""Investing coin tokens."""

from collections.abc import Iterable

from civcore.civ2010 import AtOnce, Play
from civcore.civ2010.toolkit import CoinHolder, Context, StartOfTurn, lose_coin, perform
from civcore.engine import Offer, Phrase, Refusal

from .. import events
from ..general.tableau import add_counter
from ..model.components import Investment, InvestmentId
from ..options import Options

NO_INVESTMENTS = Phrase("investments-off", "Investments are switched off in this game.")
ALREADY_INVESTED = Phrase("already-invested", "You have invested a coin this turn.")
NO_TOKEN = Phrase("no-coin-token", "You have no coin token there. Only tokens can be invested.")

_INVESTED = "invested"


def investments(g: Context) -> list[str]:
    """The ids of the investment cards that each player has."""
    return [*g.rules.components[Investment.kind]] if g.rules.options.of(Options).investments else []


def invest(g: Context, seat: int, investment: str) -> None:
    """Put an investment marker on one of a seat's cards."""
    card = g.rules.all(Investment)[investment]
    markers = add_counter(g, seat, card.ref)
    for effect in card.levels.get(markers, ()):
        if isinstance(effect, AtOnce):
            perform(g, Play(seat=seat, source=card.ref), effect.do)
    g.emit(events.CoinInvested(seat=seat, investment=investment, markers=markers))


class Invest(Offer):
    """Once a turn, give up a coin token for a marker on an investment card."""

    questions = (StartOfTurn,)
    text = "Invest the coin token on {holder:name} in {investment:name}"
    investment: InvestmentId
    holder: CoinHolder

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        holders = dict.fromkeys(g.state.players[seat].coin_tokens)
        return [cls(investment, holder) for holder in holders for investment in investments(g)]

    def refusal(self, g: Context, seat: int) -> Refusal:
        player = g.state.players[seat]
        if not g.rules.options.of(Options).investments:
            return NO_INVESTMENTS
        if _INVESTED in player.used:
            return ALREADY_INVESTED
        return None if self.holder in player.coin_tokens else NO_TOKEN

    def perform(self, g: Context, seat: int) -> None:
        g.state.players[seat].used += (_INVESTED,)
        lose_coin(g, seat, self.holder)
        invest(g, seat, self.investment)
