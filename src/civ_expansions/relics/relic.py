"""The kind of component."""

from typing import Literal

from civcore.civ2010 import AtOnce, Marker
from civcore.engine import Effect


class Relic(Marker, frozen=True, kw_only=True):
    """A marker that a tile names, as in ``"W+atlantis"``, and the first army to stop there takes.

    Its ``AtOnce`` effects happen then. Any others join that player's tableau.
    """

    kind = "relic"
    has_own_row = True
    halts: bool = False
    scouts: Literal["never", "permitted", "escorted", "freely"] = "escorted"
    shields: bool = True

    @property
    def lasting(self) -> list[Effect]:
        """The effects that stay in force for the player who took it."""
        return [effect for effect in self.effects if not isinstance(effect, AtOnce)]
