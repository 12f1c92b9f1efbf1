"""The round: its phases, the change of era, and the endings that a wonder's holder declares."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from civcore.engine import Action, Offer, Phrase, Refusal, SeatNumber, Step
from civcore.toolkit import DONE

from .. import events
from ..general.effects_in_force import permits
from ..general.era import is_past
from ..model.answers import Turn
from ..model.ids import ERA_NUMBER, ERAS, Phase
from ..model.ruleset import Context, in_game, rivals
from .movement.moves import Moving
from .production import produce
from .purchase.buying import Purchasing
from .scoring import end_game
from .trade.deals import Trading

NO_RIGHT_TO_END = Phrase("no-right-to-end", "You hold no wonder that can declare that ending.")
ALREADY_ENDING = Phrase("already-ending", "The game already ends with this round.")


def _enter(g: Context, phase: Phase) -> list[int]:
    """Begin a phase, and give its order of play."""
    g.state.phase = phase
    g.emit(events.PhaseBegan(phase))
    return in_game(g, g.state.first_player)


class BeginRound(Step):
    first_player: SeatNumber

    def run(self, g: Context) -> None:
        if g.next_round():
            g.state.first_player = self.first_player
            g.emit(events.FirstPlayerChosen(self.first_player))
            g.then(MovementPhase())


class MovementPhase(Step):
    def run(self, g: Context) -> None:
        g.then(*map(Moving, _enter(g, "movement")), TradePhase())


class TradePhase(Step):
    def run(self, g: Context) -> None:
        for player in g.state.players:
            player.pieces = tuple([replace(p, spent=0) if p.spent else p for p in player.pieces])
        g.then(*map(Trading, _enter(g, "trade")), ProductionPhase())


class ProductionPhase(Step):
    def run(self, g: Context) -> None:
        produce(g, _enter(g, "production"))
        g.then(PurchasePhase())


class PurchasePhase(Step):
    def run(self, g: Context) -> None:
        g.then(*map(Purchasing, _enter(g, "purchase")), ClosingPhase())


class ClosingPhase(Step):
    def run(self, g: Context) -> None:
        g.then(*map(LastCall, _enter(g, "end-of-round")), EndRound())


class LastCall(Turn):
    text = "The round is ending."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DONE,)

    def answer(self, g: Context, action: Action) -> None:
        """There is nothing left to do."""


class EndRound(Step):
    def run(self, g: Context) -> None:
        state, rules = g.state, g.rules
        if state.ending is not None:
            end_game(g, state.ending)
            return
        state.used_this_round = ()
        if any(is_past(state.era, rules.technologies[each].era) for each in state.in_play):
            state.era = era = ERAS[ERA_NUMBER[state.era]]
            g.emit(events.EraBegan(era))
            for player in state.players:
                player.improvements = tuple(
                    [i for i in player.improvements if not is_past(rules.improvements[i].era, era)]
                )
        g.then(BeginRound(rivals(g, state.first_player)[0]))


class DeclareEnding(Offer):
    """Have play stop at the end of this round. It cannot be taken back."""

    questions = (Turn,)
    text = "Declare the {ending} ending"
    ending: Literal["diplomatic", "military"]

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        if not (permits(g, seat, "declare-diplomatic") or permits(g, seat, "declare-military")):
            return ()
        return [each for each in (cls("diplomatic"), cls("military")) if not each.refusal(g, seat)]

    def refusal(self, g: Context, seat: int) -> Refusal:
        if not permits(g, seat, f"declare-{self.ending}"):
            return NO_RIGHT_TO_END
        return ALREADY_ENDING if g.state.ending else None

    def perform(self, g: Context, seat: int) -> None:
        g.state.ending = self.ending
        g.emit(events.EndingDeclared(seat, self.ending))
