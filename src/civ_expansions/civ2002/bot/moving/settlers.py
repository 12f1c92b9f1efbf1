"""Where the bot starts, and where its settlers walk."""

from collections.abc import Iterator, Sequence
from random import Random

from civcore import Action

from ...actions import Go, PickSpace
from ...model.state import Piece
from ..outlook import Outlook

_PROMISE_PER_ROUND = 0.25
_PROMISE_PER_STEP = 0.03


def starting_region(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Start where most land is nearer to this region than to any other settlement."""
    starts = [action for action in menu if isinstance(action, PickSpace)]
    return max(starts, key=lambda start: _room_at(outlook, start.space) + 12 * rng.random())


def _room_at(outlook: Outlook, start: str) -> int:
    """Count the land that a starting region is nearest to, in twelfths, the far land for less."""
    by_land = outlook.board.by_land
    return sum(
        12 // (1 + steps)
        for region, steps in by_land(start).items()
        if steps <= 3 and all(by_land(each).get(region, 9) > steps for each in outlook.owners)
    )


def _safe_ways(outlook: Outlook, origin: str) -> dict[str, tuple[int, str]]:
    """Return the regions that can be reached past no rival's army: the steps, and the first."""
    land, guards = outlook.board.land, outlook.guards
    ways = {origin: (0, origin)}
    queue = [origin]
    for region in queue:
        steps, first = ways[region]
        for each in land[region]:
            if each not in ways and each not in guards:
                ways[each] = (steps + 1, first if steps else each)
                queue.append(each)
    return ways


def _next_region(outlook: Outlook, settler: Piece) -> str | None:
    """Return the step toward a settler's best site, or None to stay."""
    here, pace = settler.space, outlook.rules.movement[settler.kind]
    # Of two settlers on one site, the one with the lower number keeps it.
    claimed = {
        each.space
        for each in outlook.own(outlook.rules.settlers)
        if each.space != here or each.number < settler.number
    }
    land_mass = outlook.board.by_land(here)
    free = [each for each in outlook.sites if each in land_mass and each not in claimed]
    if not free:
        return None
    ways, threats, mine = _safe_ways(outlook, here), outlook.threats, outlook.mine

    def promise(site: str) -> float:
        steps, _ = ways[site]
        rounds = max(0, steps + settler.spent - 1) // max(1, pace)
        at_risk = threats.get(site, 0) > mine.get(site, 0)
        return (
            outlook.sites[site]
            - _PROMISE_PER_ROUND * rounds
            - _PROMISE_PER_STEP * steps
            - outlook.style.wariness * at_risk
        )

    goal = max((each for each in free if each in ways), key=promise, default=here)
    return None if goal == here else ways[goal][1]


def orders(outlook: Outlook) -> Iterator[tuple[Piece, Action]]:
    for settler in outlook.ready(outlook.rules.settlers):
        if not settler.aboard and (step := _next_region(outlook, settler)):
            yield settler, Go(step)
