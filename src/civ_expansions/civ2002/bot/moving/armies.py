"""Where the bot's armies go: into the attacks that they can win, or else to the front."""

from collections.abc import Iterator

from civcore import Action

from ...actions import Go
from ...model.state import Piece
from ..outlook import Outlook, chance

_SETTLER_STAKE = 20
_ENOUGH = 2
"""How many times the margin for a battle it takes for no more armies to be sent."""


def orders(outlook: Outlook) -> Iterator[tuple[Piece, Action]]:
    stacks: dict[str, list[Piece]] = {}
    for army in outlook.ready(outlook.rules.armies):
        if not army.aboard:
            stacks.setdefault(army.space, []).append(army)
    if stacks:
        yield from _attacks(outlook, stacks)
        yield from _marches(outlook, stacks)


def _prizes(outlook: Outlook, stacks: dict[str, list[Piece]]) -> dict[str, float]:
    """Return what the rivals have to lose in the regions next to the armies."""
    land, owners, settlers = outlook.board.land, outlook.owners, outlook.rules.settlers
    near = dict.fromkeys([region for space in stacks for region in land[space]])
    prizes = {
        region: outlook.stake(region)
        for region in near
        if owners.get(region, outlook.seat) != outlook.seat
    }
    for other in outlook.rivals:
        for piece in outlook.view.players[other].pieces:
            if piece.kind in settlers and piece.space in near:
                prizes[piece.space] = prizes.get(piece.space, 0) + _SETTLER_STAKE
    return prizes


def _cost_of_leaving(outlook: Outlook, army: Piece, target: str | None = None) -> float:
    """Return what is risked where an army stands if it leaves, to attack ``target`` if any."""
    here = army.space
    if here not in outlook.owners:
        return 0
    held, guards = outlook.mine[here], outlook.guards
    left = held - outlook.might(army.kind)
    if outlook.owners[here] != outlook.seat:
        if not outlook.outmatches(here, guard := guards.get(here, 0)):
            return 0
        return outlook.stake(here) * (chance(held, guard) - chance(left, guard))
    # The armies that it attacks will not be there to strike back.
    threat = outlook.threats.get(here, 0) - guards.get(target or "", 0)
    if threat <= 0:
        return 0
    at_stake = outlook.style.caution * outlook.stake(here)
    return at_stake * (chance(held, threat) - chance(left, threat))


def _attacks(outlook: Outlook, stacks: dict[str, list[Piece]]) -> Iterator[tuple[Piece, Action]]:
    """Send in the armies next to a prize, if those that can be spared are enough to take it."""
    prizes, mine, margin = _prizes(outlook, stacks), outlook.mine, outlook.style.margin
    # An attack that has begun is completed first, so that no army is left to fight alone.
    for target in sorted(prizes, key=lambda each: (each not in mine, -prizes[each])):
        guard, there = outlook.guards.get(target, 0), mine.get(target, 0)
        if there > _ENOUGH * margin * guard:
            continue
        near = [army for region in outlook.board.land[target] for army in stacks.get(region, ())]
        if there + sum([outlook.might(army.kind) for army in near]) <= margin * guard:
            continue
        costs = [(_cost_of_leaving(outlook, army, target), army) for army in near]
        gain = prizes[target] * (1 - chance(there, guard) if there > margin * guard else 1)
        spared = [(cost, army) for cost, army in costs if cost < gain]
        if (
            there + sum([outlook.might(army.kind) for _, army in spared]) > margin * guard
            and spared
        ):
            _, army = min(spared, key=lambda each: (each[0], -outlook.might(each[1].kind)))
            yield army, Go(target)


def _marches(outlook: Outlook, stacks: dict[str, list[Piece]]) -> Iterator[tuple[Piece, Action]]:
    """Send each army that is not needed where it stands toward where it is."""
    for stack in stacks.values():
        army = stack[0]
        cost = _cost_of_leaving(outlook, army)
        if cost < outlook.style.foothold and (step := _march(outlook, stack)):
            yield army, Go(step)


def _march(outlook: Outlook, stack: list[Piece]) -> str | None:
    """Return the step toward the nearest settlement to take or to relieve; or None to stay."""
    here, board = stack[0].space, outlook.board
    steps, mine, guards, threats = (
        board.by_land(here),
        outlook.mine,
        outlook.guards,
        outlook.threats,
    )
    column = sum([outlook.might(army.kind) for army in stack])
    goal, least = here, 999
    for region, owner in outlook.owners.items():
        distance = steps.get(region, 999)
        if not 0 < distance < least:
            continue
        if owner == outlook.seat:
            threat, held = threats.get(region, 0), mine.get(region, 0)
            if not held < threat < 2 * (held + column):
                continue
        elif region in mine:
            continue
        elif column <= outlook.style.margin * guards.get(region, 0):
            distance += 2  # It can only wait next to it for more.
        if distance < least:
            goal, least = region, distance
    if goal == here or (steps[goal] == 1 and outlook.owners[goal] != outlook.seat):
        return None
    to_goal = board.by_land(goal)
    nearer = [
        each
        for each in board.land[here]
        if to_goal[each] < to_goal[here]
        and outlook.style.margin * guards.get(each, 0) < column + mine.get(each, 0)
    ]
    return min(nearer, key=lambda each: guards.get(each, 0) - mine.get(each, 0), default=None)
