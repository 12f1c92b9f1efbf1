"""Warnings on passing: what a seat would leave unused, and the trade that it would then lose."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from civcore.engine import Action, Message, Phrase
from civcore.toolkit import DONE, total

from ..general.effects_in_force import effects_in_force
from ..general.modifiers import trade_income
from ..general.outskirts import square_yield
from ..model.components import Icons
from ..model.effects import Cost, Outcome, Play
from ..model.ids import MAX_TRADE
from ..model.ruleset import Context
from .abilities.availability import ability_refusal, worth_judging
from .abilities.targets import possible
from .city_management.city_actions import ready_cities
from .phases import CityManagement, PhaseMenu, StartOfTurn
from .research import ChooseResearch, researchable
from .start_of_turn.governments import ChangeGovernment, in_anarchy, needs_anarchy
from .start_of_turn.scouts import LapseGatherings, unsent_squares

_CITY_IDLE = Phrase("city-has-not-acted", "The city on {centre} still has an action.")
_NOT_SENT = Phrase("square-not-sent", "Your scout has not sent {square} to a city this turn.")
_STILL_IN_ANARCHY = Phrase("stays-in-anarchy", "You stay in {government:name} for another turn.")
_LAST_CHANCE = Phrase(
    "last-chance-to-adopt", "After this turn, {government:name} is reached only through Anarchy."
)
_GAIN_UNUSED = Phrase("free-ability-unused", "You have not used {source:name}, which is free.")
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
    ending = g.state.stack[-1] if action == DONE else None
    if isinstance(ending, PhaseMenu):
        yield from _gains_forgone(g, seat, ending)
    match ending:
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


def _gains_forgone(g: Context, seat: int, go: PhaseMenu) -> Iterator[Message]:
    """Yield a warning for each unused ability of this phase that only gives, such as an income."""
    own_timings = [timing for timing in go.timings(g) if not timing.startswith("any")]
    for card in worth_judging(g, seat, own_timings):
        is_free = card.ability.cost == Cost() and card.source in effects_in_force(g, seat).sources
        if is_free and ability_refusal(g, seat, card) is None:
            play = Play(seat=seat, source=card.source)
            if _only_gives(g, play, card.ability.do):
                yield g.say(_GAIN_UNUSED, source=card.source)


def _only_gives(g: Context, play: Play, outcomes: Iterable[Outcome]) -> bool:
    """Say whether outcomes ask nothing, spend nothing, and bring their player something."""
    after = g._trial()
    for outcome in outcomes:
        if possible(after, outcome, play):
            if outcome.wants(after, play) or [*outcome.spends(after, play)]:
                return False
            outcome.resolve(after, play)
    own, before = after.state.players[play.seat], g.state.players[play.seat]
    return replace(own, boons=before.boons) != before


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
