"""Each wonder, against its entry in the compendium."""

import pytest

from tests.path_of_civilization.tables import Coverage, Table, amounts

covers = Coverage()

INSTANT = {
    "hanging-gardens": "1 ambassadors",
    "temple-of-artemis": "1 population",
    "tikal": "1 legacy, 1 philosophers",
    "alhambra": "2 population",
    "petra": "2 ambassadors",
    "moai": "3 builders, 1 industry",
    "constantinople": "2 sages",
    "great-library": "1 industry, 1 science",
    "angkor-wat": "2 free_research",
    "porcelain-tower": "3 sages",
    "gyeongbokgung": "3 science",
    "stonehenge": "2 philosophers",
    "mausoleum": "1 synergies, 1 sages",
    "ggantija": "1 ambassadors, 1 spiritual",
    "oracle-of-delphi": "4 philosophers",
    "borobudur": "3 synergies",
    "potala-palace": "2 spiritual",
    "colossus": "1 legacy, 1 units",
    "statue-of-zeus": "3 units",
    "colosseum": "2 legacy",
    "lighthouse": "2 legacy, 1 units",
    "terracotta-army": "1 legacy, 1 units, 1 ambassadors, 3 military",
    "forbidden-city": "1 synergies, 1 science, 1 units",
    "kremlin": "2 legacy, 2 units",
    "pentagon": "3 legacy, 1 builders, 1 philosophers",
    "parthenon": "1 builders",
    "palmyra": "1 sages, 1 units",
    "great-wall": "2 units",
    "ellora-caves": "1 sages, 1 free_research",
}
VALUES = {
    "broadway": 5 + 2 * 3,
    "sydney-opera-house": 3 + 9,
    "hubble-telescope": 6 + 3 * 3,
    "apollo-program": 4 + 2 * 2,
    "notre-dame": 6 + 4,
    "sistine-chapel": 3 + 2 * 4,
    "kremlin": 5 + 2,
    "cn-tower": 3 + 2 * 3,
    "pyramids": 4,
    "machu-picchu": 7,
    "eiffel-tower": 11,
}


@pytest.mark.parametrize(("name", "gain"), covers.cases(INSTANT))
def test_an_instant_gain(name, gain):
    table = Table().set(0, population=8, culture=1).buy(name)
    assert table.change() == amounts(gain)
    assert table[0].wonders == (name,)


@pytest.mark.parametrize(("name", "vp"), covers.cases(VALUES))
def test_a_value_at_the_end(name, vp):
    table = Table().set(0, leader="theano", population=9, philosophy=4, legacy=5)
    table.own(0, "moses", "sappho", "stonehenge", "jericho")
    table.own(0, "internet", "writing", "illumination", "robotics")
    before = table.pad()["wonders"]
    assert table.buy(name).pad()["wonders"] - before == vp


@covers("jericho")
@pytest.mark.parametrize(
    ("bought", "sages"),
    [(2, [0, 1, 1, 1]), (4, [1, 1, 1]), (5, [1, 1, 1]), (7, [1, 1]), (8, [1]), (9, [1])],
)
def test_jericho_serves_each_challenge_still_to_come(bought, sages):
    table = Table().lay(round=bought).buy("jericho")
    seen = []
    for name in ["nomadic-tribes", "feudalism", "missionaries", "military-tradition"][
        -len(sages) :
    ]:
        seen.append(table[0].sages)
        table.challenge(name)
    assert (seen, table[0].sages, table[0].waiting) == (sages, 0, ())


def test_every_wonder_has_a_test():
    assert covers == set(Table().rules.wonders)
