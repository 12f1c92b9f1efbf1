"""The population level, which limits what phases B and D yield."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from civcore import Action, Message
from civcore.engine import Cause, Phrase, Refusal, Sealed

from ..events import Forgone, IncomeRaised
from ..model.amounts import amount as amount_of
from ..model.answers import Forgo
from ..model.gain import Gain, combined
from ..model.ids import RESOURCES
from ..model.ruleset import Context
from .effects_in_force import Incomes
from .gains import ONE, receive

OVER_THE_LIMIT = Phrase(
    "over-the-limit", "Your population can take only {limit} of these: {offered}. Give up {excess}."
)
NOT_IN_INCOME = Phrase("not-in-income", "You cannot give up {one}: this phase yields you no more.")

_FORGO: dict[str, Action] = {each: Forgo(each) for each in RESOURCES}


def income_of_powers(powers: Incomes, side: tuple[str, ...]) -> Gain:
    """Add up the incomes of powers. One that names a technology pays for each copy on ``side``."""
    gains = []
    for _, technology, gain in powers:
        gains += [gain] * (1 if technology is None else side.count(technology))
    return combined(*gains)


def tell_income_of_powers(g: Context, seat: int, powers: Incomes, side: tuple[str, ...]) -> None:
    """Name each card that adds to a seat's income."""
    for power in powers:
        gain = income_of_powers([power], side)
        if gain.size:
            g.emit(IncomeRaised(seat, gain, cause=Cause(power[0])))


def population_level(g: Context, seat: int) -> int:
    """Return how many agents, and how many research points, a seat may gain in one phase."""
    return g.rules.population[g.state.players[seat].population].level


def _excess(g: Context, seat: int, income: Gain) -> int:
    return max(0, income.size - population_level(g, seat))


@lru_cache(maxsize=1024)
def _without(income: Gain, forgone: Gain) -> Gain:
    return Gain(**{name: amount - getattr(forgone, name) for name, amount in income.amounts})


def _phase(g: Context) -> Cause:
    rule = f"{g.state.phase}-phase"
    return Cause(rule)


def collect_income(g: Context, incomes: list[Gain]) -> None:
    """Give each seat its income, once those over their population level have given some up."""
    track = g.rules.population
    for player, income in zip(g.state.players, incomes, strict=True):
        if income.size > track[player.population].level:
            g.then(GiveUp(tuple(incomes)))
            return
    phase = _phase(g)
    for seat, income in enumerate(incomes):
        receive(g, seat, income, cause=phase)


class GiveUp(Sealed):
    """Those over their limit choose what to lose, and then everyone gains together.

    Free points are not on the menu: to give up another and assign one there comes to the same.
    """

    known_as = "population-limit"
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
        rest = _without(self.incomes[seat], combined(*given_up))
        limit = population_level(g, seat)
        return OVER_THE_LIMIT(
            offered=rest.in_words(), income=str(rest), limit=limit, excess=rest.size - limit
        )

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, Forgo):
            return None
        return NOT_IN_INCOME(resource=action.resource, one=amount_of(action.resource, 1))

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        for seat, income in enumerate(self.incomes):
            if seat in answers:
                lost = [ONE[each.resource] for each in answers[seat]]
                lost += [ONE["free_research"]] * (_excess(g, seat, income) - len(lost))
                forgone = combined(*lost)
                g.emit(Forgone(seat, forgone))
                income = _without(income, forgone)
            receive(g, seat, income, cause=_phase(g))
