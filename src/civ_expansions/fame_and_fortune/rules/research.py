"""Privileges in research."""

from collections.abc import Callable, Iterator

from civcore.civ2010 import toolkit
from civcore.civ2010.events import TechResearched
from civcore.civ2010.toolkit import Context, permitted
from civcore.engine import Amendment


def _trade_kept(
    inner: Callable[[Context, int, TechResearched], int],
    g: Context,
    seat: int,
    research: TechResearched,
) -> int:
    if research.first and permitted(g, seat, "keep-trade"):
        return g.state.players[seat].trade
    return inner(g, seat, research)


def _pyramid_row(
    inner: Callable[[Context, int, int], int], g: Context, seat: int, level: int
) -> int:
    row = inner(g, seat, level)
    return max(1, row - 1) if 2 <= level <= 4 and permitted(g, seat, "lower-row") else row


def amendments() -> Iterator[Amendment]:
    yield toolkit.trade_kept.wrap(_trade_kept)
    yield toolkit.pyramid_row.wrap(_pyramid_row)
