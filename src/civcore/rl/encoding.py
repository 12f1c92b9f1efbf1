"""Views and actions as numbers."""

from collections.abc import Iterable
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from civcore import Action, MalformedAction, PluginError, View
from civcore.arena.recipe import Recipe
from civcore.engine import Phrase

NO_SUCH_NUMBER = Phrase("malformed-action", "An action is a number from 0 to {last}, not {given}.")


class Encoding:
    """One ruleset's numbering. It is handed views and menus, never a game, so it sees no secret."""

    def __init__(self, recipe: Recipe) -> None:
        rules = recipe.rules()
        self._recipe = recipe
        self._encoders = rules.provided("civcore_observation")
        if not self._encoders:
            raise PluginError(f"{recipe.game} does not implement civcore_observation")
        self.actions = rules.actions.all
        self.numbers = rules.actions.numbers
        self.size = len(self._encode(recipe.start(0).view(0)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, (self._recipe,)

    def _encode(self, view: View) -> NDArray[np.float32]:
        return np.concatenate([np.asarray(each(view), np.float32) for each in self._encoders])

    def observation(self, view: View) -> NDArray[np.float32]:
        numbers = self._encode(view)
        if len(numbers) != self.size:
            raise PluginError(f"civcore_observation gave {self.size} numbers, then {len(numbers)}")
        if not (numbers.min() >= 0 and numbers.max() <= 1):
            raise PluginError("civcore_observation gave a number that is not from 0 to 1")
        return numbers

    def mask(self, legal: Iterable[Action]) -> NDArray[np.int8]:
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self.numbers[action] for action in legal]] = 1
        return mask

    def action(self, number: SupportsIndex | None) -> Action:
        try:
            if number is not None and index(number) >= 0:
                return self.actions[index(number)]
        except (TypeError, IndexError):
            pass
        raise MalformedAction(NO_SUCH_NUMBER(last=len(self.actions) - 1, given=f"{number!r:.40}"))
