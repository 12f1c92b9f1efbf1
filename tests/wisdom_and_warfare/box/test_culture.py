import pytest

from civcore import Pack
from civcore.civ2010 import events
from tests.wisdom_and_warfare.tables import covers

MIGRATIONS = [("migrants", 1, 2), ("colonists", 2, 4), ("immigrants", 3, 6)]
HORDE = "use culture-event:roaming-horde"


@covers("culture-event:barbarian-encampment")
def test_an_encampment_puts_a_face_down_village_on_empty_land_outside_all_outskirts(table):
    t = table(explored=False)
    t.reveal("e5", "neutral-26")  # water on f6, g6, f7 and g7
    t.marker("e6", "hut:iron")
    t.figures(1, scouts=["e7"])
    t.give(0, "culture-event:barbarian-encampment")
    t.play(0, "use culture-event:barbarian-encampment")
    assert {"e1", "e5", "h8", "d13"} <= t.picks()
    assert not {"f6", "e6", "e7", "g3", "g4", "a13", "a5"} & t.picks()
    t.play(0, "pick-square e5")
    village = t.game.view(0).markers[-1]
    assert (village.square, village.marker, village.face) == ("e5", "village", None)


def test_an_encampment_needs_a_village_in_the_supply(t):
    for face in t.state.decks["village"].pool:
        t.give(1, f"village:{face}")
    t.give(0, "culture-event:barbarian-encampment")
    assert t.refusal(0, "use culture-event:barbarian-encampment") == "no-effect"


@covers(*(f"culture-event:{card}" for card, _, _ in MIGRATIONS))
@pytest.mark.parametrize(("card", "policies", "steps"), MIGRATIONS)
def test_a_migration_switches_so_many_policies(table, card, policies, steps):
    t = table("france", "blue")
    t.city(0, "c5")
    t.city(0, "c9")
    t.give(0, f"culture-event:{card}")
    t.at("city-management")
    t.play(0, f"use culture-event:{card}")
    backs = ["urban-development", "patronage", "military-tradition"]
    for old in t.policies()[:policies]:
        t.play(0, f"drop-policy {old}")  # With four cards in use, it can only be turned over.
    assert (t.policies()[-policies:], t.question(0)) == (backs[:policies], "city-management")
    assert t[0].hand == ()


@pytest.mark.parametrize(("card", "policies", "steps"), MIGRATIONS)
def test_a_migration_shifts_one_figure_so_many_steps_and_it_may_still_move(
    t, card, policies, steps
):
    t.figures(0, armies=["a1"], scouts=["a1"])
    t.give(0, f"culture-event:{card}")
    t.at("movement")
    t.play(0, f"use culture-event:{card} 1", "pick-figure 0 1")
    assert {f"a{1 + steps}", "b2", "a2"} <= t.picks()
    assert not {f"a{2 + steps}", f"b{1 + steps}"} & t.picks()
    t.play(0, "pick-square a2")
    assert {"move a1 1", "move a2 0 1"} <= {*t.menu(0)}
    assert t[0].hand == ()


def test_a_shift_ends_on_an_empty_square_and_explores_or_attacks_nothing(t):
    t.figures(0, armies=["d8"], scouts=["d10"])
    t.figures(1, scouts=["d7"])
    t.marker("c8", "hut:iron")
    t.city_state("trade", "e8")
    t.give(0, "culture-event:migrants")
    t.at("movement")
    t.play(0, "use culture-event:migrants 1", "pick-figure 0 0")
    assert t.picks() == {"d9", "c9", "e9", "e7", "f8"}


@pytest.mark.parametrize(("techs", "more"), [((), set()), (("navigation",), {"e7"})])
def test_a_shift_keeps_to_revealed_squares_and_the_figures_rules_for_water(table, techs, more):
    t = table(explored=False)
    t.reveal("e5", "neutral-27")  # water on e6, g7 and h7
    t.learn(0, *techs)
    t.figures(0, armies=["e5"])
    t.give(0, "culture-event:migrants")
    t.at("movement")
    t.play(0, "use culture-event:migrants 1")
    assert t.picks() == {"e4", "e3", "f4", "f5", "g5", "f6", *more}


@pytest.mark.parametrize("use", ["use culture-event:migrants 1", HORDE])
def test_neither_a_shift_nor_a_horde_interrupts_a_move(t, use):
    t.marker("d10", "village:iron")
    t.figures(0, armies=["a1", "a3"])
    t.figures(1, armies=["d8"])
    t.give(0, use.split()[1])
    t.at("movement")
    t.play(0, "move a1 1", "go b1")
    assert use not in t.menu(0)
    t.play(0, "done")
    assert use in t.menu(0)
    t.at("movement", 1)
    t.play(1, "move d8 1", "go d7")
    assert use not in t.menu(0)


def loose_horde(t, *defending, village="d10"):
    """Seat 0 sets three barbarians of strength 1 and health 3, at rank 1, on seat 1."""
    t.marker(village, "village:iron")
    t.forces(0)
    t.forces(1, *defending)
    for kind in ("infantry", "mounted", "artillery"):
        t.fix(kind, f"{kind}-1")
    t.give(0, "culture-event:roaming-horde")
    t.at("movement")
    t.play(0, HORDE)


