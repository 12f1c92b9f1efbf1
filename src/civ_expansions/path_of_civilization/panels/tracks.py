"""The philosophy and population tracks."""

from collections.abc import Iterator

from civcore import Item, Panel, Row
from civcore.engine import Phrase
from civcore.toolkit.panels import COMPONENT

from ..game.view import View
from ..model.components import PhilosophyLevel, PopulationSpace
from ..model.gain import times
from ..model.ruleset import Context
from ..rules import solo
from ..rules.philosophy import benefit
from ..rules.scoring import PHILOSOPHY
from .labels import face, seat_items, sides

_LEVEL = Phrase("row-philosophy-level", "Level {level}, in philosophers")
_GIVES = Phrase(
    "philosophy-level-gives", "{vp} victory {vp:point|points}, benefit times {multiplier}"
)
_BENEFIT = Phrase("benefit-gives", "Benefit: {gain}")
_FACE_DOWN = Phrase("benefits-face-down", "Benefits face down")
_PAWNS = Phrase("row-pawns", "Pawns here")


def philosophy_panel(g: Context, view: View) -> Panel:
    """Return each level with its tokens and its pawns."""
    rows = [level_row(g, view, level) for level in g.rules.philosophy]
    return Panel(id="philosophy", title=g.say(PHILOSOPHY), rows=tuple(rows))


def level_row(g: Context, view: View, level: PhilosophyLevel) -> Row:
    """Return a level's cost, with what it gives and who stands on it."""
    printed = Item(g.say(_GIVES, vp=level.vp, multiplier=level.multiplier), level.ref)
    items = (printed, *_on_level(g, view, level))
    return Row(label=g.say(_LEVEL, level=level.level), value=level.cost, items=items)


def _on_level(g: Context, view: View, level: PhilosophyLevel) -> Iterator[Item]:
    """Yield a level's tokens, with what each would give the viewer, then its pawns."""
    tokens = view.benefits[level.level - 1]
    for token in map(g.rules.benefits.__getitem__, tokens):
        if view.seat is None:
            gain = times(token.gain, level.multiplier)
        else:
            gain = benefit(g, view.seat, level.level, token.id)
        yield Item(g.say(_BENEFIT, gain=gain.in_words()), token.ref)
    if not tokens:
        yield Item(g.say(_FACE_DOWN))
    yield from seat_items(g, [seat for seat in sides(g) if _philosophy(g, seat) == level.level])


def _philosophy(g: Context, seat: int | None) -> int:
    return solo.board(g).philosophy if seat is None else g.state.players[seat].philosophy


def population_rows(g: Context, space: PopulationSpace) -> Iterator[Row]:
    """Yield the pawns on a space, then each space that lies ahead with its own."""
    for index, each in enumerate(g.rules.population):
        pawns = seat_items(g, [s for s in g.rules.seats if g.state.players[s].population == index])
        if each == space and pawns:
            yield Row(label=g.say(_PAWNS), items=pawns)
        elif each.space > space.space:
            yield Row(label=g.say(COMPONENT, component=each.ref), items=(face(g, each), *pawns))
