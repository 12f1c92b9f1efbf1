"""What techs unlock, and their standing abilities."""

import pytest

from civcore.civ2010 import events
from tests.civ2010.box.board import (
    attack,
    board,
    covers,
    each,
    fight,
    fighters,
    figures,
    go,
    limit,
    pieces,
    production,
    seen,
)

LEVELS = {
    1: "animal-husbandry code-of-laws currency horseback-riding masonry metalworking navigation "
    "philosophy pottery writing",
    2: "chivalry civil-service construction democracy engineering irrigation mathematics monarchy "
    "printing-press sailing",
    3: "banking biology communism gunpowder metal-casting military-science railroad steam-power "
    "theology",
    4: "atomic-theory ballistics combustion computers flight mass-media replaceable-parts",
    5: "space-flight",
}
SHEET = "civilization:america"


def test_each_tech_has_its_printed_level():
    levels = {tech.id: tech.level for tech in board().rules.techs.values()}
    assert levels == {tech: level for level, row in LEVELS.items() for tech in row.split()}


@each(
    "tech",
    ("tech", "government"),
    [
        ("code-of-laws", "republic"),
        ("chivalry", "feudalism"),
        ("democracy", "democracy"),
        ("monarchy", "monarchy"),
        ("communism", "communism"),
        ("theology", "fundamentalism"),
    ],
)
def test_a_tech_unlocks_its_government(tech, government):
    table = board(tech)
    table.set(0, government="anarchy")
    go(table, "start-of-turn")
    assert set(table.menu(0)) == {
        "done",
        "change-government despotism",
        f"change-government {government}",
    }
    table.play(0, f"change-government {government}")
    assert table.state.players[0].government == government


@each(
    "tech",
    ("tech", "kind", "strength", "cost"),
    [
        ("chivalry", "mounted", 3, 7),
        ("railroad", "mounted", 4, 9),
        ("combustion", "mounted", 5, 11),
        ("democracy", "infantry", 3, 7),
        ("gunpowder", "infantry", 4, 9),
        ("replaceable-parts", "infantry", 5, 11),
        ("mathematics", "artillery", 3, 7),
        ("metal-casting", "artillery", 4, 9),
        ("ballistics", "artillery", 5, 11),
    ],
)
def test_a_tech_raises_one_type_of_unit(tech, kind, strength, cost):
    table = board(tech)
    costs = {"infantry": 5, "mounted": 5, "artillery": 5, kind: cost}
    assert {k: table.query.price(0, f"unit-type:{k}").total for k in costs} == costs
    attack(table, [f"{kind}-2"], [])
    fight(table)
    assert seen(table, events.BattleWon)[-1].attack == strength


@each(
    "tech",
    ("tech", "speed"),
    [("horseback-riding", 3), ("sailing", 4), ("steam-power", 5), ("flight", 6)],
)
def test_a_tech_sets_the_travel_speed(tech, speed):
    table = board(*dict.fromkeys(["horseback-riding", tech]))
    table.figures(0, armies=["f5"])
    go(table, "movement")
    table.play(0, "move f5 1", *(f"go f{6 + step}" for step in range(speed)))
    assert table.question(0) != "travel"
    assert figures(table, 0) == [("army", f"f{5 + speed}")]


@each(
    "tech",
    ("tech", "most"),
    [("masonry", 3), ("printing-press", 4), ("biology", 5), ("replaceable-parts", 6)],
)
def test_a_tech_sets_the_stacking_limit(tech, most):
    table = board(*dict.fromkeys(["masonry", tech]))
    table.figures(0, armies=["f6"] * (most - 1), scouts=["f5", "f7"])
    go(table, "movement")
    table.play(0, "move f5 0 1", "go f6", "done", "move f7 0 1")
    assert table.refusal(0, "go f6") == "stacking-limit"


@each("tech", "tech", ["pottery", "civil-service", "theology"])
def test_a_tech_lets_a_third_culture_event_be_kept(tech):
    table = board(tech)
    table.give(0, "culture-event:drought", "culture-event:sabotage")
    table.set(0, culture=3)
    go(table, "city-management")
    table.play(0, "advance-culture")
    assert table.question(0) == "city-management"
    assert len(table.state.players[0].hand) == limit(table, "culture-hand-size") == 3


def test_hand_sizes_add_up():
    assert limit(board("pottery", "civil-service", "theology"), "culture-hand-size") == 5


