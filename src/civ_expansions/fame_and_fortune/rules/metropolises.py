"""Growing a capital into a metropolis."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from civcore.civ2010 import City, toolkit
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
    least_harmful,
    markers,
    on_gaining,
    permitted,
    remove_piece,
    replacement_warnings,
    territory,
    update_city,
)
from civcore.engine import Action, Amendment, Message, Offer, Phrase, Question, Refusal

from .. import events
from ..general.tableau import lay_down
from ..model.components import Metropolis, MetropolisId
from ..model.keys import FamePermission

CANNOT_GROW = Phrase("cannot-grow", "Your capital cannot grow, or has grown already.")
NOT_BESIDE = Phrase("not-beside-capital", "A capital grows to a square beside it, not diagonally.")
ENEMY_THERE = Phrase("expansion-occupied", "An enemy figure is on that square.")
UNREVEALED = Phrase("expansion-unrevealed", "A metropolis needs ten revealed squares around it.")
BY_MARKER = Phrase("expansion-by-marker", "A metropolis cannot take in a hut, village or relic.")
OVERLAPS = Phrase("expansion-overlaps", "The outskirts would overlap those of another city.")
NO_ROOM = Phrase("expansion-no-room", "Your figures there would have nowhere to go.").under(
    "no-room"
)
MUST_GROW = Phrase("must-grow", "Your capital must become a metropolis first.")

_SQUARES_OF_OUTSKIRTS = 10


def _capital(g: Context, seat: int) -> City:
    return cities_of(g, seat)[0]


def expansion_refusal(g: Context, seat: int, square: str) -> Refusal:
    """Return why ``square`` may not be the expansion square of a seat's capital, or None."""
    capital, grid = _capital(g, seat), g.rules.grid
    if square not in grid.beside[capital.centres[0]]:
        return NOT_BESIDE
    if square in enemies(g, seat):
        return ENEMY_THERE
    outskirts = grid.outskirts((*capital.centres, square))
    leaves_the_map = len(outskirts) < _SQUARES_OF_OUTSKIRTS
    if leaves_the_map or not all(each in explored_squares(g) for each in outskirts):
        return UNREVEALED
    if any(each in markers(g) for each in (square, *outskirts)):
        return BY_MARKER
    if any(territory(g).owner(each) not in (None, capital) for each in outskirts):
        return OVERLAPS
    own_figures = figures_on(g, seat, square)
    return None if can_step_aside(g, seat, square, len(own_figures)) else NO_ROOM


def grow(g: Context, seat: int, square: str, metropolis: str) -> None:
    """Spread a capital onto a square, replacing the piece there and moving figures aside."""
    if square in territory(g).pieces:
        remove_piece(g, square, destroyed=False)
    capital, kind = _capital(g, seat), g.rules.all(Metropolis)[metropolis]
    centres = (*capital.centres, square)
    update_city(g, capital, replace(capital, kind=metropolis, centres=centres))
    _stop_gathering(g, square)
    if kind.lasting:
        lay_down(g, seat, kind.ref)
    g.then(StepAside(seat, square))
    g.emit(events.CapitalGrown(seat=seat, metropolis=metropolis, centres=centres))
    on_gaining(g, seat, kind)


def _stop_gathering(g: Context, square: str) -> None:
    """Take a square from the city that a scout sent it to, since a city centre yields nothing."""
    g.state.gathered = tuple(sent for sent in g.state.gathered if sent.square != square)


class GrowNow(Question):
    """The moment of learning Agriculture. Its menu is the ``Grow`` offers, if there are any."""

    text = "Grow your capital into a metropolis."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return ()

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        return least_harmful(g, seat, _growths(menu) or menu)


def _must_grow(g: Context, seat: int) -> bool:
    """Say whether a seat's capital is still on one square, and has to grow if it can."""
    if len(_capital(g, seat).centres) > 1:
        return False
    return permitted(g, seat, FamePermission.GROW_CAPITAL) or isinstance(
        g.pending(Question), GrowNow
    )


class Grow(Offer):
    """Turn the capital into a metropolis that also covers a square beside it."""

    known_as = "growing-the-capital"
    questions = (GrowNow, StartOfTurn)
    text = "Grow the capital onto {square}: {metropolis:name}"
    square: Square
    metropolis: MetropolisId = "metropolis"

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        if not _must_grow(g, seat):
            return ()
        squares = g.rules.grid.beside[_capital(g, seat).centres[0]]
        kinds = g.rules.components[Metropolis.kind]
        return [cls(square, kind) for square in squares for kind in kinds]

    def refusal(self, g: Context, seat: int) -> Refusal:
        return expansion_refusal(g, seat, self.square) if _must_grow(g, seat) else CANNOT_GROW

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        return replacement_warnings(g, self.square)

    def perform(self, g: Context, seat: int) -> None:
        grow(g, seat, self.square, self.metropolis)


def _require_growth(inner: Callable[[Context, int], Refusal], g: Context, seat: int) -> Refusal:
    """Refuse to end a Start of Turn in which a capital that must grow can do so."""
    if g.state.phase == "start-of-turn" and Grow.offered(g, seat):
        return MUST_GROW
    return inner(g, seat)


def _growths(menu: Sequence[Action]) -> list[Action]:
    return [action for action in menu if isinstance(action, Grow)]


def _remedy_by_growing(
    inner: Callable[[Context, int, Sequence[Action]], Sequence[Action]],
    g: Context,
    seat: int,
    menu: Sequence[Action],
) -> Sequence[Action]:
    return _growths(menu) or inner(g, seat, menu)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.end_phase_refusal.wrap(_require_growth)
    yield toolkit.end_phase_remedies.wrap(_remedy_by_growing)
