"""The queries: their totals, their sources, and their refusals."""

import pytest

import civcore
from civcore.civ2010 import Progress
from tests.civ2010.rules.world import FOUR_ROWS, tokens, world


def terms(itemised):
    assert itemised.total == sum(term.amount for term in itemised.terms)
    return {str(term.source): term.amount for term in itemised.terms}


def test_city_yield():
    t = world()
    t.build("building:market", "g2")
    t.set(0, government="communism")
    city = t.query.city_yield(0, 0)
    assert terms(city.production) == {"Forest": 4, "Mountain": 1, "Market": 1, "Communism": 2}
    assert terms(city.trade) == {"Desert": 2, "Water": 1, "Market": 1}
    assert terms(city.culture) == {"Capital": 1, "Market": 1, "Communism": -1}
    assert city.resources == ("incense", "silk")


def test_trade_income():
    t = world()
    t.city(0, "g7")
    t.set(0, government="democracy")
    assert terms(t.query.trade_income(0)) == {"Desert": 3, "Water": 2, "Democracy": 2}


def test_cost():
    t = world()
    t.learn(0, "metalworking", "gunpowder")
    assert terms(t.query.price(0, "wonder:colossus")) == {"Base": 15, "Metalworking": -5}
    assert terms(t.query.price(0, "unit-type:infantry")) == {"Base": 5, "Rank": 4}
    assert [t.query.price(0, f"figure:{kind}").total for kind in ("army", "scout")] == [4, 6]


def test_combat_bonus():
    t = world()
    t.build("building:city-walls", "f2")
    t.build("building:barracks", "g2")
    assert terms(t.query.combat_bonus(0)) == {"Barracks": 2}
    assert terms(t.query.combat_bonus(0, 0)) == {"Capital": 12, "City Walls": 4, "Barracks": 2}


def test_battle_hand_size():
    t = world()
    t.set(0, government="fundamentalism")
    field = {"Base": 3, "Armies after the first": 4, "Fundamentalism": 1}
    assert terms(t.query.battle_hand_size(0, 3)) == field
    assert terms(t.query.battle_hand_size(1, city=0)) == {"Base": 3, "Defending a city": 3}


def test_coins():
    t = world()
    t.city(0, "g7")
    t.learn(0, "railroad")
    tokens(t, 0, 2)
    assert terms(t.query.coins(0)) == {"Mountain": 1, "Railroad": 1, "Coin tokens": 2}


@pytest.mark.parametrize(
    ("name", "techs", "raised"),
    [
        ("travel-speed", ("horseback-riding", "sailing"), {"Sailing": 2}),
        ("stacking-limit", ("masonry", "biology"), {"Biology": 3}),
        ("culture-hand-size", ("pottery", "theology"), {"Pottery": 1, "Theology": 1}),
        ("city-limit", ("irrigation",), {"Irrigation": 1}),
    ],
)
def test_limit(name, techs, raised):
    t = world()
    t.learn(0, *techs)
    assert terms(t.query.limit(0, name)) == {"Base": 2, **raised}
    assert t.query.limit(1, name).total == 2


def test_reach_and_remaining_reach():
    t = world()
    t.figures(0, armies=["e6"])
    t.figures(1, armies=["f6"])
    reach = t.query.reach(0, "e6", 1)
    assert set(reach) == {"e5", "e4", "d5", "f5", "d6", "c6", "d7", "f6"}
    assert (reach["c6"], t.query.remaining_reach()) == (("d6", "c6"), {})
    t.start("movement")
    t.play(0, "move e6 1", "go d6")
    assert t.query.remaining_reach() == {square: (square,) for square in ("d5", "c6", "e6", "d7")}


def test_city_sites():
    expected = {f"{column}{row}" for column in "bc" for row in range(2, 13)}
    expected |= {f"{column}{row}" for column in "defg" for row in range(5, 12)}
    assert set(world().query.city_sites(0)) == expected - {"e7", "f7"}


def test_researchable_and_research_cost():
    t = world("rome", "blue")
    t.set(0, trade=27)
    assert len(t.query.researchable(0)) == 9 + 1  # The other first-level techs, and Fire.
    assert [t.query.research_cost(0, level).total for level in range(1, 6)] == [6, 11, 16, 21, 26]


def test_progress():
    t = world()
    t.learn(0, *FOUR_ROWS, "masonry")
    t.set(0, culture_space=9)
    tokens(t, 0, 4)
    assert t.query.progress(0) == {
        "culture": Progress(9, 21),
        "technology": Progress(14, 15),
        "economic": Progress(4, 15),
        "military": Progress(0, 1),
    }


def test_a_query_keeps_to_the_position_that_it_was_taken_from():
    t = world()
    before = t.query
    tokens(t, 0, 3)
    assert (before.coins(0).total, t.query.coins(0).total) == (0, 3)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("city_yield", (0, 1)),
        ("city_yield", (2, 0)),
        ("trade_income", (-1,)),
        ("price", (0, "colossus")),
        ("combat_bonus", (0, 2)),
        ("battle_hand_size", (0, "two")),
        ("battle_hand_size", (0, -1)),
        ("coins", (True,)),
        ("limit", (0, "speed")),
        ("reach", (0, "h16", 1)),
        ("reach", (0, "b2", 0)),
        ("reach", (0, "b2", 1, -1)),
        ("city_sites", (None,)),
        ("researchable", ("0",)),
        ("research_cost", (0, 6)),
        ("progress", (2,)),
    ],
)
def test_bad_arguments_are_refused(name, arguments):
    with pytest.raises(civcore.IllegalAction) as caught:
        getattr(world().query, name)(*arguments)
    assert caught.value.reason.code == "bad-query"