@covers("tech:civil-service", "tech:railroad", "tech:computers")
def test_three_techs_carry_a_coin():
    techs = " ".join(LEVELS[level] for level in range(1, 5)).split()
    coins = {tech: board(tech).query.coins(0).total for tech in techs}
    assert coins == dict.fromkeys(techs, 0) | {"civil-service": 1, "railroad": 1, "computers": 1}


@covers("tech:navigation")
def test_navigation_crosses_water_but_cannot_stop_on_it():
    assert "d8" in board().query.reach(0, "c7", 1)
    assert "e7" not in board().query.reach(0, "c7", 1)
    table = board("navigation")
    table.figures(0, armies=["c7"])
    go(table, "movement")
    table.play(0, "move c7 1", "go d7")
    assert "done" not in table.menu(0)
    table.play(0, "go e7")
    assert figures(table, 0) == [("army", "e7")]


@each("tech", "tech", ["sailing", "steam-power", "flight"])
def test_a_seafaring_tech_lets_figures_stop_on_water(tech):
    table = board(tech)
    table.figures(0, armies=["c7"])
    go(table, "movement")
    table.play(0, "move c7 1", "go d7", "done")
    assert figures(table, 0) == [("army", "d7")]


@covers("tech:flight")
def test_flight_passes_over_figures_huts_villages_and_cities():
    table = board("flight")
    table.figures(0, armies=["g4"])
    table.figures(1, armies=["g5"])
    table.city(1, "g7")
    table.marker("g9", "hut:iron")
    table.marker("g10", "village:iron")
    go(table, "movement")
    table.play(0, "move g4 1", "go g5", "go g6", "go g7", "go g8", "go g9", "go h9")
    assert figures(table, 0) == [("army", "h9")]
    assert table.query.reach(0, "g9", 1)["g11"][-2:] == ("g10", "g11")
    assert not seen(table, events.BattleBegan)
    assert len(table.state.markers) == 2


@covers("tech:flight", "unit-type:aircraft")
def test_flight_unlocks_aircraft_at_a_cost_of_twelve():
    for techs, refusal in [((), "item-locked"), (("flight",), None)]:
        table = board(*techs)
        table.set(0, trade=27)
        go(table, "city-management")
        assert table.refusal(0, "produce 0 unit-type:aircraft yes") == refusal
    table.play(0, "produce 0 unit-type:aircraft yes")
    assert table.game.view(0).players[0].units["aircraft"] == 1
    assert table.state.players[0].trade == 27 - 3 * (12 - 5)


@covers("tech:engineering")
def test_engineering_splits_one_production_action_a_turn():
    table = board("engineering")
    table.city(0, "c6")
    table.set(0, trade=27)
    go(table, "city-management")
    table.play(0, "produce 0 figure:army", "produce-second figure:army yes")
    table.play(0, "pick-square e2", "pick-square g2")
    assert table.state.players[0].trade == 27 - 3 * (8 - 5)
    table.play(0, "produce 1 figure:army yes", "pick-square c5")
    assert table.question(0) != "split-production"
    assert figures(table, 0) == [("army", "c5"), ("army", "e2"), ("army", "g2")]


@covers("tech:irrigation")
def test_irrigation_allows_a_third_city():
    for techs, refusal in [((), "city-limit"), (("irrigation",), None)]:
        table = board(*techs)
        table.city(0, "c6")
        table.figures(0, scouts=["g7", "f10"])
        go(table, "start-of-turn")
        assert table.refusal(0, "found-city g7") == refusal
    table.play(0, "found-city g7")
    assert table.refusal(0, "found-city f10") == "city-limit"


@covers("tech:military-science")
@pytest.mark.parametrize(("coins", "more"), [(2, 0), (3, 1), (5, 1), (6, 2)])
def test_military_science_gives_each_city_production_for_three_coins(coins, more):
    table = board("military-science")
    table.city(0, "c6")
    table.set(0, coin_tokens=(SHEET,) * coins)
    assert (production(table), production(table, city=1)) == (5 + more, 3 + more)


