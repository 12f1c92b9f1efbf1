"""What a learner is shown of finds: who holds one, and the worth of its own."""

from civcore.civ2010 import View
from civcore.toolkit.features import Features, each, seats_from

from .prospecting import FindsView


def scales(players: int) -> Features:
    yield from each(("find",), seats_from(0, players))
    yield ("find", "worth"), 6


def features(sample: object, view: View) -> Features:
    finds, who = view.of(FindsView), seats_from(view.seat, len(view.players))
    yield from each(("find",), [who[seat] for seat in finds.holders])
    yield ("find", "worth"), finds.worth or 0
