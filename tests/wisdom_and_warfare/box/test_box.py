from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

from civ_expansions.relics import Relic
from civ_expansions.wisdom_and_warfare import CityState, SocialPolicy
from civcore import Pack
from civcore.civ2010 import CultureEvent, Hut, Village
from civcore.plugins import export_pack, ruleset
from tests.wisdom_and_warfare.tables import EXPANSION, FAME, covers

BASE = ruleset("civ2010")
BOX = ruleset("civ2010", expansions=[EXPANSION])
NEW_OR_CHANGED = {ref: card for ref, card in BOX.cards.items() if BASE.cards.get(ref) != card}
AGES = ("ancient", "medieval", "modern")


def added(cls):
    def count(rules):
        return sum(each.copies for each in rules.all(cls).values())

    return count(BOX) - count(BASE)


def more(deck):
    return Counter(BOX.decks[deck].pool) - Counter(BASE.decks[deck].pool)


def test_every_new_or_changed_component_has_a_scenario():
    folder = Path(__file__).parents[1]
    paths = [path.relative_to(folder.parents[1]) for path in folder.rglob("test_*.py")]
    modules = [import_module(".".join(path.with_suffix("").parts)) for path in paths]
    tests = [test for module in modules for test in vars(module).values()]
    assert {ref for test in tests for ref in getattr(test, "covers", ())} == {*NEW_OR_CHANGED}


def test_the_contents_match_the_rulebooks_list():
    assert [added(cls) for cls in (Hut, Village, CultureEvent)] == [5, 5, 12]
    assert [len(BOX.all(cls)) for cls in (CityState, Relic, SocialPolicy)] == [5, 2, 8]
    new = Counter(card.kind for ref, card in BOX.cards.items() if ref not in BASE.cards)
    assert [new[kind] for kind in ("civilization", "tech", "wonder", "tile")] == [6, 4, 6, 6 + 6]
    assert (more("tile").total(), BOX.markers["building-program"].copies) == (6, 7)
    assert [len(BOX.decks[f"{age}-wonder"].pool) for age in AGES] == [6, 6, 6]
    assert [len(BOX.decks[f"{age}-event"].pool) for age in AGES] == [23, 21, 15]


def test_the_box_has_no_new_figure_unit_type_government_or_map():
    for kind in ("figure", "unit-type", "government", "layout", "great-person", "culture-space"):
        assert {*BOX.components[kind]} == {*BASE.components[kind]}


def test_each_event_deck_gains_two_copies_of_two_cards():
    assert [more(f"{age}-event") for age in AGES] == [
        {"barbarian-encampment": 2, "migrants": 2},
        {"colonists": 2, "roaming-horde": 2},
        {"immigrants": 2, "supply-drop": 2},
    ]


def test_the_huts_and_villages_added_to_the_base_games():
    assert more("hut") == {"city-state": 2, "spy": 2, "uranium": 1}
    assert more("village") == {"city-state": 3, "uranium": 1, "wealth": 1}


def test_the_new_units_take_the_place_of_all_the_old():
    def cards(deck):
        units = [BOX.units[unit] for unit in BOX.decks[deck].pool]
        return Counter((unit.strength, unit.health) for unit in units)

    for deck in ("infantry", "mounted", "artillery"):
        assert cards(deck) == {(1, 3): 5, (2, 2): 5, (3, 1): 5}
    assert cards("aircraft") == {(5, 7): 2, (6, 6): 4, (7, 5): 2}


@covers("hut:spy", "hut:uranium", "village:uranium")
@pytest.mark.parametrize(
    ("face", "tech"),
    [
        ("hut:spy", "communism"),
        ("hut:uranium", "atomic-theory"),
        ("village:uranium", "atomic-theory"),
    ],
)
def test_a_marker_that_is_a_resource_is_kept_and_pays_for_an_ability(t, face, tech):
    use = "use tech:communism" if tech == "communism" else "use tech:atomic-theory 1"
    t.learn(0, tech)
    t.city(1, "f10")
    t.marker("d8", face)
    t.forces(0, "aircraft-5", "aircraft-5")
    t.figures(0, armies=["d7", "a1"])
    t.at("movement")
    assert t.refusal(0, use) == "not-enough-resources"
    t.march(0, "d7", "d8")
    if face.startswith("village"):
        t.fight()
    assert t.refusal(0, use) is None


@covers("village:wealth")
def test_wealth_puts_a_coin_token_on_the_sheet_at_once(t):
    t.marker("d8", "village:wealth")
    t.forces(0, "aircraft-5", "aircraft-5")
    t.enter()
    t.fight()
    assert (t[0].coin_tokens, t[0].markers) == (("civilization:red",), ())


SOURCES = {
    "rulebook": """
        social-policy:expansionism social-policy:rationalism relic:ark-of-the-covenant
        relic:attilas-village marker:building-program marker:hut marker:village""",
    "community": """
        civilization:aztecs civilization:england civilization:france civilization:japan
        civilization:mongols civilization:zulu government:anarchy government:republic
        government:monarchy government:democracy government:feudalism government:communism
        government:fundamentalism city-state:city-state-coin tech:navy tech:logistics
        tech:education culture-event:migrants culture-event:colonists culture-event:immigrants
        culture-event:roaming-horde culture-event:supply-drop hut:city-state hut:spy hut:uranium
        village:city-state village:uranium village:wealth""",
}
"""Every other component has a figure that a model read from a picture, or that has no source."""


def test_each_component_is_marked_with_its_least_certain_source():
    listed = {ref: source for source, refs in SOURCES.items() for ref in refs.split()}
    expected = dict.fromkeys(NEW_OR_CHANGED, "reconstructed") | listed
    assert {ref: card.source for ref, card in NEW_OR_CHANGED.items()} == expected


def test_a_reconstructed_component_names_the_fields_in_doubt_and_no_other_does():
    leonidas = ruleset("civ2010", expansions=[EXPANSION, FAME]).cards["great-person-card:leonidas"]
    assert leonidas.source == "reconstructed"
    for card in (leonidas, *NEW_OR_CHANGED.values()):
        assert bool(card.reconstructed) == (card.source == "reconstructed"), card.ref
        assert {*card.reconstructed} <= {*card.__struct_fields__}, card.ref


def test_every_new_component_describes_itself():
    assert [ref for ref, card in NEW_OR_CHANGED.items() if len(card.describe()) < 5] == []


@pytest.mark.parametrize("boxes", [[EXPANSION], [EXPANSION, FAME]])
def test_the_exported_pack_loads_back_unchanged(boxes):
    rules = ruleset("civ2010", expansions=boxes)
    pack = Pack("all.toml", export_pack(rules))
    assert ruleset("civ2010", expansions=boxes, packs=[pack]).cards == rules.cards
