import pytest

from civcore import new_game
from civcore.testing import Scenario
from tests.wisdom_and_warfare.tables import EXPANSION, covers


def arts(t, city=0):
    return t.query.city_yield(0, city).culture.total


def units(t):
    return sum(t[0].units.values())


@covers("social-policy:expansionism")
def test_expansionism_gives_a_trade_for_each_city_and_each_controlled_city_state(t):
    t.city(0, "c5")
    for kind, square in (("trade", "d8"), ("coin", "d10"), ("culture", "f10")):
        t.city_state(kind, square)
    t.figures(0, scouts=["d8"])
    t.figures(1, armies=["d10"])
    t.play(0, "use social-policy:expansionism")
    assert t[0].trade == 2 + 1


@covers("social-policy:urban-development")
@pytest.mark.parametrize(
    ("second", "square", "developed"),
    [
        ("building:temple", "h4", True),
        ("wonder:stonehenge", "h4", True),
        ("building:library", "h4", False),
        ("building:city-walls", "g3", False),
        ("great-person:general", "h4", False),
    ],
)
def test_urban_development_needs_two_different_buildings_or_wonders(t, second, square, developed):
    t.city(0, "c7")
    t.build("building:library", "g4")
    t.build(second, square)
    culture = arts(t)
    t.adopt("urban-development", "rationalism")
    assert (t.production(), arts(t) - culture) == ((4 + 3, 2) if developed else (4, 0))
    assert (t.production(city=1), arts(t, 1)) == (1, 1)


def test_urban_development_counts_an_obsolete_wonder_but_not_a_blockaded_one(t):
    t.adopt("urban-development")
    t.build("building:library", "g4")
    t.wonder("stonehenge")
    t.market()
    t.learn(1, "monarchy")
    t.give(1, "resource:silk")
    t.at("city-management", 1)
    t.play(1, "use tech:monarchy", "pick-option 0")
    assert (t[0].tableau[-1].obsolete, t.production()) == (True, 4 + 3)
    t.figures(1, armies=["h4"])
    assert t.production() == 4


def test_urban_development_counts_no_city_state_and_is_not_doubled(t):
    t.adopt("urban-development")
    t.build("building:library", "g4")
    t.city_state("trade")
    t.figures(0, armies=["d8"])
    assert t.production() == 4
    t.build("building:temple", "h4")
    t.program()
    assert t.production() == 2 * 3 + 1 + 3


@covers("social-policy:rationalism")
def test_rationalism_buys_a_tech_of_each_level_at_its_price_and_leaves_research(t):
    t.adopt("rationalism")
    t.set(0, trade=27)
    assert t.refusal(0, "use social-policy:rationalism 1") == "no-effect"  # no slot
    t.play(0, "use social-policy:rationalism")
    assert {t.rules.techs[tech].level for tech in t.picks()} == {1}
    t.play(0, "pick-tech writing")
    assert t.refusal(0, "use social-policy:rationalism") == "already-used"
    t.play(0, "use social-policy:rationalism 1")
    assert {t.rules.techs[tech].level for tech in t.picks()} == {2}
    t.play(0, "pick-tech sailing")
    assert t[0].trade == 27 - 6 - 11
    t.start("research")
    t.play(0, "research pottery")
    assert t[0].techs == ("fire", "writing", "pottery", "sailing")


def test_no_discount_lowers_the_price_of_rationalism(table):
    t = table("japan", "blue")
    t.adopt("rationalism")
    t.build("wonder:porcelain-tower", "f2")
    t.set(0, trade=5)
    assert t.refusal(0, "use social-policy:rationalism") == "not-enough-trade"
    t.set(0, trade=7)
    t.play(0, "use social-policy:rationalism", "pick-tech writing")
    assert t[0].trade == 1


@covers("social-policy:patronage")
@pytest.mark.parametrize(
    ("space", "age"),
    [(0, "ancient"), (7, "ancient"), (8, "medieval"), (14, "medieval"), (15, "modern")],
)
def test_patronage_buys_an_event_of_the_markers_section_for_one_culture(t, space, age):
    t.adopt("patronage")
    t.set(0, culture_space=space)
    assert t.refusal(0, "use social-policy:patronage") == "not-enough-culture"
    t.set(0, culture=3)
    t.play(0, "use social-policy:patronage")
    assert ([card.deck for card in t[0].hand], t[0].culture) == ([f"{age}-event"], 2)


def test_patronage_obeys_the_hand_limit(t):
    t.adopt("patronage")
    t.set(0, culture=1)
    t.give(0, "culture-event:lost", "culture-event:disaster")
    t.play(0, "use social-policy:patronage")
    assert t.question(0) == "discard-excess"


