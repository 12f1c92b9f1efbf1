"""Step C1: the philosophy track and its benefit tokens."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from civcore import Action, Message
from civcore.engine import Cause, Phrase, Refusal, Sealed, SeatNumber, Step
from civcore.toolkit import in_force

from ..events import BenefitKept, BenefitsRevealed, PhilosophyAdvanced
from ..general.foresight import overflow_warnings
from ..general.gains import pay, receive
from ..model.answers import PickBenefit
from ..model.effects import BenefitMultiplier
from ..model.gain import Gain, times
from ..model.ids import Positive, Ref
from ..model.ruleset import Context
from ..model.state import begin_phase
from . import solo

TOKENS_A_LEVEL = 2

NOT_FACE_UP = Phrase("not-face-up", "{benefit:name} is not face up on that level.")
TAKE = Phrase("take-benefit-gain", "Take {offered}").under("pick-benefit")


def can_pay(g: Context, seat: int) -> bool:
    """Say whether a seat has the philosophers for its next level."""
    player, levels = g.state.players[seat], g.rules.philosophy
    return player.philosophy < len(levels) and player.philosophers >= levels[player.philosophy].cost


def benefit(g: Context, seat: int, level: int, token: str) -> Gain:
    """Return what a token gives that seat on that level."""
    change = sum(each.change for _, each in in_force(g, seat, BenefitMultiplier))
    multiplier = max(0, g.rules.philosophy[level - 1].multiplier + change)
    return times(g.rules.benefits[token].gain, multiplier)


class Arrival(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat that is due a level's benefit. A founder's pick becomes the level's only token."""

    seat: SeatNumber
    level: Positive
    founder: bool = False


def advance(
    g: Context,
    seats: Iterable[int],
    *,
    paying: bool,
    cause: Cause | None = None,
    automa: Cause | None = None,
) -> None:
    """Move pawns up one level together, and give them its benefit. The top level is the end.

    The Automa's pawn moves too, if ``automa`` gives a cause for that.
    """
    state, top = g.state, len(g.rules.philosophy)
    entering: dict[int, list[int | None]] = {}
    for seat in seats:
        player = state.players[seat]
        if player.philosophy < top:
            if paying:
                pay(
                    g, seat, "philosophers", g.rules.philosophy[player.philosophy].cost, cause=cause
                )
            player.philosophy += 1
            entering.setdefault(player.philosophy, []).append(seat)
            g.emit(PhilosophyAdvanced(seat, player.philosophy, cause=cause))
    if automa and (level := solo.board(g).philosophy + 1) <= top:
        state.automa = replace(solo.board(g), philosophy=level)
        entering.setdefault(level, []).append(None)
        g.emit(PhilosophyAdvanced(None, level, cause=automa))

    arrivals = []
    for level, pawns in entering.items():
        arrivals += _enter_level(g, level, pawns)
    if arrivals:
        g.then(ChooseBenefit(tuple(sorted(arrivals, key=lambda each: each.seat))))


def _enter_level(g: Context, level: int, pawns: list[int | None]) -> list[Arrival]:
    """Reveal a new level's tokens, and return who is due its benefit. None is the Automa's pawn."""
    never_reached = not g.state.benefits[level - 1]
    if never_reached:
        automa_alone = pawns == [None]
        tokens = [g.draw("benefit") for _ in range(1 if automa_alone else TOKENS_A_LEVEL)]
        _turn_up(g, level, tuple(filter(None, tokens)))
        g.emit(BenefitsRevealed(level, g.state.benefits[level - 1]))
    first_and_alone = never_reached and len(pawns) == 1
    return [Arrival(seat, level, founder=first_and_alone) for seat in pawns if seat is not None]


def _turn_up(g: Context, level: int, tokens: tuple[str, ...]) -> None:
    benefits = g.state.benefits
    g.state.benefits = (*benefits[: level - 1], tokens, *benefits[level:])


class Philosophise(Step):
    """Whoever can pay for a level must."""

    known_as = "philosophy"

    def run(self, g: Context) -> None:
        begin_phase(g.state, "evolution")
        automa_moves = solo.scheduled_turn(g, "philosophy", g.state.round) is not None
        able = [seat for seat in g.rules.seats if can_pay(g, seat)]
        advance(g, able, paying=True, automa=solo.ACTION_CARD if automa_moves else None)
        if g.rules.solo:
            g.then(*(SurgeInPhilosophy() for _ in solo.surges(g)))


class SurgeInPhilosophy(Step):
    """The extra level that an expert side gives the Automa."""

    known_as = "expert-side"

    def run(self, g: Context) -> None:
        advance(g, (), paying=False, automa=self.caused_by())


class ChooseBenefit(Sealed):
    known_as = "philosophy"
    text = "Choose a benefit."
    arrivals: tuple[Arrival, ...]
    source: Ref | None = None
    """The card that gives the benefit, if no pawn has moved."""

    def seats(self, g: Context) -> Sequence[int]:
        return [each.seat for each in self.arrivals]

    def _level(self, seat: int) -> int:
        return next(each.level for each in self.arrivals if each.seat == seat)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(PickBenefit, dict.fromkeys(g.state.benefits[self._level(seat) - 1]))

    def label(self, g: Context, seat: int, action: Any) -> Message:
        gain = benefit(g, seat, self._level(seat), action.benefit)
        if not gain.size:
            return super().label(g, seat, action)
        return TAKE(benefit=action.benefit, offered=gain.in_words(), gain=str(gain))

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if not isinstance(action, PickBenefit):
            return super().warns(g, seat, action)
        return overflow_warnings(g, seat, benefit(g, seat, self._level(seat), action.benefit))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_FACE_UP if isinstance(action, PickBenefit) else None

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        cause = Cause(self.source) if self.source else None
        for arrival in self.arrivals:
            seat, level = arrival.seat, arrival.level
            for pick in answers[seat]:
                if arrival.founder:
                    _turn_up(g, level, (pick.benefit,))
                    g.emit(BenefitKept(seat=seat, level=level, benefit=pick.benefit))
                gain = benefit(g, seat, level, pick.benefit)
                receive(g, seat, gain, f"benefit:{pick.benefit}", cause=cause)
