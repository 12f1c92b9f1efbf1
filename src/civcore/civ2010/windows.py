"""When abilities can be used: in a player's own menus, and in windows such as an announcement."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from civcore.engine import Action, Message, Open, Phrase, Question, Refusal, SeatNumber, Step, rule

from .catalogue import Catalogue, Context, face_of, opponents
from .choices import possible
from .components import Card
from .effects import Ability, Play, Timing
from .events import Announced
from .holdings import could_be
from .picks import DONE
from .powers import permitted, powers
from .purse import can_afford, owed_for

ALREADY_USED = Phrase("already-used", "That has been used as often as it can be for now.")
NOT_ENOUGH_TRADE = Phrase("not-enough-trade", "You do not have enough trade.")
NOT_ENOUGH_CULTURE = Phrase("not-enough-culture", "You do not have enough culture.")
NOT_ENOUGH_RESOURCES = Phrase("not-enough-resources", "You do not have the resources.")
NO_EFFECT = Phrase("no-effect", "That has nothing to act on now.")


class Timed(Question):
    """A question during which its seat may use abilities."""

    abstract: ClassVar[bool] = True

    def timings(self, g: Context) -> Sequence[Timing]:
        """The timings of those abilities."""
        raise NotImplementedError


def ability_mark(source: str, index: int) -> str:
    return f"used:{source}:{index}"


def _is_spent(g: Context, seat: int, source: str, index: int, ability: Ability) -> bool:
    battle = g.state.battle
    if ability.limit == "battle" and battle and (side := battle.side_of(seat)) is not None:
        return ability_mark(source, index) in battle.sides[side].used
    return ability_mark(source, index) in g.state.players[seat].used


def ability_refusal(
    g: Context, seat: int, source: str, index: int, ability: Ability, *, public: bool = False
) -> Refusal:
    """Why an ability that the seat has, and whose time it is, cannot be used."""
    player, cost = g.state.players[seat], ability.cost
    if source in powers(g, seat).sources:
        if _is_spent(g, seat, source, index, ability):
            return ALREADY_USED
    elif refusal := g.rules.cards[source].refusal(g, seat):
        return refusal
    if cost.trade > player.trade:
        return NOT_ENOUGH_TRADE
    if cost.culture > player.culture:
        return NOT_ENOUGH_CULTURE
    if (owed := owed_for(cost)) and not can_afford(g, seat, owed, public=public):
        return NOT_ENOUGH_RESOURCES
    return None if possible(g, ability.do[0], Play(seat=seat, source=source)) else NO_EFFECT


def _by_timing(rules: Catalogue, *cards: list[Card]) -> dict[str, list[tuple[str, int, Ability]]]:
    found: dict[str, list[tuple[str, int, Ability]]] = {}
    for ref in sorted({card.ref for each in cards for card in each}):
        for ability in rules.abilities[ref]:
            found.setdefault(ability[2].timing, []).append(ability)
    return found


def _held_abilities(g: Context, seat: int) -> dict[str, list[tuple[str, int, Ability]]]:
    return _by_timing(g.rules, [face_of(g, secret) for secret in g.state.players[seat].secrets])


def _suspected_abilities(g: Context, seat: int) -> dict[str, list[tuple[str, int, Ability]]]:
    return _by_timing(g.rules, *[could_be(g, secret) for secret in g.state.players[seat].secrets])


def usable(
    g: Context, seat: int, timings: Sequence[Timing], *, public: bool = False
) -> Iterator[tuple[str, int]]:
    """The abilities that a seat can use or, with ``public``, could for all that others know."""
    player = g.state.players[seat]
    piles = [powers(g, seat).abilities]
    if secrets := player.secrets:
        if public:
            inputs = (secrets, [g.state.decks[secret.deck] for secret in secrets])
            piles.append(g.derived(("suspected", seat), inputs, _suspected_abilities, seat))
        else:
            piles.append(g.derived(("held", seat), (secrets,), _held_abilities, seat))
    for pile in piles:
        for timing in timings:
            for found in pile.get(timing, ()):
                if pile is not piles[0] and found in piles[0].get(timing, ()):
                    continue
                source, index, ability = found
                if ability_refusal(g, seat, source, index, ability, public=public) is None:
                    yield source, index


def could_use(g: Context, seat: int, timings: Sequence[Timing]) -> bool:
    """Whether, judging by what is public, a seat might be able to use an ability."""
    return any(usable(g, seat, timings, public=True))


_RESPOND = Phrase("respond", "Respond to the {what} of {seat:seat}?")
_PROMPTS: dict[Timing, str] = {
    "any-movement": "A figure has taken a step. Interrupt?",
    "battle": "Use an ability before your battle turn ends?",
    "battle-end": "The battle is ending. Use an ability?",
    "battle-start": "The battle is starting. Use an ability?",
    "before-battle": "Use an ability before battle hands are drawn?",
    "phase-start": "A phase is starting. Use an ability?",
    "research": "Use an ability before research is chosen?",
}


def _open_to(timing: Timing) -> Sequence[Timing]:
    return (timing, "any") if timing == "research" else (timing,)


class Respond(Timed):
    """One seat's chance in a window. It stays open until that seat is done."""

    timing: Timing

    def timings(self, g: Context) -> Sequence[Timing]:
        return _open_to(self.timing)

    def prompt(self, g: Context, seat: int) -> Message:
        if self.timing == "response" and (declared := g.pending(Announcement)):
            what = declared.what.replace("-", " ")
            return g.say(_RESPOND, timing=self.timing, what=what, seat=declared.seat)
        return Phrase("respond", _PROMPTS.get(self.timing, "Use an ability?"))(timing=self.timing)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DONE,)

    def answer(self, g: Context, action: Action) -> None:
        pass


class Window(Step):
    """Asks each of the seats in turn, but only those that could have something to use."""

    timing: Timing
    seats: tuple[SeatNumber, ...]

    def run(self, g: Context) -> None:
        for index, seat in enumerate(self.seats):
            if could_use(g, seat, _open_to(self.timing)):
                g.then(Respond(seat, self.timing), Window(self.timing, self.seats[index + 1 :]))
                return


def open_window(g: Context, timing: Timing, seats: Iterable[int]) -> None:
    """Queue a window, unless no component in the game has that timing."""
    if not g.rules.timings.isdisjoint(_open_to(timing)):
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
    "culture-event": "uncancellable-events",
    "city-action": "uncancellable-city-actions",
}


@rule
def can_be_cancelled(g: Context, announcement: Announcement) -> bool:
    """Whether opponents get the chance to cancel something."""
    return not permitted(g, announcement.seat, _PROTECTIONS.get(announcement.what, ""))


def announce(g: Context, announcement: Announcement) -> None:
    """Offer the cancels clockwise from the acting player, then go on."""
    if can_be_cancelled(g, announcement):
        open_window(g, "response", opponents(g, announcement.seat))
    g.then(announcement)
