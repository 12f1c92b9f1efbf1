"""The bot's movement, one order at a time, each worked out from where the pieces stand."""

from collections.abc import Iterator, Sequence
from random import Random

from civcore import Action
from civcore.toolkit import DONE

from ...actions import DestroyRegion, Explore, Select
from ...model.state import Piece
from ..outlook import Outlook
from . import aircraft, armies, fleets, settlers

_WORTH_BOMBING = 3


def _orders(outlook: Outlook, kind: str | None = None) -> Iterator[tuple[Piece, Action]]:
    """Yield the steps to take, of all pieces or of one kind. Aircraft follow the armies."""
    rules = outlook.rules
    if kind is None or kind in rules.settlers:
        yield from settlers.orders(outlook)
    if kind is None or kind in rules.armies:
        yield from armies.orders(outlook)
    if kind not in rules.aircraft:
        yield from fleets.orders(outlook)
    yield from aircraft.orders(outlook)


def _damage(outlook: Outlook, region: str) -> int:
    """Return what destroying a region costs the leading rival, less what it costs the bot."""
    leader = max(outlook.rivals, key=outlook.view.scores.__getitem__)

    def loss(seat: int) -> int:
        size = outlook.sizes[region] if outlook.owners.get(region) == seat else 0
        return size + sum(each.space == region for each in outlook.view.players[seat].pieces)

    return loss(leader) - loss(outlook.seat)


def move(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    for action in menu:
        if isinstance(action, Explore):
            return action
    if bombs := [action for action in menu if isinstance(action, DestroyRegion)]:
        best = max(bombs, key=lambda action: _damage(outlook, action.region))
        if _damage(outlook, best.region) >= _WORTH_BOMBING:
            return best
    for piece, _ in _orders(outlook):
        if Select(piece.number) in menu:
            return Select(piece.number)
    return DONE if DONE in menu else outlook.handle.default_action()


def step(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    selected = outlook.piece(outlook.view.selected[0])
    for piece, action in _orders(outlook, selected.kind):
        if piece.number == selected.number and action in menu:
            return action
    return outlook.handle.default_action()
