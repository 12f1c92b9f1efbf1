"""Research, and the tech pyramid."""

from collections.abc import Iterable, Mapping, Sequence

from civcore import PluginError
from civcore.engine import Action, Message, Phrase, Refusal, Sealed, SeatNumber, Step, rule, unknown
from civcore.toolkit import DONE, Terms, require_known, total

from .. import events
from ..general.improvements import upgrade_buildings
from ..general.modifiers import BASE, apply_modifiers, coins, quantity
from ..general.notices import amounts_spent
from ..general.tokens import change_trade
from ..model.components import Tech
from ..model.effects import AtOnce, Play, UnlockGovernment
from ..model.ids import MAX_LEVEL, TechId
from ..model.keys import Quantity
from ..model.ruleset import Context, turn_order
from .abilities import foresight
from .abilities.availability import NOT_ENOUGH_TRADE
from .abilities.triggers import on_gaining
from .start_of_turn.governments import unlock_government

ALREADY_KNOWN = Phrase("already-known", "You already know {tech:name}.")
NO_SLOT = Phrase("no-pyramid-slot", "Your pyramid has no slot for {tech:name}.")

_AT_MOST = Phrase("spends-trade-at-most", "Up to {amount} trade")
_SURPLUS_LOST = Phrase(
    "research-surplus-lost",
    "{tech:name} needs only {price} trade, but research takes your dial down to {kept}.",
)

_TRADE_PER_LEVEL = 5
LEVELS = range(1, MAX_LEVEL + 1)
FULL_PYRAMID = (5, 4, 3, 2, 1)
"""The slots of a pyramid that reaches the top level, from the bottom row up."""


def slots_toward_victory(pyramid: Sequence[Sequence[str]]) -> int:
    """Count the slots of a full pyramid that are filled. A row's surplus does not count."""
    return sum(map(min, map(len, pyramid), FULL_PYRAMID))


def has_slot(g: Context, seat: int, row: int) -> bool:
    """Say whether a card fits in a row, counted from 1: it must rest on two cards below."""
    pyramid = g.state.players[seat].pyramid
    if row == 1:
        return True
    below, same_row = pyramid[row - 2], pyramid[row - 1]
    return len(below) >= len(same_row) + 2


def fill_slot(g: Context, seat: int, row: int, ref: str) -> None:
    """Add a card, given as ``"kind:id"``, to a row of the pyramid, counted from 1."""
    require_known(g, "component", ref)
    if row not in LEVELS:
        raise PluginError(unknown("pyramid row", row, LEVELS))
    player = g.state.players[seat]
    rows = [*player.pyramid]
    rows[row - 1] += (ref,)
    one, two, three, four, five = rows
    player.pyramid = (one, two, three, four, five)


@rule
def pyramid_row(g: Context, seat: int, level: int) -> int:
    """Return the row in which a tech of that level would go."""
    return level


def learning_refusal(g: Context, seat: int, tech: Tech) -> Refusal:
    """Return why a seat cannot gain a tech, even for free, or None."""
    if tech.id in g.state.players[seat].techs:
        return ALREADY_KNOWN
    return _slot_refusal(g, seat, tech.level)


def _slot_refusal(g: Context, seat: int, level: int) -> Refusal:
    return None if has_slot(g, seat, pyramid_row(g, seat, level)) else NO_SLOT


def _unknown_techs(g: Context, seat: int, levels: Sequence[int]) -> list[str]:
    known = set[str]().union(*g.state.players[seat].pyramid)
    techs = g.rules.techs.values()
    return [tech.id for tech in techs if tech.level in levels and tech.ref not in known]


def learnable(g: Context, seat: int, techs: Iterable[str], max_level: int = 5) -> list[str]:
    """Return those of the techs that a seat can gain, in the catalogue's order."""
    wanted = set(techs)
    if misspelt := wanted.difference(g.rules.techs):
        require_known(g, "tech", min(misspelt))
    levels = [level for level in LEVELS[:max_level] if _slot_refusal(g, seat, level) is None]
    return [tech for tech in _unknown_techs(g, seat, levels) if tech in wanted]


def learn(g: Context, seat: int, tech: str) -> None:
    """Add a tech to the pyramid, with all that follows."""
    require_known(g, "tech", tech)
    card = g.rules.techs[tech]
    fill_slot(g, seat, pyramid_row(g, seat, card.level), card.ref)
    g.emit(events.TechLearned(seat, tech))
    upgrade_buildings(g, seat)
    for effect in card.effects:
        if isinstance(effect, UnlockGovernment):
            unlock_government(g, seat, effect.government)
    on_gaining(g, seat, card)


