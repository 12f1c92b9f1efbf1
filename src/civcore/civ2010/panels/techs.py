"""Every tech, and whether the viewer can research it."""

from collections.abc import Iterator

from civcore.engine import Panel, Phrase, Refusal, Row
from civcore.toolkit import forbidden

from ..game.view import View
from ..model.components import Tech
from ..model.ruleset import Context
from ..rules.abilities.availability import NOT_ENOUGH_TRADE
from ..rules.research import (
    ALREADY_KNOWN,
    NO_SLOT,
    ChooseResearch,
    Research,
    research_cost,
)
from .shorthand import by_source, card, listed, verdict

_TITLE = Phrase("panel-techs-to-research", "Techs to research")
_LEVEL = Phrase("row-techs-of-level", "Level {level} techs")
_COST_OF_LEVEL = Phrase("row-level-cost", "Trade for level {level}")
_COST = Phrase("row-research-cost", "Trade needed")
_WITHIN_REACH = Phrase("row-techs-within-reach", "Within your reach")
_TOO_DEAR = Phrase("row-techs-too-dear", "Not enough trade")
_NO_SLOT = Phrase("row-techs-without-slot", "No pyramid slot")
_FORBIDDEN = Phrase("row-techs-forbidden", "Forbidden to you")
_CAN_RESEARCH = Phrase(
    "row-can-research", "You have the trade and the pyramid slot to research {tech:name}."
)
_HEADINGS: dict[Refusal, Phrase] = {
    None: _WITHIN_REACH,
    NOT_ENOUGH_TRADE: _TOO_DEAR,
    NO_SLOT: _NO_SLOT,
}


def _refusal(g: Context, seat: int, tech: Tech) -> Refusal:
    """Return why the game's rules would refuse a seat a tech if research came now, or None."""
    return ChooseResearch().refusal(g, seat, Research(tech.id))


def panel(g: Context, view: View) -> Panel:
    """Return the panel ``techs``: level by level, those that the viewer does not know."""
    levels: dict[int, list[Tech]] = {}
    for tech in g.rules.techs.values():
        levels.setdefault(tech.level, []).append(tech)
    rows = [row for level in sorted(levels) for row in _level(g, view, level, levels[level])]
    return Panel(id="techs", title=g.say(_TITLE), rows=tuple(rows))


def _level(g: Context, view: View, level: int, techs: list[Tech]) -> Iterator[Row]:
    if view.seat is None:
        yield listed(g, g.say(_LEVEL, level=level), [card(g, tech.ref) for tech in techs])
        return
    known = view.players[view.seat].techs
    unknown = [tech for tech in techs if tech.id not in known]
    if not unknown:
        return
    yield by_source(g, g.say(_COST_OF_LEVEL, level=level), research_cost(g, view.seat, level))
    of_the_level = _refusal(g, view.seat, unknown[0])
    groups: dict[Phrase, list[Tech]] = {}
    for tech in unknown:
        refusal = of_the_level or forbidden(g, view.seat, Research(tech.id))
        groups.setdefault(_HEADINGS.get(refusal, _FORBIDDEN), []).append(tech)
    for heading, group in groups.items():
        yield listed(g, heading, [card(g, tech.ref) for tech in group])


def details(g: Context, seat: int, tech: Tech) -> Iterator[Row]:
    """Yield whether a seat can research a tech or why not, and the trade that it would need."""
    refusal = _refusal(g, seat, tech) or forbidden(g, seat, Research(tech.id))
    yield verdict(g, refusal, _CAN_RESEARCH, tech=tech.id)
    if refusal is not ALREADY_KNOWN:
        yield by_source(g, _COST, research_cost(g, seat, tech.level))
