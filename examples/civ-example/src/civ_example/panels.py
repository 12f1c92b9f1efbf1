"""What a front end shows of a find: a row for its holder, and a panel for ``find:SEAT``."""

from collections.abc import Iterator

from civcore.civ2010 import View
from civcore.civ2010.toolkit import Context
from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import number, seat_panel

from .prospecting import FindsView

FINDS = Phrase("row-finds", "Prospecting")
KNOWN = Phrase("item-find", "A find worth {worth} trade")
UNKNOWN = Phrase("item-secret-find", "A find of secret worth")
TITLE = Phrase("panel-find", "The find of {seat:seat}")
RULE = Phrase("row-about-finds", "Its holder can sell it in a Trade phase, for 1 to 6 trade.")
WORTH = Phrase("row-find-worth", "Worth in trade")


def panels(g: Context, view: View) -> Iterator[Panel]:
    finds = view.of(FindsView)  # The view, unlike g.state, has only what its seat may know.
    for seat in finds.holders:
        label = g.say(KNOWN, worth=finds.worth) if seat == view.seat else g.say(UNKNOWN)
        yield seat_panel(g, seat, [Row(label=g.say(FINDS), items=(Item(label, f"find:{seat}"),))])


def inspect(g: Context, view: View, ref: str) -> Panel | None:
    finds = view.of(FindsView)
    for seat in finds.holders:
        if ref == f"find:{seat}":
            rows = [Row(label=g.say(RULE))]
            if seat == view.seat and finds.worth:
                rows.append(number(g, WORTH, finds.worth))
            return Panel(id=ref, title=g.say(TITLE, seat=seat), seat=seat, rows=tuple(rows))
    return None
