"""Relics.

A relic is a ``Marker``, so the base game places it, shields its square and gives it to an army.
"""

from collections.abc import Iterator

from civcore.civ2010.events import MarkerTaken
from civcore.civ2010.toolkit import Context
from civcore.engine import Amendment, after

from ..general.tableau import lay_down
from ..model.components import Relic


def _keep_relic(g: Context, taken: MarkerTaken) -> None:
    """Put a relic whose reward comes later, as Atlantis's does, in its taker's tableau."""
    relic = g.rules.markers[taken.marker]
    if isinstance(relic, Relic) and relic.lasting:
        lay_down(g, taken.seat, relic.ref)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield after(MarkerTaken, _keep_relic)
