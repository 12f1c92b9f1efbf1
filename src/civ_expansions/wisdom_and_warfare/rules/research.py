"""A second tech, bought while researching."""

from collections.abc import Iterable, Iterator

from civcore.civ2010 import Play
from civcore.civ2010.actions import PickTech
from civcore.civ2010.outcomes import LearnTech
from civcore.civ2010.toolkit import (
    Amount,
    BeginTurn,
    Context,
    Ref,
    SpendTrade,
    amounts_spent,
    change_trade,
    in_force,
    learn,
    learnable,
    research_cost,
    total,
)
from civcore.engine import Action, Amendment, Cause, Message, Question, instead
from civcore.toolkit import DONE, OncePerTurn

from ..model.effects import SecondTech

_OFFERED = OncePerTurn("second-tech")


def _offer_second_tech(g: Context, spending: SpendTrade) -> bool:
    """Before the dial falls, offer a second tech to a seat that can pay for both."""
    seat = spending.seat
    for source, effect in in_force(g, seat, SecondTech):
        level = g.rules.techs[spending.research.tech].level
        needed = total(research_cost(g, seat, level)) + effect.trade
        if g.state.players[seat].trade >= needed and not _OFFERED.is_used(g, seat, source):
            _OFFERED.use(g, seat, source)
            buying = BuySecondTech(seat=seat, source=source, level=level, trade=effect.trade)
            # It waits for the end of the phase, when everyone's research has been revealed.
            next_turn = g.pending(BeginTurn)
            assert next_turn is not None
            g.amend(next_turn, buying, spending, next_turn)
            return True
    return False


class BuySecondTech(Question, kw_only=True):
    """The choice of a second tech, which may rest on the first."""

    known_as = "second-tech"
    text = "{source:name}: pay {trade} trade for a second tech, of level {level} or lower?"
    source: Ref
    level: Amount
    trade: Amount

    def caused_by(self) -> Cause:
        return Cause(self.source, self.seat)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DONE, *map(PickTech, learnable(g, seat, g.rules.techs, self.level)))

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, PickTech):
            return amounts_spent(g, trade=self.trade)
        return action.spends(g, seat)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, PickTech):
            return LearnTech().warns(g, Play(seat=seat, source=self.source, picks=(action,)))
        return action.warns(g, seat)

    def answer(self, g: Context, action: Action) -> None:
        if isinstance(action, PickTech):
            change_trade(g, self.seat, -self.trade)
            learn(g, self.seat, action.tech)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield instead(SpendTrade, _offer_second_tech)
