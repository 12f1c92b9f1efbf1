"""The round: its phases, the change of era, and the endings that a wonder's holder declares."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from civcore.engine import Action, Cause, Message, Offer, Phrase, Refusal, SeatNumber, Step
from civcore.toolkit import DONE

from .. import events
from ..general.effects_in_force import cards_permitting
from ..general.era import coming_era, is_past
from ..model.answers import Turn
from ..model.effects import Permission, PermissionName
from ..model.ids import Ending, EraId, Phase
from ..model.ruleset import Context, rivals, seats_in_game
from .movement.moves import Moving
from .production import produce
from .purchase.buying import Purchasing
from .scoring import end_game, losing_warnings
from .trade.deals import Trading

NO_RIGHT_TO_END = Phrase("no-right-to-end", "You hold no wonder that can declare that ending.")
ALREADY_ENDING = Phrase("already-ending", "The game already ends with this round.")
_LAST_ROUND = Phrase("makes-last-round", "The game will end with this round.")

PERMISSION_TO_DECLARE: dict[Ending, PermissionName] = {
    "diplomatic": Permission.DECLARE_DIPLOMATIC,
    "military": Permission.DECLARE_MILITARY,
}


def _begin_phase(g: Context, phase: Phase) -> list[int]:
    """Begin a phase, and return its order of play."""
    g.state.phase = phase
    g.emit(events.PhaseBegan(phase))
    return seats_in_game(g, g.state.first_player)


class BeginRound(Step):
    known_as = "start-of-round"
    first_player: SeatNumber

    def run(self, g: Context) -> None:
        if g.next_round():
            g.state.first_player = self.first_player
            g.emit(events.FirstPlayerChosen(self.first_player))
            g.then(MovementPhase())


class MovementPhase(Step):
    known_as = "movement"

    def run(self, g: Context) -> None:
        g.then(*map(Moving, _begin_phase(g, "movement")), TradePhase())


class TradePhase(Step):
    known_as = "trade"

    def run(self, g: Context) -> None:
        _restore_movement_points(g)
        g.then(*map(Trading, _begin_phase(g, "trade")), ProductionPhase())


def _restore_movement_points(g: Context) -> None:
    for player in g.state.players:
        rested = [replace(piece, spent=0) if piece.spent else piece for piece in player.pieces]
        player.pieces = tuple(rested)


class ProductionPhase(Step):
    known_as = "production"

    def run(self, g: Context) -> None:
        produce(g, _begin_phase(g, "production"))
        g.then(PurchasePhase())


class PurchasePhase(Step):
    known_as = "purchase"

    def run(self, g: Context) -> None:
        g.then(*map(Purchasing, _begin_phase(g, "purchase")), ClosingPhase())


class ClosingPhase(Step):
    known_as = "end-of-round"

    def run(self, g: Context) -> None:
        g.then(*map(LastCall, _begin_phase(g, "end-of-round")), EndRound())


class LastCall(Turn):
    """A last chance to declare an ending, once everyone has bought."""

    known_as = "end-of-round"
    text = "The round is ending."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DONE,)

    def answer(self, g: Context, action: Action) -> None:
        """Do nothing: ``done`` only passes."""


class EndRound(Step):
    """A declared ending stops play. Otherwise a technology of the next era brings that era."""

    known_as = "end-of-round"

    def run(self, g: Context) -> None:
        state = g.state
        if state.ending is not None:
            end_game(g, state.ending)
            return
        state.used_this_round = state.placed = state.built = ()
        if era := coming_era(g):
            _begin_era(g, era)
        next_first_player = rivals(g, state.first_player)[0]
        g.then(BeginRound(next_first_player))


def _begin_era(g: Context, era: EraId) -> None:
    """Move on by one era, and discard the improvements of the era that ends."""
    state, cards = g.state, g.rules.improvements
    state.era = era
    g.emit(events.EraBegan(state.era))
    for seat, player in enumerate(state.players):
        if past := tuple(
            each for each in player.improvements if is_past(cards[each].era, state.era)
        ):
            player.improvements = tuple(each for each in player.improvements if each not in past)
            g.emit(events.ImprovementsDiscarded(seat, past, cause=Cause("change-of-era")))


class DeclareEnding(Offer):
    """Have play stop at the end of this round. It cannot be taken back."""

    known_as = "declaring-an-ending"
    questions = (Turn,)
    text = "Declare the {ending:words} ending"
    ending: Literal["diplomatic", "military"]

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        # Every turn's menu asks, and few players hold such a card.
        for holding, cards in g.rules._cards_declaring:
            if not cards.isdisjoint(getattr(g.state.players[seat], holding)):
                return cls._declarable(g, seat)
        return ()

    @classmethod
    def _declarable(cls, g: Context, seat: int) -> list[Action]:
        return [each for each in (cls("diplomatic"), cls("military")) if not each.refusal(g, seat)]

    def refusal(self, g: Context, seat: int) -> Refusal:
        if not cards_permitting(g, seat, PERMISSION_TO_DECLARE[self.ending]):
            return NO_RIGHT_TO_END
        return ALREADY_ENDING if g.state.ending else None

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        yield g.say(_LAST_ROUND)
        yield from losing_warnings(g, seat, self.ending)

    def perform(self, g: Context, seat: int) -> None:
        g.state.ending = self.ending
        g.emit(events.EndingDeclared(seat, self.ending))
