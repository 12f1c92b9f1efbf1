"""Views and actions as numbers."""

from collections.abc import Iterable
from functools import lru_cache
from operator import index
from typing import Any, Literal, SupportsIndex, overload

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from civcore import Action, MalformedAction, Seat
from civcore.arena.recipe import Recipe
from civcore.engine import Phrase, Ruleset
from civcore.toolkit.observing import Observer

NO_SUCH_NUMBER = Phrase("malformed-action", "An action is a number from 0 to {last}, not {given}.")


Numbers = NDArray[np.float32]


@overload
def observe(seat: Seat, *, observation_version: Literal[1] = 1) -> Numbers: ...
@overload
def observe(seat: Seat, *, observation_version: Literal[2]) -> dict[str, Numbers]: ...
@overload
def observe(seat: Seat, *, observation_version: int) -> Any: ...
def observe(seat: Seat, *, observation_version: int = 1) -> Any:
    """What :func:`gym_env` would show that seat, so that a trained policy can be a bot."""
    return _arrays(seat.rules, observation_version).for_gymnasium(seat)


class Arrays:
    """One ruleset's observations in one version. It is handed seats, so it sees no secret."""

    def __init__(self, rules: Ruleset, version: int) -> None:
        self._observer = observer = Observer(rules, version)
        self._version = version
        self.names, self.plane_names = observer.names, observer.plane_names
        self._cells = np.array(observer.cells, np.intp).reshape(-1, 4).T

    def boxes(self) -> dict[str, spaces.Space[Any]]:
        shapes: dict[str, tuple[int, ...]] = {"observation": (len(self.names),)}
        if self.plane_names:
            shapes["planes"] = self._observer.planes_shape
        return {key: spaces.Box(0, 1, shape, np.float32) for key, shape in shapes.items()}

    def of(self, seat: Seat) -> dict[str, Numbers]:
        numbers = np.concatenate([np.asarray(n, np.float32) for n in self._observer.numbers(seat)])
        if not (in_range := (numbers >= 0) & (numbers <= 1)).all():
            raise self._observer.out_of_range(int(in_range.argmin()))
        if not self.plane_names:
            return {"observation": numbers}
        planes = np.zeros(self._observer.planes_shape, np.float32)
        indices, plane, row, column = self._cells
        planes[plane, row, column] = numbers[indices]
        return {"observation": numbers, "planes": planes}

    def gymnasium_space(self) -> spaces.Space[Any]:
        return self.boxes()["observation"] if self._version == 1 else spaces.Dict(self.boxes())

    def for_gymnasium(self, seat: Seat) -> Any:
        return self.of(seat)["observation"] if self._version == 1 else self.of(seat)


_arrays = lru_cache(maxsize=16, typed=True)(Arrays)


class Encoding:
    """One ruleset's numbering of actions, and its observations."""

    def __init__(self, recipe: Recipe, version: int = 1) -> None:
        rules = recipe.rules()
        self._arguments = recipe, version
        self.arrays = Arrays(rules, version)
        self.actions = rules.actions.all
        self.numbers = rules.actions.numbers

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, self._arguments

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
