"""The relics that seats keep, and those still on the map."""

from collections.abc import Iterator

from civcore.civ2010 import View
from civcore.civ2010.toolkit import Context
from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import components, seat_panel

from .relic import Relic

_MARKET = Phrase("panel-market", "Market")
_KEPT = Phrase("row-relics", "Relics")
_UNCLAIMED = Phrase("row-relics-unclaimed", "Relics to be claimed")
_ON_SQUARE = Phrase("item-on-square", "{component:name} on {square}")


def panels(g: Context, view: View) -> Iterator[Panel]:
    """Yield a row for each seat that keeps a relic, and one for the market."""
    for seat, player in enumerate(view.players):
        if kept := [c.ref for c in player.tableau if isinstance(g.rules.cards[c.ref], Relic)]:
            yield seat_panel(g, seat, [components(g, _KEPT, kept)])
    unclaimed = [
        Item(g.say(_ON_SQUARE, component=relic.ref, square=placed.square), relic.ref)
        for placed in view.markers
        if isinstance(relic := g.rules.markers[placed.marker], Relic)
    ]
    if unclaimed:
        row = Row(label=g.say(_UNCLAIMED), items=tuple(unclaimed))
        yield Panel(id="market", title=g.say(_MARKET), rows=(row,))
