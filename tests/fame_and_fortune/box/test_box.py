from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

from civ_expansions.fame_and_fortune import CityMarker, GreatPersonCard, Investment, Relic
from civcore import Pack, SetupError, new_game
from civcore.civ2010 import CultureEvent, Hut, Village
from civcore.plugins import export_pack, ruleset
from tests.fame_and_fortune.tables import EXPANSION, PLAIN, Meadows, covers

BASE = ruleset("civ2010")
BOTH = ruleset("civ2010", expansions=[EXPANSION])


def added(cls):
    def count(rules):
        return sum(each.copies for each in rules.all(cls).values())

    return count(BOTH) - count(BASE)


def test_every_new_component_has_a_scenario():
    modules = [import_module(name) for name in _test_modules()]
    tests = [test for module in modules for test in vars(module).values()]
    covered = {ref for test in tests for ref in getattr(test, "covers", ())}
    assert covered == {*BOTH.cards} - {*BASE.cards} | {"wonder:angkor-wat"}


def _test_modules():
    folder = Path(__file__).parents[1]
    for path in folder.rglob("test_*.py"):
        yield ".".join(path.relative_to(folder.parents[1]).with_suffix("").parts)


def test_the_contents_match_the_rulebooks_list():
    assert [added(cls) for cls in (Hut, Village, CultureEvent, CityMarker)] == [10, 5, 10, 15]
    assert [added(cls) for cls in (Relic, Investment, GreatPersonCard)] == [3, 4, 42]
    assert [len(BOTH.civilizations), len(BOTH.techs) - len(BASE.techs)] == [10, 4]
    assert Counter(wonder.age for wonder in BOTH.wonders.values()) == dict.fromkeys(
        ("ancient", "medieval", "modern"), 7
    )
    assert {*Counter(card.person for card in BOTH.all(GreatPersonCard).values()).values()} == {7}
    ages = ("ancient", "medieval", "modern")
    assert [len(BOTH.decks[f"{age}-event"].pool) for age in ages] == [23, 21, 13]


def test_the_huts_and_villages_added_to_the_base_games():
    def more(deck):
        return Counter(BOTH.decks[deck].pool) - Counter(BASE.decks[deck].pool)

    once = dict.fromkeys(("incense", "iron", "native-art", "silk", "spy", "teacher"), 1)
    assert more("hut") == {"friendly-barbarians": 2, "wheat": 2, **once}
    assert [*more("village").values()] == [1] * 5


@covers(*(f"tile:neutral-{number}" for number in range(15, 22)))
@pytest.mark.parametrize(
    ("number", "markers", "resources"),
    [
        (15, "atlantis", "iron silk"),
        (16, "school-of-confucius", "incense"),
        (17, "seven-cities-of-gold", "wheat"),
        (18, "hut village", "silk wheat"),
        (19, "hut hut", "incense iron silk wheat"),
        (20, "village village", "incense wheat"),
        (21, "hut village", "iron wheat"),
    ],
)
def test_discovering_a_new_tile(number, markers, resources):
    t = Meadows(explored=False)
    t.figures(0, armies=["e4"])
    t.at("movement")
    t.fix("tile", f"neutral-{number}")
    before = t.game.view(0).squares
    t.play(0, "move e4 1", "discover e5")
    view = t.game.view(0)
    found = [it.resource for square, it in view.squares.items() if square not in before]
    assert sorted(each.marker for each in view.markers) == markers.split()
    assert sorted(filter(None, found)) == resources.split()


@covers("tile:home-arabia", "tile:home-greece", "tile:home-india", "tile:home-spain")
@pytest.mark.parametrize(
    ("civilization", "centres", "resources"),
    [
        ("arabia", ("c15",), ("incense", "silk")),
        ("greece", ("c14",), ("incense", "silk")),
        ("india", ("b14", "c14"), ("incense",)),
        ("spain", ("c14",), ("incense", "iron", "wheat")),
    ],
)
def test_a_new_home_tiles_suggested_capital(civilization, centres, resources):
    t = Meadows("red", civilization)
    assert (t.state.cities[1].centres, t.query.city_yield(1, 0).resources) == (centres, resources)


@covers("layout:five-players")
def test_five_players_have_a_map_whose_hole_not_even_flight_crosses():
    t = Meadows(*PLAIN, "germany", "china")
    assert len(t.game.view(0).squares) == 22 * 16
    assert t.game.view(0).market["iron"] == 5
    t.learn(0, "flight")
    assert not {"m11", "p11", "q11"} & {*t.query.reach(0, "l11", 1)}
    assert "m15" in t.query.reach(0, "l11", 1)


def test_five_players_need_the_expansion():
    with pytest.raises(SetupError, match="2 to 4 players"):
        new_game("civ2010", players=5)


def test_every_new_component_describes_itself():
    assert [ref for ref, card in BOTH.cards.items() if len(card.describe()) < 5] == []


def test_the_exported_pack_loads_back_unchanged():
    pack = Pack("all.toml", export_pack(BOTH))
    assert ruleset("civ2010", expansions=[EXPANSION], packs=[pack]).cards == BOTH.cards


@pytest.mark.parametrize(
    ("ref", "limited"),
    [
        ("wonder:kremlin", True),
        ("civilization:india", False),
        ("great-person-card:marie-curie", False),
    ],
)
def test_a_way_to_pay_says_whether_it_is_once_a_turn(ref, limited):
    assert ("once a turn" in Meadows().rules.cards[ref].describe()) == limited
