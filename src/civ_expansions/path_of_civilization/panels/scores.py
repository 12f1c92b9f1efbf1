"""The round, the score pads, and why the winner won."""

from collections.abc import Iterator

from civcore import Panel, Result, Row
from civcore.engine import Phrase
from civcore.toolkit.panels import number

from ..game.query import Query
from ..game.view import View
from ..model.ids import ROUNDS
from ..model.ruleset import Context
from ..rules.scoring import automa_score, automa_score_terms
from .labels import name_of, seats_row

_STANDINGS = Phrase("panel-score-pad", "Score pad")
_RESULT = Phrase("panel-result", "Result")
_GAME_OVER = Phrase("over-in-round", "Game over, in round {round} of {rounds}")
_NOW = Phrase("round-of-rounds", "Round {round} of {rounds}. {phase}")
_PHASES = {
    "project": Phrase("phase-a", "Phase A: project"),
    "deployment": Phrase("phase-b", "Phase B: deployment"),
    "evolution": Phrase("phase-c", "Phase C: evolution"),
    "research": Phrase("phase-d", "Phase D: research"),
    "technology": Phrase("phase-e", "Phase E: technology"),
    "event": Phrase("phase-f", "Phase F: event"),
}

_WON_BY = Phrase("row-winners", "Won by")
_MOST = Phrase(
    "most-vp", "{seat:seat} has the most victory points, {points} to the next player's {next}."
)
_SHARED = Phrase(
    "shared-win",
    "{seats:seat.and} tie on {points} victory {points:point|points}, and share the win.",
)
_PASSED_OVER = Phrase(
    "passed-over",
    "{seat:seat} has {points} victory {points:point|points}, but resigned and cannot win.",
)
_BEATS_AUTOMA = Phrase(
    "beats-automa",
    "{seat:seat} beats the Automa, by {points} victory {points:point|points} to {automa}.",
)
_AUTOMA_WINS = Phrase(
    "automa-wins",
    "The Automa beats {seat:seat}, by {automa} victory {automa:point|points} to {points}.",
)
_AUTOMA_WINS_TIE = Phrase(
    "automa-wins-tie",
    "Both have {points} victory {points:point|points}, and the Automa wins a tie.",
)


def standings_panel(g: Context, view: View) -> Panel:
    """Return the round and the phase, then each score if the game ended now."""
    if view.result:
        now = g.say(_GAME_OVER, round=view.round, rounds=ROUNDS)
    else:
        now = g.say(_NOW, round=view.round, rounds=ROUNDS, phase=g.say(_PHASES[view.phase]))
    return Panel(id="standings", title=g.say(_STANDINGS), rows=(Row(label=now), *_score_pads(g)))


def result_panel(g: Context, result: Result) -> Panel:
    """Return why the game went as it did, then each score pad. The engine names winning seats."""
    why = _against_the_automa(g, result) if g.rules.solo else _among_players(g, result)
    return Panel(id="result", title=g.say(_RESULT), rows=(*why, *_score_pads(g)))


def _score_pads(g: Context) -> Iterator[Row]:
    for seat in g.rules.seats:
        yield number(g, name_of(g, seat), Query(g).score(seat))
    if g.state.automa:
        yield number(g, name_of(g, None), automa_score_terms(g))


def _among_players(g: Context, result: Result) -> Iterator[Row]:
    if result.reason != "points":
        return
    scores, (first, *others) = result.scores, result.winners
    if others:
        yield Row(label=g.say(_SHARED, seats=result.winners, points=scores[first]))
    else:
        rivals = [scores[s] for s in g.rules.seats if s != first and s not in g.state.resigned]
        yield Row(label=g.say(_MOST, seat=first, points=scores[first], next=max(rivals, default=0)))
    for seat in g.state.resigned:
        if scores[seat] >= scores[first]:
            yield Row(label=g.say(_PASSED_OVER, seat=seat, points=scores[seat]))


def _against_the_automa(g: Context, result: Result) -> Iterator[Row]:
    points, automa = result.scores[0], automa_score(g)
    if result.reason in ("automa", "resignation"):
        yield seats_row(g, _WON_BY, [None])
    if result.reason == "points":
        yield Row(label=g.say(_BEATS_AUTOMA, seat=0, points=points, automa=automa))
    elif result.reason == "automa":
        phrase = _AUTOMA_WINS_TIE if points == automa else _AUTOMA_WINS
        yield Row(label=g.say(phrase, seat=0, points=points, automa=automa))