@covers("tech:computers")
@pytest.mark.parametrize(("coins", "more"), [(4, 0), (5, 1), (9, 1), (10, 2)])
def test_computers_enlarge_both_hands_for_five_coins(coins, more):
    table = board("computers")
    table.set(0, coin_tokens=(SHEET,) * (coins - 1))
    assert limit(table, "culture-hand-size") == 2 + more
    attack(table, ["infantry-2"] * 6, ["mounted-1", "mounted-2"])
    assert len(table.state.battle.sides[0].hand) == 3 + more


@covers("tech:combustion")
def test_combustion_razes_one_building_a_turn():
    table = board("combustion")
    table.city(1, "g7")
    table.build("building:library", "f7")
    table.build("building:workshop", "f6")
    table.figures(0, armies=["e7", "e6"])
    go(table, "movement")
    table.play(0, "move e7 1", "go f7", "done", "pick-square f7", "move e6 1", "go f6", "done")
    assert "pick-square f6" not in table.menu(0)
    assert pieces(table, 1) == {"f6": "building:workshop"}


@covers("tech:combustion")
def test_combustion_razes_after_winning_the_battle_on_the_square():
    table = board("combustion")
    table.city(1, "g7")
    table.build("building:trading-post", "f8")
    attack(table, ["infantry-3"], [])
    fight(table)
    table.play(0, "pick-square f8")
    assert pieces(table, 1) == {}


@covers("tech:combustion")
def test_combustion_brings_down_walls_before_the_battle():
    table = board("combustion")
    table.city(1, "g7")
    table.build("building:city-walls", "g7")
    table.figures(0, armies=["f7"])
    go(table, "movement")
    table.play(0, "move f7 1", "go g7")
    assert pieces(table, 1) == {}
    assert table.state.battle.sides[1].bonus == 6
    assert table.game.to_act == (1,)


def wounded(*techs):
    """Seat 0's two aircraft have 2 and 3 wounds, and its battle turn is not yet over."""
    table = board(*techs)
    attack(
        table, ["aircraft-5", "aircraft-6", "infantry-1"], ["mounted-1", "mounted-2", "mounted-3"]
    )
    table.play(1, "play-unit mounted-2")
    table.play(0, "play-unit aircraft-5 0", "done")
    table.play(1, "play-unit mounted-3")
    table.play(0, "play-unit aircraft-6 1")
    return table


@covers("tech:animal-husbandry")
def test_animal_husbandry_heals_three_wounds_once_a_battle():
    table = wounded("animal-husbandry")
    assert fighters(table, 0) == {0: (5, 2), 1: (6, 3)}
    table.play(0, "use tech:animal-husbandry", "pick-front 0", "pick-front 1", "pick-front 1")
    assert fighters(table, 0) == {0: (5, 1), 1: (6, 1)}
    table.play(1, "play-unit mounted-1")
    assert table.refusal(0, "use tech:animal-husbandry") == "already-used"


@covers("tech:biology")
def test_biology_heals_every_wound():
    table = wounded("biology")
    table.play(0, "use tech:biology")
    assert fighters(table, 0) == {0: (5, 0), 1: (6, 0)}


@covers("tech:code-of-laws")
@pytest.mark.parametrize(("earned", "coins"), [(0, 1), (3, 1), (4, 0)])
def test_code_of_laws_pays_a_coin_for_a_victory_up_to_four_times(earned, coins):
    table = board("code-of-laws")
    table.set(0, tasks_done=("tech:code-of-laws",) * earned)
    attack(table, ["infantry-2"], [])
    fight(table)
    assert table.state.players[0].coin_tokens == ("tech:code-of-laws",) * coins


@covers("tech:code-of-laws")
def test_code_of_laws_pays_once_a_turn_and_never_for_a_defeat():
    table = board("code-of-laws")
    table.learn(1, "code-of-laws")
    table.forces(1)
    table.figures(0, armies=["f7", "g7"])
    table.figures(1, armies=["f8", "g8"])
    go(table, "movement")
    for column in "fg":
        table.play(0, f"move {column}7 1", f"go {column}8")
        fight(table)
    assert [won.seat for won in seen(table, events.BattleWon)] == [0, 0]
    assert [table.query.coins(seat).total for seat in (0, 1)] == [1, 0]


@covers("tech:space-flight")
def test_space_flight_wins():
    table = board(*(t for level in range(1, 5) for t in LEVELS[level].split()[: 6 - level]))
    table.set(0, trade=26)
    table.start("research")
    table.play(0, "research space-flight")
    assert (table.game.result.winners, table.game.result.reason) == ((0,), "technology")
