"""Where the bot starts, and where its pieces go."""

from collections.abc import Sequence
from random import Random

from civcore import Action
from civcore.toolkit import DONE

from ..actions import DestroyRegion, Explore, Go, PickSpace, Select
from ..model.state import Piece
from .outlook import ATTACK_MARGIN, Outlook

_WORTH_BOMBING = 3


def starting_region(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Start where most land is nearer to this region than to any other settlement."""

    def room(action: Action) -> float:
        assert isinstance(action, PickSpace)
        return rng.random() + sum(
            1 / (1 + steps)
            for region, steps in outlook.board.by_land(action.space).items()
            if steps <= 3
            and all(outlook.board.by_land(s).get(region, 9) > steps for s in outlook.owners)
        )

    return max(menu, key=room)


def _toward(outlook: Outlook, origin: str, goal: str) -> str | None:
    """Return the next region on the way, past as few rival armies as may be."""
    steps = outlook.board.by_land(goal)
    nearer = [each for each in outlook.board.land[origin] if steps[each] < steps[origin]]
    return min(nearer, key=outlook.rival_might, default=None)


def _settler_step(outlook: Outlook, settler: Piece) -> str | None:
    """Return the next region toward the best site that no other settler has; or None to stay."""
    here, steps = settler.space, outlook.board.by_land(settler.space)
    others = [
        each
        for each in outlook.me.pieces
        if each.kind in outlook.rules.settlers and each is not settler
    ]
    # Of two settlers on one site, the one with the lower number keeps it.
    claimed = {each.space for each in others if each.space != here or each.number < settler.number}
    free = [each for each in outlook.sites if each in steps and each not in claimed]
    goal = max(
        free,
        key=lambda each: (
            outlook.sites[each] - 0.25 * steps[each] - 0.5 * bool(outlook.rival_might(each))
        ),
        default=here,
    )
    return _toward(outlook, here, goal)


def _army_step(outlook: Outlook, army: Piece) -> str | None:
    """Return the region to enter, to attack or to relieve a settlement; or None to stay."""
    here, might = army.space, outlook.might(army.kind)
    if outlook.owners.get(here, outlook.seat) != outlook.seat and outlook.outmatches(
        here, outlook.rival_might(here)
    ):
        return None
    ready = [
        each
        for each in outlook.me.pieces
        if each.space == here and each.kind in outlook.rules.armies and not each.spent
    ]
    column = sum(outlook.might(each.kind) for each in ready)
    home = outlook.owners.get(here) == outlook.seat
    for region in outlook.board.land[here]:
        hostile = outlook.owners.get(region, outlook.seat) != outlook.seat
        exposes_home = (
            home
            and outlook.threat(here)
            > outlook.rival_might(region) + outlook.own_might(here) - column
        )
        enough = column + outlook.own_might(region) > ATTACK_MARGIN * outlook.rival_might(region)
        if hostile and enough and not exposes_home:
            return region
    if home and outlook.threat(here) > outlook.own_might(here) - might:
        return None
    steps = outlook.board.by_land(here)
    goals = [
        region
        for region, owner in outlook.owners.items()
        if region in steps
        and (
            outlook.threat(region) > outlook.own_might(region)
            if owner == outlook.seat
            else column > ATTACK_MARGIN * outlook.rival_might(region)
        )
    ]
    step = _toward(outlook, here, min(goals, key=steps.__getitem__, default=here))
    return (
        None
        if step is None or outlook.rival_might(step) > column + outlook.own_might(step)
        else step
    )


def _step(outlook: Outlook, piece: Piece) -> str | None:
    if piece.aboard and piece.kind not in outlook.rules.aircraft:
        return min(outlook.board.land[piece.space], key=outlook.rival_might, default=None)
    if piece.kind in outlook.rules.settlers:
        return _settler_step(outlook, piece)
    return _army_step(outlook, piece) if piece.kind in outlook.rules.armies else None


def _damage(outlook: Outlook, region: str) -> float:
    """Return what destroying a region costs the leading rival, less what it costs the bot."""
    leader = outlook.view.players[max(outlook.rivals, key=outlook.view.scores.__getitem__)]
    hit = sum(each.size for each in leader.settlements if each.region == region)
    return hit - sum(each.space == region for each in outlook.me.pieces)


def move(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    for action in menu:
        if isinstance(action, Explore):
            return action
    bombs = [action for action in menu if isinstance(action, DestroyRegion)]
    if bombs:
        best = max(bombs, key=lambda action: _damage(outlook, action.region))
        if _damage(outlook, best.region) >= _WORTH_BOMBING:
            return best
    selections = [action for action in menu if isinstance(action, Select)]
    for action in selections:
        if _step(outlook, outlook.piece(action.piece)):
            return action
    return DONE if DONE in menu else rng.choice(selections)


def step(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    planned = _step(outlook, outlook.piece(outlook.view.selected[0]))
    if planned and Go(planned) in menu:
        return Go(planned)
    return rng.choice([action for action in menu if not isinstance(action, Select)])
