"""The row of icons that a card, a track or a reward line shows."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import asdict, replace

from civcore import Message, PluginError
from civcore.engine import unknown

from .amounts import AMOUNTS, sum_of
from .ids import TYPES, Tally


def require_field(name: str) -> None:
    """Raise PluginError, naming the nearest, unless a gain has a field of that name."""
    if name not in AMOUNTS:
        raise PluginError(unknown("resource", name, AMOUNTS))


class Gain(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    dict=True,
    cache_hash=True,
):
    """Agents, research points by track, and steps along the other tracks."""

    ambassadors: Tally = 0
    builders: Tally = 0
    philosophers: Tally = 0
    sages: Tally = 0
    units: Tally = 0
    culture: Tally = 0
    science: Tally = 0
    spiritual: Tally = 0
    military: Tally = 0
    industry: Tally = 0
    free_research: Tally = 0
    """Research points for the tracks of the player's choice."""
    synergies: Tally = 0
    """Chances to move a research point from one track to another."""
    population: Tally = 0
    """Spaces of the population track."""
    legacy: Tally = 0
    vp: Tally = 0

    @cached_property
    def amounts(self) -> tuple[tuple[str, int], ...]:
        """The fields that are not 0, with their values."""
        return tuple((name, amount) for name, amount in asdict(self).items() if amount)

    @cached_property
    def size(self) -> int:
        """How many icons it has."""
        return sum(amount for _, amount in self.amounts)

    def only(self, *names: str) -> "Gain":
        """Return the part of it that is in those fields."""
        for name in names:
            require_field(name)
        return Gain(**{name: amount for name, amount in self.amounts if name in names})

    def in_words(self) -> Message:
        """Return it as a message, whose ``amounts`` each have a ``resource`` and a ``count``."""
        return sum_of(self.amounts)

    def __str__(self) -> str:
        return self.in_words().text

    def __repr__(self) -> str:
        return f"Gain({', '.join(f'{name}={amount}' for name, amount in self.amounts)})"


NOTHING = Gain()
RESEARCH = (*TYPES, "free_research")
_MOST_PRINTED = dict.fromkeys(AMOUNTS, 999) | {"synergies": 99}
"""On a component, since gains add up in play. Each synergy can take a decision."""


def excesses(path: str, value: object) -> Iterator[tuple[str, str]]:
    """Yield the path and the fault of each amount past the limit, in any gain that it holds."""
    if isinstance(value, Gain):
        for name, amount in value.amounts:
            if amount > _MOST_PRINTED[name]:
                yield f"{path}.{name}", f"Expected `int` <= {_MOST_PRINTED[name]}"
    elif isinstance(value, Struct):
        for name in value.__struct_fields__:
            yield from excesses(f"{path}.{name}", getattr(value, name))
    elif isinstance(value, tuple):
        for index, each in enumerate(value):
            yield from excesses(f"{path}[{index}]", each)


@lru_cache(maxsize=2048)
def _shared(gain: Gain) -> Gain:
    """Return the first gain met that equals this one, whose amounts are worked out already."""
    return gain


@lru_cache(maxsize=2048)
def combined(*gains: Gain) -> Gain:
    """Add several gains into one."""
    sums: dict[str, int] = {}
    for gain in gains:
        for name, amount in gain.amounts:
            sums[name] = sums.get(name, 0) + amount
    return _shared(Gain(**sums))


@lru_cache(maxsize=1024)
def with_amount(gain: Gain, name: str, amount: int) -> Gain:
    """Return the same gain with another amount in one field."""
    return _shared(replace(gain, **{name: amount}))


@lru_cache(maxsize=512)
def times(gain: Gain, count: int) -> Gain:
    """Return the same gain, so many times over."""
    return Gain(**{name: amount * count for name, amount in gain.amounts})
