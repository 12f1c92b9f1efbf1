"""Relics. The base game's rules for markers do all but keep a relic's lasting effects."""

from collections.abc import Iterator

from civcore.civ2010.events import MarkerTaken
from civcore.civ2010.toolkit import Context
from civcore.engine import Amendment, after

from ..general.tableau import lay_down
from ..model.components import Relic


def _keep_relic(g: Context, taken: MarkerTaken) -> None:
    relic = g.rules.markers[taken.marker]
    if isinstance(relic, Relic) and relic.lasting:
        lay_down(g, taken.seat, relic.ref)


def amendments() -> Iterator[Amendment]:
    yield after(MarkerTaken, _keep_relic)
