from random import Random

from msgspec.structs import replace

import civcore
from civcore.toolkit import bot_named
from tests.civ2002.table import Table

DESERTS = civcore.Pack("deserts", 'game = "civ2002"\n[[marker]]\nid = "desert"\ncopies = 66')


def table(**options):
    return Table(packs=[DESERTS], **options)


def choice(t, seat=0, bot="heuristic"):
    return str(bot_named(t.rules, bot).choose(t.game.seat(seat), Random(0)))


def play_turn(t, bot="heuristic"):
    """Play out the turn that a table has started, and return seat 0's actions."""
    taken = []
    while not t.game.is_over and t.game.view(t.game.to_act[0]).question.kind != "place-village":
        seat = t.game.to_act[0]
        action = choice(t, seat, bot if seat == 0 else "heuristic")
        t.play(seat, action)
        if seat == 0:
            taken.append(action)
    return taken


def rest(t):
    """Give seat 0's pieces their movement back, as a new round does."""
    with t.game.edit() as state:
        player = state.players[0]
        player.pieces = tuple(replace(each, spent=0) for each in player.pieces)


def leave_only(t, *sites):
    """Make a desert of every other free region."""
    with t.game.edit() as state:
        for region in t.rules.board.regions:
            if region not in sites:
                state.explored.setdefault(region, "desert")
