"""The markers on investment cards."""

from collections.abc import Iterator

from civcore.civ2010 import PlayerView, View
from civcore.civ2010.toolkit import Context
from civcore.engine import Item, Phrase, Row
from civcore.toolkit.panels import number

from ..general.tableau import in_play
from ..model.components import Investment

_INVESTMENTS = Phrase("row-investments", "Investments")
_INVESTED = Phrase("item-investment", "{component:name} (markers: {markers})")
_MARKERS = Phrase("row-investment-markers", "Markers of {seat:seat}")
_TO_NEXT = Phrase("row-investment-to-next", "Markers that you lack for its next threshold")


def rows(g: Context, player: PlayerView) -> Iterator[Row]:
    """Yield the cards in which a player has invested, if there are any."""
    items = [
        Item(g.say(_INVESTED, component=card.ref, markers=card.counters), card.ref)
        for card in player.tableau
        if isinstance(g.rules.cards[card.ref], Investment)
    ]
    if items:
        yield Row(label=g.say(_INVESTMENTS), items=tuple(items))


def _markers(g: Context, seat: int, card: Investment) -> int:
    invested = in_play(g, seat, card.ref)
    return invested.counters if invested else 0


def details(g: Context, view: View, card: Investment) -> Iterator[Row]:
    """Yield each seat's markers on a card, and how far the viewer is from its next threshold."""
    for seat in range(g.rules.players):
        yield number(g, g.say(_MARKERS, seat=seat), _markers(g, seat, card))
    if view.seat is not None:
        own = _markers(g, view.seat, card)
        if ahead := [threshold for threshold in card.levels if threshold > own]:
            yield number(g, _TO_NEXT, min(ahead) - own)
