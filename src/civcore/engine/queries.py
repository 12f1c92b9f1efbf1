"""What every game's queries share."""

from collections.abc import Collection
from numbers import Integral
from typing import TypeVar

from .errors import IllegalAction, unknown
from .messages import Phrase

T = TypeVar("T")

BAD_QUERY = Phrase("bad-query", "{fault}.")


def one_of(what: str, value: object, among: Collection[T]) -> T:
    """A query's argument as found ``among`` its values, or IllegalAction with the nearest ones.

    It is a string or any kind of integer. A bool or an array is neither.
    """
    if isinstance(value, str | Integral) and not isinstance(value, bool):
        for each in among:
            if each == value:
                return each
    raise IllegalAction(BAD_QUERY(fault=unknown(what, value, among)))
