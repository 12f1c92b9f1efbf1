from fractions import Fraction

import pytest

from civ_expansions.civ2002 import Duelist, events
from tests.civ2002.table import Table, terms

FOOT, HORSE, GUN = "ancient-infantry", "ancient-cavalry", "early-artillery"
GALLEY, SHIP, PLANE = "ancient-fleet", "modern-fleet", "modern-aircraft"


def field(*armies, space="gaul", dice=(), **options):
    """One list of piece types for each seat, all in one space."""
    t = Table(max(2, len(armies)), **options)
    for seat, kinds in enumerate(armies):
        t.put(seat, space, *kinds)
    t.fix("duel", *dice)
    return t


def fight(t, space="gaul"):
    t.battles()
    t.play(0, f"fight {space}")


def totals(t):
    return [event.total for event in t.told(events.DiceRolled)]


@pytest.mark.parametrize(
    ("dice", "left"), [((4, 3), [[FOOT], []]), ((3, 4), [[], [FOOT]]), ((4, 4), [[], []])]
)
def test_the_lower_roll_is_destroyed_and_a_tie_destroys_both(dice, left):
    t = field([FOOT], [FOOT], dice=dice)
    fight(t)
    assert [t.kinds(0), t.kinds(1)] == left


def test_the_mover_may_share_a_space_in_peace():
    t = field([FOOT], [FOOT])
    t.battles()
    t.play(0, "done")
    assert t.kinds(0) == t.kinds(1) == [FOOT]


def test_duels_go_on_to_the_death_and_a_survivor_fights_again():
    t = field([FOOT], [FOOT, FOOT, FOOT], dice=(6, 1) * 3)
    fight(t)
    assert (t.kinds(0), t.kinds(1), len(totals(t))) == ([FOOT], [], 6)


def test_each_players_battles_follow_their_own_movement():
    t = field([FOOT], [FOOT])
    t.phase("movement")
    asked = []
    while t.state.phase == "movement":
        seat = t.game.to_act[0]
        asked.append((seat, t.question(seat)))
        t.play(seat, "done")
    assert asked == [(0, "moving"), (0, "attacking"), (1, "moving"), (1, "attacking")]


def test_r4_units_are_chosen_in_secret_and_shown_together():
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


@pytest.mark.parametrize(
    ("era", "number"), [("ancient", 1), ("medieval", 2), ("industrial", 3), ("modern", 4)]
)
def test_d1_dice_and_superiority_go_by_the_units_own_era(era, number):
    t = field([f"{era}-cavalry"], [FOOT], dice=[1] * (number + 1), era="modern")
    fight(t)
    assert totals(t) == [number + number, 1]


@pytest.mark.parametrize(("better", "worse"), [(HORSE, FOOT), (FOOT, GUN), (GUN, HORSE)])
def test_r19_cavalry_beats_infantry_beats_artillery_beats_cavalry(better, worse):
    query = Table().query
    assert terms(query.strength(0, better, Duelist(seat=1, kind=worse)).bonus)["superiority"] == 1
    assert "superiority" not in terms(query.strength(0, worse, Duelist(seat=1, kind=better)).bonus)


def test_r19_engineering_makes_every_catapult_a_medieval_unit():
    t = Table()
    t.know("mathematics", "engineering", owner=1)
    strength = t.query.strength(0, GUN, Duelist(seat=1, kind=HORSE))
    assert (strength.dice, strength.bonus.total) == (2, 2)
    t.put(0, "gaul", GUN)
    t.turn("purchase")
    t.play(0, "sell 1")
    assert t.gold() == [3, 0]


def test_r3_starting_infantry_gains_one_once_anyone_has_iron_working():
    t = Table()
    before = t.query.strength(0, FOOT, Duelist(seat=1, kind=FOOT))
    t.know("iron-working", owner=1)
    after = t.query.strength(0, FOOT, Duelist(seat=1, kind=FOOT))
    assert [(each.dice, each.bonus.total) for each in (before, after)] == [(1, 0), (1, 1)]


