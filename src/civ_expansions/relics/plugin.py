"""The relics' rules, registered as any plugin is.

A relic is a ``Marker``, so the base game places it, shields its square and gives it to an army.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from civcore import hookimpl
from civcore.civ2010 import InPlay, View
from civcore.civ2010.events import MarkerTaken
from civcore.civ2010.toolkit import Context
from civcore.engine import Amendment, Panel, after
from civcore.plugins import Expansion

from . import hooks
from .relic import Relic


@hookimpl
def civcore_expansions() -> Iterable[Expansion]:
    yield Expansion(
        id="civ2010-relics", name="Relics", game="civ2010", version="1", hooks=hooks, listed=False
    )


def _keep_relic(g: Context, taken: MarkerTaken) -> None:
    """Put a relic whose reward comes later, as Atlantis's does, in its taker's tableau."""
    relic = g.rules.markers[taken.marker]
    if isinstance(relic, Relic) and relic.lasting:
        g.state.players[taken.seat].tableau += (InPlay(ref=relic.ref),)


@hookimpl
def civcore_domains() -> Mapping[str, Iterable[str]]:
    return {"draw": []}


@hookimpl
def civcore_rules() -> Iterable[Amendment]:
    yield after(MarkerTaken, _keep_relic)


@hookimpl
def civcore_panels() -> Callable[[Context, View], Iterable[Panel]]:
    from .panels import panels

    return panels


@hookimpl
def civcore_catalogues() -> Iterable[Path]:
    return (Path(__file__).parent / "locale").glob("*.po")


@hookimpl
def civcore_drawings() -> Mapping[str, str]:
    from .picture import DRAWINGS

    return DRAWINGS
