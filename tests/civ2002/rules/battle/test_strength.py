from fractions import Fraction

import pytest

from civ_expansions.civ2002 import Duelist
from tests.civ2002.rules.battle.battlefield import (
    FOOT,
    GUN,
    HORSE,
    PLANE,
    coalition,
    field,
    fight,
    totals,
)
from tests.civ2002.table import Table, terms


@pytest.mark.parametrize(
    ("era", "number"), [("ancient", 1), ("medieval", 2), ("industrial", 3), ("modern", 4)]
)
def test_dice_and_superiority_go_by_the_units_own_era(era, number):
    t = field([f"{era}-cavalry"], [FOOT], dice=[1] * (number + 1), era="modern")
    fight(t)
    assert totals(t) == [number + number, 1]


@pytest.mark.parametrize(("better", "worse"), [(HORSE, FOOT), (FOOT, GUN), (GUN, HORSE)])
def test_cavalry_beats_infantry_beats_artillery_beats_cavalry(better, worse):
    query = Table().query
    assert terms(query.strength(0, better, Duelist(seat=1, kind=worse)).bonus)["superiority"] == 1
    assert "superiority" not in terms(query.strength(0, worse, Duelist(seat=1, kind=better)).bonus)


def test_engineering_makes_every_catapult_a_medieval_unit():
    t = Table()
    t.know("mathematics", "engineering", owner=1)
    strength = t.query.strength(0, GUN, Duelist(seat=1, kind=HORSE))
    assert (strength.dice, strength.bonus.total) == (2, 2)
    t.put(0, "gaul", GUN)
    t.turn("purchase")
    t.play(0, "sell 1")
    assert t.gold() == [2, 0]  # It still cost what a catapult costs.


def test_starting_infantry_gains_one_once_anyone_has_iron_working():
    t = Table()
    before = t.query.strength(0, FOOT, Duelist(seat=1, kind=FOOT))
    t.know("iron-working", owner=1)
    after = t.query.strength(0, FOOT, Duelist(seat=1, kind=FOOT))
    assert [(each.dice, each.bonus.total) for each in (before, after)] == [(1, 0), (1, 1)]


@pytest.mark.parametrize(("owner", "rolled"), [(0, [4, 3]), (1, [3, 4])])
def test_an_army_with_its_owners_settlement_adds_one_even_in_attack(owner, rolled):
    t = field([FOOT], [FOOT], dice=(3, 3))
    t.settle(owner, "gaul")
    fight(t)
    assert totals(t) == rolled


def test_the_manuals_duel_of_an_escorted_tank_against_a_cannon():
    dice = (4, 4, 3, 3, 3, 3, 5, 5, 4)
    t = field(["modern-cavalry", PLANE], ["industrial-artillery"], dice=dice, era="modern")
    t.know("mass-production", "flight", "advanced-flight", "metallurgy")
    t.settle(1, "gaul")
    fight(t)
    t.play(0, "commit 0 2")
    assert totals(t) == [20, 19]
    assert t.kinds(1) == []


def test_only_the_owners_armies_get_the_settlement_bonus():
    t = coalition([FOOT], [FOOT, FOOT], [FOOT], dice=(6, 3, 1, 3), owner=1)
    t.set(1, wonders=("great-wall",))
    t.play(2, "accept")
    t.play(1, "commit 2 1")
    assert totals(t) == [6, 3, 1, 5]


def test_duel_odds_are_exact():
    query = Table().query
    even = query.duel_odds(0, FOOT, Duelist(seat=1, kind=FOOT))
    assert (even.win, even.tie, even.loss) == (Fraction(15, 36), Fraction(6, 36), Fraction(15, 36))
    superior = query.duel_odds(0, HORSE, Duelist(seat=1, kind=FOOT))
    assert (superior.win, superior.tie) == (Fraction(21, 36), Fraction(5, 36))
    escorted = query.duel_odds(0, FOOT, Duelist(seat=1, kind=FOOT), escort=PLANE)
    assert (escorted.win, escorted.tie) == (Fraction(181, 216), Fraction(15, 216))
