"""What may follow the colon in a template's field, in English and in translations alike."""

from functools import lru_cache
from typing import NamedTuple

_KINDS = ("seat", "player", "name", "words", "described")
_JOINS = ("and", "or", "plus", "run")


class Spec(NamedTuple):
    """A field's spec, such as ``name.the.and``, ``coin|coins`` or ``name?f=une|un``."""

    kind: str = ""
    """How an id or a number is put into words."""
    form: str = ""
    """Which form of a name is wanted, or ``clause`` for a sentence without its full stop."""
    join: str = ""
    """How a tuple's members are joined; by default with commas."""
    plurals: tuple[str, ...] = ()
    agreements: tuple[str, ...] = ()
    python: str = ""
    """Any other spec, for ``format``."""


@lru_cache(maxsize=1024)
def parse(spec: str) -> Spec:
    head, _, agreements = spec.partition("?")
    if "|" in head:
        return Spec(plurals=tuple(spec.split("|")))
    parts = head.split(".")
    if parts[0] not in (*_KINDS, *_JOINS, "clause"):
        return Spec(python=spec)
    return Spec(
        kind=next((part for part in parts if part in _KINDS), ""),
        form=next((part for part in parts if part not in (*_KINDS, *_JOINS)), ""),
        join=next((part for part in parts if part in _JOINS), ""),
        agreements=tuple(agreements.split("|")) if agreements else (),
    )
