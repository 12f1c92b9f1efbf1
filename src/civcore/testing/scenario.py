"""Arrange a position, fix the next draws, play, assert."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic

from msgspec.structs import replace

from civcore import Action, Event, Game, IllegalAction
from civcore.engine import Context
from civcore.engine.seat import Q, R, S, V


class Scenario(Generic[S, V, Q, R]):
    """A game of any kind, driven by actions in their text form."""

    def __init__(self, game: Game[S, V, Q, R]) -> None:
        self.game = game

    @property
    def state(self) -> S:
        """The present state."""
        return self.game.state

    @property
    def rules(self) -> R:
        """The ruleset."""
        return self.game.rules

    @property
    def query(self) -> Q:
        """Questions about the present position."""
        return self.game.query

    @contextmanager
    def arrange(self) -> Iterator[Context[S, R]]:
        """As ``game.edit()``, but gives the context, so that the game's operations can be used."""
        with self.game._editing() as g:
            yield g

    def fix(self, draw: str, *outcomes: object) -> None:
        """Fix the outcomes of the next draws of that name. A deck's draws bear the deck's name."""
        with self.game.edit() as state:
            script = (*state.chance.script, *((draw, str(outcome)) for outcome in outcomes))
            state.chance = replace(state.chance, script=script)

    def _action(self, action: Action | str) -> Action:
        return self.game.parse_action(action) if isinstance(action, str) else action

    def play(self, seat: int, *actions: Action | str) -> list[Event]:
        """Take actions for a seat, and return what it saw happen."""
        seen: list[Event] = []
        for action in actions:
            try:
                seen += self.game.apply(seat, self._action(action))
            except IllegalAction as error:
                menus = {each: self.menu(each) for each in self.game.to_act}
                error.add_note(f"seat {seat} tried {action}; the menus are {menus}")
                raise
        return seen

    def menu(self, seat: int) -> list[str]:
        """A seat's legal actions, as text."""
        return [str(action) for action in self.game.legal_actions(seat)]

    def refusal(self, seat: int, action: Action | str) -> str | None:
        """The code of the rule that forbids an action, or None if it is legal."""
        reason = self.game.why_not(seat, self._action(action))
        return None if reason is None else reason.code

    def question(self, seat: int) -> str | None:
        """The kind of question that a seat is asked."""
        pending = self.game.view(seat).question
        return None if pending is None else pending.kind
