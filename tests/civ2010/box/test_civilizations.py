"""The six civilizations' starts and abilities."""

import pytest

from civcore.civ2010 import events
from civcore.testing.civ2010 import Table
from tests.civ2010.box.board import (
    answer,
    attack,
    covers,
    each,
    explore,
    fight,
    figures,
    go,
    limit,
    pieces,
    raid_village,
    seen,
)


def playing(civilization):
    return explore(Table(civilization, "america" if civilization == "germany" else "germany"))


@each(
    "civilization",
    ("civilization", "tech", "government", "leader"),
    [
        ("america", "currency", "despotism", "Abraham Lincoln"),
        ("china", "writing", "despotism", "Wu Zetian"),
        ("egypt", "construction", "despotism", "Cleopatra"),
        ("germany", "metalworking", "despotism", "Otto von Bismarck"),
        ("rome", "code-of-laws", "republic", "Julius Caesar"),
        ("russia", "communism", "communism", "Catherine the Great"),
    ],
)
def test_a_civilization_starts_on_its_tile_with_its_tech(civilization, tech, government, leader):
    table = playing(civilization)
    player = table.state.players[0]
    assert player.pyramid == ((f"tech:{tech}",), (), (), (), ())
    assert (player.government, table.state.tiles[0].tile) == (government, f"home-{civilization}")
    assert table.rules.civilizations[civilization].leader == leader


@covers("civilization:america")
def test_america_starts_with_a_great_person_in_its_capital():
    [item] = pieces(playing("america"), 0).values()
    assert item.startswith("great-person:")


@covers("civilization:america")
def test_america_rushes_two_production_for_three_trade():
    table = playing("america")
    table.set(0, trade=27)
    short = 10 - table.query.city_yield(0, 0).production.total
    go(table, "city-management")
    table.play(0, "produce 0 wonder:stonehenge yes")
    assert short > 1
    assert table.state.players[0].trade == 27 - 3 * ((short + 1) // 2)


@covers("civilization:china")
def test_china_starts_walled():
    assert playing("china").query.combat_bonus(0, city=0).total == 12 + 4


@covers("civilization:china")
def test_china_gains_three_culture_for_a_hut():
    table = playing("china")
    table.marker("f8", "hut:silk")
    table.figures(0, armies=["f7"])
    go(table, "movement")
    table.play(0, "move f7 1", "go f8")
    assert table.state.players[0].culture == 3


@covers("civilization:china")
def test_china_gains_three_culture_for_a_village():
    table = playing("china")
    raid_village(table, "iron")
    assert table.state.players[0].culture == 3


@covers("civilization:china")
def test_china_saves_one_unit_killed_even_in_defeat():
    table = playing("china")
    attack(table, ["infantry-1", "mounted-1"], ["aircraft-7"])
    table.play(0, "play-unit infantry-1 0")
    table.play(0, "play-unit mounted-1 0", "use civilization:china", "pick-unit mounted-1")
    assert seen(table, events.BattleWon)[-1].seat == 1
    assert table.game.view(0).players[0].forces == ("mounted-1",)


@covers("civilization:egypt")
def test_egypt_starts_with_an_ancient_wonder_that_is_not_in_the_market():
    table = playing("egypt")
    [item] = pieces(table, 0).values()
    wonder = table.rules.cards[item]
    assert (wonder.kind, wonder.age) == ("wonder", "ancient")
    assert [card.ref for card in table.state.players[0].tableau] == [item]
    assert wonder.id not in table.state.wonder_market


@covers("civilization:egypt")
def test_egypt_builds_one_unlocked_building_free_with_a_city_action():
    table = playing("egypt")
    table.learn(0, "railroad", "writing")
    table.city(0, "c6")
    table.set(0, trade=5)
    go(table, "city-management")
    table.play(0, "use civilization:egypt", "pick-city 1")
    assert set(table.menu(0)) == {"pick-item building:iron-mine", "pick-item building:library"}
    table.play(0, "pick-item building:iron-mine", "pick-square b5")
    assert (pieces(table, 0)["b5"], table.state.players[0].trade) == ("building:iron-mine", 5)
    assert table.refusal(0, "devote-to-arts 1") == "city-acted"
    assert table.refusal(0, "use civilization:egypt") == "already-used"


@covers("civilization:germany")
def test_germany_starts_with_two_more_infantry():
    units = playing("germany").game.view(0).players[0].units
    assert units == {"infantry": 3, "mounted": 1, "artillery": 1}


@covers("civilization:germany")
@pytest.mark.parametrize(("tech", "mounted"), [("chivalry", 2), ("irrigation", 1)])
def test_germany_musters_a_unit_and_a_resource_for_a_unit_tech(tech, mounted):
    table = playing("germany")
    table.learn(0, "writing", "railroad")
    table.set(0, trade=11)
    table.set(1, trade=0)
    table.start("research")
    answer(table, 0, f"research {tech}", "pick-resource silk?")
    assert table.game.view(0).players[0].units == {
        "infantry": 3,
        "mounted": mounted,
        "artillery": 1,
    }
    assert table.state.players[0].resources == ("silk",) * (mounted - 1)


def build_a_wonder(table):
    table.set(0, trade=27)
    go(table, "city-management")
    table.play(0, "produce 0 wonder:stonehenge yes", "pick-square f1")


def found_a_city(table):
    table.figures(0, scouts=["g7"])
    go(table, "start-of-turn")
    table.play(0, "found-city g7")


def conquer_a_city(table):
    table.city(1, "g7")
    table.forces(0, "aircraft-7")
    table.forces(1)
    table.figures(0, armies=["f7"])
    go(table, "movement")
    table.play(0, "move f7 1", "go g7")
    fight(table)


@covers("civilization:rome")
@pytest.mark.parametrize(
    "deed", [build_a_wonder, found_a_city, conquer_a_city, lambda t: raid_village(t, "iron")]
)
def test_rome_advances_one_space_with_its_reward(deed):
    table = playing("rome")
    deed(table)
    player = table.state.players[0]
    assert (player.culture_space, [card.deck for card in player.hand]) == (1, ["ancient-event"])


@covers("civilization:russia")
def test_russia_starts_with_two_armies_and_a_scout():
    assert [kind for kind, _ in figures(playing("russia"), 0)] == ["army", "army", "scout"]


@covers("civilization:russia")
@pytest.mark.parametrize(("armies", "refusal"), [(6, None), (7, "none-left")])
def test_russia_owns_seven_armies(armies, refusal):
    table = playing("russia")
    table.figures(0, armies=[f"f{5 + n}" for n in range(armies)])
    go(table, "city-management")
    assert table.refusal(0, "produce 0 figure:army") == refusal


@covers("civilization:russia")
def test_russia_stacks_one_more_than_its_techs_allow():
    table = playing("russia")
    assert limit(table, "stacking-limit") == 3
    table.learn(0, "masonry")
    assert limit(table, "stacking-limit") == 4


@covers("civilization:russia")
def test_russia_gives_up_one_figure_a_turn_for_an_enemy_citys_tech():
    table = playing("russia")
    table.learn(1, "pottery")
    table.city(1, "g7")
    table.figures(0, armies=["h7"], scouts=["f7"])
    go(table, "movement")
    table.play(0, "move f7 0 1", "use civilization:russia", "pick-tech pottery", "move h7 1")
    assert table.state.players[0].techs == ["communism", "pottery"]
    assert figures(table, 0) == [("army", "h7")]
    assert not seen(table, events.BattleBegan)
    assert table.refusal(0, "use civilization:russia") == "already-used"
