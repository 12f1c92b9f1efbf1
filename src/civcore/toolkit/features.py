"""Turning a view into a fixed number of named values from 0 to 1, for learning."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, ParamSpec

__all__ = ["Encoder", "Features", "NamedNumbers", "each", "seats_from"]

P = ParamSpec("P")

Features = Iterable[tuple[tuple[Hashable, ...], float]]
"""Keys, each with an amount: what counts as 1, for a scale, or else what a view has."""


def each(prefix: tuple[Hashable, ...], names: Iterable[Hashable], amount: float = 1) -> Features:
    """Give the same amount to the key ``(*prefix, name)`` of each name."""
    return [((*prefix, name), amount) for name in names]


def seats_from(viewer: int | None, players: int) -> list[str]:
    """Return what keys call each seat: the viewer's is ``"seat+0"``, the next ``"seat+1"``."""
    return [f"seat+{(seat - (viewer or 0)) % players}" for seat in range(players)]


class Encoder:
    """Gives each key of ``scales`` a place, in their order."""

    def __init__(self, scales: Features) -> None:
        self._places = {key: (n, scale) for n, (key, scale) in enumerate(dict(scales).items())}

    def encode(self, features: Features, onto: list[float] | None = None) -> list[float]:
        """Return the features' values, added to a copy of ``onto`` or else to zeros.

        Each amount is divided by its key's scale, and a value stays from 0 to 1. A key that has no
        scale is left out, since a view may show more than is worth encoding.
        """
        places = self._places
        values = [0.0] * len(places) if onto is None else onto.copy()
        for key, amount in features:
            if amount and (place := places.get(key)):
                index, scale = place
                value = values[index] + amount / scale
                values[index] = 1.0 if value > 1 else value if value > 0 else 0.0
        return values


class NamedNumbers(Encoder, Generic[P]):
    """The function that ``civcore_observation`` or ``civcore_features`` gives, with names.

    Each number is named by its key: ``("seat+1", "trade")`` is ``seat+1/trade``.

    :param features: takes the function's arguments, and gives their features.
    :param grid: for a game whose map is a grid, each square's row and column, from 0. Every
        plugin's keys that hold a square then make planes too.
    """

    def __init__(
        self,
        scales: Features,
        features: Callable[P, Features],
        *,
        grid: Mapping[str, tuple[int, int]] | None = None,
    ) -> None:
        super().__init__(scales)
        self._features, self._grid = features, grid or {}

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[float]:
        return self.encode(self._features(*args, **kwargs))
