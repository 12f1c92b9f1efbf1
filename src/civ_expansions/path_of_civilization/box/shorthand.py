"""Short spellings for what many cards say."""

from typing import Any

from civcore.engine import Provenance

from ..model.counts import Cards
from ..model.gain import Gain
from ..model.ids import Type
from ..outcomes import Receive

LEADERS = Cards(kind="leader")
WONDERS = Cards(kind="wonder")


def marked(*reconstructed: str, named: Provenance = "rulebook") -> dict[str, Any]:
    """A component's provenance, from its reconstructed figures and the source of its name."""
    fields = ("name", *reconstructed) if named == "reconstructed" else reconstructed
    return {"source": "reconstructed" if fields else named, "reconstructed": fields}


def gain(**amounts: int) -> Receive:
    return Receive(Gain(**amounts))


def cards(of: Type) -> Cards:
    return Cards(types=(of,))


def technologies(*types: Type, levels: tuple[int, ...] = ()) -> Cards:
    return Cards(kind="technology", types=types, levels=levels)


def leaders(of: Type) -> Cards:
    return Cards(kind="leader", types=(of,))


def wonders(*types: Type, levels: tuple[int, ...] = ()) -> Cards:
    return Cards(kind="wonder", types=types, levels=levels)