@covers("social-policy:natural-religion")
@pytest.mark.parametrize(
    ("armies", "scouts", "speed"), [(1, 0, 3), (2, 0, 2), (1, 1, 2), (0, 1, 2)]
)
def test_natural_religion_speeds_exactly_one_army_with_no_scout(t, armies, scouts, speed):
    t.adopt("natural-religion")
    t.figures(0, armies=["d5", "d5"][: 2 - scouts], scouts=["d5"] * scouts)
    assert max(map(len, t.query.reach(0, "d5", armies, scouts).values())) == speed
    t.at("movement")
    t.play(0, f"move d5 {armies} {scouts}", "go d6", "go d7")
    assert ("go d8" in t.menu(0)) == (speed == 3)


@covers("social-policy:organized-religion")
def test_organized_religion_has_a_coin_and_keeps_one_of_two_great_people(t):
    t.adopt("organized-religion")
    assert t[0].coins == 1
    t.gain_great_person("artist", "general")
    assert t.picks() == {"great-person:artist", "great-person:general"}
    t.play(0, "pick-item great-person:general", "done")
    pool = t.state.decks["great-person"].pool
    assert (t[0].reserve, len(pool), pool.count("artist")) == (("general",), 17, 3)


@covers("social-policy:pacifism")
@pytest.mark.parametrize(("scouts", "culture"), [([], 1), (["d8"], 2), (["d8", "d9"], 2)])
def test_pacifism_gives_a_culture_or_two_while_a_scout_is_in_play(t, scouts, culture):
    t.adopt("pacifism")
    t.figures(0, armies=["d5"], scouts=scouts)
    t.play(0, "use social-policy:pacifism")
    assert t[0].culture == culture


def test_pacifism_lets_scouts_explore_huts_but_never_villages(t):
    t.marker("d8", "hut:iron")
    t.marker("d6", "village:iron")
    t.figures(0, scouts=["d7"])
    assert not {"d6", "d8"} & {*t.query.reach(0, "d7", 0, 1)}
    t.adopt("pacifism")
    assert "d6" not in t.query.reach(0, "d7", 0, 1)
    t.at("movement")
    t.march(0, "d7", "d8", armies=0, scouts=1)
    assert [marker.face for marker in t[0].markers] == ["iron"]


@covers("social-policy:military-tradition")
def test_military_tradition_brings_a_unit_with_the_first_army_of_each_turn(t):
    t.city(0, "c7")
    t.adopt("military-tradition", "expansionism")
    t.set(0, trade=9)
    t.at("city-management")
    t.play(0, "produce 0 figure:army", "pick-square g4")
    assert t.picks() == {"unit-type:infantry", "unit-type:mounted", "unit-type:artillery"}
    t.play(0, "pick-item unit-type:mounted", "produce 1 figure:army yes", "pick-square c8")
    assert (t.question(0), units(t)) == (None, 4)
    t.next_turn()
    t.at("city-management")
    t.play(0, "produce 0 figure:army", "pick-square h4", "pick-item unit-type:mounted")
    assert units(t) == 5


def test_military_tradition_gives_nothing_for_a_scout_nor_loses_its_turn_to_one(t):
    t.city(0, "c7")
    t.adopt("military-tradition", "expansionism")
    t.set(0, trade=15)
    t.at("city-management")
    t.play(0, "produce 0 figure:scout yes", "pick-square g4")
    assert units(t) == 3
    t.play(0, "produce 1 figure:army yes", "pick-square c8", "pick-item unit-type:mounted")
    assert units(t) == 4


def test_military_tradition_counts_a_free_army(t):
    t.adopt("military-tradition")
    t.wonder("hanging-gardens")
    t.play(0, "use wonder:hanging-gardens", "pick-item figure:army", "pick-item unit-type:mounted")
    t.at("city-management")
    t.play(0, "produce 0 figure:army", "pick-square g4")
    assert (t.question(0) == "choose", units(t)) == (False, 4)


def test_military_tradition_counts_no_army_of_the_set_up():
    options = {"civilizations": ["china", "rome"], "first_player": 0}
    t = Scenario(new_game("civ2010", players=2, seed=0, expansions=[EXPANSION], options=options))
    t.play(0, "adopt-policy military-tradition")
    while t.state.phase == "set-up":
        seat = t.game.to_act[0]
        t.play(seat, t.menu(seat)[0])
    assert len(t.state.players[0].forces) == 3


def test_start_of_turn_incomes_come_in_the_order_that_the_player_picks(t):
    t.adopt("pacifism")
    t.set(0, government="democracy", trade=2)
    t.figures(0, scouts=["c7"])
    t.play(0, "use social-policy:pacifism", "found-city c7", "adopt-policy expansionism")
    t.play(0, "use social-policy:expansionism", "use government:democracy")
    assert (t[0].culture, t[0].trade) == (2, 2 + 2 + 2)


def test_military_tradition_gives_no_second_unit_after_the_first_army_has_died(t):
    t.adopt("military-tradition")
    t.wonder("hanging-gardens")
    t.play(0, "use wonder:hanging-gardens", "pick-item figure:army", "pick-item unit-type:mounted")
    t.figures(0)
    t.at("city-management")
    t.play(0, "produce 0 figure:army", "pick-square g4")
    assert (t.question(0) == "choose", units(t)) == (False, 4)
