"""Arithmetic that is the same on every platform, so that a seed plays one game everywhere.

``math.log`` and ``**`` come from the C library, whose last digit varies. ``decimal`` rounds its
logarithm and exponential correctly.
"""

from decimal import Context, Decimal
from functools import lru_cache

_DIGITS = Context(prec=20)


@lru_cache(maxsize=4096)
def log(number: int) -> float:
    return float(_DIGITS.ln(number))


def power(base: int, exponent: float) -> float:
    """For a base of 1 or more."""
    return float(_DIGITS.exp(Decimal.from_float(log(base) * exponent)))
