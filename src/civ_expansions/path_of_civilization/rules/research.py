"""Phase D: the research points of the cards on the right."""

from civcore.engine import Step, rule

from ..general.effects_in_force import effects_in_force
from ..general.population import collect_income, income_of_powers, tell_income_of_powers
from ..model.gain import Gain, combined, with_amount
from ..model.ids import MAX_RESEARCH, TYPES
from ..model.ruleset import Context
from ..model.state import begin_phase


@rule
def research(g: Context, seat: int) -> Gain:
    """Return the points that a seat's right cards and powers offer, and its tracks can hold."""
    player = g.state.players[seat]
    income = g.rules._research_of(player.right)
    if powers := effects_in_force(g, seat).research:
        income = combined(income, income_of_powers(powers, player.right))
    for name, amount in income.amounts:
        if name == "free_research":  # It comes after the tracks, which are cut to size by now.
            room = sum(MAX_RESEARCH - getattr(player, t) - getattr(income, t) for t in TYPES)
        else:
            room = MAX_RESEARCH - getattr(player, name)
        if amount > room:
            income = with_amount(income, name, room)
    return income


class Research(Step):
    known_as = "research-phase"

    def run(self, g: Context) -> None:
        begin_phase(g.state, "research")
        for seat, player in enumerate(g.state.players):
            if powers := effects_in_force(g, seat).research:
                tell_income_of_powers(g, seat, powers, player.right)
        collect_income(g, [research(g, seat) for seat in g.rules.seats])
