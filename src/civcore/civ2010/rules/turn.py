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


def _clear_last_turn(g: Context) -> None:
    """End all that lasts one turn, and make every figure ready to move."""
    state = g.state
    state.locked = ()
    state.gathered = tuple([sent for sent in state.gathered if sent.manned])
    for player in state.players:
        player.used = player.acted = player.extra_actions = player.boosts = player.boons = ()
        player.unlocked = tuple([each for each in player.unlocked if each.last >= state.round])
        player.figures = tuple(
            [Figure(kind=figure.kind, square=figure.square) for figure in player.figures]
        )


class BeginTurn(Step):
    """Starts a turn. After the first, the first player marker passes to the left."""

    known_as = "new-turn"

    def run(self, g: Context) -> None:
        if not g.next_round():
            return
        if g.state.round > 1:
            set_first_player(g, opponents(g, g.state.first_player)[0])
        _clear_last_turn(g)
        g.then(BeginPhase(PHASES[0]))


class BeginPhase(Step):
    """Starts a phase, with a window for the abilities used at its start."""

    known_as = "new-phase"
    phase: Phase

    def run(self, g: Context) -> None:
        g.state.phase = self.phase
        g.emit(events.PhaseBegan(self.phase))
        open_window(g, "phase-start", turn_order(g))
        g.then(PlayPhase())


class PlayPhase(Step):
    """Queues each seat's part in the phase. A window may change the order until now."""

    known_as = "trade-phase"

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
    """Tells that a seat's Start of Turn has come, for the cards that it triggers."""

    known_as = "start-of-turn"
    seat: SeatNumber

    def run(self, g: Context) -> None:
        g.emit(events.TurnStarted(self.seat))
