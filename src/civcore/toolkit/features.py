"""Turning a view into a fixed number of values from 0 to 1, for ``civcore_observation``."""

from collections.abc import Hashable, Iterable

__all__ = ["Encoder", "Features", "each"]

Features = Iterable[tuple[tuple[Hashable, ...], float]]
"""Keys, each with an amount: what counts as 1, for a scale, or else what a view has."""


def each(prefix: tuple[Hashable, ...], names: Iterable[Hashable], amount: float = 1) -> Features:
    """Give the same amount to the key ``(*prefix, name)`` of each name."""
    return [((*prefix, name), amount) for name in names]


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
