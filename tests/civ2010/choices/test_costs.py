"""What each choice says that it spends."""

import pytest

from tests.civ2010.choices.menus import cost
from tests.civ2010.rules.world import march, tokens, world

CAPITAL = "The action of the city on f2"


@pytest.fixture
def t():
    return world(trading=True)


def test_production_is_at_the_seats_own_price_and_rushing_takes_3_trade_a_point(t):
    t.set(0, trade=6)
    t.start("city-management")
    assert cost(t, 0, "produce 0 unit-type:infantry") == [CAPITAL, "5 production"]
    assert cost(t, 0, "produce 0 figure:scout yes") == [CAPITAL, "6 production", "3 trade"]
    t.learn(0, "democracy")
    assert cost(t, 0, "produce 0 unit-type:infantry yes") == [CAPITAL, "7 production", "6 trade"]


def test_the_arts_and_a_harvest_take_the_citys_action(t):
    t.start("city-management")
    assert cost(t, 0, "devote-to-arts 0") == cost(t, 0, "harvest 0 silk") == [CAPITAL]
    assert cost(t, 0, "done") == []


def test_a_second_item_takes_no_second_action(t):
    t.learn(0, "engineering")
    t.set(0, trade=9)
    t.start("city-management")
    t.play(0, "produce 0 figure:army")
    assert cost(t, 0, "produce-second figure:army yes") == ["4 production", "9 trade"]


@pytest.mark.parametrize(
    ("space", "price"),
    [(0, ["3 culture"]), (7, ["3 trade", "5 culture"]), (14, ["6 trade", "7 culture"])],
)
def test_the_culture_track(t, space, price):
    t.set(0, culture=9, trade=9, culture_space=space)
    t.start("city-management")
    assert cost(t, 0, "advance-culture") == price


def test_a_city_takes_its_scout(t):
    t.figures(0, scouts=["b6"])
    t.start("start-of-turn")
    assert cost(t, 0, "found-city b6") == ["A scout"]


def test_research_takes_all_but_one_trade_for_each_coin_counting_the_new_techs_own(t):
    t.learn(0, "pottery")
    tokens(t, 0, 2)
    t.set(0, trade=12)
    t.start("research")
    assert cost(t, 0, "research writing") == ["10 trade"]
    assert cost(t, 0, "research civil-service") == ["9 trade"]


def test_an_ability_names_its_resources_and_a_card_itself(t):
    t.learn(0, "currency", "pottery")
    t.give(0, "resource:incense", "hut:iron", "culture-event:we-love-the-despot-day")
    t.give(0, "culture-event:a-generous-gift")
    t.start("city-management")
    assert cost(t, 0, "use tech:currency") == ["Incense"]
    assert cost(t, 0, "use tech:pottery") == ["Any 2 resources"]
    assert cost(t, 0, "use culture-event:we-love-the-despot-day") == ["We Love the Despot Day"]
    t.play(0, "use tech:pottery")
    assert cost(t, 0, "pick-token hut:iron") == ["Iron"]
    assert cost(t, 0, "pick-token culture-event:a-generous-gift") == ["A Generous Gift"]


def test_egypt_spends_a_citys_action_and_names_it_once_it_is_known():
    t = world("egypt", "blue")
    t.start("city-management")
    centre = t.state.cities[0].centres[0]
    assert cost(t, 0, "use civilization:egypt") == [f"The action of the city on {centre}"]
    t.city(0, "g6")
    assert cost(t, 0, "use civilization:egypt") == ["A city's action"]
    t.play(0, "use civilization:egypt")
    assert cost(t, 0, "pick-city 1") == ["The action of the city on g6"]


def test_russia_gives_up_the_figure_that_steals_a_tech():
    t = world("russia", "blue")
    t.figures(0, armies=["c14"])
    t.start("movement")
    t.pass_until(0, "movement")
    t.play(0, "move c14 1")
    assert cost(t, 0, "use civilization:russia") == ["An army"]


def test_accepting_a_deal_spends_the_difference_and_the_tokens(t):
    t.set(1, culture=2)
    t.give(1, "resource:silk")
    t.start("trade")
    t.play(0, "propose-deal 1", "add-amount give trade 1", "add-token ask resource:silk")
    t.play(0, *["add-amount ask trade 1"] * 3, "add-amount ask culture 1", "send-offer")
    assert cost(t, 1, "accept") == ["2 trade", "1 culture", "Silk"]
    assert cost(t, 1, "decline") == []


def test_loot_and_a_discard(t):
    t.set(1, trade=5)
    t.figures(0, armies=["b6"])
    t.figures(1, scouts=["b7"])
    t.start("movement")
    march(t, 0, "b6", "b7")
    assert cost(t, 0, "steal-trade 3") == ["1 loot"]
    t.give(0, *[f"culture-event:{card}" for card in ("drought", "sabotage", "lost")])
    assert cost(t, 0, "pick-token culture-event:lost") == ["Lost"]
