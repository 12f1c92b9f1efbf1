"""A number as the sum of its sources, put into words only when someone asks."""

from collections.abc import Callable, Iterable
from operator import itemgetter

from civcore.engine import Context, Itemised, Message, Phrase
from civcore.engine.panels import COMPONENT

Terms = list[tuple[str | Phrase, int]]
"""Amounts, each after its source: a component as ``"kind:id"``, or a phrase."""

_amount: Callable[[tuple[object, int]], int] = itemgetter(1)


def total(terms: Iterable[tuple[object, int]]) -> int:
    """Add the terms up."""
    return sum(map(_amount, terms))


def itemise(g: Context, terms: Iterable[tuple[str | Phrase | Message, int]]) -> Itemised:
    """Put the terms into words, leaving out those that give nothing."""
    return Itemised.of([(_worded(g, source), amount) for source, amount in terms if amount])


def _worded(g: Context, source: str | Phrase | Message) -> Message:
    if isinstance(source, Message):
        return source
    wordings: dict[object, Message] = g.rules._wordings
    if source not in wordings:
        if isinstance(source, Phrase):
            wordings[source] = source()
        else:
            wordings[source] = g.say(COMPONENT, component=source)
    return wordings[source]
