"""Discovering tiles, and taking the markers on them."""

from civcore.engine import SeatNumber, Secret, Step

from .. import events
from ..general.cards import hold, tell_drawn
from ..general.tokens import without
from ..model.effects import AtOnce
from ..model.ids import Facing, Square
from ..model.ruleset import Context, face_of
from ..model.state import PlacedMarker, PlacedTile
from .abilities.triggers import on_gaining


def lay_tile(g: Context, placed: PlacedTile) -> None:
    """Put a tile face up, with an unseen marker on each of its symbols while any are left."""
    g.state.tiles += (placed,)
    for square, ground in g.rules.printed(placed).items():
        if ground.marker:
            place_marker(g, square, ground.marker)


def place_marker(g: Context, square: str, marker: str) -> None:
    """Put a marker on a square, unless it is drawn from a deck that has run out."""
    deck = g.rules.markers[marker].deck
    face = g.deal(deck) if deck else None
    if face or not deck:
        g.state.markers += (PlacedMarker(square=square, marker=marker, face=face),)


def discover(g: Context, seat: int, square: str, facing: Facing) -> None:
    """Turn over the tile that holds a square, so that it faces the way the figures were heading."""
    tile = g.draw("tile")
    assert tile is not None
    lay_tile(g, PlacedTile(slot=g.rules.grid.slot[square], tile=tile, facing=facing))
    g.emit(events.TileDiscovered(seat=seat, square=square, tile=tile, facing=facing))


class TakeMarker(Step):
    """Gives a seat the marker on a square: kept face down, unless it acts at once."""

    known_as = "exploration"
    seat: SeatNumber
    square: Square

    def run(self, g: Context) -> None:
        state, seat = g.state, self.seat
        placed = next(each for each in state.markers if each.square == self.square)
        state.markers = without(state.markers, placed)
        taken = events.MarkerTaken(seat=seat, marker=placed.marker, square=self.square)
        g.emit(taken)
        marker = g.rules.markers[placed.marker]
        on_gaining(g, seat, marker, taken)
        if placed.face:
            _gain_reward(g, seat, placed.face, taken)
            explored = events.VillageDefeated if marker.guarded else events.HutExplored
            g.emit(explored(seat, self.square))


def _gain_reward(g: Context, seat: int, face: Secret, taken: events.MarkerTaken) -> None:
    """Show a seat a marker's face. One that acts at once is discarded, and any other is kept."""
    reward = face_of(g, face)
    tell_drawn(g, seat, face)
    if any(isinstance(effect, AtOnce) for effect in reward.effects):
        g.discard(face.deck, reward.id)
        g.emit(events.CardDiscarded(seat, reward.ref))
        on_gaining(g, seat, reward, taken)
    else:
        hold(g, seat, g.show(face, seat))