def learning_warnings(g: Context, seat: int, tech: str) -> Iterable[Message]:
    """Return the warnings about what a tech does as soon as it is learned."""
    card = g.rules.techs[tech]
    at_once = [each for effect in card.effects if isinstance(effect, AtOnce) for each in effect.do]
    return foresight.on_beginning(g, Play(seat=seat, source=card.ref), at_once, foresight.warnings)


def _printed_cost(level: int) -> int:
    return 1 + _TRADE_PER_LEVEL * level


def research_cost(g: Context, seat: int, level: int) -> Terms:
    """Return the trade needed to research: 6 at level I, and 5 more for each level above."""
    return apply_modifiers(g, seat, Quantity.RESEARCH_COST, [(BASE, _printed_cost(level))])


def _level_refusal(g: Context, seat: int, level: int) -> Refusal:
    if refusal := _slot_refusal(g, seat, level):
        return refusal
    cost = quantity(g, seat, Quantity.RESEARCH_COST, _printed_cost(level))
    return NOT_ENOUGH_TRADE if cost > g.state.players[seat].trade else None


def researchable(g: Context, seat: int) -> list[str]:
    """Return the techs that a seat has the trade and the slot to research."""
    levels = [level for level in LEVELS if _level_refusal(g, seat, level) is None]
    return _unknown_techs(g, seat, levels) if levels else []


@rule
def trade_kept(g: Context, seat: int, research: events.TechResearched) -> int:
    """Return the most trade that a seat keeps after researching: one for each coin."""
    return total(coins(g, seat))


class Research(Action):
    """Choose this turn's tech. It stays secret until everyone has chosen."""

    text = "Research {tech:name}"
    tech: TechId

    def _trade_left(self, g: Context, seat: int) -> tuple[int, int]:
        """Return the least and the most trade left afterwards: others' choices can bear on it."""
        card, after = g.rules.techs[self.tech], g._trial()
        fill_slot(after, seat, pyramid_row(g, seat, card.level), card.ref)
        upgrade_buildings(after, seat)
        is_new = all(self.tech not in player.techs for player in g.state.players)
        kept = [
            trade_kept(after, seat, events.TechResearched(seat=seat, tech=self.tech, first=first))
            for first in {False, is_new}
        ]
        trade = g.state.players[seat].trade
        return min(trade, *kept), min(trade, max(kept))

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        least, most = self._trade_left(g, seat)
        spent = g.state.players[seat].trade - least
        return amounts_spent(g, trade=spent) if least == most else [g.say(_AT_MOST, amount=spent)]

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        card, (kept, _) = g.rules.techs[self.tech], self._trade_left(g, seat)
        price = total(research_cost(g, seat, card.level))
        # Nearly all research loses a little. Only a whole level's worth deserves a warning.
        if g.state.players[seat].trade - kept - price >= _TRADE_PER_LEVEL:
            yield g.say(_SURPLUS_LOST, tech=self.tech, price=price, kept=kept)
        yield from learning_warnings(g, seat, self.tech)


class ChooseResearch(Sealed):
    """The Research phase's simultaneous choice."""

    known_as = "research"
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
            seat: action.tech
            for seat, actions in answers.items()
            for action in actions
            if isinstance(action, Research)
        }
        known = [tech for player in g.state.players for tech in player.techs]
        known += chosen.values()
        for seat, tech in chosen.items():
            g.then(CompleteResearch(seat=seat, tech=tech, first=known.count(tech) == 1))


class CompleteResearch(Step, kw_only=True):
    """A seat learns the tech that it chose."""

    known_as = "research"
    seat: SeatNumber
    tech: TechId
    first: bool
    """Whether no other player knows the tech, or has chosen it this turn."""

    def run(self, g: Context) -> None:
        research = events.TechResearched(seat=self.seat, tech=self.tech, first=self.first)
        # Queued first, so that trade is spent before anything that the tech sets off.
        g.then(SpendTrade(self.seat, research))
        g.emit(research)
        learn(g, self.seat, self.tech)


class SpendTrade(Step):
    """After researching, a seat spends all the trade that it cannot keep."""

    known_as = "research"
    seat: SeatNumber
    research: events.TechResearched

    def run(self, g: Context) -> None:
        spent = g.state.players[self.seat].trade - trade_kept(g, self.seat, self.research)
        change_trade(g, self.seat, -max(0, spent))
