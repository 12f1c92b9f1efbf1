"""A changed rule: wounds count against a battle's total."""

from collections.abc import Callable

from civcore.civ2010.toolkit import Context, fighters


def total_less_wounds(inner: Callable[[Context, int], int], g: Context, side: int) -> int:
    return inner(g, side) - sum(unit.wounds for unit in fighters(g, side).values())
