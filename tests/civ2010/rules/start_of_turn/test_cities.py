"""Start of Turn: founding cities, governments, great people, and what scouts send."""

import pytest

from civcore.civ2010 import PlacedDisaster
from tests.civ2010.rules.world import (
    BOTH,
    attack,
    coins,
    figures,
    march,
    new_turn,
    offered,
    pieces,
    player,
    production,
    stand_off,
    world,
)


@pytest.mark.parametrize(
    ("square", "code"),
    [
        ("f7", "site-on-water"),
        ("b6", "site-by-marker"),
        ("f12", "site-unrevealed"),
        ("d12", "site-unrevealed"),
        ("a3", "site-unrevealed"),
        ("c10", "site-by-enemy"),
        ("d4", "site-too-close"),
        ("c13", "site-too-close"),
        ("c2", None),
        ("f5", None),
    ],
)
def test_e3_r19_where_a_city_can_be_founded(square, code):
    t = world()
    t.marker("a7", "village:iron")
    t.figures(1, armies=["b9"])
    t.figures(0, scouts=[square])
    assert t.refusal(0, f"found-city {square}") == code
    assert (square in t.query.city_sites(0)) == (code is None)


def test_e3_a_site_is_freed_once_the_marker_is_gone():
    t = world()
    t.marker("a7", "hut:iron")
    t.figures(0, armies=["a8"], scouts=["b6"])
    t.start("movement")
    march(t, 0, "a8", "a7")
    new_turn(t)
    assert t.refusal(0, "found-city b6") is None


def test_a_new_city_costs_the_scout_and_works_at_once():
    t = world()
    t.figures(0, scouts=["g7"])
    t.play(0, "found-city g7")
    assert figures(t) == []
    t.pass_until(0, "city-management")
    assert player(t).trade == 3 + 2
    assert offered(t, 0, "devote-to-arts") == {"0", "1"}


def test_the_centre_yields_nothing():
    t = world()
    t.figures(0, scouts=["g6"])
    t.play(0, "found-city g6")
    assert t.query.city_yield(0, 1).resources == ()


def test_other_figures_step_off_the_new_centre_onto_a_legal_square():
    t = world()
    t.figures(0, armies=["g7", "h7", "h7"], scouts=["g7"])
    t.play(0, "found-city g7")
    assert offered(t, 0, "pick-square") == {"f6", "g6", "h6", "f8", "g8", "h8"}
    t.play(0, "pick-square g8")
    assert figures(t) == ["army g8", "army h7", "army h7"]


def test_two_cities_or_three_with_irrigation_and_only_scouts_found_them():
    t = world()
    t.city(0, "b2")
    t.figures(0, armies=["b10"], scouts=["b6"])
    assert t.refusal(0, "found-city b6") == "city-limit"
    t.learn(0, "irrigation")
    assert t.refusal(0, "found-city b10 army") == "no-founder"
    t.play(0, "found-city b6")
    t.figures(0, scouts=["b10"])
    assert t.refusal(0, "found-city b10") == "city-limit"


def test_r11_the_steps_of_start_of_turn_come_in_any_order():
    t = world()
    t.figures(0, scouts=["b2", "e6"])
    t.set(0, reserve=("builder",))
    t.play(0, "change-government anarchy", "found-city b2", "send-square e6 1")
    t.play(0, "place-great-person builder a1")
    assert production(t, 0, 1) == 4


def test_a_new_government_is_adopted_directly_only_in_the_next_turn():
    t = world()
    assert t.refusal(0, "change-government republic") == "government-locked"
    assert t.refusal(0, "change-government despotism") == "government-in-force"
    t.set(0, trade=6)
    t.start("research")
    t.play(0, "research code-of-laws")
    t.pass_until(0, "start-of-turn")
    assert offered(t, 0, "change-government") == {"republic", "anarchy"}
    new_turn(t)
    assert t.refusal(0, "change-government republic") == "needs-anarchy"
    t.figures(0, scouts=["b2"])
    t.play(0, "change-government anarchy")
    assert t.refusal(0, "change-government republic") == "government-changed"
    new_turn(t)
    assert offered(t, 0, "change-government") == {"republic", "despotism"}


def test_r15_a_government_taken_as_loot_is_adopted_directly_next_turn():
    t = world()
    t.learn(1, "code-of-laws")
    t.city(1, "b10")
    t.forces(0, "infantry-3", "mounted-3", "artillery-3")
    t.forces(1)
    t.figures(0, armies=["b9"])
    t.start("movement")
    march(t, 0, "b9", "b10")
    stand_off(t)
    t.play(0, "steal-tech code-of-laws")
    t.pass_until(0, "start-of-turn")
    t.play(0, "change-government republic")
    assert player(t).government == "republic"


