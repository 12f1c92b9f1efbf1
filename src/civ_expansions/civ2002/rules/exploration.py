"""Turning over exploration markers."""

from civcore.engine import SeatNumber, Step

from .. import events
from ..general.technologies import resolve_outcomes
from ..model.ids import SpaceId
from ..model.ruleset import Context

MARKERS = "markers"
"""The deck of the markers not yet seen, whether on the map or left in the box."""


class RevealMarker(Step):
    """A marker is turned over. Nobody may look at one before, so it is drawn only now."""

    known_as = "exploration"
    seat: SeatNumber
    region: SpaceId

    def run(self, g: Context) -> None:
        state = g.state
        state.explored[self.region] = None
        found = g.draw(MARKERS)
        if found is None:
            return
        marker = g.rules.markers[found]
        void = marker.void_at_start and state.phase == "set-up"
        g.emit(events.Explored(seat=self.seat, region=self.region, marker=found, void=void))
        if marker.role in ("resource", "terrain") and not void:
            state.explored[self.region] = found
        else:
            g.discard(MARKERS, found)
        if not void:
            resolve_outcomes(g, self.seat, marker, self.region)
