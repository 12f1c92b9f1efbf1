"""Why the game ended as it did, and what the totals in ``result.scores`` are."""

from collections.abc import Iterator

from civcore import Result
from civcore.engine import Panel, Phrase, Row

from ..game.view import View
from ..model.ruleset import Context
from ..model.state import DEFENDER
from ..rules.victory import COINS_TO_WIN, tie_break
from .shorthand import adding_up, by_source

_TITLE = Phrase("panel-result", "Result")
_VICTORIES = {
    "culture": Phrase(
        "won-by-culture", "Culture victory: {seat:seat} reached the end of the culture track."
    ),
    "technology": Phrase(
        "won-by-technology", "Tech victory: {seat:seat} learned the tech at the top of the pyramid."
    ),
    "economic": Phrase("won-by-coins", "Economic victory: {seat:seat} reached {coins} coins."),
}
_CONQUEST = Phrase(
    "won-by-conquest", "Military victory: {seat:seat} conquered the capital of {victim:seat}."
)
_OTHER_VICTORY = Phrase("won-by-other-victory", "{seat:seat} achieved a victory: {reason:words}.")
_LEARNING_GAME = Phrase(
    "ended-by-learning-game",
    "The learning game ends at a third city or a victory condition, and nobody wins it.",
)
_FIRST_IN_TURN_ORDER = Phrase(
    "won-by-turn-order",
    "Several players reached {coins} coins at once, and the first in turn order wins.",
)
_TOTALS = Phrase(
    "row-about-tie-break",
    "The tie-break total counts techs, spaces of the culture track, coins and wonders. It belongs "
    "to an optional rule that is not played here, so it decides nothing: the first victory wins, "
    "even with a lower total.",
)
_TOTAL = Phrase("row-tie-break-total", "{seat:seat}: tie-break total")

_TOLD_BY_THE_ENGINE = ("round-limit", "resignation")


def panel(g: Context, view: View, result: Result) -> Panel:
    """Return the game's rows for the panel ``result``, which follow the winner's name."""
    totals = [
        by_source(g, g.say(_TOTAL, seat=seat), adding_up(score, tie_break(g, seat)))
        for seat, score in enumerate(result.scores)
    ]
    rows = (*_reasons(g, view, result), Row(label=g.say(_TOTALS)), *totals)
    return Panel(id="result", title=g.say(_TITLE), rows=rows)


def _reasons(g: Context, view: View, result: Result) -> Iterator[Row]:
    reason = result.reason
    if reason == "learning-game":
        yield Row(label=g.say(_LEARNING_GAME))
    for seat in () if reason in _TOLD_BY_THE_ENGINE else result.winners:
        if reason == "military" and view.battle:
            yield Row(label=g.say(_CONQUEST, seat=seat, victim=view.battle.sides[DEFENDER].seat))
        elif reason in _VICTORIES:
            yield Row(label=g.say(_VICTORIES[reason], seat=seat, coins=COINS_TO_WIN))
        else:
            yield Row(label=g.say(_OTHER_VICTORY, seat=seat, reason=reason))
    contenders = [each for seat, each in enumerate(view.players) if seat not in view.resigned]
    if reason == "economic" and sum(each.coins >= COINS_TO_WIN for each in contenders) > 1:
        yield Row(label=g.say(_FIRST_IN_TURN_ORDER, coins=COINS_TO_WIN))