def exchange(rulings):
    """Seat 0 has had its go when seat 1 trades it Code of Laws for Pottery."""
    t = world(rulings=rulings)
    t.learn(0, "pottery")
    t.learn(1, "code-of-laws")
    t.give(1, "culture-event:exchange-of-ideas")
    t.play(0, "done")
    t.play(1, "use culture-event:exchange-of-ideas")
    assert "code-of-laws" in player(t).techs
    return t


def test_r16_a_government_unlocked_in_start_of_turn_waits_for_the_next():
    t = exchange("rulebook")
    assert (t.game.to_act, player(t).government) == ((1,), "despotism")
    new_turn(t)
    assert t.refusal(0, "change-government republic") is None


def test_r16_faq_it_can_be_adopted_at_once_even_after_the_go():
    t = exchange("faq")
    t.play(0, "accept")
    assert (t.state.round, player(t).government) == (1, "republic")


def test_r17_anarchy_costs_only_the_capitals_action():
    t = world()
    t.city(0, "b2")
    t.play(0, "change-government anarchy")
    t.pass_until(0, "city-management")
    assert player(t).trade == 3
    assert t.refusal(0, "devote-to-arts 0") == "capital-idle"
    assert t.refusal(0, "devote-to-arts 1") is None


def test_r120_forced_anarchy_lasts_the_turn_and_leads_to_any_unlocked_government():
    t = world()
    t.learn(1, "monarchy", "democracy")
    t.city(1, "b10")
    t.figures(1, scouts=["e6"])
    t.give(0, "culture-event:the-citizens-are-revolting-1")
    t.play(0, "use culture-event:the-citizens-are-revolting-1", "done")
    assert t.refusal(1, "change-government monarchy") == "government-changed"
    t.pass_until(1, "city-management")
    assert t.refusal(1, "devote-to-arts 0") == "capital-idle"
    t.pass_until(1, "start-of-turn")
    assert offered(t, 1, "change-government") == {"despotism", "monarchy", "democracy"}


def test_a_governments_benefit_lasts_only_while_it_is_in_force():
    t = world()
    t.set(0, government="feudalism")
    assert coins(t) == 1
    t.play(0, "change-government anarchy")
    assert coins(t) == 0


def test_r21_r26_great_people_hide_their_squares_and_a_city_holds_any_number():
    t = world()
    t.set(0, reserve=("general", "general", "artist"))
    t.figures(1, scouts=["g3"])
    assert t.refusal(0, "place-great-person general f3") == "wrong-terrain"
    assert t.refusal(0, "place-great-person general g3") == "blockaded"
    assert t.refusal(0, "place-great-person general b2") == "not-outskirts"
    assert t.refusal(0, "place-great-person builder g2") == "not-in-reserve"
    assert t.query.combat_bonus(0).total == 0
    t.play(0, "place-great-person general g1", "place-great-person general e1")
    assert (production(t), t.query.city_yield(0, 0).resources) == (2, ("incense",))
    assert t.query.combat_bonus(0).total == 8
    assert t.refusal(0, "place-great-person general g2") == "not-in-reserve"
    assert t.refusal(0, "place-great-person artist g1") == "just-placed"


def test_r26_a_great_person_that_is_built_over_goes_to_the_reserve():
    t = world()
    t.learn(0, "pottery")
    t.build("great-person:artist", "g2")
    t.start("city-management")
    t.play(0, "produce 0 building:granary", "pick-square g2")
    assert (pieces(t), player(t).reserve) == ({"g2": "building:granary"}, ("artist",))


def send(square, **options):
    t = world(**options)
    t.figures(0, scouts=[square])
    t.play(0, f"send-square {square} 0")
    return t


def test_e32_a_forest_sent_adds_two_production_for_the_turn():
    t = send("e6")
    t.pass_until(0, "city-management")
    assert production(t) == 7
    new_turn(t)
    t.pass_until(0, "city-management")
    assert production(t) == 5


def test_e33_a_natural_wonder_sent_adds_one_culture():
    t = send("f6")
    t.pass_until(0, "city-management")
    t.play(0, "devote-to-arts 0")
    assert player(t).culture == 2


def test_e34_a_resource_sent_can_be_harvested():
    t = send("g6")
    t.pass_until(0, "city-management")
    assert offered(t, 0, "harvest") == {"0 wheat", "0 silk", "0 incense"}


