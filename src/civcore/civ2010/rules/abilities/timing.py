"""When abilities can be used: in a player's own menus, and in windows such as an announcement."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from civcore.engine import Action, Message, Open, Phrase, Question, SeatNumber, Step, rule
from civcore.toolkit import DONE

from ...events import Announced
from ...general.effects_in_force import permitted
from ...model.effects import Timing
from ...model.keys import Permission
from ...model.ruleset import Context, opponents
from .availability import could_use


class Timed(Question):
    """A question during which its seat may use abilities."""

    abstract: ClassVar[bool] = True
    _is_a_go: ClassVar[bool] = False
    """Whether it is its seat's own go in a phase."""

    def timings(self, g: Context) -> Sequence[Timing]:
        """Return the timings of those abilities."""
        raise NotImplementedError


_RESPOND = Phrase("respond", "Respond to the {declared:words} of {seat:seat}?")
_ANY_TIME = Phrase("respond-any", "Use an ability?")
_PROMPTS: dict[Timing, Phrase] = {
    "any-movement": Phrase("respond-any-movement", "A figure has taken a step. Interrupt?"),
    "battle": Phrase("respond-battle", "Use an ability before your battle turn ends?"),
    "battle-end": Phrase("respond-battle-end", "The battle is ending. Use an ability?"),
    "battle-start": Phrase("respond-battle-start", "The battle is starting. Use an ability?"),
    "before-battle": Phrase(
        "respond-before-battle", "Use an ability before battle hands are drawn?"
    ),
    "phase-start": Phrase("respond-phase-start", "A phase is starting. Use an ability?"),
    "research": Phrase("respond-research", "Use an ability before research is chosen?"),
}


def _open_to(timing: Timing) -> Sequence[Timing]:
    """Return the timings that a window allows. Research has no menu for "any time" to join."""
    return (timing, "any") if timing == "research" else (timing,)


class Respond(Timed):
    """One seat's chance in a window. It stays open until that seat is done."""

    known_as = "window"
    is_window = True
    timing: Timing

    def timings(self, g: Context) -> Sequence[Timing]:
        return _open_to(self.timing)

    def prompt(self, g: Context, seat: int) -> Message:
        if self.timing == "response" and (declared := g.pending(Announcement)):
            what, english = declared.what, declared.what.replace("-", " ")
            return g.say(
                _RESPOND, timing=self.timing, declared=what, what=english, seat=declared.seat
            )
        return g.say(_PROMPTS.get(self.timing, _ANY_TIME).under("respond"), timing=self.timing)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DONE,)

    def answer(self, g: Context, action: Action) -> None:
        pass


class Window(Step):
    """Asks each of the seats in turn, but only those that could have something to use."""

    known_as = "window"
    timing: Timing
    seats: tuple[SeatNumber, ...]

    def run(self, g: Context) -> None:
        timings = _open_to(self.timing)
        for index, seat in enumerate(self.seats):
            if could_use(g, seat, timings):
                respond = g._just_opened = Respond(seat, self.timing)
                g.then(respond, Window(self.timing, self.seats[index + 1 :]))
                return


def open_window(g: Context, timing: Timing, seats: Iterable[int]) -> None:
    """Queue a window, unless no component in the game has that timing."""
    if not g.rules._timings.isdisjoint(_open_to(timing)):
        g.then(Window(timing, tuple(seats)))


class Announcement(Step, kw_only=True):
    """Something declared, which takes effect unless it is cancelled first."""

    what: Announced
    seat: SeatNumber
    victims: tuple[SeatNumber, ...] = ()
    then: tuple[Open[Step], ...]
    otherwise: tuple[Open[Step], ...] = ()
    cancelled: bool = False

    def run(self, g: Context) -> None:
        g.then(*(self.otherwise if self.cancelled else self.then))


_PROTECTIONS = {
    "culture-event": Permission.UNCANCELLABLE_EVENTS,
    "city-action": Permission.UNCANCELLABLE_CITY_ACTIONS,
}


@rule
def can_be_cancelled(g: Context, announcement: Announcement) -> bool:
    """Say whether opponents get the chance to cancel something."""
    protection = _PROTECTIONS.get(announcement.what)
    return protection is None or not permitted(g, announcement.seat, protection)


def announce(g: Context, announcement: Announcement) -> None:
    """Offer the cancels clockwise from the acting player, then go on."""
    if can_be_cancelled(g, announcement):
        open_window(g, "response", opponents(g, announcement.seat))
    g.then(announcement)
