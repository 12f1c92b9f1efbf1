"""Phases B and D: agents and research points, each within the population level."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from civcore import Action, Message
from civcore.engine import Phrase, Refusal, Sealed, SeatNumber, Step, rule

from .actions import Forgo
from .catalogue import Context
from .effects import Nonviolence
from .events import Forgone
from .gain import Gain, total
from .gaining import ONE, receive
from .names import MAX_RESEARCH, RESOURCES, TYPES, Tally
from .powers import powers

OVER_THE_LIMIT = Phrase(
    "over-the-limit", "Of {income}, your population takes all but {excess}. Give one up."
)
NOT_IN_INCOME = Phrase("not-in-income", "This phase yields no more of that: {resource}.")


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


class Surplus(Struct, frozen=True, forbid_unknown_fields=True):
    """An income that is larger than its owner's population level."""

    seat: SeatNumber
    income: Gain
    excess: Tally


def _collect(g: Context, incomes: list[Gain]) -> None:
    surpluses = []
    for seat, income in enumerate(incomes):
        excess = income.size - population_level(g, seat)
        if excess > 0:
            surpluses.append(Surplus(seat, income, excess))
        else:
            receive(g, seat, income)
    if surpluses:
        g.then(GiveUp(tuple(surpluses)))


class Deploy(Step):
    def run(self, g: Context) -> None:
        g.state.begin("deployment")
        _collect(g, [deployment(g, seat) for seat in g.rules.seats])


class Research(Step):
    def run(self, g: Context) -> None:
        g.state.begin("research")
        _collect(g, [research(g, seat) for seat in g.rules.seats])


class GiveUp(Sealed):
    """Free points are not on the menu: giving up another and assigning one there is the same."""

    surpluses: tuple[Surplus, ...]

    def seats(self, g: Context) -> Sequence[int]:
        return [each.seat for each in self.surpluses]

    def _of(self, seat: int) -> Surplus:
        return next(each for each in self.surpluses if each.seat == seat)

    def is_complete(self, g: Context, seat: int, answers: tuple[Action, ...]) -> bool:
        return len(answers) == self._of(seat).excess

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        income, given_up = self._of(seat).income, g.sealed(seat)
        offered = [Forgo(each) for each in RESOURCES if getattr(income, each)]
        return [a for a in offered if given_up.count(a) < getattr(income, a.resource)]

    def prompt(self, g: Context, seat: int) -> Message:
        surplus = self._of(seat)
        return OVER_THE_LIMIT(income=str(surplus.income), excess=surplus.excess)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_IN_INCOME if isinstance(action, Forgo) else None

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        for seat, given_up in answers.items():
            surplus = self._of(seat)
            lost = [ONE[each.resource] for each in given_up]
            lost += [ONE["free_research"]] * (surplus.excess - len(lost))
            forgone = total(*lost)
            g.emit(Forgone(seat, forgone))
            kept = {name: n - getattr(forgone, name) for name, n in surplus.income.amounts}
            receive(g, seat, Gain(**kept))
