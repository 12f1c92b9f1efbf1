"""The squares that scouts send to cities."""

import pytest

from tests.civ2010.rules.world import (
    BOTH_RULINGS,
    coins,
    march,
    new_turn,
    offered,
    player,
    production,
    world,
)


def sending(square, **options):
    t = world(**options)
    t.figures(0, scouts=[square])
    t.play(0, f"send-square {square} 0")
    return t


def test_a_forest_sent_adds_two_production_for_the_turn():
    t = sending("e6")
    t.pass_until(0, "city-management")
    assert production(t) == 7
    new_turn(t)
    t.pass_until(0, "city-management")
    assert production(t) == 5


def test_a_natural_wonder_sent_adds_one_culture():
    t = sending("f6")
    t.pass_until(0, "city-management")
    t.play(0, "devote-to-arts 0")
    assert player(t).culture == 2


def test_a_resource_sent_can_be_harvested():
    t = sending("g6")
    t.pass_until(0, "city-management")
    assert offered(t, 0, "harvest") == {"0 wheat", "0 silk", "0 incense"}


def test_a_desert_sent_adds_to_the_trade_collected():
    t = sending("e8")
    t.pass_until(0, "city-management")
    assert player(t).trade == 4


def test_a_scout_sends_home_the_square_that_it_blockades():
    t = sending("c16")
    assert (production(t, 0), production(t, 1)) == (7, 3)


def test_a_square_sent_from_one_city_to_another_leaves_the_first():
    t = world()
    t.city(0, "b2")
    t.figures(0, scouts=["e1"])
    assert t.refusal(0, "send-square e1 0") == "already-there"
    assert t.refusal(0, "send-square e1 2") == "no-such-city"
    assert t.refusal(0, "send-square e6 0") == "no-scout"
    t.play(0, "send-square e1 1")
    assert (production(t, 0, 0), production(t, 0, 1)) == (3, 2)


def test_a_square_is_sent_once_however_many_scouts_stand_on_it():
    t = world()
    t.city(0, "b2")
    t.figures(0, scouts=["e6", "e6"])
    t.play(0, "send-square e6 0")
    assert t.refusal(0, "send-square e6 1") == "already-sent"
    assert production(t) == 7


def test_a_scout_sends_icons_but_no_combat_bonus_or_ability():
    t = world()
    t.build("building:barracks", "b14")
    t.build("wonder:porcelain-tower", "b15")
    t.figures(0, scouts=["b14", "b15"])
    t.play(0, "send-square b14 0", "send-square b15 0")
    city = t.query.city_yield(0, 0)
    assert (city.trade.total, city.culture.total) == (3 + 2, 1 + 2)
    assert (t.query.combat_bonus(0).total, t.query.research_cost(0, 1).total) == (0, 6)


def test_a_scout_gathers_only_from_the_turn_after_it_is_placed():
    t = world()
    t.city(0, "b2")
    t.build("wonder:hanging-gardens", "g2")
    t.play(0, "use wonder:hanging-gardens", "pick-item figure:scout")
    assert t.refusal(0, "send-square g2 1") == "no-scout"
    new_turn(t)
    assert t.refusal(0, "send-square g2 1") is None


@pytest.mark.parametrize(("rulings", "on_arrival"), [("rulebook", 0), ("faq", 1)])
def test_a_scouts_coin_counts_once_sent_or_under_the_faq_on_arrival(rulings, on_arrival):
    t = world(rulings=rulings)
    t.figures(0, scouts=["h5"])
    t.start("movement")
    t.play(0, "move h5 0 1", "go h6")
    assert coins(t) == on_arrival
    new_turn(t)
    t.figures(0, scouts=["h6"])
    t.play(0, "send-square h6 0")
    assert coins(t) == 1
    t.pass_until(0, "movement")
    t.play(0, "move h6 0 1", "go h7")
    assert coins(t) == 0


@pytest.mark.parametrize("rulings", BOTH_RULINGS)
def test_a_scouts_coin_dies_with_it(rulings):
    t = sending("h6", rulings=rulings)
    t.figures(1, armies=["h7"])
    t.pass_until(1, "movement")
    assert coins(t) == 1
    march(t, 1, "h7", "h6")
    assert coins(t) == 0
