"""Immunity to anarchy, and governments held by a privilege that can be lost."""

from collections.abc import Callable, Iterable, Iterator

from civcore.civ2010 import toolkit
from civcore.civ2010.actions import ChangeGovernment
from civcore.civ2010.toolkit import (
    Context,
    available_governments,
    force_anarchy,
    in_anarchy,
    permitted,
    without,
)
from civcore.engine import Action, Amendment, Part, Question, SeatNumber, Step

from .. import events
from .great_people.abilities import cue_permission

_IMMUNE = "immune-to-anarchy"
_EVERY = "every-government"
_CUED = "cued-for-anarchy"


class OpenGovernments(Part):
    """The seats to which every government has been open, so that losing that is noticed."""

    seats: tuple[SeatNumber, ...] = ()


def _available(inner: Callable[[Context, int], list[str]], g: Context, seat: int) -> list[str]:
    return [*g.rules.governments] if permitted(g, seat, _EVERY) else inner(g, seat)


def _needs_anarchy(
    inner: Callable[[Context, int, str], bool], g: Context, seat: int, government: str
) -> bool:
    return not permitted(g, seat, _IMMUNE) and inner(g, seat, government)


def _is_idle(inner: Callable[[Context, int, int], bool], g: Context, seat: int, city: int) -> bool:
    idle = inner(g, seat, city)
    return idle and not (in_anarchy(g, seat) and permitted(g, seat, "act-in-anarchy"))


def _force_anarchy(inner: Callable[[Context, int], None], g: Context, seat: int) -> None:
    if permitted(g, seat, _IMMUNE):
        g.emit(events.AnarchyAverted(seat))
        g.then(RestoreGovernment(seat))
    elif _CUED not in g.state.players[seat].used and cue_permission(g, seat, _IMMUNE):
        g.then(Unrest(seat))
    else:
        inner(g, seat)


class Unrest(Step):
    """Anarchy comes, now that its victim has had the chance to turn up a card against it."""

    seat: SeatNumber

    def run(self, g: Context) -> None:
        player = g.state.players[self.seat]
        player.used += (_CUED,)
        force_anarchy(g, self.seat)
        player.used = without(player.used, _CUED)


class RestoreGovernment(Question):
    """A seat that is immune to anarchy, but whose government is no longer open to it."""

    text = "Go back to a government that you have unlocked."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        available, governments = available_governments(g, seat), g.rules.governments
        if g.state.players[seat].government in available:
            return ()
        return [ChangeGovernment(it) for it in available if governments[it].access != "transition"]


def _topple_closed_governments(inner: Callable[[Context], None], g: Context) -> None:
    part, players = g.state.of(OpenGovernments), g.state.players
    now = tuple([seat for seat in range(len(players)) if permitted(g, seat, _EVERY)])
    # A group that only passes over a wonder topples no government.
    if now != part.seats and all(f.status != "moving" for p in players for f in p.figures):
        before, part.seats = part.seats, now
        for seat in before:
            if players[seat].government not in available_governments(g, seat):
                force_anarchy(g, seat)
    inner(g)


def amendments() -> Iterator[Amendment]:
    yield toolkit.available_governments.wrap(_available)
    yield toolkit.needs_anarchy.wrap(_needs_anarchy)
    yield toolkit.is_idle.wrap(_is_idle)
    yield toolkit.force_anarchy.wrap(_force_anarchy)
    yield toolkit.check_victory_and_hand_limits.wrap(_topple_closed_governments)