@pytest.mark.parametrize(("owner", "rolled"), [(0, [4, 3]), (1, [3, 4])])
def test_d6_an_army_with_its_owners_settlement_adds_one_even_in_attack(owner, rolled):
    t = field([FOOT], [FOOT], dice=(3, 3))
    t.settle(owner, "gaul")
    fight(t)
    assert totals(t) == rolled


def test_worked_duel_of_an_escorted_tank_against_a_cannon():
    dice = (4, 4, 3, 3, 3, 3, 5, 5, 4)
    t = field(["modern-cavalry", PLANE], ["industrial-artillery"], dice=dice, era="modern")
    t.know("mass-production", "flight", "advanced-flight", "metallurgy")
    t.settle(1, "gaul")
    fight(t)
    t.play(0, "commit 0 2")
    assert totals(t) == [20, 19]
    assert t.kinds(1) == []


def test_r20_an_escort_dies_with_its_unit_and_one_held_back_does_not():
    t = field([FOOT, FOOT, FOOT, PLANE, PLANE], [FOOT], dice=(1, 1, 6, 1, 6, 6, 6, 1))
    fight(t)
    assert t.menu(0) == ["commit 0 4", "decline"]
    t.play(0, "commit 0 4")
    assert t.kinds(0) == [FOOT, FOOT, PLANE]
    t.play(0, "decline")
    t.play(0, "commit 0 5")
    assert (t.kinds(0), t.kinds(1)) == ([FOOT, PLANE], [])


@pytest.mark.parametrize(
    ("dice", "settled", "left"), [((6, 1), True, []), ((3, 3), False, []), ((4, 3), True, [PLANE])]
)
def test_r20_aircraft_die_with_the_last_army_bar_a_draw_at_their_settlement(dice, settled, left):
    t = field([FOOT], [FOOT, PLANE], dice=dice)
    if settled:
        t.settle(1, "gaul")
    fight(t)
    t.play(1, "decline")
    assert t.kinds(1) == left


def test_cargo_does_not_fight_and_sinks_with_its_fleet():
    t = field([SHIP], [SHIP, SHIP], space="north-sea", dice=[6] * 4 + [1] * 8 + [6] * 4)
    t.put(1, "north-sea", FOOT, "settler", PLANE, aboard=1)
    t.put(1, "north-sea", FOOT, aboard=2)
    fight(t, "north-sea")
    assert t.menu(1) == ["commit 1 1", "commit 1 2"]
    t.play(1, "commit 1 1", "decline")
    assert (t.kinds(0), t.kinds(1)) == ([], [SHIP, FOOT])


def test_armies_and_fleets_never_fight_each_other():
    t = field([FOOT], [])
    t.put(0, "nile", FOOT)
    t.put(1, "nile", FOOT)
    t.put(1, "north-sea", GALLEY)
    t.battles()
    assert t.menu(0) == ["done", "fight nile"]
    assert (t.refusal(0, "fight north-sea"), t.refusal(0, "fight gaul")) == (
        "no-fighter",
        "no-enemy",
    )


def test_r15_an_army_takes_an_unguarded_settlement_only_by_declaring_a_battle():
    t = field([FOOT], ["settler", PLANE])
    t.settle(1, "gaul", 3, "wine")
    t.set(1, improvements=("temple",), wonders=("colossus",))
    t.battles()
    assert t.sizes(1) == {"gaul": 3}
    t.play(0, "fight gaul")
    assert (t.sizes(0), t.sizes(1), t.kinds(1), totals(t)) == ({"gaul": 3}, {}, [], [])
    assert "wine" in [card.resource for card in t.query.city_cards(0)]
    assert (t.player(1).improvements, t.player(1).wonders) == (("temple",), ("colossus",))


def test_r15_an_intercepted_settler_is_lost_with_no_duel():
    t = field([], [FOOT])
    t.put(0, "italia", "settler")
    t.turn("movement")
    t.play(0, "select 1", "go gaul")
    t.play(1, "accept")
    assert (t.kinds(0), t.kinds(1), totals(t)) == ([], [FOOT], [])


def test_r16_when_both_sides_fall_the_settlement_and_the_settlers_stay():
    t = field([FOOT, "settler"], [FOOT, "settler"], dice=(4, 3))
    t.settle(1, "gaul")
    fight(t)
    assert (t.sizes(1), t.kinds(0), t.kinds(1)) == ({"gaul": 1}, ["settler"], ["settler"])


