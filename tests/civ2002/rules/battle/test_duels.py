import pytest
from msgspec.structs import replace

from civ_expansions.civ2002 import Piece, events
from tests.civ2002.rules.battle.battlefield import (
    FOOT,
    GUN,
    HORSE,
    PLANE,
    SHIP,
    coalition,
    field,
    fight,
    totals,
)
from tests.civ2002.table import Table


@pytest.mark.parametrize(
    ("dice", "left"), [((4, 3), [[FOOT], []]), ((3, 4), [[], [FOOT]]), ((4, 4), [[], []])]
)
def test_the_lower_roll_is_destroyed_and_a_tie_destroys_both(dice, left):
    t = field([FOOT], [FOOT], dice=dice)
    fight(t)
    assert [t.kinds(0), t.kinds(1)] == left


def test_duels_go_on_to_the_death_and_a_survivor_fights_again():
    t = field([FOOT], [FOOT, FOOT, FOOT], dice=(6, 1) * 3)
    fight(t)
    assert (t.kinds(0), t.kinds(1), len(totals(t))) == ([FOOT], [], 6)


def test_units_are_chosen_in_secret_and_shown_together():
    t = field([FOOT, HORSE], [FOOT, GUN])
    fight(t)
    assert t.game.to_act == (0, 1)
    other, before = t.game.copy(), (t.game.view(1), t.game.events(1))
    t.play(0, "commit 0 1")
    other.apply(0, other.parse_action("commit 0 2"))
    assert (t.game.view(1), t.game.events(1)) == (other.view(1), other.events(1)) == before
    t.play(1, "commit 1 2")
    assert [event.kind for event in t.told(events.UnitShown)][:2] == [FOOT, GUN]


def test_of_units_that_are_alike_only_one_is_offered():
    t = field([FOOT, FOOT, HORSE, "settler"], [FOOT])
    fight(t)
    assert t.menu(0) == ["commit 0 1", "commit 0 3"]
    assert t.refusal(0, "commit 0 2") == "alike"
    assert t.refusal(0, "commit 0 4") == t.refusal(0, "commit 1 1") == "not-in-this-battle"


def test_an_escort_dies_with_its_unit_and_one_held_back_does_not():
    t = field([FOOT, FOOT, FOOT, PLANE, PLANE], [FOOT], dice=(1, 1, 6, 1, 6, 6, 6, 1))
    fight(t)
    assert t.menu(0) == ["commit 0 4", "decline"]
    t.play(0, "commit 0 4")
    assert t.kinds(0) == [FOOT, FOOT, PLANE]
    t.play(0, "decline")
    t.play(0, "commit 0 5")
    assert (t.kinds(0), t.kinds(1)) == ([FOOT, PLANE], [])


def test_cargo_does_not_fight_and_sinks_with_its_fleet():
    t = field([SHIP], [SHIP, SHIP], space="north-sea", dice=[6] * 4 + [1] * 8 + [6] * 4)
    t.put(1, "north-sea", FOOT, "settler", PLANE, aboard=1)
    t.put(1, "north-sea", FOOT, aboard=2)
    fight(t, "north-sea")
    assert t.menu(1) == ["commit 1 1", "commit 1 2"]
    t.play(1, "commit 1 1", "decline")
    assert (t.kinds(0), t.kinds(1)) == ([], [SHIP, FOOT])


def test_the_oracle_works_only_if_its_holder_commands():
    t = coalition([FOOT, GUN], [FOOT, FOOT], [FOOT])
    t.set(2, wonders=("oracle",))
    t.play(2, "accept")
    assert t.game.to_act == (0, 1)


def test_units_that_would_sell_for_different_sums_are_not_alike():
    t = Table()
    catapult = Piece(number=1, kind="early-artillery", space="gaul")
    t.set(0, pieces=(catapult, replace(catapult, number=2), replace(catapult, number=3, cost=15)))
    t.put(1, "gaul", "ancient-infantry")
    t.battles()
    t.play(0, "fight gaul")
    assert t.menu(0) == ["commit 0 1", "commit 0 3"]
