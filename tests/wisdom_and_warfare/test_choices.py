"""The costs and warnings of the expansion's choices."""

import pytest

from tests.civ2010.choices.menus import codes, cost, warnings
from tests.wisdom_and_warfare.tables import Plains


@pytest.fixture
def t():
    return Plains()


def test_a_building_program_takes_the_citys_action(t):
    t.at("city-management")
    assert cost(t, 0, "start-program 0") == ["The action of the city on g3"]


def test_an_income_that_has_not_been_collected(t):
    t.at("start-of-turn")
    assert warnings(t, 0, "done") == ["You have not used Expansionism, which is free."]
    t.play(0, "use social-policy:expansionism")
    assert warnings(t, 0, "done") == []


def test_founding_a_city_on_a_city_state(t):
    t.city_state("trade")
    t.figures(0, scouts=["d8"])
    t.at("start-of-turn")
    assert codes(t, 0, "found-city d8") == ["absorbs-city-state"]


@pytest.mark.parametrize(("civilization", "said"), [("red", ["attacks-barbarians"]), ("zulu", [])])
def test_the_zulu_take_a_village_with_no_battle(civilization, said):
    t = Plains(civilization, "blue")
    t.marker("d8", "village:iron")
    t.figures(0, armies=["d7"])
    t.at("movement")
    t.play(0, "move d7 1")
    assert codes(t, 0, "go d8") == said


def test_notre_dames_second_tech_costs_6_trade(t):
    t.wonder("notre-dame")
    t.research("writing", trade=12)
    assert (cost(t, 0, "pick-tech masonry"), cost(t, 0, "done")) == (["6 trade"], [])


def test_the_roaming_horde_starts_a_battle(t):
    t.marker("d8", "village:iron")
    t.figures(1, armies=["d9"])
    t.give(0, "culture-event:roaming-horde")
    t.at("movement")
    assert codes(t, 0, "use culture-event:roaming-horde") == ["looses-barbarians"]