def test_r14_the_mover_orders_the_battles_and_fights_once_in_a_space():
    t = field([FOOT], ["settler"], ["settler"])
    t.put(0, "nile", FOOT)
    t.put(1, "nile", "settler")
    t.battles()
    assert t.menu(0) == ["done", "fight gaul", "fight nile"]
    t.play(0, "fight gaul")
    assert t.refusal(0, "done") == "nobody-named"
    t.play(0, "pick-seat 1", "done")
    assert t.refusal(0, "fight gaul") == "already-fought"
    assert t.kinds(2) == ["settler"]


def coalition(*armies, dice=(), owner=None):
    """Seat 0 attacks seat 1, and everyone else joins in."""
    t = field(*armies, dice=dice)
    if owner is not None:
        t.settle(owner, "gaul")
    fight(t)
    t.play(0, "pick-seat 1", "done")
    return t


def test_d7_others_may_join_or_stay_out_and_the_largest_contingent_commands():
    t = coalition([FOOT], [FOOT], [HORSE, HORSE], [GUN], dice=(1, 6))
    t.play(2, "accept")
    t.play(3, "decline")
    assert t.game.to_act == (2,)
    assert t.menu(2) == ["commit 1 1", "commit 2 1"]


@pytest.mark.parametrize("commander", [1, 2])
def test_d7_a_die_breaks_a_tie_for_command(commander):
    t = coalition([FOOT], [FOOT], [HORSE])
    t.fix("commander", commander)
    t.play(2, "accept")
    assert t.game.to_act == (commander,)


def test_r17_a_settlement_whose_owner_stayed_out_does_not_change_hands():
    t = coalition([FOOT], [FOOT], [FOOT], dice=(6, 1), owner=2)
    t.play(2, "decline")
    assert (t.kinds(1), t.sizes(2)) == ([], {"gaul": 1})


@pytest.mark.parametrize(("losses", "taker"), [(1, 1), (2, 2)])
def test_r17_the_commander_takes_the_settlement_only_with_an_army_left(losses, taker):
    dice = (6, 1) * losses + (1, 6)
    t = coalition([FOOT], [FOOT, FOOT], [FOOT, FOOT], [FOOT], dice=dice, owner=0)
    t.fix("commander", 1)
    t.play(2, "accept")
    t.play(3, "accept")
    t.play(1, *["commit 1 1", "commit 1 2"][:losses], "commit 3 1")
    assert t.sizes(taker) == {"gaul": 1}


def test_r18_only_the_owners_armies_get_the_settlement_bonus():
    t = coalition([FOOT], [FOOT, FOOT], [FOOT], dice=(6, 3, 1, 3), owner=1)
    t.set(1, wonders=("great-wall",))
    t.play(2, "accept")
    t.play(1, "commit 2 1")
    assert totals(t) == [6, 3, 1, 5]


def test_r18_the_oracle_works_only_if_its_holder_commands():
    t = coalition([FOOT, GUN], [FOOT, FOOT], [FOOT])
    t.set(2, wonders=("oracle",))
    t.play(2, "accept")
    assert t.game.to_act == (0, 1)


def test_r23_elimination_gives_the_conqueror_gold_and_wonders_and_frees_the_technologies():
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


def test_duel_odds_are_exact():
    query = Table().query
    even = query.duel_odds(0, FOOT, Duelist(seat=1, kind=FOOT))
    assert (even.win, even.tie, even.loss) == (Fraction(15, 36), Fraction(6, 36), Fraction(15, 36))
    superior = query.duel_odds(0, HORSE, Duelist(seat=1, kind=FOOT))
    assert (superior.win, superior.tie) == (Fraction(21, 36), Fraction(5, 36))
    escorted = query.duel_odds(0, FOOT, Duelist(seat=1, kind=FOOT), escort=PLANE)
    assert (escorted.win, escorted.tie) == (Fraction(181, 216), Fraction(15, 216))


def test_r23_a_mover_who_is_eliminated_has_no_more_battles_to_fight():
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
