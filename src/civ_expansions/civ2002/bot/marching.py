"""Where the bot starts, and where its pieces go."""

from collections.abc import Sequence
from random import Random

from civcore import Action
from civcore.toolkit import DONE

from ..actions import DestroyRegion, Explore, Go, PickSpace, Select
from ..model.state import Piece
from .outlook import ATTACK_MARGIN, Outlook

_WORTH_BOMBING = 3


def starting_region(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Start where most land is nearer to this region than to any other settlement."""

    def room(action: Action) -> float:
        assert isinstance(action, PickSpace)
        return rng.random() + sum(
            1 / (1 + steps)
            for region, steps in o.board.by_land(action.space).items()
            if steps <= 3 and all(o.board.by_land(s).get(region, 9) > steps for s in o.owners)
        )

    return max(menu, key=room)


def _toward(o: Outlook, origin: str, goal: str) -> str | None:
    """The next region on the way, past as few rival armies as may be."""
    steps = o.board.by_land(goal)
    nearer = [each for each in o.board.land[origin] if steps[each] < steps[origin]]
    return min(nearer, key=o.rival_might, default=None)


def _settler_step(o: Outlook, settler: Piece) -> str | None:
    here, steps = settler.space, o.board.by_land(settler.space)
    others = [p for p in o.me.pieces if p.kind in o.rules.settlers and p is not settler]
    # Of two settlers on one site, the one with the lower number keeps it.
    claimed = {p.space for p in others if p.space != here or p.number < settler.number}
    free = [each for each in o.sites if each in steps and each not in claimed]
    goal = max(
        free,
        key=lambda each: o.sites[each] - 0.25 * steps[each] - 0.5 * bool(o.rival_might(each)),
        default=here,
    )
    return _toward(o, here, goal)


def _army_step(o: Outlook, army: Piece) -> str | None:
    here, might = army.space, o.might(army.kind)
    if o.owners.get(here, o.number) != o.number and o.outmatches(here, o.rival_might(here)):
        return None
    ready = [p for p in o.me.pieces if p.space == here and p.kind in o.rules.armies and not p.spent]
    column = sum(o.might(each.kind) for each in ready)
    home = o.owners.get(here) == o.number
    for region in o.board.land[here]:
        hostile = o.owners.get(region, o.number) != o.number
        exposes_home = home and o.threat(here) > o.rival_might(region) + o.own_might(here) - column
        enough = column + o.own_might(region) > ATTACK_MARGIN * o.rival_might(region)
        if hostile and enough and not exposes_home:
            return region
    if home and o.threat(here) > o.own_might(here) - might:
        return None
    steps = o.board.by_land(here)
    goals = [
        region
        for region, owner in o.owners.items()
        if region in steps
        and (
            o.threat(region) > o.own_might(region)
            if owner == o.number
            else column > ATTACK_MARGIN * o.rival_might(region)
        )
    ]
    step = _toward(o, here, min(goals, key=steps.__getitem__, default=here))
    return None if step is None or o.rival_might(step) > column + o.own_might(step) else step


def _step(o: Outlook, piece: Piece) -> str | None:
    if piece.aboard and piece.kind not in o.rules.aircraft:
        return min(o.board.land[piece.space], key=o.rival_might, default=None)
    if piece.kind in o.rules.settlers:
        return _settler_step(o, piece)
    return _army_step(o, piece) if piece.kind in o.rules.armies else None


def _damage(o: Outlook, region: str) -> float:
    """What destroying a region costs the leading rival, less what it costs the bot."""
    leader = o.view.players[max(o.rivals, key=o.view.scores.__getitem__)]
    hit = sum(each.size for each in leader.settlements if each.region == region)
    return hit - sum(each.space == region for each in o.me.pieces)


def move(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    for action in menu:
        if isinstance(action, Explore):
            return action
    bombs = [action for action in menu if isinstance(action, DestroyRegion)]
    if bombs:
        best = max(bombs, key=lambda action: _damage(o, action.region))
        if _damage(o, best.region) >= _WORTH_BOMBING:
            return best
    selections = [action for action in menu if isinstance(action, Select)]
    for action in selections:
        if _step(o, o.piece(action.piece)):
            return action
    return DONE if DONE in menu else rng.choice(selections)


def step(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    planned = _step(o, o.piece(o.view.selected[0]))
    if planned and Go(planned) in menu:
        return Go(planned)
    return rng.choice([action for action in menu if not isinstance(action, Select)])
