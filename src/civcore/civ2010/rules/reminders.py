"""Warnings on passing: what a seat would leave unused, and the trade that it would then lose."""

from collections.abc import Callable, Iterable, Iterator

from civcore.engine import Action, Message, Phrase
from civcore.toolkit import DONE, total

from ..general.modifiers import trade_income
from ..general.outskirts import square_yield
from ..model.components import Icons
from ..model.ids import MAX_TRADE
from ..model.ruleset import Context
from .city_management.city_actions import ready_cities
from .phases import CityManagement, StartOfTurn
from .research import ChooseResearch, researchable
from .start_of_turn.governments import ChangeGovernment, in_anarchy, needs_anarchy
from .start_of_turn.scouts import LapseGatherings, unsent_squares

_CITY_IDLE = Phrase("city-has-not-acted", "The city on {centre} still has an action.")
_NOT_SENT = Phrase("square-not-sent", "Your scout has not sent {square} to a city this turn.")
_STILL_IN_ANARCHY = Phrase("stays-in-anarchy", "You stay in {government:name} for another turn.")
_LAST_CHANCE = Phrase(
    "last-chance-to-adopt", "After this turn, {government:name} is reached only through Anarchy."
)
_NO_RESEARCH = Phrase("no-research", "You could research a tech this turn.")
_INCOME_LOST = Phrase(
    "income-lost",
    "The trade dial stops at {limit}, so {amount} of your next {income} trade is lost.",
)


def add_reminders(
    inner: Callable[[Context, int, Action], Iterable[Message]],
    g: Context,
    seat: int,
    action: Action,
) -> Iterator[Message]:
    """Yield an action's warnings and, for one that ends a go, what that go leaves undone."""
    yield from inner(g, seat, action)
    match g.state.stack[-1] if action == DONE else None:
        case StartOfTurn():
            yield from _governments_forgone(g, seat)
            yield from _squares_forgone(g, seat)
            lapsed = g._trial()
            LapseGatherings(seat).run(lapsed)
            yield from _income_lost(lapsed, seat)
        case CityManagement():
            for city in ready_cities(g, seat):
                yield g.say(_CITY_IDLE, centre=city.centres[0])
        case ChooseResearch() if researchable(g, seat):
            yield g.say(_NO_RESEARCH)
            yield from _income_lost(g, seat)


def _governments_forgone(g: Context, seat: int) -> Iterator[Message]:
    player = g.state.players[seat]
    changes = [*ChangeGovernment.offered(g, seat)]
    if changes and in_anarchy(g, seat):
        yield g.say(_STILL_IN_ANARCHY, government=player.government)
        return
    for government in dict.fromkeys(each.government for each in player.unlocked):
        if ChangeGovernment(government) in changes:
            next_turn = g._trial()
            next_turn.state.round += 1
            if needs_anarchy(next_turn, seat, government):
                yield g.say(_LAST_CHANCE, government=government)


def _squares_forgone(g: Context, seat: int) -> Iterator[Message]:
    for square in unsent_squares(g, seat):
        shown = square_yield(g, square)
        if shown.resource or shown.icons != Icons():
            yield g.say(_NOT_SENT, square=square)


def _income_lost(g: Context, seat: int) -> Iterator[Message]:
    income = total(trade_income(g, seat))
    if (lost := g.state.players[seat].trade + income - MAX_TRADE) > 0:
        yield g.say(_INCOME_LOST, limit=MAX_TRADE, amount=lost, income=income)
