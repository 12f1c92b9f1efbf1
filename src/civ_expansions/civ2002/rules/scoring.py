"""The final count."""

from collections.abc import Iterator

from civcore import PluginError
from civcore.engine import Itemised, Message, Phrase, rule, unknown
from civcore.toolkit import Terms, itemise

from ..general.effects_in_force import cards_permitting
from ..model.effects import Permission
from ..model.ids import ENDINGS, Ending
from ..model.ruleset import Context, rivals, seats_in_game

WONDER_POINTS = 2
SEMINAL_POINTS = 4
DIPLOMATIC_POINTS = 5

_SETTLEMENTS = Phrase("settlements", "settlements")
_WONDERS = Phrase("wonders", "wonders")
_SEMINAL = Phrase("seminal-technologies", "seminal technologies")
_DIPLOMACY = Phrase("diplomacy", "diplomacy")
_UNITS = Phrase("military-units", "military units")
_TECHNOLOGIES = Phrase("technologies", "technologies")
_BEHIND = Phrase(
    "behind-at-ending",
    "As things stand {rival:seat} would win, by {best} {best:point|points} to your {own}.",
)


@rule
def score(g: Context, seat: int, ending: Ending | None) -> Itemised:
    """Return a player's victory points under an ending; with None, the base score."""
    if ending is not None:
        _require_ending(ending)
    rules, player = g.rules, g.state.players[seat]
    seminal = sum(rules.technologies[each].seminal for each in player.technologies)
    terms: Terms = [
        (_SETTLEMENTS, sum(each.size for each in player.settlements)),
        (_WONDERS, WONDER_POINTS * len(player.wonders)),
        (_SEMINAL, SEMINAL_POINTS * seminal),
    ]
    if ending == "diplomatic" and cards_permitting(g, seat, Permission.DECLARE_DIPLOMATIC):
        terms.append((_DIPLOMACY, DIPLOMATIC_POINTS))
    elif ending == "military":
        terms.append((_UNITS, sum(each.kind not in rules.settlers for each in player.pieces)))
    elif ending == "technological":
        terms.append((_TECHNOLOGIES, len(player.technologies)))
    return itemise(g, terms)


def end_game(g: Context, ending: Ending) -> None:
    """Stop play and count. The highest total wins, whoever brought the ending; ties share."""
    _require_ending(ending)
    g.state.ending = ending
    totals = {seat: score(g, seat, ending).total for seat in seats_in_game(g, 0)}
    highest = max(totals.values())
    g.finish(ending, [seat for seat, points in totals.items() if points == highest])


def losing_warnings(g: Context, seat: int, ending: Ending, gain: int = 0) -> Iterator[Message]:
    """Warn a player who would lose under an ending, even with ``gain`` more points."""
    own = score(g, seat, ending).total + gain
    others = [each for each in rivals(g, seat) if each not in g.state.resigned]
    totals = {each: score(g, each, ending).total for each in others}
    if (best := max(totals.values(), default=own)) > own:
        yield g.say(_BEHIND, rival=max(totals, key=totals.__getitem__), best=best, own=own)


def _require_ending(ending: str) -> None:
    if ending not in ENDINGS:
        raise PluginError(unknown("ending", ending, ENDINGS))
