"""The bots' turn, as a worker plays it."""

import time
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

import civcore
from civcore import Action, Bot, Game

from .catalogue import bots_for
from .sitting import Sitting, is_in_window

_DECOY_TRIES = 200


class Play(NamedTuple):
    """A seat's answer to one of its decisions. With no action, it is the default one."""

    seat: int
    decision: int | None
    action: Action | None


def think(save: bytes, sitting: Sitting, bot_seed: str, seconds: float) -> Iterator[Play]:
    """Play the bots that are due, for one decision and then until the time is up.

    Each decision is yielded first with no action, which stands if the bot never answers.
    """
    game = civcore.load(save)
    specs = bots_for(game)
    bot_at = cache(lambda seat: specs[sitting.places[seat].bot or ""].create())
    is_watched, deadline = sitting.has_people(game), time.monotonic() + seconds
    while due := sitting.bots_due(game):
        seat = due[0]
        decision = game.view(seat).decision
        yield Play(seat, decision, None)
        rng = Random(f"{bot_seed}/{seat}/{decision}")
        if is_watched:
            _dissemble(bot_at(seat), game, seat, Random(f"{bot_seed}/decoy/{seat}/{decision}"))
        game.apply(seat, action := bot_at(seat).choose(game.seat(seat), rng))
        yield Play(seat, decision, action)
        if time.monotonic() > deadline:
            return


def _dissemble(bot: Bot, game: Game, seat: int, rng: Random) -> None:
    """Have a bot with one answer think as long as it would with a choice.

    It is given a deal of the hidden cards in which it has one. In a window that deal is looked
    for either way, since the looking takes time too.
    """
    has_no_choice = len(game.legal_actions(seat)) == 1
    if has_no_choice or is_in_window(game, seat):
        deals = (game.sample(None, rng.getrandbits(64)) for _ in range(_DECOY_TRIES))
        decoy = next((each for each in deals if len(each.legal_actions(seat)) > 1), None)
        if decoy and has_no_choice:
            bot.choose(decoy.seat(seat), rng)
