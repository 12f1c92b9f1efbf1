"""The face-up cards in front of a player."""

from msgspec.structs import replace

from civcore.civ2010 import InPlay
from civcore.civ2010.toolkit import Context, without


def in_play(g: Context, seat: int, ref: str) -> InPlay | None:
    """Return a seat's face-up copy of a component, or None."""
    return next((card for card in g.state.players[seat].tableau if card.ref == ref), None)


def lay_down(g: Context, seat: int, ref: str) -> None:
    """Put a component face up in front of a seat."""
    g.state.players[seat].tableau += (InPlay(ref=ref),)


def take_up(g: Context, seat: int, ref: str) -> None:
    """Take a component away from in front of a seat, if it is there."""
    if card := in_play(g, seat, ref):
        player = g.state.players[seat]
        player.tableau = without(player.tableau, card)


def add_counter(g: Context, seat: int, ref: str) -> int:
    """Add a counter to a card, laying it down if need be, and return how many it has."""
    player, card = g.state.players[seat], in_play(g, seat, ref) or InPlay(ref=ref)
    others = [each for each in player.tableau if each.ref != ref]
    player.tableau = (*others, replace(card, counters=card.counters + 1))
    return card.counters + 1
