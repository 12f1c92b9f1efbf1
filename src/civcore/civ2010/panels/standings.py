"""Where the game stands: the round, and each seat's way to each victory."""

from collections.abc import Iterator

from civcore.engine import Message, Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.query import Query
from ..game.view import View
from ..model.ruleset import Context
from .shorthand import listed, seat_item

_TITLE = Phrase("panel-standings", "Standings")
_SET_UP = Phrase("row-set-up", "Set-up")
_ROUND = Phrase("row-round-and-phase", "Round {round}: {phase:words}")
_OVER = Phrase("row-over-in-round", "Round {round}: the game is over")
_FIRST_PLAYER = Phrase("row-first-player", "First player")
_DECLARED = Phrase(
    "row-declared", "{seat:seat} has declared a {what:words}, which can still be cancelled."
)
_VICTORIES = {
    "culture": Phrase("row-toward-culture", "{seat:seat}: culture track"),
    "technology": Phrase("row-toward-technology", "{seat:seat}: tech pyramid"),
    "economic": Phrase("row-toward-economic", "{seat:seat}: coins"),
    "military": Phrase("row-toward-military", "{seat:seat}: capitals taken"),
}


def panel(g: Context, view: View) -> Panel:
    """Return the panel ``standings``."""
    return Panel(id="standings", title=g.say(_TITLE), rows=tuple(_rows(g, view)))


def _moment(g: Context, view: View) -> Message:
    if view.result:
        return g.say(_OVER, round=view.round)
    if view.phase == "set-up":
        return g.say(_SET_UP)
    return g.say(_ROUND, round=view.round, phase=view.phase)


def _rows(g: Context, view: View) -> Iterator[Row]:
    yield Row(label=_moment(g, view))
    yield listed(g, _FIRST_PLAYER, [seat_item(g, view.first_player)])
    if view.declared and not view.result:
        yield Row(label=g.say(_DECLARED, seat=view.declared.seat, what=view.declared.what))
    progress = [Query(g).progress(seat) for seat in range(g.rules.players)]
    for victory, label in _VICTORIES.items():
        for seat, toward in enumerate(progress):
            yield number(g, g.say(label, seat=seat), toward[victory].done, toward[victory].needed)
