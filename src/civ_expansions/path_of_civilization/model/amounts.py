"""Amounts in words. Each message holds its ``resource``, a field of a gain, and its ``count``."""

from functools import lru_cache

from civcore import Message
from civcore.engine import Fragment

from .ids import NUMERALS, TYPES

_RESEARCH = Fragment("amount-of-research", "{count} {resource:words} research")
AMOUNTS: dict[str, Fragment] = {
    "ambassadors": Fragment("amount-of-ambassadors", "{count} {count:ambassador|ambassadors}"),
    "builders": Fragment("amount-of-builders", "{count} {count:builder|builders}"),
    "philosophers": Fragment("amount-of-philosophers", "{count} {count:philosopher|philosophers}"),
    "sages": Fragment("amount-of-sages", "{count} {count:sage|sages}"),
    "units": Fragment("amount-of-units", "{count} {count:unit|units}"),
    **dict.fromkeys(TYPES, _RESEARCH),
    "free_research": Fragment("amount-of-free-research", "{count} free research"),
    "synergies": Fragment("amount-of-synergies", "{count} {count:synergy|synergies}"),
    "population": Fragment("amount-of-population", "{count} population"),
    "legacy": Fragment("amount-of-legacy", "{count} legacy"),
    "vp": Fragment("amount-of-vp", "{count} victory {count:point|points}"),
}
_SUM = Fragment("sum-of-amounts", "{amounts:plus}")
_NOTHING = Fragment("no-amounts", "nothing")


@lru_cache(maxsize=1024)
def amount(resource: str, count: int) -> Message:
    """Word so many of one field of a gain, as in "2 builders"."""
    return AMOUNTS[resource](resource=resource, count=count)


@lru_cache(maxsize=1024)
def sum_of(counts: tuple[tuple[str, int], ...]) -> Message:
    """Word several amounts, as in "1 sage + 2 builders"."""
    amounts = tuple([amount(resource, count) for resource, count in counts])
    return (_SUM if amounts else _NOTHING)(amounts=amounts)


def level_of(level: int) -> dict[str, int | str]:
    """Return the parameters for a card's level: the number, and the numeral that is printed."""
    return {"level": level, "numeral": NUMERALS[level]}
