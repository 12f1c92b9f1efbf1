"""Who could end the game, and who would win it."""

from functools import lru_cache

from ..general.era import is_past
from ..model.effects import Permit
from ..model.ids import Ending
from ..model.ruleset import Ruleset
from ..outcomes import EndGame
from ..rules.rounds import PERMISSION_TO_DECLARE
from .outlook import Outlook


@lru_cache(maxsize=16)
def ending_wonders(rules: Ruleset) -> dict[str, Ending]:
    """Return the wonders that end the game, or let their holder end it."""
    declared = {permission: ending for ending, permission in PERMISSION_TO_DECLARE.items()}
    found = {}
    for wonder in rules.wonders.values():
        for effect in wonder.effects:
            if isinstance(effect, EndGame):
                found[wonder.id] = effect.ending
            elif isinstance(effect, Permit) and effect.permission in declared:
                found[wonder.id] = declared[effect.permission]
    return found


def lead(outlook: Outlook, ending: Ending | None, seat: int | None = None) -> int:
    """Return by how many points a player, by default the bot, would win under an ending."""
    seat = outlook.seat if seat is None else seat
    view, query = outlook.view, outlook.query
    totals = {
        each: query.score(each, ending).total if ending else view.scores[each]
        for each in (outlook.seat, *outlook.rivals)
        if each == seat or each not in view.resigned
    }
    return totals.pop(seat) - max(totals.values(), default=0)


def last_round(outlook: Outlook) -> Ending | None:
    """Return the ending that has been declared, or that a player who would win can declare."""
    if outlook.view.ending:
        return outlook.view.ending
    for wonder, ending in ending_wonders(outlook.rules).items():
        if is_past(outlook.rules.wonders[wonder].era, outlook.view.era):
            continue
        for seat, player in enumerate(outlook.view.players):
            plays_on = seat not in outlook.view.resigned
            if wonder in player.wonders and plays_on and lead(outlook, ending, seat) > 0:
                return ending
    return None
