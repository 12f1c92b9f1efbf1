"""The five phases of a turn."""

from civcore.engine import SeatNumber, Step
from civcore.toolkit import total

from .. import events
from ..general.modifiers import trade_income
from ..general.tokens import change_trade
from ..model.ids import Phase
from ..model.ruleset import Context, opponents, turn_order
from ..model.state import Figure
from .abilities.timing import open_window
from .phases import CityManagement, Movement, StartOfTurn, Trading
from .research import ChooseResearch
from .start_of_turn.scouts import LapseGatherings

PHASES: tuple[Phase, ...] = ("start-of-turn", "trade", "city-management", "movement", "research")


def set_first_player(g: Context, seat: int) -> None:
    """Hand over the first player marker."""
    g.state.first_player = seat
    g.emit(events.FirstPlayerChosen(seat))


class BeginTurn(Step):
    def run(self, g: Context) -> None:
        state = g.state
        if not g.next_round():
            return
        if state.round > 1:
            set_first_player(g, opponents(g, state.first_player)[0])
        state.locked = ()
        state.gathered = tuple([each for each in state.gathered if each.manned])
        for player in state.players:
            player.used = player.acted = player.extra_actions = player.boosts = player.boons = ()
            player.unlocked = tuple([each for each in player.unlocked if each.last >= state.round])
            player.figures = tuple([Figure(kind=f.kind, square=f.square) for f in player.figures])
        g.then(BeginPhase(PHASES[0]))


class BeginPhase(Step):
    phase: Phase

    def run(self, g: Context) -> None:
        g.state.phase = self.phase
        g.emit(events.PhaseBegan(self.phase))
        open_window(g, "phase-start", turn_order(g))
        g.then(PlayPhase())


class PlayPhase(Step):
    """Queues each seat's go. The order is fixed only now, since a window may change it."""

    def run(self, g: Context) -> None:
        order, phase = turn_order(g), g.state.phase
        match phase:
            case "start-of-turn":
                for seat in order:
                    g.then(StartTurn(seat), StartOfTurn(seat), LapseGatherings(seat))
            case "trade":
                for seat in order:
                    change_trade(g, seat, total(trade_income(g, seat)))
                g.then(*map(Trading, order))
            case "city-management":
                g.then(*map(CityManagement, order))
            case "movement":
                g.then(*map(Movement, order))
            case _:
                open_window(g, "research", order)
                g.then(ChooseResearch(), BeginTurn())
                return
        g.then(BeginPhase(PHASES[PHASES.index(phase) + 1]))


class StartTurn(Step):
    seat: SeatNumber

    def run(self, g: Context) -> None:
        g.emit(events.TurnStarted(self.seat))
