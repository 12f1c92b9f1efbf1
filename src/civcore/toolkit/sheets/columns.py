"""Sharing cards out among columns, in reading order, so that the columns end level."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from .cards import Card

GAP = 10
_LEAST_PIECE = 100
"""The height of the fewest rows that are worth parting from their card."""
_WORTH_SPLITTING = 0.95
"""Cards are split only if that shrinks the columns to this share of their height."""


class Columns(NamedTuple):
    """The cards of each column, and the height at which the longest ends."""

    cards: list[list[Card]]
    height: int


def balanced(cards: Sequence[Card], tops: Sequence[float]) -> Columns:
    """Return the shortest columns that hold the cards, given the height at which each starts."""
    whole, split = (_shortest(cards, tops, may_split=each) for each in (False, True))
    return split if split.height < _WORTH_SPLITTING * whole.height else whole


def _shortest(cards: Sequence[Card], tops: Sequence[float], *, may_split: bool) -> Columns:
    def is_enough(height: int) -> bool:
        return _fill(cards, tops, height, may_split) is not None

    least = ceil(max(tops))
    heights = range(least, least + ceil(sum(card.height + GAP for card in cards)) + 1)
    height = heights[bisect_left(heights, True, key=is_enough)]
    return Columns(_fill(cards, tops, height, may_split) or [], height)


def _fill(
    cards: Sequence[Card], tops: Sequence[float], height: int, may_split: bool
) -> list[list[Card]] | None:
    """Fill each column in turn down to a height. Return None if cards are left over."""
    left, columns = [*cards], []
    for top in tops:
        column, room = [], height - top
        while left and left[0].height + GAP <= room:
            column.append(left.pop(0))
            room -= column[-1].height + GAP
        if left and may_split and (pieces := _split(left[0], room - GAP)):
            column.append(pieces[0])
            left[0] = pieces[1]
        columns.append(column)
    return None if left else columns


def _split(card: Card, room: float) -> tuple[Card, Card] | None:
    """Part a card after the most rows that fit, if neither piece is then a scrap."""
    total = sum(row.height for row in card.rows)
    frame, below = card.height - total, 0.0
    for count in reversed(range(len(card.rows))):
        below += card.rows[count].height
        above = total - below
        if min(above, below) >= _LEAST_PIECE and frame + above <= room:
            return card._replace(rows=card.rows[:count]), card._replace(rows=card.rows[count:])
    return None