def test_a_desert_sent_adds_to_the_trade_collected():
    t = send("e8")
    t.pass_until(0, "city-management")
    assert player(t).trade == 4


def test_e35_a_scout_sends_home_the_square_that_it_blockades():
    t = send("c16")
    assert (production(t, 0), production(t, 1)) == (7, 3)


def test_r38_a_square_sent_from_one_city_to_another_leaves_the_first():
    t = world()
    t.city(0, "b2")
    t.figures(0, scouts=["e1"])
    assert t.refusal(0, "send-square e1 0") == "already-there"
    assert t.refusal(0, "send-square e1 2") == "no-such-city"
    assert t.refusal(0, "send-square e6 0") == "no-scout"
    t.play(0, "send-square e1 1")
    assert (production(t, 0, 0), production(t, 0, 1)) == (3, 2)


def test_r39_a_square_is_sent_once_however_many_scouts_stand_on_it():
    t = world()
    t.city(0, "b2")
    t.figures(0, scouts=["e6", "e6"])
    t.play(0, "send-square e6 0")
    assert t.refusal(0, "send-square e6 1") == "already-sent"
    assert production(t) == 7


def test_r37_r39_a_scout_sends_icons_but_no_combat_bonus_or_ability():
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
def test_r40_when_a_scouts_coin_counts(rulings, on_arrival):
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


@pytest.mark.parametrize("rulings", BOTH)
def test_r40_a_scouts_coin_dies_with_it(rulings):
    t = send("h6", rulings=rulings)
    t.figures(1, armies=["h7"])
    t.pass_until(1, "movement")
    assert coins(t) == 1
    march(t, 1, "h7", "h6")
    assert coins(t) == 0


def test_r33_r34_r40_a_blockade_lasts_exactly_while_the_enemy_stands_there():
    t = world()
    t.build("building:bank", "b14")
    t.build("great-person:general", "b15")
    t.learn(0, "horseback-riding")
    t.figures(0, scouts=["b13"])
    t.start("movement")
    t.play(0, "move b13 0 1")
    seen = []
    for square in ("b14", "b15", "a15"):
        t.play(0, f"go {square}")
        seen.append((coins(t, 1), t.query.combat_bonus(1).total))
    assert seen == [(0, 4), (1, 0), (1, 4)]


def test_a_blockaded_square_yields_nothing_and_a_blockaded_wonder_does_nothing():
    t = world()
    t.build("wonder:stonehenge", "g2")
    t.figures(1, armies=["g2", "e1", "e3"])
    new_turn(t)
    city = t.query.city_yield(0, 0)
    assert (city.production.total, city.trade.total, city.culture.total) == (3, 2, 1)
    assert (city.resources, player(t).culture) == (("silk",), 0)


@pytest.mark.parametrize(("rulings", "code"), [("rulebook", "no-effect"), ("faq", None)])
def test_r43_whether_a_task_refills_a_lost_token(rulings, code):
    t = world(rulings=rulings)
    t.learn(1, "democracy")
    for _ in range(4):
        t.set(1, trade=6)
        t.pass_until(1, "city-management")
        t.play(1, "use tech:democracy")
        new_turn(t)
    t.set(1, trade=27)
    t.pass_until(1, "city-management")
    assert t.refusal(1, "use tech:democracy") == "no-effect"
    attack(t, ["infantry-2"], [])
    t.play(0, "discard-coin tech:democracy")
    t.pass_until(1, "city-management")
    assert (coins(t, 1), t.refusal(1, "use tech:democracy")) == (3, code)


def test_r44_r126_the_panama_canals_tokens_stay_with_the_wonder():
    t = world()
    t.build("wonder:panama-canal", "b14")
    t.pass_until(1, "start-of-turn")
    assert coins(t, 1) == 1
    t.figures(0, scouts=["b14"])
    new_turn(t)
    t.play(0, "send-square b14 0")
    assert (coins(t, 0), coins(t, 1)) == (0, 0)
    t.figures(0)
    assert coins(t, 1) == 1
    t.learn(1, "pottery")
    t.pass_until(1, "city-management")
    t.play(1, "produce 0 building:granary", "pick-square b14")
    assert (coins(t, 1), player(t, 1).coin_tokens) == (0, ())


def test_no_city_is_founded_if_another_figure_there_could_go_nowhere():
    t = world()
    with t.game.edit() as state:
        around = t.rules.grid.around["b6"]
        state.disasters = tuple(PlacedDisaster(square, "water") for square in around)
    t.figures(0, armies=["b6"], scouts=["b6"])
    assert t.refusal(0, "found-city b6") == "no-room"