@covers("culture-event:roaming-horde")
def test_a_horde_strikes_an_opponents_army_or_city_within_four_steps_of_a_village(t):
    t.city(1, "f8")
    t.figures(0, armies=["d9"])
    t.figures(1, armies=["d6", "d5", "b7"], scouts=["c10"])
    loose_horde(t)
    assert t.picks() == {"d6", "f8"}


def test_a_printed_village_icon_counts_after_its_village_has_gone(table):
    t = table(explored=False)
    t.reveal("e5", "neutral-26")  # an icon on g5
    t.figures(1, armies=["e7", "e8", "h8"])
    t.give(0, "culture-event:roaming-horde")
    t.at("movement")
    t.play(0, HORDE)
    assert t.picks() == {"e7", "h8"}


def test_a_horde_is_three_units_of_rank_two_with_none_of_its_players_advantages(t):
    t.wonder("statue-of-zeus")
    t.learn(0, "replaceable-parts", "metalworking", "animal-husbandry")
    t.give(0, "resource:iron")
    t.figures(1, armies=["d8"], scouts=["d8"])
    t.set(1, trade=3)
    loose_horde(t)
    assert t.menu(0) == [f"play-unit {kind}-1" for kind in ("artillery", "infantry", "mounted")]
    t.fight()
    assert [each.strength for each in t.told(events.UnitPlayed)] == [2, 2, 2]
    assert (t.totals(), t.squares(1), t.loot()) == ((3 * 4, 0), [], [])


def test_a_city_defends_against_a_horde_with_its_usual_hand_bonus_and_walls(t):
    t.city(1, "d7")
    t.build("building:city-walls", "d7")
    loose_horde(t, *["infantry-2"] * 4, *["mounted-2"] * 3)
    drawn = [(each.seat, each.units, each.bonus) for each in t.told(events.ForcesDrawn)]
    assert (drawn, t.game.to_act) == ([(None, 3, 0), (1, 6, 6 + 4)], (0,))


def test_a_horde_that_wins_destroys_a_city_and_nobody_loots(t):
    t.city(1, "d7")
    t.build("building:library", "d6")
    t.set(1, trade=3)
    loose_horde(t)
    while t.question(0) == "battle-turn":
        t.play(0, t.menu(0)[0])
    t.play(1, "drop-policy rationalism")
    assert (len(t.state.cities), t.pieces(1), t.loot()) == (2, {}, [])


def test_a_capital_that_loses_to_a_horde_loses_only_its_dead(table):
    """Three barbarians of rank 2 have 12 health at most, so this capital has no defence."""
    text = 'game = "civ2010"\ncity-kind = [{ id = "capital", effects = [] }]'
    t = table(packs=[Pack("open-city.toml", text)])
    t.build("building:library", "a13")
    loose_horde(t, "infantry-3", village="d13")
    t.play(0, "play-unit artillery-1 0")
    t.fight()
    assert (t.totals(), t.game.is_over, t.loot()) == ((12, 0), False, [])
    assert (t[1].forces, t.pieces(1)) == ((), {"a13": "building:library"})


def test_beating_a_horde_gives_no_reward_but_sets_off_the_aztecs(table):
    t = table("red", "aztecs")
    t.set(0, trade=3)
    t.figures(1, armies=["d8"])
    loose_horde(t, "aircraft-5", "aircraft-5")
    t.play(1, "play-unit aircraft-5")
    t.play(0, "play-unit infantry-1 0")
    t.fight()
    assert (t.squares(1), t.loot(), t[1].markers, [*t.markers()]) == (["d8"], [], (), ["d10"])
    assert (t[1].culture, t[1].trade) == (1, 3)


def test_a_horde_is_aimed_at_its_victim_who_may_cancel_it(t):
    t.figures(1, armies=["d8"])
    t.give(1, "culture-event:bread-and-circuses")
    loose_horde(t)
    t.play(1, "use culture-event:bread-and-circuses")
    t.pass_windows()
    assert (t.told(events.BattleBegan), t[0].hand) == ([], ())


@covers("culture-event:supply-drop")
def test_a_supply_drop_gives_seven_trade_and_is_then_spent(t):
    t.give(0, "culture-event:supply-drop")
    t.play(0, "use culture-event:supply-drop")
    assert (t[0].trade, t[0].hand) == (7, ())


def test_a_supply_drop_gives_another_action_to_one_city_but_never_the_capital(t):
    t.give(0, "culture-event:supply-drop")
    t.at("city-management")
    assert t.refusal(0, "use culture-event:supply-drop 1") == "no-effect"
    t.city(0, "c5")
    t.city(0, "c9")
    t.at("city-management")
    t.play(0, "use culture-event:supply-drop 1")
    assert t.menu(0) == ["pick-city 1", "pick-city 2"]
    t.play(0, "pick-city 2", "devote-to-arts 1", "devote-to-arts 2", "devote-to-arts 2")
    assert (t[0].trade, t[0].culture) == (0, 3)
    assert [t.refusal(0, f"devote-to-arts {city}") for city in (1, 2)] == ["city-acted"] * 2
