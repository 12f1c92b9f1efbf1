import pytest

from civcore.civ2010 import events
from tests.wisdom_and_warfare.tables import covers


@pytest.mark.parametrize(
    ("civilization", "leader", "tech", "government", "extra_units"),
    [
        ("aztecs", "Montezuma", "irrigation", "despotism", {}),
        ("england", "Elizabeth", "navy", "despotism", {}),
        ("france", "Napoleon", "pottery", "despotism", {}),
        ("japan", "Tokugawa Ieyasu", "chivalry", "feudalism", {}),
        ("mongols", "Genghis Khan", "horseback-riding", "despotism", {"mounted": 3}),
        ("zulu", "Shaka", "animal-husbandry", "despotism", {"artillery": 3}),
    ],
)
def test_how_each_starts(table, civilization, leader, tech, government, extra_units):
    t = table(civilization, "blue")
    assert t.rules.civilizations[civilization].leader == leader
    assert (t[0].pyramid[0], t[0].government) == ((f"tech:{tech}",), government)
    assert t[0].units == {"infantry": 1, "mounted": 1, "artillery": 1} | extra_units
    assert t.state.tiles[0].tile == f"home-{civilization}"
    assert len(t.policies()) == (2 if civilization == "france" else 1)
    assert t[0].ranks["mounted"] == (2 if civilization == "japan" else 1)
    assert t.limit("travel-speed") == (3 if civilization == "mongols" else 2)


@covers("civilization:aztecs")
@pytest.mark.parametrize(("aztecs", "trade"), [(1, 3), (0, 0)], ids=["winning", "losing"])
def test_the_aztecs_gain_culture_for_the_dead_of_both_sides_and_trade_by_winning(
    table, aztecs, trade
):
    t = table(*(("red", "aztecs") if aztecs else ("aztecs", "blue")))
    t.clash(["infantry-3"], ["infantry-3"])
    t.play(0, "play-unit infantry-3 0")
    assert (t[aztecs].culture, t[aztecs].trade, t[1 - aztecs].culture) == (2, trade, 0)


def test_the_aztecs_count_each_battle_afresh_and_barbarians_too(table):
    t = table("aztecs", "blue")
    t.clash(["aircraft-5"], ["infantry-3"])
    t.play(0, "play-unit aircraft-5 0")
    t.marker("d10", "village:iron")
    for kind in ("infantry", "mounted", "artillery"):
        t.fix(kind, f"{kind}-3")
    t.enter("d10", "d9")
    t.play(1, "play-unit infantry-3")
    t.play(0, "play-unit aircraft-5 0")
    t.fight()
    assert (t[0].culture, t[0].trade) == (1 + 1, 3 + 3)


def test_the_aztecs_count_a_unit_that_is_rescued(table):
    t = table("aztecs", "china")
    t.clash(["aircraft-5"], ["infantry-3"])
    t.play(0, "play-unit aircraft-5 0")
    t.play(1, "use civilization:china")
    assert (t[0].culture, t[1].forces) == (1, ("infantry-3",))


def test_the_aztecs_gain_nothing_from_killing_lone_scouts(table):
    t = table("aztecs", "blue")
    t.figures(1, scouts=["d8"])
    t.enter()
    assert (t.squares(1), t[0].culture, t[0].trade) == ([], 0, 0)


def test_the_aztecs_gain_nothing_from_the_barbarians_that_they_play(table):
    t = table("red", "aztecs")
    t.marker("d8", "village:iron")
    t.forces(0, "infantry-3")
    t.fix("artillery", "artillery-1")
    t.enter()
    t.play(1, "play-unit artillery-1")
    t.play(0, "play-unit infantry-3 0")
    t.fight()
    assert (t.killed(), t[1].culture, t[1].trade) == (["infantry-3"], 0, 0)


