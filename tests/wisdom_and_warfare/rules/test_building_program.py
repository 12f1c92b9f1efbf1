import pytest

from tests.wisdom_and_warfare.tables import PLAIN, covers


def with_writing_and_a_spy(t):
    t.learn(1, "writing")
    t.give(1, "hut:spy")


@covers("marker:building-program")
def test_any_city_may_use_its_action_for_a_program_and_holds_only_one(t):
    t.city(0, "c7")
    t.at("city-management")
    t.play(0, "start-program 1")
    assert (t.has_program(city=0), t.has_program(city=1)) == (False, True)
    assert t.refusal(0, "devote-to-arts 1") == "city-acted"
    t.next_turn()
    t.at("city-management")
    assert (t.refusal(0, "start-program 0"), t.refusal(0, "start-program 1")) == (
        None,
        "has-program",
    )


def test_a_program_lasts_through_the_arts_and_harvests_and_doubles_neither(t):
    t.program()
    for action in ("devote-to-arts 0", "harvest 0 iron"):
        t.at("city-management")
        t.play(0, action)
        t.next_turn()
    assert (t.has_program(), t[0].culture, t[0].resources) == (True, 1, ("iron",))


@pytest.mark.parametrize(
    "item", ["figure:army", "unit-type:infantry", "building:granary", "wonder:stonehenge yes"]
)
def test_the_next_production_uses_the_program_even_if_it_has_no_need(t, item):
    t.learn(0, "pottery")
    t.market("stonehenge")
    t.program()
    t.set(0, trade=9)
    t.at("city-management")
    t.play(0, f"produce 0 {item}")
    assert not t.has_program()


def test_nine_production_doubled_builds_a_wonder_of_fifteen_and_three_are_lost(t):
    t.set(0, government="republic")
    t.build("building:iron-mine", "h2")
    t.build("building:aqueduct", "g4")
    t.build("building:granary", "f3")
    t.market("colossus")
    assert t.production() == 9
    t.program()
    assert t.production() == 18
    t.at("city-management")
    t.play(0, "produce 0 wonder:colossus", "pick-square h4")
    assert (t.pieces()["h4"], t.has_program(), t.production()) == ("wonder:colossus", False, 9)


def test_despotism_adds_one_to_outskirts_of_six_doubled(t):
    t.build("building:iron-mine", "h2")
    t.program()
    assert t.production() == 13


def test_an_event_a_tech_and_rushing_are_added_after_doubling(t):
    t.program()
    t.learn(0, "animal-husbandry")
    t.give(0, "culture-event:we-love-the-despot-day", "resource:wheat")
    t.market("colossus")
    t.set(0, trade=5)
    t.at("city-management")
    t.play(0, "use culture-event:we-love-the-despot-day", "use tech:animal-husbandry 1")
    assert t.production() == 2 * 3 + 1 + 4 + 3
    t.play(0, "produce 0 wonder:colossus yes")
    assert t[0].trade == 2


def test_great_people_city_states_and_gathered_squares_double_but_not_a_blockaded_one(t):
    t.build("great-person:builder", "h4")
    t.city_state("coin")
    t.program()
    t.figures(0, armies=["d8"], scouts=["c15"])  # the opponent's forest
    t.figures(1, armies=["f2"])
    t.at("start-of-turn")
    t.play(0, "send-square c15 0")
    assert t.production() == 2 * (1 + 2 + 1 + 2) + 1


def test_a_program_goes_with_its_city(t):
    t.city(0, "c7")
    t.program(city=1)
    t.learn(1, "atomic-theory")
    t.give(1, "village:uranium")
    t.at("movement", 1)
    t.play(1, "use tech:atomic-theory 1", "pick-token village:uranium")
    t.play(0, "drop-policy rationalism")
    t.figures(0, scouts=["c7"])
    t.at("start-of-turn")
    t.play(0, "found-city c7", "adopt-policy pacifism")
    assert not t.has_program(city=1)


def test_the_seven_markers_are_no_limit(table):
    t = table(*PLAIN, "china")
    for seat, square in enumerate(("f7", "k7", "f10", "k10")):
        t.city(seat, square)
    t.start("city-management")
    for seat in range(4):
        t.play(seat, "start-program 0", "start-program 1")
    assert all(t.has_program(seat, city) for seat in range(4) for city in (0, 1))


def test_egypts_free_building_leaves_the_program(table):
    t = table("egypt", "blue")
    t.learn(0, "masonry")
    t.program()
    t.at("city-management")
    t.play(0, "use civilization:egypt", "pick-item building:city-walls")
    assert ("building:city-walls" in t.pieces().values(), t.has_program()) == (True, True)


def test_a_free_unit_leaves_the_program(t):
    t.program()
    t.relic("attilas-village", "d8")
    t.enter()
    t.play(0, "pick-item unit-type:mounted", "pick-item unit-type:mounted")
    assert (t[0].units["mounted"], t.has_program()) == (3, True)


def test_a_cancelled_production_leaves_the_program(t):
    t.program()
    with_writing_and_a_spy(t)
    t.at("city-management")
    t.play(0, "produce 0 unit-type:infantry")
    t.play(1, "use tech:writing", "pick-token hut:spy")
    assert (t[0].units["infantry"], t.has_program()) == (1, True)
    assert t.state.phase != "city-management"


def test_starting_a_program_can_be_cancelled(t):
    with_writing_and_a_spy(t)
    t.at("city-management")
    t.play(0, "start-program 0")
    t.play(1, "use tech:writing", "pick-token hut:spy")
    assert (t[0].acted, t.has_program(), t.question(1)) == ((0,), False, "city-management")


def test_engineering_splits_the_doubled_total(t):
    t.build("building:workshop", "h2")
    t.learn(0, "engineering")
    t.program()
    t.at("city-management")
    t.play(0, "produce 0 unit-type:infantry")  # 5 of 2 * 5 + 1
    assert t.refusal(0, "produce-second building:aqueduct") == "not-enough-production"
    t.play(0, "produce-second figure:scout", "pick-square g4")
    assert (t[0].units["infantry"], t.squares(), t.has_program()) == (2, ["g4"], False)
