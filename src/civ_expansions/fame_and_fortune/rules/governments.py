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
)
from civcore.engine import Action, Amendment, Part, Question, SeatNumber, Step
from civcore.toolkit import OncePerTurn

from .. import events
from ..model.keys import FamePermission
from .great_people.abilities import offer_cards_granting

ASKED_FOR_IMMUNITY = OncePerTurn("cued-for-anarchy")


class OpenGovernments(Part):
    """The seats to which every government has been open, so that losing that is noticed."""

    seats: tuple[SeatNumber, ...] = ()


def _open_every_government(
    inner: Callable[[Context, int], list[str]], g: Context, seat: int
) -> list[str]:
    """Return the governments open to a seat: all of them, for the owner of the Pyramids."""
    if permitted(g, seat, FamePermission.EVERY_GOVERNMENT):
        return list(g.rules.governments)
    return inner(g, seat)


def _needs_anarchy_unless_immune(
    inner: Callable[[Context, int, str], bool], g: Context, seat: int, government: str
) -> bool:
    """Say whether a change of government goes through Anarchy. An immune seat's never does."""
    return not permitted(g, seat, FamePermission.IMMUNE_TO_ANARCHY) and inner(g, seat, government)


def _let_capital_act_in_anarchy(
    inner: Callable[[Context, int, int], bool], g: Context, seat: int, city: int
) -> bool:
    """Say whether a city loses its action. Anarchy takes none from a privileged seat."""
    if not inner(g, seat, city):
        return False
    return not (in_anarchy(g, seat) and permitted(g, seat, FamePermission.ACT_IN_ANARCHY))


def _force_anarchy_unless_immune(
    inner: Callable[[Context, int], None], g: Context, seat: int
) -> None:
    """Spare an immune seat, and first let any other turn up a card that would make it immune."""
    immunity = FamePermission.IMMUNE_TO_ANARCHY
    if permitted(g, seat, immunity):
        g.emit(events.AnarchyAverted(seat))
        g.then(RestoreGovernment(seat))
    elif not ASKED_FOR_IMMUNITY.is_used(g, seat) and offer_cards_granting(g, seat, immunity):
        g.then(Unrest(seat))
    else:
        inner(g, seat)


class Unrest(Step):
    """Anarchy comes, now that its victim has had the chance to turn up a card against it."""

    seat: SeatNumber

    def run(self, g: Context) -> None:
        ASKED_FOR_IMMUNITY.use(g, self.seat)
        force_anarchy(g, self.seat)
        ASKED_FOR_IMMUNITY.restore(g, self.seat)


class RestoreGovernment(Question):
    """The choice of a seat that is immune to anarchy, if its government is no longer open to it."""

    text = "Go back to a government that you have unlocked."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        available = available_governments(g, seat)
        if g.state.players[seat].government in available:
            return ()
        return [
            ChangeGovernment(government)
            for government in available
            if g.rules.governments[government].access != "transition"
        ]


def _is_a_group_moving(g: Context) -> bool:
    return any(figure.status == "moving" for player in g.state.players for figure in player.figures)


def _topple_closed_governments(inner: Callable[[Context], None], g: Context) -> None:
    """Throw into Anarchy each government that rested on a privilege that its seat has lost."""
    record, players = g.state.of(OpenGovernments), g.state.players
    privilege = FamePermission.EVERY_GOVERNMENT
    privileged = tuple([seat for seat in range(len(players)) if permitted(g, seat, privilege)])
    # A group that only passes over a wonder topples no government.
    if privileged != record.seats and not _is_a_group_moving(g):
        privileged_before, record.seats = record.seats, privileged
        for seat in privileged_before:
            if players[seat].government not in available_governments(g, seat):
                force_anarchy(g, seat)
    inner(g)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.available_governments.wrap(_open_every_government)
    yield toolkit.needs_anarchy.wrap(_needs_anarchy_unless_immune)
    yield toolkit.is_idle.wrap(_let_capital_act_in_anarchy)
    yield toolkit.force_anarchy.wrap(_force_anarchy_unless_immune)
    yield toolkit.check_victory_and_hand_limits.wrap(_topple_closed_governments)
