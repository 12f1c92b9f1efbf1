"""Phases B and D: agents and research points, each within the population level."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from civcore import Action, Message
from civcore.engine import Phrase, Refusal, Sealed, Step, rule

from .actions import Forgo
from .catalogue import Context
from .effects import Nonviolence
from .events import Forgone
from .gain import Gain, total
from .gaining import ONE, receive
from .names import MAX_RESEARCH, RESOURCES, TYPES
from .powers import powers
from .state import begin_phase

OVER_THE_LIMIT = Phrase(
    "over-the-limit", "Your population can take only {limit} of {income}. Give up {excess}."
)
NOT_IN_INCOME = Phrase("not-in-income", "This phase yields no more of that: {resource}.")

_FORGO: dict[str, Action] = {each: Forgo(each) for each in RESOURCES}


def _with_powers(
    cards: list[Gain], side: tuple[str, ...], incomes: list[tuple[str | None, Gain]]
) -> Gain:
    for technology, gain in incomes:
        cards += [gain] * (1 if technology is None else side.count(technology))
    return total(*cards)


@rule
def deployment(g: Context, seat: int) -> Gain:
    """The agents that a seat's left cards and powers offer, before the population limit."""
    left, held, technologies = g.state.players[seat].left, powers(g, seat), g.rules.technologies
    income = _with_powers([technologies[each].deployment for each in left], left, held.deployment)
    if income.units and held.of(Nonviolence):
        return replace(income, units=0, sages=income.sages + income.units)
    return income


@rule
def research(g: Context, seat: int) -> Gain:
    """The points that a seat's right cards and powers offer, and that its tracks can hold."""
    player, technologies = g.state.players[seat], g.rules.technologies
    cards = [technologies[each].research for each in player.right]
    income = _with_powers(cards, player.right, powers(g, seat).research)
    for name, amount in income.amounts:
        if name == "free_research":  # It comes after the tracks, which are cut to size by now.
            room = sum(MAX_RESEARCH - getattr(player, t) - getattr(income, t) for t in TYPES)
        else:
            room = MAX_RESEARCH - getattr(player, name)
        if amount > room:
            income = replace(income, **{name: room})
    return income


def population_level(g: Context, seat: int) -> int:
    """How many agents, and how many research points, a seat may gain in one phase."""
    return g.rules.population[g.state.players[seat].population].level


def _excess(g: Context, seat: int, income: Gain) -> int:
    return max(0, income.size - population_level(g, seat))


def _less(income: Gain, forgone: Gain) -> Gain:
    return Gain(**{name: amount - getattr(forgone, name) for name, amount in income.amounts})


def _collect(g: Context, incomes: list[Gain]) -> None:
    if any(_excess(g, seat, income) for seat, income in enumerate(incomes)):
        g.then(GiveUp(tuple(incomes)))
    else:
        for seat, income in enumerate(incomes):
            receive(g, seat, income)


class Deploy(Step):
    def run(self, g: Context) -> None:
        begin_phase(g.state, "deployment")
        _collect(g, [deployment(g, seat) for seat in g.rules.seats])


class Research(Step):
    def run(self, g: Context) -> None:
        begin_phase(g.state, "research")
        _collect(g, [research(g, seat) for seat in g.rules.seats])


class GiveUp(Sealed):
    """Those over their limit choose what to lose, and then everyone gains together.

    Free points are not on the menu: to give up another and assign one there comes to the same.
    """

    incomes: tuple[Gain, ...]

    def seats(self, g: Context) -> Sequence[int]:
        return [seat for seat, income in enumerate(self.incomes) if _excess(g, seat, income)]

    def is_complete(self, g: Context, seat: int, answers: tuple[Action, ...]) -> bool:
        return len(answers) == _excess(g, seat, self.incomes[seat])

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        given_up = g.sealed(seat)
        return [
            _FORGO[name]
            for name, amount in self.incomes[seat].amounts
            if name in _FORGO and given_up.count(_FORGO[name]) < amount
        ]

    def prompt(self, g: Context, seat: int) -> Message:
        given_up = [ONE[each.resource] for each in g.sealed(seat) if isinstance(each, Forgo)]
        rest = _less(self.incomes[seat], total(*given_up))
        limit = population_level(g, seat)
        return OVER_THE_LIMIT(income=str(rest), limit=limit, excess=rest.size - limit)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_IN_INCOME if isinstance(action, Forgo) else None

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        for seat, income in enumerate(self.incomes):
            if seat in answers:
                lost = [ONE[each.resource] for each in answers[seat]]
                lost += [ONE["free_research"]] * (_excess(g, seat, income) - len(lost))
                forgone = total(*lost)
                g.emit(Forgone(seat, forgone))
                income = _less(income, forgone)
            receive(g, seat, income)
