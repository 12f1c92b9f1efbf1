"""Each leader, against its entry in the compendium."""

import pytest

from tests.path_of_civilization.tables import Coverage, Table, amounts

covers = Coverage()

INSTANT = {
    "aristotle": "1 population, 1 ambassadors",
    "moses": "2 population",
    "laozi": "1 military, 1 builders",
    "alexander": "3 units",
    "leonardo-da-vinci": "1 ambassadors, 1 units, 1 builders, 1 sages",
}
DEPLOYS = {
    "eleanor-of-aquitaine": "ambassadors",
    "fatima-al-fihri": "sages",
    "rabia": "philosophers",
    "charlemagne": "units",
    "gutenberg": "builders",
}
RESEARCHES = {
    "sappho": "1 culture",
    "theano": "1 science",
    "confucius": "1 spiritual",
    "julius-caesar": "1 military",
    "wu-zetian": "1 industry",
    "rosa-parks": "1 culture, 1 free_research",
    "marie-curie": "1 science, 1 free_research",
    "mother-teresa": "1 spiritual, 1 free_research",
    "lozen": "1 military, 1 free_research",
    "ada-lovelace": "1 industry, 1 free_research",
}
LEVEL_3 = ("monarchy", "electricity", "monotheism", "aviation", "coal")
LEVEL_4 = ("democracy", "internet", "illumination", "nuclear-weapons", "robotics")
TECHNOLOGY_DISCOUNTS = {
    "euclid": (dict.fromkeys(LEVEL_3, 1), dict.fromkeys(LEVEL_3, 1)),
    "galileo": (dict.fromkeys(LEVEL_4, 1) | {"internet": 2}, dict.fromkeys(LEVEL_4, 1)),
    "einstein": ({"nuclear-weapons": 4}, {}),
    "tech-founder": ({"internet": 3, "robotics": 3}, {}),
}


def bury(table):
    return table.buy("cleopatra").mark()


@pytest.mark.parametrize(("name", "gain"), covers.cases(INSTANT))
def test_an_instant_gain(name, gain):
    table = Table().set(0, population=8).buy(name)
    assert table.change() == amounts(gain)
    assert table.mark().deploy().research().change() == {}


@pytest.mark.parametrize(("name", "agent"), covers.cases(DEPLOYS))
def test_an_agent_each_round_while_alive(name, agent):
    table = Table().buy(name)
    assert table.research().change() == {}
    assert table.deploy().change() == {agent: 1}
    assert bury(table).deploy().change() == {}


@pytest.mark.parametrize(("name", "gain"), covers.cases(RESEARCHES))
def test_research_each_round_while_alive(name, gain):
    table = Table().buy(name)
    assert table.deploy().change() == {}
    assert table.research().change() == amounts(gain)
    table.play(0, *["assign culture"] * table[0].free_research)
    assert bury(table).research().change() == {}


@pytest.mark.parametrize(("name", "vp"), covers.cases({"cleopatra": 4, "christine-de-pizan": 6}))
def test_a_leader_with_only_points(name, vp):
    table = Table().buy(name).deploy().research()
    assert (table.change(), table.discounts(), table.pad()["leaders"]) == ({}, {}, vp)


@pytest.mark.parametrize(("name", "case"), covers.cases(TECHNOLOGY_DISCOUNTS))
def test_a_discount_on_technologies(name, case):
    table = Table().buy(name)
    assert (table.discounts(), table.discounts(1)) == (case[0], {})
    assert bury(table).discounts() == case[1]


@pytest.mark.parametrize(("name", "case"), covers.cases({"victoria": (3, 0), "dalai-lama": (2, 1)}))
def test_a_discount_on_leaders(name, case):
    table = Table().buy(name)
    assert set(table.discounts()) == set(table.rules.leaders)
    assert (table.discount("churchill"), table.query.price(0, "sappho").total) == (case[0], 0)
    assert bury(table).discount("churchill") == case[1]


@pytest.mark.parametrize(
    ("name", "vp"), [("victoria", 3 * 2), ("einstein", 5 + 4), ("tech-founder", 3 + 5 + 1)]
)
def test_an_end_value_alive_or_buried(name, vp):
    table = Table().own(0, "tyranny", "monarchy", "internet", "mathematics", "jericho", "petra")
    assert table.buy(name).pad()["leaders"] == vp
    assert bury(table).pad()["leaders"] == vp + 4


@covers("song-taizu")
def test_song_taizu_pays_once_in_each_phase():
    table = Table().buy("song-taizu").buy("alhambra")
    assert table[0].vp == 2
    assert table.buy("despotism")[0].vp == 4
    assert bury(table).buy("tyranny").change()["vp"] == 1


