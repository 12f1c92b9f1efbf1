"""Research, and the tech pyramid."""

from collections.abc import Iterable, Mapping, Sequence

from civcore.engine import Action, Phrase, Refusal, Sealed, SeatNumber, Step, rule
from civcore.toolkit import DONE, Terms, total

from .. import events
from ..general.improvements import upgrade_buildings
from ..general.modifiers import BASE, apply_modifiers, coins
from ..general.tokens import change_trade
from ..model.components import Tech
from ..model.effects import UnlockGovernment
from ..model.ids import TechId
from ..model.keys import Quantity
from ..model.ruleset import Context, turn_order
from .abilities.availability import NOT_ENOUGH_TRADE
from .abilities.triggers import on_gaining
from .start_of_turn.governments import unlock_government

ALREADY_KNOWN = Phrase("already-known", "You already know {tech:name}.")
NO_SLOT = Phrase("no-pyramid-slot", "Your pyramid has no slot for {tech:name}.")

LEVELS = range(1, 6)


def has_slot(g: Context, seat: int, row: int) -> bool:
    """Whether a card fits in a row, counted from 1: it must rest on two cards of the row below."""
    pyramid = g.state.players[seat].pyramid
    return row == 1 or len(pyramid[row - 2]) >= len(pyramid[row - 1]) + 2


def fill_slot(g: Context, seat: int, row: int, ref: str) -> None:
    """Add a card to a row of the pyramid."""
    player = g.state.players[seat]
    one, two, three, four, five = (
        (*slots, ref) if level == row else slots for level, slots in enumerate(player.pyramid, 1)
    )
    player.pyramid = (one, two, three, four, five)


@rule
def pyramid_row(g: Context, seat: int, level: int) -> int:
    """The row in which a tech of that level would go."""
    return level


def learning_refusal(g: Context, seat: int, tech: Tech) -> Refusal:
    """Why a seat cannot gain a tech, even for free."""
    if tech.id in g.state.players[seat].techs:
        return ALREADY_KNOWN
    return _slot_refusal(g, seat, tech.level)


def _slot_refusal(g: Context, seat: int, level: int) -> Refusal:
    return None if has_slot(g, seat, pyramid_row(g, seat, level)) else NO_SLOT


def _unknown_techs(g: Context, seat: int, levels: Sequence[int]) -> list[str]:
    known = g.state.players[seat].techs
    return [t.id for t in g.rules.techs.values() if t.level in levels and t.id not in known]


def learnable(g: Context, seat: int, techs: Iterable[str], max_level: int = 5) -> list[str]:
    """Those of the techs that a seat can gain, in the catalogue's order."""
    wanted = set(techs)
    levels = [level for level in LEVELS[:max_level] if _slot_refusal(g, seat, level) is None]
    return [tech for tech in _unknown_techs(g, seat, levels) if tech in wanted]


def learn(g: Context, seat: int, tech: str) -> None:
    """Add a tech to the pyramid, with all that follows."""
    card = g.rules.techs[tech]
    fill_slot(g, seat, pyramid_row(g, seat, card.level), card.ref)
    g.emit(events.TechLearned(seat, tech))
    upgrade_buildings(g, seat)
    for effect in card.effects:
        if isinstance(effect, UnlockGovernment):
            unlock_government(g, seat, effect.government)
    on_gaining(g, seat, card)


def research_cost(g: Context, seat: int, level: int) -> Terms:
    """The trade needed to research at a level."""
    return apply_modifiers(g, seat, Quantity.RESEARCH_COST, [(BASE, 1 + 5 * level)])


def _level_refusal(g: Context, seat: int, level: int) -> Refusal:
    if refusal := _slot_refusal(g, seat, level):
        return refusal
    return (
        NOT_ENOUGH_TRADE
        if total(research_cost(g, seat, level)) > g.state.players[seat].trade
        else None
    )


def researchable(g: Context, seat: int) -> list[str]:
    """The techs that a seat has the trade and the slot to research."""
    levels = [level for level in LEVELS if _level_refusal(g, seat, level) is None]
    return _unknown_techs(g, seat, levels) if levels else []


@rule
def trade_kept(g: Context, seat: int, research: events.TechResearched) -> int:
    """The most trade that a seat keeps after researching: one for each coin."""
    return total(coins(g, seat))


class Research(Action):
    """Choose this turn's tech. It stays secret until everyone has chosen."""

    text = "Research {tech:name}"
    tech: TechId


class ChooseResearch(Sealed):
    """The Research phase's simultaneous choice."""

    text = "Research: choose a tech."

    def seats(self, g: Context) -> Sequence[int]:
        return turn_order(g)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DONE, *map(Research, researchable(g, seat)))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, Research):
            return None
        tech = g.rules.techs[action.tech]
        return learning_refusal(g, seat, tech) or _level_refusal(g, seat, tech.level)

    def reveal(self, g: Context, answers: Mapping[int, tuple[Action, ...]]) -> None:
        chosen = {
            seat: a.tech for seat, own in answers.items() for a in own if isinstance(a, Research)
        }
        known = [tech for player in g.state.players for tech in player.techs] + [*chosen.values()]
        for seat, tech in chosen.items():
            g.then(CompleteResearch(seat, tech, known.count(tech) == 1))


class CompleteResearch(Step):
    seat: SeatNumber
    tech: TechId
    first: bool

    def run(self, g: Context) -> None:
        research = events.TechResearched(seat=self.seat, tech=self.tech, first=self.first)
        g.emit(research)
        learn(g, self.seat, self.tech)
        spent = g.state.players[self.seat].trade - trade_kept(g, self.seat, research)
        change_trade(g, self.seat, -max(0, spent))
