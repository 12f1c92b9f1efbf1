"""Gaining and paying agents, research points and steps along the tracks."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from typing import Any

from msgspec.structs import asdict

from civcore import Action, Message
from civcore.engine import Cause, Open, Phrase, Refusal, Sealed, SeatNumber, Step
from civcore.toolkit import DONE, memoized

from ..events import Gained, Paid, ResearchAssigned, ResearchShifted
from ..model.amounts import amount as amount_of
from ..model.answers import Assign, Shift
from ..model.effects import Nonviolence, NoPopulationAmbassadors, OnGrowth, Outcome
from ..model.gain import Gain, combined, require_field, times, with_amount
from ..model.ids import MAX_RESEARCH, TYPES, Ref, Type
from ..model.ruleset import Context
from .effects_in_force import effects_in_force
from .foresight import answers_after

ASSIGN = Phrase("assign-research", "Assign your free research: {points} left.")
SHIFT = Phrase("use-synergy", "You may move a research point. Synergies left: {synergies}.")
TRACK_FULL = Phrase("track-full", "A research track stops at {limit}.")
TRACK_EMPTY = Phrase("track-empty", "There is no {source:words} research to move.")
SAME_TRACK = Phrase("same-track", "A synergy moves a point to another track.")
ASSIGN_FIRST = Phrase("assign-first", "Free research points are assigned first.")
SYNERGIES_LOST = Phrase("synergies-lost", "{lost} will be lost, unused.")

ONE = {name: Gain(**{name: 1}) for name in Gain.__struct_fields__}
"""One of each thing that can be gained."""

_SYNERGY = Cause("synergy")
_ASSIGN = {track: Assign(track) for track in TYPES}
_SHIFTS = [Shift(source, target) for source, target in permutations(TYPES, 2)]


def receive(
    g: Context, seat: int, gain: Gain, source: str | None = None, *, cause: Cause | None = None
) -> None:
    """Give a seat a gain. What would go past the end of a track is lost.

    Its cause is by default its ``source``, or with none the rule under way.
    """
    if not gain.size:
        return
    player = g.state.players[seat]
    if gain.units and effects_in_force(g, seat).of(Nonviolence):
        gain = units_as_sages(gain)
    start, track_ends = player.population, g.rules._track_ends
    for name, amount in gain.amounts:
        held = getattr(player, name)
        if name in track_ends and held + amount > track_ends[name]:
            amount = track_ends[name] - held
            gain = with_amount(gain, name, amount)
        setattr(player, name, held + amount)
    if gain.size:
        if source and not cause:
            cause = Cause(source)
        g.emit(Gained(seat=seat, gain=gain, source=source, cause=cause))
        if gain.population:
            _reward_growth(g, seat, passed=range(start + 1, start + gain.population + 1))


def units_as_sages(gain: Gain) -> Gain:
    """Return a gain as a nonviolent player takes it."""
    return with_amount(with_amount(gain, "units", 0), "sages", gain.sages + gain.units)


def _reward_growth(g: Context, seat: int, passed: range) -> None:
    """Give the bonus of each population space passed, then the once-a-phase gains for growing."""
    held = effects_in_force(g, seat)
    for space in g.rules.population[passed.start : passed.stop]:
        bonus = space.bonus
        if bonus.ambassadors and held.of(NoPopulationAmbassadors):
            bonus = with_amount(bonus, "ambassadors", 0)
        receive(g, seat, bonus, space.ref)
    if powers := held.of(OnGrowth):
        due = [(card, power) for card, power in powers if (seat, card) not in g.state.rewarded]
        g.state.rewarded += tuple((seat, card) for card, _ in due)
        for card, power in due:
            receive(g, seat, power.gain, card)


def pay(g: Context, seat: int, resource: str, amount: int, *, cause: Cause | None = None) -> None:
    """Take agents or research points from a seat that has them."""
    require_field(resource)
    player = g.state.players[seat]
    setattr(player, resource, getattr(player, resource) - amount)
    if amount:
        g.emit(Paid(seat, times(ONE[resource], amount), cause=cause))


def resolve(g: Context, outcomes: Sequence[Outcome], seats: tuple[int, ...], source: str) -> None:
    """Make outcomes happen in order, each waiting for the choices that the last one asks."""
    if outcomes and seats:
        outcomes[0].resolve(g, seats, source)
        if len(outcomes) > 1:
            g.then(Resolve(tuple(outcomes[1:]), seats, source))


class Resolve(Step):
    """The outcomes that a card has left."""

    known_as = "card"
    outcomes: tuple[Open[Outcome], ...]
    players: tuple[SeatNumber, ...]
    source: Ref

    def caused_by(self) -> Cause:
        return Cause(self.source)

    def run(self, g: Context) -> None:
        resolve(g, self.outcomes, self.players, self.source)


def _look_for_research_to_assign(g: Context) -> tuple[bool]:
    for player in g.state.players:
        if player.free_research or player.synergies:
            return (g.pending(AssignResearch) is None,)
    return (False,)


@memoized(_look_for_research_to_assign)
def _must_ask(found: bool) -> bool:
    """Give the engine one fact to watch between steps, in place of two fields of each player."""
    return found


def ask_to_assign_research(g: Context) -> None:
    """Have free research and synergies used before anything else, since they cannot be kept."""
    if _must_ask(g):
        g.state.sealed = ()  # Only an edit can interrupt a sealed question, which starts again.
        g.then(AssignResearch())


class AssignResearch(Sealed):
    """Free research points, then synergies."""

    known_as = "free-research"

    def seats(self, g: Context) -> Sequence[int]:
        return [
            seat
            for seat, player in enumerate(g.state.players)
            if player.free_research or player.synergies
        ]

    def is_complete(self, g: Context, seat: int, answers: tuple[Action, ...]) -> bool:
        return DONE in answers

    def _after_answers(self, g: Context, seat: int) -> tuple[dict[Type, int], int, int]:
        """Return the tracks, free points and synergies that the seat's answers so far leave."""
        player = g.state.players[seat]
        tracks, free, synergies = player.research, player.free_research, player.synergies
        for answer in g.sealed(seat):
            if isinstance(answer, Assign):
                tracks[answer.track] += 1
                free -= 1
            elif isinstance(answer, Shift):
                tracks[answer.source] -= 1
                tracks[answer.target] += 1
                synergies -= 1
        return tracks, free, synergies

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        tracks, free, synergies = self._after_answers(g, seat)
        if free:
            return [_ASSIGN[track] for track in TYPES if tracks[track] < MAX_RESEARCH]
        if synergies:
            shifts = [
                each
                for each in _SHIFTS
                if tracks[each.source] and tracks[each.target] < MAX_RESEARCH
            ]
            return [*shifts, DONE]
        return ()

    def prompt(self, g: Context, seat: int) -> Message:
        _, free, synergies = self._after_answers(g, seat)
        return ASSIGN(points=free) if free else SHIFT(synergies=synergies)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, Shift):
            return [amount_of("synergies", 1), amount_of(action.source, 1)]
        new = answers_after(g, self, seat, action)[len(g.sealed(seat)) :]
        points = sum(isinstance(each, Assign) for each in new)
        return [amount_of("free_research", points)] if points else []

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        _, _, synergies = self._after_answers(g, seat)
        return [SYNERGIES_LOST(lost=amount_of("synergies", synergies))] if action == DONE else []

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        tracks, free, _ = self._after_answers(g, seat)
        full = TRACK_FULL(limit=MAX_RESEARCH, **asdict(action))
        if free:
            return full if isinstance(action, Assign) else ASSIGN_FIRST
        if not isinstance(action, Shift):
            return None
        if action.source == action.target:
            return SAME_TRACK
        return full if tracks[action.source] else TRACK_EMPTY

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        for seat, given in answers.items():
            player = g.state.players[seat]
            player.free_research = player.synergies = 0
            points = combined(*[ONE[each.track] for each in given if isinstance(each, Assign)])
            for track, amount in points.amounts:
                setattr(player, track, getattr(player, track) + amount)
            if points.amounts:
                g.emit(ResearchAssigned(seat, points))
            for shift in given:
                if isinstance(shift, Shift):
                    setattr(player, shift.source, getattr(player, shift.source) - 1)
                    setattr(player, shift.target, getattr(player, shift.target) + 1)
                    g.emit(
                        ResearchShifted(
                            seat=seat, source=shift.source, target=shift.target, cause=_SYNERGY
                        )
                    )
