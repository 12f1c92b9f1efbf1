"""Growing a capital into a metropolis."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from civcore.civ2010 import toolkit
from civcore.civ2010.toolkit import (
    Context,
    Square,
    StartOfTurn,
    StepAside,
    can_step_aside,
    cities_of,
    enemies,
    explored_squares,
    figures_on,
    markers,
    on_gaining,
    permitted,
    remove_piece,
    territory,
    update_city,
)
from civcore.engine import Action, Amendment, Offer, Phrase, Question, Refusal

from .. import events
from ..general.tableau import lay_down
from ..model.components import Metropolis, MetropolisId

CANNOT_GROW = Phrase("cannot-grow", "Your capital cannot grow, or has grown already.")
NOT_BESIDE = Phrase("not-beside-capital", "A capital grows to a square beside it, not diagonally.")
ENEMY_THERE = Phrase("expansion-occupied", "An enemy figure is on that square.")
UNREVEALED = Phrase("expansion-unrevealed", "A metropolis needs ten revealed squares around it.")
BY_MARKER = Phrase("expansion-by-marker", "A metropolis cannot take in a hut, village or relic.")
OVERLAPS = Phrase("expansion-overlaps", "The outskirts would overlap those of another city.")
NO_ROOM = Phrase("no-room", "Your figures there would have nowhere to go.")
MUST_GROW = Phrase("must-grow", "Your capital must become a metropolis first.")

_OUTSKIRTS = 10


def is_ungrown(g: Context, seat: int) -> bool:
    """Whether a seat's capital stands on one square."""
    return len(cities_of(g, seat)[0].centres) == 1


def expansion_refusal(g: Context, seat: int, square: str) -> Refusal:
    """Why a capital cannot grow onto a square."""
    capital, grid = cities_of(g, seat)[0], g.rules.grid
    if square not in grid.beside[capital.centres[0]]:
        return NOT_BESIDE
    if square in enemies(g, seat):
        return ENEMY_THERE
    outskirts = grid.outskirts((*capital.centres, square))
    if len(outskirts) < _OUTSKIRTS or not all(each in explored_squares(g) for each in outskirts):
        return UNREVEALED
    if not markers(g).keys().isdisjoint((square, *outskirts)):
        return BY_MARKER
    if any(territory(g).owner(each) not in (None, capital) for each in outskirts):
        return OVERLAPS
    return None if can_step_aside(g, seat, square, len(figures_on(g, seat, square))) else NO_ROOM


def grow(g: Context, seat: int, square: str, metropolis: str) -> None:
    """Spread a capital onto a square, replacing the piece there and moving figures aside."""
    if square in territory(g).pieces:
        remove_piece(g, square, destroyed=False)
    capital, kind = cities_of(g, seat)[0], g.rules.all(Metropolis)[metropolis]
    centres = (*capital.centres, square)
    update_city(g, capital, replace(capital, kind=metropolis, centres=centres))
    g.state.gathered = tuple(each for each in g.state.gathered if each.square != square)
    if kind.lasting:
        lay_down(g, seat, kind.ref)
    g.then(StepAside(seat, square))
    g.emit(events.CapitalGrown(seat=seat, metropolis=metropolis, centres=centres))
    on_gaining(g, seat, kind)


class GrowNow(Question):
    """Has a capital grow if it can: ``Grow`` makes up the whole menu."""

    text = "Grow your capital into a metropolis."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return ()


def _is_due(g: Context, seat: int) -> bool:
    return is_ungrown(g, seat) and (
        permitted(g, seat, "grow-capital") or isinstance(g.pending(Question), GrowNow)
    )


class Grow(Offer):
    """Turn the capital into a metropolis that also covers a square beside it."""

    questions = (GrowNow, StartOfTurn)
    text = "Grow the capital onto {square}: {metropolis:name}"
    square: Square
    metropolis: MetropolisId = "metropolis"

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        if not _is_due(g, seat):
            return ()
        squares = g.rules.grid.beside[cities_of(g, seat)[0].centres[0]]
        return [cls(s, kind) for s in squares for kind in g.rules.components[Metropolis.kind]]

    def refusal(self, g: Context, seat: int) -> Refusal:
        return expansion_refusal(g, seat, self.square) if _is_due(g, seat) else CANNOT_GROW

    def perform(self, g: Context, seat: int) -> None:
        grow(g, seat, self.square, self.metropolis)


def _unfinished(inner: Callable[[Context, int], Refusal], g: Context, seat: int) -> Refusal:
    if g.state.phase == "start-of-turn" and Grow.offered(g, seat):
        return MUST_GROW
    return inner(g, seat)


def amendments() -> Iterator[Amendment]:
    yield toolkit.end_phase_refusal.wrap(_unfinished)
