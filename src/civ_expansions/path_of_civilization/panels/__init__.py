"""The table as panels, from which the picture, the terminal's board and a page are all drawn."""

from collections.abc import Iterator

from civcore import Panel

from ..game.view import View
from ..model.ruleset import Context
from .automa import automa_panel
from .boards import board_panel
from .event_line import events_panel
from .inspection import inspect
from .markets import library_panels, market_panel, priority_panel
from .scores import result_panel, standings_panel
from .tracks import philosophy_panel

__all__ = ["inspect", "panels"]


def panels(g: Context, view: View) -> Iterator[Panel]:
    """Yield all that the view's seat may know."""
    if view.result:
        yield result_panel(g, view.result)
    yield standings_panel(g, view)
    for seat in g.rules.seats:
        yield board_panel(g, view, seat)
    yield market_panel(g, view)
    yield from library_panels(g, view)
    yield events_panel(g)
    yield philosophy_panel(g, view)
    yield priority_panel(g)
    if view.automa:
        yield automa_panel(g)
