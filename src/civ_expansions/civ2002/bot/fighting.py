"""When the bot fights, and with what."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from civcore import Action
from civcore.toolkit import ACCEPT, DECLINE, DONE

from ..actions import Commit, Fight, PickSeat
from ..rules.battle.strength import Duelist
from .outlook import Outlook


def intercept(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Stop a mover who is clearly weaker."""
    mover, space = o.view.turn, o.view.entered
    assert mover is not None
    assert space is not None
    return ACCEPT if o.outmatches(space, o.forces[mover][space]) else DECLINE


def attack(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    for action in menu:
        if isinstance(action, Fight) and o.outmatches(action.space, o.rival_might(action.space)):
            return action
    return menu[0]


def name_opponent(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """The settlement's owner, or else the weakest player there, and nobody more."""
    battle = o.view.battle
    assert battle is not None
    owner = PickSeat(o.owners.get(battle.space, o.number))
    if owner in menu and o.outmatches(battle.space, o.rival_might(battle.space)):
        return owner
    if DONE in menu:
        return DONE
    seats = [action for action in menu if isinstance(action, PickSeat)]
    return min(seats, key=lambda action: o.forces[action.seat][battle.space])


def join(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Join a side that would then be the stronger."""
    battle = o.view.battle
    assert battle is not None
    side = sum(o.forces[seat][battle.space] for seat in (*battle.coalition, o.number))
    return ACCEPT if side > o.forces[battle.mover][battle.space] else DECLINE


def duel(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """The unit with the best odds against those it may meet, give or take; always escorted."""
    battle = o.view.battle
    assert battle is not None
    if o.view.sealed:
        return menu[0]
    if battle.shown:
        enemies = [
            Duelist(
                seat=battle.shown.owner, kind=o.piece(battle.shown.piece, battle.shown.owner).kind
            )
        ]
    else:
        enemies = [
            Duelist(seat=seat, kind=piece.kind)
            for seat in (battle.coalition if battle.mover == o.number else (battle.mover,))
            for piece in o.view.players[seat].pieces
            if piece.space == battle.space and piece.kind in o.rules.fighters(battle.space)
        ]

    def chances(action: Action) -> float:
        assert isinstance(action, Commit)
        kind = o.piece(action.piece, action.owner).kind
        odds = [o.query.duel_odds(action.owner, kind, each, space=battle.space) for each in enemies]
        return fmean(each.win for each in odds) + 0.05 * rng.random()

    return max(menu, key=chances)
