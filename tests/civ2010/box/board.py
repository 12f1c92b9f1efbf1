"""The position that the component tests share, and the mark that the catalogue test reads.

Two civilizations with no ability, tech or figure. Seat 0's capital is on f3, seat 1's on c14:
each has 5 production and 3 trade. The two tiles left blank are unexplored.

::

        a   b   c   d   e   f   g   h
     1                  Fw  W   D   W
     2                  F   Mn  D   D
     3                  W   0   Ms  F
     4                  G   W   M   Mi
     5  D   M   M   D   M   D   G   G
     6  D   M   D   G   D   M   G*  F
     7  Dn  D   G   W   Dn  G   F   F
     8  D   D   G   F   D   D   D   D
     9  D   G   W   W   Mi  M   G   W
    10  D   G   F   Fw  D   M   F   G
    11  M$  D   G   F   D   M   M   F*
    12  M   M   G   G   D   M   M   M
    13  Ws  G   W   W
    14  G   M   1   W
    15  F   M   Mi  F
    16  M$  M   D   Gw
"""

from copy import copy
from functools import cache

import pytest

from civcore import Pack
from civcore.testing.civ2010 import Table

OWN_SQUARE = {"forest": "e2", "mountain": "f2", "desert": "g2", "water": "e3", "grassland": "e4"}
"""A square of each terrain in the outskirts of seat 0's capital."""

_NO_ABILITIES = Pack(
    "no abilities",
    'game = "civ2010"\n'
    'civilization = [{id = "america", effects = []}, {id = "germany", effects = []}]',
)


def covers(*refs):
    """Mark a test as checking the outcome of those components' effects or figures."""

    def mark(test):
        test.covers = (*getattr(test, "covers", ()), *refs)
        return test

    return mark


def each(kind, names, rows):
    """Run a test for each row, which covers the component whose id it begins with."""
    ids = [row if isinstance(row, str) else row[0] for row in rows]
    parametrize = pytest.mark.parametrize(names, rows)
    return lambda test: covers(*(f"{kind}:{id}" for id in ids))(parametrize(test))


def explore(table):
    """Lay the four middle tiles, with no markers."""
    for square, tile in {"a5": "10", "e5": "12", "a9": "04", "e9": "11"}.items():
        table.reveal(square, f"neutral-{tile}")
    return table


@cache
def _bare():
    table = explore(Table("america", "germany", packs=[_NO_ABILITIES]))
    for seat in (0, 1):
        table.set(seat, pyramid=((), (), (), (), ()), figures=(), trade=0)
    return table


def board(*techs):
    """A fresh copy of the position, with seat 0 knowing those techs."""
    table = copy(_bare())
    table.game = table.game.copy()
    table.learn(0, *techs)
    return table


def go(table, phase, seat=0):
    """Begin a phase, and pass until a seat has its go."""
    turn = table.state.round
    table.start(phase)
    table.pass_until(seat, phase.replace("trade", "trading"))
    assert table.state.round == turn


def answer(table, seat, *actions):
    """Take actions, skipping any that ends in ``?`` and is not in the menu."""
    for action in actions:
        if not action.endswith("?") or action[:-1] in table.menu(seat):
            table.play(seat, action.removesuffix("?"))


def pieces(table, seat):
    """What stands in a seat's cities, by square."""
    return {p.square: p.item for c in table.state.cities if c.seat == seat for p in c.pieces}


def figures(table, seat):
    """A seat's figures, as sorted (kind, square) pairs."""
    return sorted((f.kind, f.square) for f in table.state.players[seat].figures)


def hand(table, seat):
    """The faces of a seat's culture events."""
    return sorted(card.face for card in table.state.players[seat].hand)


def production(table, seat=0, city=0):
    """What a city has for its next production action."""
    return table.query.city_yield(seat, city).production.total


def limit(table, name):
    """One of seat 0's limits."""
    return table.query.limit(0, name).total


def attack(table, attackers, defenders):
    """Have seat 0's army attack seat 1's on f8, with those standing forces."""
    table.forces(0, *attackers)
    table.forces(1, *defenders)
    table.figures(0, armies=["f7"])
    table.figures(1, armies=["f8"])
    go(table, "movement")
    table.play(0, "move f7 1", "go f8")


def fighters(table, side):
    """A side's units in play, as (strength, wounds) by front."""
    played = table.game.view(None).battle.sides[side].fighters
    return {each.front: (each.strength, each.wounds) for each in played}


def fight(table):
    """Play out the battle, each unit opening a front and nobody using an ability."""
    while table.state.battle:
        seat = table.game.to_act[0]
        menu = table.menu(seat)
        table.play(seat, "done" if "done" in menu else menu[0])


def raid_village(table, face):
    """Have seat 0's army beat the weakest barbarians, in a village on f8 with that face."""
    table.marker("f8", f"village:{face}")
    table.forces(0, "infantry-3", "mounted-3", "artillery-3")
    table.figures(0, armies=["f7"])
    for deck in ("infantry", "mounted", "artillery"):
        table.fix(deck, f"{deck}-1")
    go(table, "movement")
    table.play(0, "move f7 1", "go f8")
    fight(table)


def spendable(table):
    """The resources that seat 0 can pay for, found by the abilities that it is offered."""
    techs = {"construction": "wheat", "steam-power": "silk", "currency": "incense"}
    techs |= {"atomic-theory": "uranium", "communism": "spy", "mathematics": "iron"}
    table.learn(0, *techs)
    table.next_turn()
    table.forces(1, "mounted-3")
    table.figures(0, armies=["f7"])
    table.figures(1, armies=["f8"])
    go(table, "city-management")
    offered = table.menu(0)
    go(table, "movement")
    offered += table.menu(0)
    table.play(0, "move f7 1", "go f8")
    offered += table.menu(0)
    return {resource for tech, resource in techs.items() if f"use tech:{tech}" in offered}


def seen(table, event):
    """The public events of that class so far."""
    return [each for each in table.game.events(None) if isinstance(each, event)]
