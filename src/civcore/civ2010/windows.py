"""When abilities can be used: in a player's own menus, and in windows such as an announcement."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from civcore.engine import Action, Message, Open, Phrase, Question, Refusal, SeatNumber, Step, rule

from .catalogue import Context, face_of, opponents
from .choices import possible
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


Shortlist = dict[str, list[tuple[str, int, Ability]]]


def _shortlist(g: Context, seat: int, public: bool) -> Shortlist:
    """By timing, the abilities that a seat has, or may have, and might find the resources for."""
    player, own, rules = g.state.players[seat], powers(g, seat), g.rules
    cards = [c for s in player.secrets for c in (could_be(g, s) if public else [face_of(g, s)])]
    found = [each for abilities in own.abilities.values() for each in abilities]
    found += [
        e for ref in sorted({c.ref for c in cards}) for e in rules._abilities[ref] if e not in found
    ]
    tokens = len(player.resources) + len(player.secrets)
    kinds = {
        *player.resources,
        *[kind for card in cards for kind in rules._pays_for.get(card.ref, ())],
    }
    shortlist: Shortlist = {}
    for each in found:
        cost = each[2].cost
        if own.substitutes or (cost.any_resources <= tokens and kinds.issuperset(cost.resources)):
            shortlist.setdefault(each[2].timing, []).append(each)
    return shortlist


_HELD, _SUSPECTED = partial(_shortlist, public=False), partial(_shortlist, public=True)


def _candidates(g: Context, seat: int, timings: Sequence[Timing], public: bool) -> Shortlist:
    player, own = g.state.players[seat], powers(g, seat)
    secrets = player.hand + player.markers + player.face_down
    if not secrets and own.abilities.keys().isdisjoint(timings):
        return {}
    inputs: tuple[object, ...] = (own.abilities, own.substitutes, player.resources, secrets)
    slot, shortlist = ("held", seat), _HELD
    if public and secrets:
        slot, shortlist = ("suspected", seat), _SUSPECTED
        for secret in secrets:
            inputs += (g.state.decks[secret.deck].discards,)
    return g.derived(slot, inputs, shortlist, seat)


def usable(g: Context, seat: int, timings: Sequence[Timing]) -> list[tuple[str, int]]:
    """The abilities that a seat can use, each as its source and its index."""
    shortlist = _candidates(g, seat, timings, False)
    if shortlist.keys().isdisjoint(timings):
        return []
    return [
        (source, index)
        for timing in timings
        for source, index, ability in shortlist.get(timing, ())
        if ability_refusal(g, seat, source, index, ability) is None
    ]


def could_use(g: Context, seat: int, timings: Sequence[Timing]) -> bool:
    """Whether, judging by what is public, a seat might be able to use an ability."""
    shortlist = _candidates(g, seat, timings, True)
    for timing in timings:
        for source, index, ability in shortlist.get(timing, ()):
            if ability_refusal(g, seat, source, index, ability, public=True) is None:
                return True
    return False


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
