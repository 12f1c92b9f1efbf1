import pytest

from civcore.civ2010 import events
from tests.wisdom_and_warfare.tables import covers

KINDS = ("trade", "culture", "coin", "military", "resource")


def figures_of(t, seat=0):
    """A capital's production, trade and culture, then its owner's coins and combat bonus."""
    capital = t.query.city_yield(seat, 0)
    own = (capital.production.total, t.query.trade_income(seat).total, capital.culture.total)
    return (*own, t[seat].coins, t.query.combat_bonus(seat).total)


PLAIN = (4, 3, 1, 0, 0)


def gains(t, seat=0):
    return tuple(now - before for now, before in zip(figures_of(t, seat), PLAIN, strict=True))


def defeat_village(t, face):
    t.marker("d8", face)
    t.forces(0, "aircraft-5", "aircraft-5")
    t.enter()
    t.fight()


@covers(*(f"city-state:city-state-{kind}" for kind in KINDS))
@pytest.mark.parametrize("figure", ["armies", "scouts"])
@pytest.mark.parametrize(
    ("kind", "icons"),
    [
        ("trade", (0, 3, 0, 0, 0)),
        ("culture", (0, 0, 3, 0, 0)),
        ("coin", (1, 0, 0, 1, 0)),
        ("military", (0, 0, 1, 0, 2)),
        ("resource", (1, 1, 0, 0, 0)),
    ],
)
def test_a_city_state_serves_whoever_has_a_figure_on_it(t, kind, icons, figure):
    t.city_state(kind)
    assert (gains(t, 0), gains(t, 1)) == ((0,) * 5, (0,) * 5)
    t.figures(1, **{figure: ["d8"]})
    assert (gains(t, 0), gains(t, 1)) == ((0,) * 5, icons)


def test_the_pile_has_the_five_markers_face_down(t):
    assert sorted(t.state.decks["city-state"].pool) == sorted(f"city-state-{k}" for k in KINDS)
    assert t.markers() == {}


@covers("hut:city-state", "marker:hut")
def test_a_hut_turns_out_to_be_a_city_state_which_its_finder_controls_at_once(t):
    t.marker("d8", "hut:city-state")
    t.fix("city-state", "city-state-coin")
    t.enter()
    assert (t.markers(), t[0].coins) == ({"d8": "city-state-coin"}, 1)
    assert (t[0].markers, t.discards("hut")) == ((), ("city-state",))


@covers("village:city-state", "marker:village")
def test_a_village_turns_out_to_be_a_city_state(t):
    t.fix("city-state", "city-state-trade")
    defeat_village(t, "village:city-state")
    assert (t.markers(), gains(t)[1]) == ({"d8": "city-state-trade"}, 3)


def test_china_and_rome_keep_their_rewards_for_finding_one(table):
    china, rome = table("china", "blue"), table("rome", "blue")
    china.marker("d8", "hut:city-state")
    china.enter()
    defeat_village(rome, "village:city-state")
    assert (china[0].culture, rome[0].culture_space) == (3, 1)
    assert [*china.markers()] == [*rome.markers()] == ["d8"]


def test_with_the_pile_empty_the_marker_gives_nothing(t):
    for kind, square in zip(KINDS, ("a1", "b1", "c1", "a2", "b2"), strict=True):
        t.city_state(kind, square)
    t.marker("d8", "hut:city-state")
    t.enter()
    assert ("d8" in t.markers(), t[0].markers, t[0].culture) == (False, (), 0)


def test_left_alone_it_stays_and_serves_nobody(t):
    t.city_state("trade")
    t.enter("d9", "d8")
    assert (t.markers(), gains(t)) == ({"d8": "city-state-trade"}, (0,) * 5)


def test_it_ends_no_move_and_a_lone_scout_may_enter(t):
    t.city_state("trade")
    assert {"d8", "d9"} <= {*t.query.reach(0, "d7", 0, 1)}


def test_it_serves_the_capital_and_not_a_nearer_city(t):
    t.city(0, "c5")
    t.city_state("coin")
    t.figures(0, armies=["d8"])
    assert (t.production(city=0), t.production(city=1)) == (5, 1)


def test_only_the_capital_places_figures_on_it_within_the_stacking_limit(t):
    t.city(0, "c5")
    t.city_state("trade")
    t.city_state("culture", "d10")
    t.city_state("military", "f10")
    t.figures(0, armies=["d8", "d10", "d10"])
    t.set(0, trade=9)
    t.at("city-management")
    t.play(0, "produce 1 figure:army yes")
    assert "d8" not in t.picks()
    t.play(0, "pick-square c6", "produce 0 figure:army")
    assert t.picks() & {"d8", "d10", "f10"} == {"d8"}
    t.play(0, "pick-square d8")
    assert t.squares().count("d8") == 2


@pytest.mark.parametrize(("kind", "bonus"), [("trade", 4), ("military", 4 + 2)])
def test_armies_attacked_on_it_have_four_on_top_of_their_usual_bonuses(t, kind, bonus):
    t.city_state(kind)
    t.build("building:barracks", "a13")
    t.clash(["infantry-1", "infantry-2"], ["mounted-1", "mounted-2", "mounted-3", "artillery-1"])
    drawn = [(each.units, each.bonus) for each in t.told(events.ForcesDrawn)]
    assert drawn == [(2, 0), (3, 2 + bonus)]


