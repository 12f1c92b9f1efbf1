"""Changing government."""

from collections.abc import Iterable

from civcore.engine import Action, Offer, Phrase, Question, Refusal, rule
from civcore.toolkit import ACCEPT, DECLINE

from ... import events
from ...general.effects_in_force import effects_in_force
from ...model.ids import GovernmentId
from ...model.ruleset import Context
from ...model.state import Unlocked
from ..phases import StartOfTurn

IN_FORCE = Phrase("government-in-force", "That is your government already.")
NOT_UNLOCKED = Phrase("government-locked", "You have not unlocked {government:name}.")
ALREADY_CHANGED = Phrase("government-changed", "Your government has already changed this turn.")
NEEDS_ANARCHY = Phrase("needs-anarchy", "You must pass through Anarchy first.")


def in_anarchy(g: Context, seat: int) -> bool:
    """Whether a seat is between two governments."""
    return g.rules.governments[g.state.players[seat].government].access == "transition"


@rule
def available_governments(g: Context, seat: int) -> list[str]:
    """The governments that a seat has unlocked, or needs no tech for."""
    unlocked = effects_in_force(g, seat).governments
    starting = g.rules.civilizations[g.state.players[seat].civilization].government
    return [
        each.id
        for each in g.rules.governments.values()
        if each.access != "unlocked" or each.id in unlocked or each.id == starting
    ]


@rule
def needs_anarchy(g: Context, seat: int, government: str) -> bool:
    """Whether the way to an available government lies through anarchy."""
    if g.rules.governments[government].access == "transition" or in_anarchy(g, seat):
        return False
    return not any(
        each.government == government and each.first <= g.state.round <= each.last
        for each in g.state.players[seat].unlocked
    )


def set_government(g: Context, seat: int, government: str) -> None:
    """Put a government in force. It cannot be changed again this turn."""
    player = g.state.players[seat]
    player.government, player.reformed = government, g.state.round
    g.emit(events.GovernmentChanged(seat, government))


@rule
def force_anarchy(g: Context, seat: int) -> None:
    """Throw a seat into anarchy until the next turn."""
    anarchy = next(each for each in g.rules.governments.values() if each.access == "transition")
    set_government(g, seat, anarchy.id)


def unlock_government(g: Context, seat: int, government: str) -> None:
    """Give the one chance to adopt a government with no anarchy."""
    state, player = g.state, g.state.players[seat]
    at_once = g.rules.faq and state.phase == "start-of-turn"
    first = state.round if at_once else state.round + 1
    player.unlocked += (Unlocked(government=government, first=first, last=state.round + 1),)
    if at_once and not (in_anarchy(g, seat) and player.reformed == state.round):
        g.then(AdoptAtOnce(seat, government))


class AdoptAtOnce(Question):
    text = "Adopt {government:name} at once?"
    government: GovernmentId

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return () if g.state.players[seat].government == self.government else (DECLINE, ACCEPT)

    def answer(self, g: Context, action: Action) -> None:
        if action == ACCEPT:
            set_government(g, self.seat, self.government)


class ChangeGovernment(Offer):
    """Adopt a government, or enter anarchy on the way to one."""

    questions = (StartOfTurn,)
    text = "Change to {government:name}"
    government: GovernmentId

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        changes = map(cls, available_governments(g, seat))
        return [change for change in changes if change._obstacle(g, seat) is None]

    def refusal(self, g: Context, seat: int) -> Refusal:
        available = self.government in available_governments(g, seat)
        return self._obstacle(g, seat) if available else NOT_UNLOCKED

    def _obstacle(self, g: Context, seat: int) -> Refusal:
        player = g.state.players[seat]
        if self.government == player.government:
            return IN_FORCE
        if player.reformed == g.state.round:
            return ALREADY_CHANGED
        return NEEDS_ANARCHY if needs_anarchy(g, seat, self.government) else None

    def perform(self, g: Context, seat: int) -> None:
        set_government(g, seat, self.government)
