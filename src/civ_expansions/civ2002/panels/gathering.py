"""The panels in their order, and who answers for each kind of ref."""

from collections.abc import Iterator

from civcore.engine import Panel

from ..game.view import View
from ..model.ruleset import Context
from .battle import battle_panel, movement_panel
from .cards import about_component
from .deal import deal_panel
from .endings import about_ending
from .market import market_panel
from .seats import about_seat, player_panel
from .spaces import about_space
from .standings import result_panel, standings_panel
from .units import about_piece, units_panel
from .world import world_panel

_ABOUT = {"ending": about_ending, "piece": about_piece, "seat": about_seat, "space": about_space}


def panels(g: Context, view: View) -> Iterator[Panel]:
    """Yield every panel of a view."""
    if view.result:
        yield result_panel(g, view.result)
    if view.battle:
        yield battle_panel(g, view, view.battle)
    if view.deal:
        yield deal_panel(g, view.deal)
    yield standings_panel(g, view)
    for seat in range(g.rules.players):
        yield player_panel(g, view, seat)
    yield market_panel(g, view)
    if view.turn is not None and (view.selected or view.entered or view.interceptions):
        yield movement_panel(g, view, view.turn)
    yield units_panel(g, view.seat or 0)
    yield world_panel(g, view)


def inspect(g: Context, view: View, ref: str) -> Panel | None:
    """Return a panel about a component, a space, a piece, a seat or an ending; else None."""
    if component := g.rules.catalogue.get(ref):
        return about_component(g, view, component)
    kind, _, name = ref.partition(":")
    return _ABOUT[kind](g, view, name) if kind in _ABOUT else None
