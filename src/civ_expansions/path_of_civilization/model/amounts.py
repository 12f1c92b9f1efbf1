"""Amounts and gains as messages, whose parameters hold no English."""

from functools import lru_cache, reduce

from civcore import Message
from civcore.engine import Phrase

from .gain import Gain
from .ids import TYPES

_ONE = {
    "ambassadors": Phrase("one-ambassador", "1 ambassador"),
    "builders": Phrase("one-builder", "1 builder"),
    "philosophers": Phrase("one-philosopher", "1 philosopher"),
    "sages": Phrase("one-sage", "1 sage"),
    "units": Phrase("one-unit-agent", "1 unit"),
    "synergies": Phrase("one-synergy", "1 synergy"),
}
_MANY = Phrase("amount-of", "{count} {resource}")
_RESEARCH = Phrase("amount-of-research", "{count} {resource} research")
_OTHERS = {
    "free_research": Phrase("amount-of-free-research", "{count} free research"),
    "vp": Phrase("amount-of-vp", "{count} VP"),
}
_SUM = Phrase("gain-sum", "{first} + {second}")
_NOTHING = Phrase("gain-nothing", "nothing")


@lru_cache(maxsize=1024)
def amount(resource: str, count: int) -> Message:
    """Word so many of one field of a gain, as in "2 builders"."""
    if count == 1 and resource in _ONE:
        phrase = _ONE[resource]
    else:
        phrase = _RESEARCH if resource in TYPES else _OTHERS.get(resource, _MANY)
    return phrase(resource=resource, count=count)


def amounts(gain: Gain) -> list[Message]:
    """Word each field of a gain that is not 0."""
    return [amount(resource, count) for resource, count in gain.amounts]


@lru_cache(maxsize=1024)
def worded(gain: Gain) -> Message:
    """Word a whole gain, as in "1 sage + 2 VP"."""
    parts = amounts(gain) or [_NOTHING()]
    return reduce(lambda first, second: _SUM(first=first, second=second), parts)