@pytest.mark.parametrize("taken", [0, 1, 2])
def test_the_aztecs_take_up_to_two_free_units_with_a_great_person(table, taken):
    t = table("aztecs", "blue")
    t.gain_great_person("artist")
    choices = ["pick-item unit-type:mounted"] * taken + ["done"] * (2 - taken)
    if t.question(0) == "settle-great-person":
        t.play(0, "done")
    assert t.picks() == {"done", "unit-type:infantry", "unit-type:mounted", "unit-type:artillery"}
    t.play(0, *choices)
    assert (t[0].units["mounted"], t.question(0) == "choose") == (1 + taken, False)


@covers("civilization:england")
def test_an_english_army_gathers_as_a_scout_does_but_founds_no_city(table):
    t = table("england", "blue")
    t.figures(0, armies=["a15", "c7"])  # the opponent's mountain, with iron
    t.figures(1, armies=["c9"])
    before = t.production()
    t.play(0, "send-square a15 0")
    assert (t.production() - before, "iron" in t.query.city_yield(0, 0).resources) == (1, True)
    assert t.refusal(0, "send-square a15 0") == "already-sent"
    assert t.refusal(0, "found-city c7 army") == "no-founder"
    t.at("start-of-turn", 1)
    assert t.refusal(1, "send-square c9 0") == "no-scout"


def test_an_english_army_takes_its_coin_with_it_as_a_scout_does(table):
    t = table("england", "blue", explored=False)
    t.reveal("e5", "neutral-25")
    t.figures(0, armies=["h5"])  # a mountain with a coin
    t.play(0, "send-square h5 0")
    assert t[0].coins == 1
    t.at("movement")
    t.march(0, "h5", "h4", "g4")
    assert t[0].coins == 0


def test_english_figures_cross_water_but_do_not_stop_on_it(table):
    t = table("england", "blue")
    for group in ((1, 0), (0, 1)):
        reach = t.query.reach(0, "c15", *group)
        assert (reach["a15"], "b15" in reach) == (("b15", "a15"), False)
    assert "a15" not in t.query.reach(1, "c15", 1)


@covers("civilization:france")
def test_france_has_two_more_combat_bonus_and_one_more_policy(table):
    t = table("france", "blue")
    assert (t.query.combat_bonus(0).total, t.query.combat_bonus(0, 0).total) == (2, 12 + 2)
    assert (t.limit("policy-limit"), t.limit("policy-limit", seat=1)) == (2, 1)


@covers("civilization:japan")
@pytest.mark.parametrize(("unit", "totals"), [("infantry-1", (2, 1)), ("artillery-1", (2, 2))])
def test_japans_infantry_alone_has_one_more_strength_and_no_more_health(table, unit, totals):
    t = table("japan", "blue")
    t.clash([unit], [unit])
    t.play(0, f"play-unit {unit} 0")
    assert t.totals() == totals


def test_japan_needs_three_less_trade_to_research_on_top_of_the_porcelain_tower(table):
    t = table("japan", "blue")
    assert [t.query.research_cost(0, n).total for n in range(1, 6)] == [3, 8, 13, 18, 23]
    t.research("writing", trade=3)
    t.build("wonder:porcelain-tower", "f2")
    assert [t.query.research_cost(0, n).total for n in range(1, 6)] == [0, 3, 8, 13, 18]
    assert "writing" in t[0].techs


@covers("civilization:mongols")
@pytest.mark.parametrize(("attacker", "loot"), [(0, 2), (1, 1)])
def test_the_mongols_have_one_more_loot_only_as_the_attacker(table, attacker, loot):
    t = table("mongols", "blue")
    forces = (["aircraft-5"], [])
    t.clash(forces[attacker], forces[1 - attacker], attacker)
    assert t.loot() == [loot]


