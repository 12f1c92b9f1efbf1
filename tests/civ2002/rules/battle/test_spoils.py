import pytest

from civ_expansions.civ2002 import events
from tests.civ2002.rules.battle.battlefield import FOOT, PLANE, coalition, field, fight, totals
from tests.civ2002.table import Table


@pytest.mark.parametrize(
    ("dice", "settled", "left"), [((6, 1), True, []), ((3, 3), False, []), ((4, 3), True, [PLANE])]
)
def test_aircraft_die_with_the_last_army_bar_a_draw_at_their_settlement(dice, settled, left):
    t = field([FOOT], [FOOT, PLANE], dice=dice)
    if settled:
        t.settle(1, "gaul")
    fight(t)
    t.play(1, "decline")
    assert t.kinds(1) == left


def test_an_army_takes_an_unguarded_settlement_only_by_declaring_a_battle():
    t = field([FOOT], ["settler", PLANE])
    t.settle(1, "gaul", 3, "wine")
    t.set(1, improvements=("temple",), wonders=("colossus",))
    t.battles()
    assert t.sizes(1) == {"gaul": 3}
    t.play(0, "fight gaul")
    assert (t.sizes(0), t.sizes(1), t.kinds(1), totals(t)) == ({"gaul": 3}, {}, [], [])
    assert "wine" in [card.resource for card in t.query.city_cards(0)]
    assert (t.player(1).improvements, t.player(1).wonders) == (("temple",), ("colossus",))


def test_an_intercepted_settler_is_lost_with_no_duel():
    t = field([], [FOOT])
    t.put(0, "italia", "settler")
    t.turn("movement")
    t.play(0, "select 1", "go gaul")
    t.play(1, "accept")
    assert (t.kinds(0), t.kinds(1), totals(t)) == ([], [FOOT], [])


def test_when_both_sides_fall_the_settlement_and_the_settlers_stay():
    t = field([FOOT, "settler"], [FOOT, "settler"], dice=(4, 3))
    t.settle(1, "gaul")
    fight(t)
    assert (t.sizes(1), t.kinds(0), t.kinds(1)) == ({"gaul": 1}, ["settler"], ["settler"])


def test_a_settlement_whose_owner_stayed_out_does_not_change_hands():
    t = coalition([FOOT], [FOOT], [FOOT], dice=(6, 1), owner=2)
    t.play(2, "decline")
    assert (t.kinds(1), t.sizes(2)) == ([], {"gaul": 1})


@pytest.mark.parametrize(("losses", "taker"), [(1, 1), (2, 2)])
def test_the_commander_takes_the_settlement_only_with_an_army_left(losses, taker):
    dice = (6, 1) * losses + (1, 6)
    t = coalition([FOOT], [FOOT, FOOT], [FOOT, FOOT], [FOOT], dice=dice, owner=0)
    t.fix("commander", 1)
    t.play(2, "accept")
    t.play(3, "accept")
    t.play(1, *["commit 1 1", "commit 1 2"][:losses], "commit 3 1")
    assert t.sizes(taker) == {"gaul": 1}


def test_elimination_gives_the_conqueror_gold_and_wonders_and_frees_the_technologies():
    t = field([FOOT], [], [], homeless=[1])
    t.settle(1, "gaul")
    t.put(1, "nile", FOOT)
    t.know("bronze-working", owner=1)
    t.set(1, gold=33, wonders=("colossus",), improvements=("temple",))
    fight(t)
    loser = t.player(1)
    assert (loser.eliminated, loser.pieces, loser.improvements) == (True, (), ())
    assert (t.gold(), t.player(0).wonders, t.player(0).technologies) == (
        [33, 0, 0],
        ("colossus",),
        (),
    )
    t.phase("purchase")
    t.play(0, "recruit ancient-infantry", "pick-space gaul", "done")
    assert t.gold() == [23, 0, 0]
    assert t.state.first_player == 2


def test_a_mover_who_is_eliminated_has_no_more_battles_to_fight():
    t = Table(3, homeless=[0])
    t.settle(0, "gaul")
    t.put(0, "italia", *["settler"] * 3)
    regions = ["gaul", "germania", "balkans"]
    for region in regions:
        t.put(1, region, FOOT)
    t.turn("movement")
    for number, region in enumerate(regions, 1):
        t.play(0, f"select {number}", f"go {region}")
        t.play(1, "accept")
    t.play(0, "fight gaul")
    assert t.player(0).eliminated
    assert t.idle
    assert len(t.told(events.BattleBegan)) == 1
