"""The position from which most rules tests start.

Seats have no ability, figure or trade. Each capital (@) is the rulebook's example city: 3 trade,
5 production, silk and incense. Dots are grassland, and ``?`` is a face-down tile::

        a  b  c  d  e  f  g  h
     1  .  .  .  .  F  F  Ms .      F forest, M mountain, D desert, W water
     2  .  .  .  .  D  @0 .  .      s silk, n incense, i iron, w wheat
     3  .  .  .  .  Dn W  .  .      * natural wonder, $ coin
     4  .  .  .  .  .  .  .  .
     5  .  .  .  .  .  .  .  .
     6  .  .  .  .  F  F* .w M$
     7  .  .  .  .  W  W  .  .
     8  .  .  .  .  D  D  Mi Ms
     9  to 12: all grassland
    13  .  .  .  .  ?  ?  ?  ?
    14  .  .  W  Dn ?  ?  ?  ?
    15  .  .  @1 D  ?  ?  ?  ?
    16  .  Ms F  F  ?  ?  ?  ?
"""

import copy
from functools import cache
from pathlib import Path

from civcore.civ2010 import events
from civcore.testing.civ2010 import Table

PLAIN = Path(__file__).with_name("plain.toml")
BOTH_RULINGS = ("rulebook", "faq")
FOUR_ROWS = (
    *("pottery", "writing", "currency", "philosophy"),
    *("irrigation", "mathematics", "monarchy", "construction"),
    *("banking", "biology", "theology"),
    *("ballistics", "mass-media"),
)
"""With a starting tech, the 5, 4, 3 and 2 techs on which Space Flight rests. None has a coin."""


@cache
def _world(civilizations, options):
    t = Table(*civilizations, packs=[PLAIN], options=dict(options))
    for seat in range(len(civilizations)):
        t.set(seat, figures=(), trade=0)
    if len(civilizations) == 2:
        for square in ("a1", "a5", "a9", "e9"):
            t.reveal(square, "meadow")
        t.reveal("e5", "wilds")
    return t


def world(*civilizations, **options):
    """The position above. With three seats, only the home tiles are face up."""
    t = copy.copy(_world(civilizations or ("red", "blue"), tuple(options.items())))
    t.game = t.game.copy()
    return t


def player(t, seat=0):
    return t.state.players[seat]


def figures(t, seat=0):
    return sorted(f"{each.kind} {each.square}" for each in player(t, seat).figures)


def forces(t, seat=0):
    return sorted(unit.face for unit in player(t, seat).forces)


def hand(t, seat=0):
    return sorted(card.face for card in player(t, seat).hand)


def pieces(t):
    return {piece.square: piece.item for city in t.state.cities for piece in city.pieces}


def coins(t, seat=0):
    return t.query.coins(seat).total


def production(t, seat=0, city=0):
    return t.query.city_yield(seat, city).production.total


def tokens(t, seat, count):
    """Put so many coin tokens on a seat's sheet."""
    t.set(seat, coin_tokens=(f"civilization:{player(t, seat).civilization}",) * count)


def offered(t, seat, verb):
    """What follows the verb in each such action of a seat's menu."""
    return {rest for first, _, rest in (a.partition(" ") for a in t.menu(seat)) if first == verb}


def logged(t, cls):
    return [event for event in t.game.events(None) if isinstance(event, cls)]


def new_turn(t):
    """Begin the next turn, with seat 0 first again."""
    with t.game.edit() as state:
        state.first_player = len(state.players) - 1
    t.next_turn()


def march(t, seat, origin, *way, armies=1, scouts=0):
    """Move a group along a way, and stop there."""
    t.play(seat, f"move {origin} {armies} {scouts}", *(f"go {square}" for square in way))
    if t.question(seat) == "travel":
        t.play(seat, "done")


def attack(t, attackers, defenders, *, armies=1, against=1, scouts=0):
    """Seat 0 attacks seat 1 in the field, on b7, each with those standing forces."""
    t.forces(0, *attackers)
    t.forces(1, *defenders)
    t.figures(0, armies=["b6"] * armies)
    t.figures(1, armies=["b7"] * against, scouts=["b7"] * scouts)
    t.start("movement")
    march(t, 0, "b6", "b7", armies=armies)


def assault(t, attackers, defenders, origin, target):
    """Seat 0 attacks the city or village on a square with one army."""
    t.forces(0, *attackers)
    t.forces(1, *defenders)
    t.figures(0, armies=[origin])
    t.start("movement")
    march(t, 0, origin, target)


def stand_off(t):
    """Play out the battle with every unit on a front of its own, and no ability."""
    while t.state.battle and not t.game.is_over:
        seat = t.game.to_act[0]
        fronts = [a for a in t.menu(seat) if a.startswith("play-unit") and a.count(" ") == 1]
        t.play(seat, fronts[0] if fronts else "done")


def wounds(t):
    """The wounds of each unit in play, by side and unit."""
    return {(each.side, each.unit): each.wounds for each in t.state.battle.fighters}


def barbarians(t, strength):
    """Fix the strength of the next village's three defenders."""
    for deck in ("infantry", "mounted", "artillery"):
        t.fix(deck, f"{deck}-{strength}")


def terrain(t, corner):
    """The initials of the terrain of the tile with that top left square."""
    squares, left, top = t.game.view(None).squares, ord(corner[0]), int(corner[1:])
    rows = [[squares[f"{chr(left + c)}{top + r}"] for c in range(4)] for r in range(4)]
    return " ".join("".join(each.terrain[0].upper() for each in row) for row in rows)


def totals(t):
    """Return the last battle's winner, the attacker's total and the defender's."""
    won = logged(t, events.BattleWon)[-1]
    return won.seat, won.attack, won.defence


def moving(*techs, armies=(), scouts=()):
    """Begin Movement, with seat 0 having those techs and figures."""
    t = world()
    t.learn(0, *techs)
    t.figures(0, armies=armies, scouts=scouts)
    t.start("movement")
    return t


def village(face, attackers, strength, t=None):
    """Have seat 0 attack a village on b7, whose three barbarians have that strength."""
    t = t or world()
    t.marker("b7", f"village:{face}")
    barbarians(t, strength)
    assault(t, attackers, ["infantry-3"], "b6", "b7")
    return t


def managing(*techs, trade=0, civilization="red"):
    """Begin City Management, with seat 0 having those techs and that trade."""
    t = world(civilization, "blue")
    t.learn(0, *techs)
    t.set(0, trade=trade)
    t.start("city-management")
    return t


def three_seats():
    return world("red", "blue", "green")


def researching(trade, *techs, coins=0, t=None):
    """Begin Research, with seat 0 having that trade, those techs and so many coin tokens."""
    t = t or world()
    t.learn(0, *techs)
    tokens(t, 0, coins)
    t.set(0, trade=trade)
    t.start("research")
    return t
