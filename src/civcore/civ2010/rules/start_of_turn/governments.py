"""Changing government."""

from collections.abc import Iterable

from civcore.engine import Action, Message, Offer, Phrase, Question, Refusal, rule
from civcore.toolkit import ACCEPT, DECLINE, require_known

from ... import events
from ...general.effects_in_force import effects_in_force
from ...model.ids import GovernmentId
from ...model.ruleset import Context
from ...model.state import Unlocked
from ..phases import StartOfTurn

IN_FORCE = Phrase("government-in-force", "That is your government already.")
NOT_UNLOCKED = Phrase("government-locked", "You have not unlocked {government:name}.")
ALREADY_CHANGED = Phrase(
    "government-already-changed", "Your government has already changed this turn."
).under("government-changed")
NEEDS_ANARCHY = Phrase("needs-anarchy", "You must pass through Anarchy first.")
_ANARCHY = Phrase(
    "enters-anarchy", "You stay in {government:name} until next turn. {government:described}"
)


def in_anarchy(g: Context, seat: int) -> bool:
    """Say whether a seat is between two governments."""
    return g.rules.governments[g.state.players[seat].government].access == "transition"


@rule
def available_governments(g: Context, seat: int) -> list[str]:
    """Return the governments that a seat has unlocked, or needs no tech for."""
    unlocked = effects_in_force(g, seat).governments
    starting = g.rules.civilizations[g.state.players[seat].civilization].government
    return [
        each.id
        for each in g.rules.governments.values()
        if each.access != "unlocked" or each.id in unlocked or each.id == starting
    ]


@rule
def needs_anarchy(g: Context, seat: int, government: str) -> bool:
    """Say whether a seat must pass through anarchy to reach an available government."""
    if g.rules.governments[government].access == "transition" or in_anarchy(g, seat):
        return False
    return not any(
        each.government == government and each.first <= g.state.round <= each.last
        for each in g.state.players[seat].unlocked
    )


def set_government(g: Context, seat: int, government: str) -> None:
    """Put a government in force. It cannot be changed again this turn."""
    require_known(g, "government", government)
    player = g.state.players[seat]
    player.government, player.reformed = government, g.state.round
    g.emit(events.GovernmentChanged(seat, government))


@rule
def force_anarchy(g: Context, seat: int) -> None:
    """Throw a seat into anarchy until the next turn."""
    anarchy = next(each for each in g.rules.governments.values() if each.access == "transition")
    set_government(g, seat, anarchy.id)


def unlock_government(g: Context, seat: int, government: str) -> None:
    """Give a seat its one chance to adopt a government with no anarchy: next turn.

    Under the FAQ, one that is unlocked in the Start of Turn phase can also be adopted at once.
    """
    state, player = g.state, g.state.players[seat]
    at_once = g.rules.faq and state.phase == "start-of-turn"
    first = state.round if at_once else state.round + 1
    player.unlocked += (Unlocked(government=government, first=first, last=state.round + 1),)
    just_fell_into_anarchy = in_anarchy(g, seat) and player.reformed == state.round
    if at_once and not just_fell_into_anarchy:
        g.then(AdoptAtOnce(seat, government))


class AdoptAtOnce(Question):
    """The FAQ's offer of a government that was unlocked in the Start of Turn phase."""

    known_as = "change-of-government"
    text = "Adopt {government:name} at once?"
    government: GovernmentId

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return () if g.state.players[seat].government == self.government else (DECLINE, ACCEPT)

    def answer(self, g: Context, action: Action) -> None:
        if action == ACCEPT:
            set_government(g, self.seat, self.government)


class ChangeGovernment(Offer):
    """Adopt a government, or enter anarchy on the way to one."""

    known_as = "change-of-government"
    questions = (StartOfTurn,)
    text = "Change to {government:name}"
    government: GovernmentId

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        if g.state.players[seat].reformed == g.state.round:
            return ()
        changes = map(cls, available_governments(g, seat))
        return [change for change in changes if change._change_refusal(g, seat) is None]

    def refusal(self, g: Context, seat: int) -> Refusal:
        available = self.government in available_governments(g, seat)
        return self._change_refusal(g, seat) if available else NOT_UNLOCKED

    def _change_refusal(self, g: Context, seat: int) -> Refusal:
        """Return why the seat cannot change to the government, given that it is available."""
        player = g.state.players[seat]
        if self.government == player.government:
            return IN_FORCE
        if player.reformed == g.state.round:
            return ALREADY_CHANGED
        return NEEDS_ANARCHY if needs_anarchy(g, seat, self.government) else None

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        government = g.rules.governments[self.government]
        if government.access == "transition":
            yield g.say(_ANARCHY, government=government.ref)

    def perform(self, g: Context, seat: int) -> None:
        set_government(g, seat, self.government)
