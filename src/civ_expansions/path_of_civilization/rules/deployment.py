"""Phase B: the agents that the cards on the left deploy."""

from msgspec.structs import replace

from civcore.engine import Step, rule

from ..general.effects_in_force import effects_in_force
from ..general.population import collect_income, with_powers
from ..model.effects import Nonviolence
from ..model.gain import Gain
from ..model.ruleset import Context
from ..model.state import begin_phase


@rule
def deployment(g: Context, seat: int) -> Gain:
    """The agents that a seat's left cards and powers offer, before the population limit."""
    left, held, technologies = (
        g.state.players[seat].left,
        effects_in_force(g, seat),
        g.rules.technologies,
    )
    income = with_powers([technologies[each].deployment for each in left], left, held.deployment)
    if income.units and held.of(Nonviolence):
        return replace(income, units=0, sages=income.sages + income.units)
    return income


class Deploy(Step):
    def run(self, g: Context) -> None:
        begin_phase(g.state, "deployment")
        collect_income(g, [deployment(g, seat) for seat in g.rules.seats])
