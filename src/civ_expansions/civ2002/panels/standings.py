"""Where the game stands, and at its end why the winner won."""

from collections.abc import Iterator

from civcore import Result
from civcore.engine import Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.view import View
from ..model.ruleset import Context, seats_in_game
from .endings import HOW_IT_ENDED, ending_rows, score_rows
from .items import listing, seat_items, sentence

_RESULT = Phrase("panel-result", "Result")
_STANDINGS = Phrase("panel-standings", "Standings")
_SET_UP = Phrase("row-set-up", "Set-up")
_NOW = Phrase("row-round-era-and-phase", "Round {round}, {era:words} era: {phase:words}")
_OVER = Phrase("row-round-era-and-over", "Round {round}, {era:words} era: the game is over")
_FIRST_PLAYER = Phrase("row-first-player", "First player")
_TURN = Phrase("row-whose-turn", "Turn of")
_ROUNDS = Phrase("row-round-of-limit", "Round")
_HIGHEST_WINS = Phrase("row-highest-wins", "The highest total wins, whoever brought the ending.")
_TIE = Phrase("row-tie-is-shared", "Tied players share the win.")
_PASSED_OVER = Phrase("row-resigned-not-counted", "A player who has resigned is not counted.")


def standings_panel(g: Context, view: View) -> Panel:
    """Return the round and the phase, each player's score, and how near each ending is."""
    return Panel(id="standings", title=g.say(_STANDINGS), rows=tuple(_standings(g, view)))


def _standings(g: Context, view: View) -> Iterator[Row]:
    if view.result:
        yield sentence(g, _OVER, round=view.round, era=view.era)
    elif view.phase == "set-up":
        yield sentence(g, _SET_UP)
    else:
        yield sentence(g, _NOW, round=view.round, era=view.era, phase=view.phase)
    if (limit := g.rules.options.max_rounds) is not None:
        yield number(g, _ROUNDS, view.round, limit)
    yield from listing(g, _FIRST_PLAYER, seat_items(g, [view.first_player]))
    if view.turn is not None:
        yield from listing(g, _TURN, seat_items(g, [view.turn]))
    yield from score_rows(g, view.ending)
    if not view.result:
        yield from ending_rows(g)


def result_panel(g: Context, result: Result) -> Panel:
    """Return what brought the end, and the final count with the best score first."""
    rows = []
    if result.reason in HOW_IT_ENDED:
        rows.append(sentence(g, HOW_IT_ENDED[result.reason]))
        if result.reason != "conquest":
            rows.append(sentence(g, _HIGHEST_WINS))
            if set(g.state.resigned).intersection(seats_in_game(g, 0)):
                rows.append(sentence(g, _PASSED_OVER))
    if len(result.winners) > 1:
        rows.append(sentence(g, _TIE))
    rows += sorted(score_rows(g, g.state.ending), key=lambda row: -(row.value or 0))
    return Panel(id="result", title=g.say(_RESULT), rows=tuple(rows))