def test_song_taizu_pays_no_second_time_when_replaced_nor_without_a_move():
    assert Table().buy("song-taizu").buy("alhambra").buy("moses")[0].vp == 2
    assert Table().buy("alhambra").buy("song-taizu").buy("moses")[0].vp == 1
    assert Table().set(0, population=12).buy("song-taizu").buy("alhambra")[0].vp == 0


@pytest.mark.parametrize(
    ("name", "case"),
    covers.cases(
        {
            "hypatia": ("writing", "1 industry", 8),
            "copernicus": ("mathematics", "1 military, 1 industry, 1 population", 7),
        }
    ),
)
def test_a_technology_with_its_bonus(name, case):
    technology, bonus, left = case
    table = Table().set(0, population=8).buy(name)
    assert (table[0].hand[5:], table.change()) == ((technology,), amounts(bonus))
    assert table.state.library[technology] == left


@covers("martin-luther")
def test_martin_luther_gives_a_level_for_nothing():
    table = Table().set(0, philosophy=2, philosophers=1)
    table.fix("benefit", "benefit-vp", "benefit-sage")
    table.buy("martin-luther").play(0, "pick-benefit benefit-vp")
    assert table.change() == amounts("1 philosophy, 4 vp")


@covers("gandhi")
def test_gandhi_turns_every_unit_into_a_sage_for_good():
    table = Table().set(0, units=3, sages=1, legacy=2, left=("archery", "writing")).buy("gandhi")
    assert table.change() == amounts("-3 units, 3 sages")
    assert table.mark().deploy().change() == amounts("2 sages")
    assert bury(table).buy("great-wall").change() == amounts("2 sages")
    assert table.query.power(0).total == 2
    assert table.pad()["leaders"] == 8 + 4


def test_a_destinys_units_are_sages_in_time_for_its_history():
    table = Table().own(0, "gandhi", "alexander").challenge("the-art-of-war")
    assert table.change() == {"vp": 1}


MATCHING = {
    "boudica": ("2 free_research", ""),
    "amina": ("1 population, 1 free_research", "1 vp"),
    "churchill": ("2 vp", ""),
}


@pytest.mark.parametrize(("name", "case"), covers.cases(MATCHING))
def test_matching_the_outside_force_whatever_the_rank(name, case):
    def fight(power, **cards):
        table = Table(4).set(1, legacy=9).set(2, legacy=9).set(3, legacy=9)
        return table.set(0, legacy=power, population=8, **cards).battle("roncevaux").change()

    assert fight(2, leader=name) == {}
    assert fight(3, leader=name) == amounts(case[0])
    assert fight(4, graveyard=(name,)) == amounts(case[1])


def test_churchill_is_worth_the_last_reward_line_alone():
    table = Table().set(0, leader="churchill", graveyard=("amina",), legacy=14)
    assert table.battle("sekigahara").query.value(0, "churchill") == 0
    assert table.mark().battle("verdun").change() == {"vp": 12 + 2 + 1}
    assert table.pad()["leaders"] == 12 + 3


@covers("joan-of-arc")
def test_joan_of_arc_adds_power_to_each_unit_and_once_buried_to_each_pair():
    table = Table().set(0, legacy=1, units=5).buy("joan-of-arc")
    assert str(table.query.power(0)) == "16: Legacy 1, Units 10, Joan of Arc 5"
    assert bury(table).query.power(0).total == 1 + 5 + 5 + 2


@covers("imhotep")
def test_imhotep_pays_for_each_wonder():
    table = Table().buy("imhotep").buy("pyramids").buy("machu-picchu").buy("archery")
    assert table[0].vp == 4
    assert bury(table).buy("eiffel-tower").change() == {"vp": 1}


@covers("mary-the-jewess")
def test_marys_sages_serve_the_last_challenge_only():
    table = Table().buy("mary-the-jewess")
    assert table.challenge("missionaries").change() == amounts("3 spiritual, 3 sages")
    assert table.mark().challenge("the-art-of-war").change() == amounts("-3 sages, 3 vp")


@covers("columbus")
def test_columbus_brings_a_level_2_wonder_from_the_box():
    table = Table()
    table.fix("wonder-2", "great-wall")
    assert table.buy("columbus").change() == amounts("2 units")
    assert table[0].wonders == ("great-wall",)
    assert "great-wall" not in table.state.decks["wonder-2"].pool


def test_every_leader_has_a_test():
    assert covers == set(Table().rules.leaders)
