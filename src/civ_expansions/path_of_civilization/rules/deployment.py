"""Phase B: the agents that the cards on the left deploy."""

from civcore.engine import Step, rule

from ..general.effects_in_force import effects_in_force
from ..general.gains import units_as_sages
from ..general.population import collect_income, income_of_powers, tell_income_of_powers
from ..model.effects import Nonviolence
from ..model.gain import Gain, combined
from ..model.ruleset import Context
from ..model.state import begin_phase


@rule
def deployment(g: Context, seat: int) -> Gain:
    """Return the agents that a seat's left cards and powers offer, before the population limit."""
    left, held = g.state.players[seat].left, effects_in_force(g, seat)
    income = g.rules._deployment_of(left)
    if held.deployment:
        income = combined(income, income_of_powers(held.deployment, left))
    if income.units and held.of(Nonviolence):
        return units_as_sages(income)
    return income


class Deploy(Step):
    known_as = "deployment-phase"

    def run(self, g: Context) -> None:
        begin_phase(g.state, "deployment")
        for seat, player in enumerate(g.state.players):
            if powers := effects_in_force(g, seat).deployment:
                tell_income_of_powers(g, seat, powers, player.left)
        collect_income(g, [deployment(g, seat) for seat in g.rules.seats])
