"""Arrange a position, fix the next draws, play, assert."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from typing import Generic

from msgspec.structs import replace

from civcore import Action, Event, Game, IllegalAction, SetupError
from civcore.engine import Context, unknown
from civcore.engine.errors import ImpossibleOutcome
from civcore.engine.seat import Q, R, S, V


def _is_slip(name: str, meant: str) -> bool:
    """Whether they differ by one letter, or by two that are swapped."""
    shared = sum(block.size for block in SequenceMatcher(None, name, meant).get_matching_blocks())
    return max(len(name), len(meant)) - shared == 1 and len(meant) > 3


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
        with self._dropping_impossible_outcomes(), self.game._editing() as g:
            yield g

    @contextmanager
    def _dropping_impossible_outcomes(self) -> Iterator[None]:
        """Once reported, an outcome that its draw cannot give must not block that draw again."""
        try:
            yield
        except ImpossibleOutcome as error:
            if error.fixed in self.state.chance.script:
                with self.game.edit() as state:
                    script = tuple(each for each in state.chance.script if each != error.fixed)
                    state.chance = replace(state.chance, script=script)
            raise

    def fix(self, draw: str, *outcomes: object) -> None:
        """Fix the outcomes of the next draws of that name. A deck's draws bear the deck's name.

        An unknown draw or card raises SetupError. So does, when the draw comes, any other outcome
        that it cannot give, which is then dropped.
        """
        self._check_draw(draw, outcomes)
        with self.game.edit() as state:
            script = (*state.chance.script, *((draw, str(outcome)) for outcome in outcomes))
            state.chance = replace(state.chance, script=script)

    def _check_draw(self, draw: str, outcomes: Iterable[object]) -> None:
        decks, rules = self.state.decks, self.rules
        known = [*decks, *map(str, rules.domains.get("draw", ()))]
        if draw in decks:
            cards = rules.components[decks[draw].kind]
            for outcome in map(str, outcomes):
                if outcome not in cards:
                    raise SetupError(unknown(f"outcome of the draw {draw!r}:", outcome, cards))
        elif draw not in known and (
            # A plugin need not list its draws, so with such a one only a near miss is a mistake.
            rules._assembly.lists_every_draw or any(_is_slip(draw, each) for each in known)
        ):
            fault = unknown("draw", draw, known)
            raise SetupError(f"{fault}; a plugin lists its own in the domain 'draw'")

    def _action(self, action: Action | str) -> Action:
        return self.game.parse_action(action) if isinstance(action, str) else action

    def play(self, seat: int, *actions: Action | str) -> list[Event]:
        """Take actions for a seat, and return what it saw happen."""
        seen: list[Event] = []
        for action in actions:
            try:
                with self._dropping_impossible_outcomes():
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
