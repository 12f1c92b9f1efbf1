"""When the bot fights, and with what."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from civcore import Action
from civcore.toolkit import ACCEPT, DECLINE, DONE

from ..actions import Commit, Fight, PickSeat
from ..rules.battle.strength import Duelist
from .outlook import Outlook


def intercept(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Stop a mover who is clearly weaker, even with all that could still follow."""
    mover, space = outlook.view.turn, outlook.view.entered
    assert mover is not None
    assert space is not None
    rules, beside = outlook.rules, outlook.board.adjacent[space]
    following = sum(
        outlook.might(each.kind)
        for each in outlook.view.players[mover].pieces
        if each.space in beside
        and each.kind in rules.fighters(space)
        and each.spent < rules.movement[each.kind]
    )
    return ACCEPT if outlook.outmatches(space, outlook.force(mover, space) + following) else DECLINE


def attack(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    for action in menu:
        if isinstance(action, Fight) and outlook.outmatches(
            action.space, outlook.guards.get(action.space, 0)
        ):
            return action
    return menu[0]


def name_opponent(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Name the settlement's owner, or else the weakest player there, and nobody more."""
    battle = outlook.view.battle
    assert battle is not None
    owner = PickSeat(outlook.owners.get(battle.space, outlook.seat))
    if owner in menu and outlook.outmatches(battle.space, outlook.guards.get(battle.space, 0)):
        return owner
    if DONE in menu:
        return DONE
    seats = [action for action in menu if isinstance(action, PickSeat)]
    return min(seats, key=lambda action: outlook.force(action.seat, battle.space))


def join(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Join a side that would then be the stronger."""
    battle = outlook.view.battle
    assert battle is not None
    side = sum(outlook.force(seat, battle.space) for seat in (*battle.coalition, outlook.seat))
    return ACCEPT if side > outlook.force(battle.mover, battle.space) else DECLINE


def duel(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Send the unit with about the best odds against those it may meet, and always escort it."""
    battle = outlook.view.battle
    assert battle is not None
    if outlook.view.sealed:
        return menu[0]
    if battle.shown:
        enemies = [
            Duelist(
                seat=battle.shown.owner,
                kind=outlook.piece(battle.shown.piece, battle.shown.owner).kind,
            )
        ]
    else:
        enemies = [
            Duelist(seat=seat, kind=piece.kind)
            for seat in (battle.coalition if battle.mover == outlook.seat else (battle.mover,))
            for piece in outlook.view.players[seat].pieces
            if piece.space == battle.space and piece.kind in outlook.rules.fighters(battle.space)
        ]

    def chances(action: Action) -> float:
        assert isinstance(action, Commit)
        kind = outlook.piece(action.piece, action.owner).kind
        odds = [
            outlook.query.duel_odds(action.owner, kind, each, space=battle.space)
            for each in enemies
        ]
        return fmean(each.win for each in odds) + 0.05 * rng.random()

    return max(menu, key=chances)