def test_an_attacker_who_wins_has_one_loot_and_the_city_state(t):
    t.city_state("coin")
    t.clash(["aircraft-5"], [])
    assert (t.totals(), t.loot(), t[0].coins, t[1].coins) == ((7, 4), [1], 1, 0)


def test_the_defender_keeps_it_until_the_battle_is_lost(t):
    """Computers lets five coins hold a third card, which a moment without the fifth would cost."""
    t.city_state("coin")
    t.figures(1, armies=["d8"])
    t.learn(1, "computers")
    t.coins(1, 3)
    t.give(1, *["culture-event:we-love-the-despot-day"] * 3)
    t.clash(["infantry-1"], ["aircraft-5"])
    t.pass_windows()
    assert (t.question(1) == "discard-excess", t[1].coins) == (False, 5)
    t.fight()
    assert (t[1].coins, len(t[1].hand)) == (5, 3)


def test_scouts_alone_on_it_die_without_a_battle(t):
    t.city_state("trade")
    t.figures(1, scouts=["d8"])
    t.enter()
    assert (t.squares(1), t.told(events.BattleBegan), gains(t)[1]) == ([], [], 3)


@pytest.mark.parametrize("site", ["d7", "c7"])
def test_no_city_is_founded_next_to_one_even_diagonally(t, site):
    t.city_state("trade")
    t.figures(0, scouts=[site])
    assert t.refusal(0, f"found-city {site}") == "site-by-marker"


def test_founding_on_one_pays_three_culture_and_takes_it_out_of_the_game(t):
    t.city_state("trade")
    t.figures(0, scouts=["d8"])
    assert "d8" in t.query.city_sites(0)
    t.play(0, "found-city d8", "adopt-policy pacifism")
    assert (t.markers(), t[0].culture, gains(t)[1]) == ({}, 3, 0)
    with t.arrange() as g:
        drawn = {g.draw("city-state") for _ in KINDS}
        assert drawn == {None, *(f"city-state-{kind}" for kind in KINDS[1:])}
        for each in drawn - {None}:
            g.put_back("city-state", each)


def test_founding_on_one_must_meet_every_other_condition(t):
    t.city_state("trade")
    t.city_state("coin", "f5")
    t.figures(0, scouts=["d8", "f5"])
    t.figures(1, armies=["d9"])
    assert t.refusal(0, "found-city f5") == "site-too-close"
    assert t.refusal(0, "found-city d8") == "site-by-enemy"
    t.figures(1)
    t.marker("c9", "hut:iron")
    assert t.refusal(0, "found-city d8") == "site-by-marker"


def test_it_hides_what_is_printed_and_a_scout_does_not_also_gather_it(table):
    t = table(explored=False)
    t.reveal("e5", "neutral-25")
    t.city_state("trade", "h5")  # a mountain with a coin
    t.figures(0, scouts=["h5"])
    assert t.refusal(0, "send-square h5 0") == "city-state-not-sent"
    assert gains(t) == (0, 3, 0, 0, 0)


def test_it_leaves_the_terrain_for_movement(table):
    t = table(explored=False)
    t.reveal("e5", "neutral-25")
    t.city_state("trade", "g5")  # water
    assert "g5" not in t.query.reach(0, "f5", 1)


def test_one_in_a_citys_outskirts_serves_only_its_controllers_capital(t):
    t.city_state("trade", "f2")  # the forest
    assert gains(t) == (-2, 0, 0, 0, 0)
    t.figures(1, armies=["f2"])
    assert (gains(t, 0), gains(t, 1)) == ((-2, 0, 0, 0, 0), (0, 3, 0, 0, 0))


def test_nothing_is_built_on_it(t):
    t.city_state("trade")
    t.city_state("coin", "h4")
    t.figures(0, armies=["d8", "h4"])
    t.learn(0, "pottery")
    t.at("city-management")
    t.play(0, "produce 0 building:granary")
    assert t.picks() == {"f3", "g4"}


@pytest.mark.parametrize("card", ["drought", "barbarian-encampment"])
def test_it_is_not_empty_and_no_card_changes_its_terrain(t, card):
    t.city_state("trade")
    t.give(0, f"culture-event:{card}")
    t.play(0, f"use culture-event:{card}")
    assert t.picks() & {"d8", "d9"} == {"d9"}


def test_a_nuclear_strike_spares_its_victims_city_states(t):
    t.city(1, "c5")
    t.city_state("trade")
    t.figures(1, armies=["d8"])
    t.learn(0, "atomic-theory")
    t.give(0, "village:uranium")
    t.at("movement")
    t.play(0, "use tech:atomic-theory 1", "pick-token village:uranium")
    assert (len(t.told(events.CityDestroyed)), t.squares(1), gains(t, 1)[1]) == (1, ["d8"], 3)


def test_the_wild_icon_is_harvested_as_any_resource_that_the_market_has(t):
    t.city(0, "c5")
    t.city_state("resource")
    t.figures(0, scouts=["d8"])
    t.give(1, "resource:wheat", "resource:wheat")
    t.at("city-management")
    harvests = {action for action in t.menu(0) if action.startswith("harvest")}
    assert harvests == {"harvest 0 incense", "harvest 0 iron", "harvest 0 silk"}
    t.play(0, "harvest 0 silk")
    assert t[0].resources == ("silk",)
