"""Privileges in research: Greece keeps its trade, and Tesla puts a tech a row lower."""

from collections.abc import Callable, Iterator

from civcore.civ2010 import toolkit
from civcore.civ2010.events import TechResearched
from civcore.civ2010.toolkit import Context, permitted
from civcore.engine import Amendment

from ..model.keys import FamePermission

_LEVELS_THAT_GO_LOWER = (2, 3, 4)


def _keep_all_trade_if_first(
    inner: Callable[[Context, int, TechResearched], int],
    g: Context,
    seat: int,
    research: TechResearched,
) -> int:
    """Return the trade left after research: all of it, for a privileged seat alone in its tech."""
    if research.first and permitted(g, seat, FamePermission.KEEP_TRADE):
        return g.state.players[seat].trade
    return inner(g, seat, research)


def _place_tech_a_row_lower(
    inner: Callable[[Context, int, int], int], g: Context, seat: int, level: int
) -> int:
    """Return the row of the pyramid for a tech of that level: one lower, for a privileged seat."""
    row = inner(g, seat, level)
    if level in _LEVELS_THAT_GO_LOWER and permitted(g, seat, FamePermission.LOWER_ROW):
        return max(1, row - 1)
    return row


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.trade_kept.wrap(_keep_all_trade_if_first)
    yield toolkit.pyramid_row.wrap(_place_tech_a_row_lower)
