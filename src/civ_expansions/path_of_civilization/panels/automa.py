"""The solo opponent."""

from collections.abc import Iterator

from civcore import Panel, Row
from civcore.engine import Phrase
from civcore.toolkit.panels import COMPONENT, components, number

from ..game.query import Query
from ..model.ids import MARKETS
from ..model.ruleset import Context
from ..rules import solo
from ..rules.scoring import PHILOSOPHY, automa_score_terms
from .labels import AUTOMA_REF, PRIORITY, face, filled, named, types_row

_TO_BEAT = Phrase("row-score-to-beat", "Score to beat")
_CLAIMS = Phrase("row-automa-claims", "Will claim this round")
_NO_CLAIM = Phrase("automa-claims-nothing", "It has no claim to make in this round.")
_DESIRES = Phrase("row-desires", "Desires")
_TAKEN = Phrase("row-cards-taken", "Cards taken")
_EXPERT = Phrase("row-expert-side", "Expert side")
_NORMAL = Phrase("row-normal-side", "Normal side")


def automa_panel(g: Context) -> Panel:
    """Return its score, what it will claim, and its cards."""
    card = g.rules.automas[solo.board(g).card]
    return Panel(
        id=AUTOMA_REF, title=g.say(COMPONENT, component=card.ref), rows=tuple(automa_rows(g))
    )


def automa_rows(g: Context) -> Iterator[Row]:
    board = solo.board(g)
    card = g.rules.automas[board.card]
    yield number(g, _TO_BEAT, automa_score_terms(g))
    if claims := [*filter(None, map(Query(g).automa_claim, MARKETS))]:
        yield components(g, _CLAIMS, claims)
    elif g.state.result is None:
        yield Row(label=g.say(_NO_CLAIM))
    yield types_row(g, _DESIRES, board.desires)
    yield types_row(g, PRIORITY, card.priority)
    yield number(g, PHILOSOPHY, board.philosophy, len(g.rules.philosophy))
    yield from filled([components(g, _TAKEN, board.cards)])
    side = face(g, card) if g.rules.options.expert else named(g, card)
    yield Row(label=g.say(_EXPERT if g.rules.options.expert else _NORMAL), items=(side,))
    for action in map(g.rules.automa_actions.__getitem__, board.actions):
        yield Row(label=g.say(COMPONENT, component=action.ref), items=(face(g, action),))
