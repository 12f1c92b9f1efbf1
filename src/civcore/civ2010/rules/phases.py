"""A player's own go in a phase. Each rules topic brings its actions to these menus."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from civcore.engine import Action, Refusal, rule
from civcore.toolkit import DONE

from ..general.notices import least_harmful
from ..model.effects import Timing
from ..model.ruleset import Context
from .abilities.timing import Timed


@rule
def end_phase_refusal(g: Context, seat: int) -> Refusal:
    """Return why a seat may not end its go yet, or None. Its menu must offer the remedy."""
    return None


@rule
def end_phase_remedies(g: Context, seat: int, menu: Sequence[Action]) -> Sequence[Action]:
    """Return the actions of a menu that lead to the end of a go that may not end yet.

    The default action is the least harmful of them. Wrap it along with ``end_phase_refusal``.
    """
    return menu


class PhaseMenu(Timed):
    """A menu that stays open until its seat is done."""

    abstract: ClassVar[bool] = True
    _is_a_go = True
    _open_to: ClassVar[tuple[Timing, ...]]

    def timings(self, g: Context) -> Sequence[Timing]:
        return self._open_to

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return () if end_phase_refusal(g, seat) else (DONE,)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return end_phase_refusal(g, seat) if action == DONE else None

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        return DONE if DONE in menu else least_harmful(g, seat, end_phase_remedies(g, seat, menu))

    def answer(self, g: Context, action: Action) -> None:
        pass


class StartOfTurn(PhaseMenu):
    """A seat's go in the Start of Turn phase."""

    known_as = "start-of-turn"
    text = "Start of Turn: found cities, change government, place great people, send squares."
    _open_to = ("start-of-turn", "any")


class Trading(PhaseMenu):
    """A seat's go in the Trade phase, once trade is collected."""

    known_as = "trade-phase"
    text = "Trade: propose a deal, or use an ability."
    _open_to = ("trade", "any")


class CityManagement(PhaseMenu):
    """A seat's go in the City Management phase."""

    known_as = "city-management"
    text = "City Management: give each city an action, and spend culture."
    _open_to = ("city-management", "any")


class Movement(PhaseMenu):
    """A seat's go in the Movement phase."""

    known_as = "movement"
    text = "Movement: choose a group to move."
    _open_to = ("movement", "any-movement", "any")