def test_the_mongols_extra_loot_comes_from_a_city_and_lone_scouts_but_not_barbarians(table):
    city, scouts, village = (table("mongols", "blue") for _ in range(3))
    city.city(1, "d8")
    scouts.figures(1, scouts=["d8"])
    village.marker("d8", "village:iron")
    for t in (city, scouts, village):
        t.forces(1)
        t.forces(0, "aircraft-5", "aircraft-5")
        t.enter()
        while t.state.battle:
            t.play(t.game.to_act[0], t.menu(t.game.to_act[0])[0])
    assert (city.loot(), scouts.loot(), village.loot()) == ([3], [2], [])
    assert [marker.face for marker in village[0].markers] == ["iron"]


@covers("civilization:zulu")
def test_a_zulu_army_takes_a_village_with_no_battle_and_ends_its_move(table):
    t = table("zulu", "blue")
    t.learn(0, "code-of-laws")
    t.marker("d8", "village:iron")
    t.figures(0, armies=["d7"])
    assert "d8" not in t.query.reach(0, "d7", 0, 1)
    t.at("movement")
    t.play(0, "move d7 1", "go d8")
    assert ([marker.face for marker in t[0].markers], t.told(events.BattleBegan)) == (["iron"], [])
    assert (t.question(0) == "travel", t[0].coins) == (False, 0)


def test_the_zulu_found_beside_huts_and_explore_all_in_the_order_that_they_pick(table):
    t = table("zulu", "blue")
    for square, face in (("b6", "iron"), ("c8", "silk"), ("d8", "wheat"), ("e7", "spy")):
        t.marker(square, f"hut:{face}")
    t.figures(0, scouts=["c7"])
    assert ("c7" in t.query.city_sites(0), "c7" in t.query.city_sites(1)) == (True, False)
    t.play(0, "found-city c7", "adopt-policy pacifism")
    assert t.picks() == {"b6", "c8", "d8"}
    t.play(0, "pick-square d8", "pick-square b6")
    assert [each.square for each in t.told(events.HutExplored)] == ["d8", "b6", "c8"]
    assert (len(t[0].markers), t.markers()) == (3, {"e7": "hut"})


def test_a_city_state_that_the_zulu_find_by_founding_is_destroyed_for_three_culture(table):
    t = table("zulu", "blue")
    t.marker("d8", "hut:city-state")
    t.figures(0, scouts=["c7"])
    t.play(0, "found-city c7", "adopt-policy pacifism")
    assert (t.markers(), t[0].culture, len(t.state.decks["city-state"].pool)) == ({}, 3, 4)


@pytest.mark.parametrize(
    ("place", "what"),
    [("marker", "village:iron"), ("relic", "attilas-village"), ("city_state", "trade")],
)
def test_the_zulu_found_beside_no_village_relic_or_city_state(table, place, what):
    t = table("zulu", "blue")
    t.marker("b6", "hut:iron")
    getattr(t, place)(*(("d8", what) if place == "marker" else (what, "d8")))
    t.figures(0, scouts=["c7"])
    assert t.refusal(0, "found-city c7") == "site-by-marker"


def test_the_zulu_found_on_a_city_state_beside_a_hut(table):
    t = table("zulu", "blue")
    t.city_state("trade", "c7")
    t.marker("d8", "hut:iron")
    t.figures(0, scouts=["c7"])
    t.play(0, "found-city c7", "adopt-policy pacifism")
    assert (t.markers(), t[0].culture, len(t[0].markers)) == ({}, 3, 1)


def test_the_aztecs_have_their_culture_before_they_are_looted(table):
    t = table("red", "aztecs")
    t.clash(["aircraft-5"], ["infantry-3"])
    t.play(0, "play-unit aircraft-5 0")
    assert t.menu(0) == ["done", "steal-culture 1"]


def test_a_hut_or_a_relic_is_itself_no_site_for_the_zulu(table):
    t = table("zulu", "blue")
    t.marker("c7", "hut:iron")
    t.relic("attilas-village", "f10")
    assert {"c7", "c8", "f10"} & {*t.query.city_sites(0)} == {"c8"}
