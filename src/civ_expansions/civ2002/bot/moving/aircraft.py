"""Where the bot's aircraft fly: to the armies that are about to fight."""

from collections.abc import Iterator

from civcore import Action

from ...actions import Go
from ...model.state import Piece
from ..outlook import Outlook


def _base_for(outlook: Outlook, aircraft: Piece) -> str | None:
    """Return the base in range where a battle is surest, and of those alike the nearest."""
    steps = outlook.board.by_air(aircraft.space)
    points = outlook.rules.movement[aircraft.kind] - aircraft.spent
    armies = [each.space for each in outlook.own(outlook.rules.armies) if not each.aboard]
    bases = dict.fromkeys([*armies, *(each.region for each in outlook.me.settlements)])

    def need(base: str) -> tuple[int, int, int]:
        if base not in armies:
            # With no army to escort, it is only a prize for whoever takes the settlement.
            return 0, -outlook.threats.get(base, 0), -steps[base]
        return 1 + (base in outlook.guards), outlook.threats.get(base, 0), -steps[base]

    return max((each for each in bases if steps.get(each, 99) <= points), key=need, default=None)


def orders(outlook: Outlook) -> Iterator[tuple[Piece, Action]]:
    for aircraft in outlook.ready(outlook.rules.aircraft):
        base = _base_for(outlook, aircraft)
        if base is not None and base != aircraft.space:
            steps = outlook.board.by_air(base)
            yield aircraft, Go(min(outlook.board.adjacent[aircraft.space], key=steps.__getitem__))
