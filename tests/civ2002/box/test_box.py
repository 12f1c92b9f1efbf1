from collections import Counter

import pytest

from civ_expansions.civ2002 import Duelist
from civcore.plugins import ruleset
from tests.civ2002.table import Table

RULES = ruleset("civ2002")
FREE_UNITS = {
    "wheel": "ancient-cavalry",
    "horseback-riding": "ancient-cavalry",
    "mathematics": "early-artillery",
    "iron-working": "ancient-infantry",
    "engineering": "early-artillery",
    "chivalry": "medieval-cavalry",
    "navigation": "medieval-fleet",
    "gunpowder-weapons": "industrial-infantry",
    "cavalry": "industrial-cavalry",
    "electricity": "modern-infantry",
    "combustion": "modern-fleet",
    "flight": "modern-aircraft",
    "robotics": "modern-infantry",
    "advanced-flight": "modern-aircraft",
    "rocketry": "modern-artillery",
    "miniaturization": "modern-cavalry",
    "superconductor": "modern-aircraft",
}
FREE_IMPROVEMENTS = {
    "pottery-specialization": "granary",
    "code-of-laws": "courthouse",
    "currency": "marketplace",
    "banking": "bank",
    "legislative-government": "legislature",
    "medicine": "hospital",
    "industrialization": "factory",
    "plastics": "shopping-mall",
}
GIFT_WONDERS = {"masonry", "ceremonial-burial", "feudalism", "astronomy"}
LEVELS = """
    bronze-working ancient-infantry 1 0, iron-working ancient-infantry 1 1,
    wheel ancient-cavalry 1 0, horseback-riding ancient-cavalry 1 1,
    mathematics early-artillery 1 1, engineering early-artillery 2 0,
    trade-mapmaking ancient-fleet 1 0, feudalism medieval-infantry 2 0,
    chivalry medieval-cavalry 2 0, astronomy medieval-fleet 2 0, navigation medieval-fleet 2 2,
    gunpowder-weapons industrial-infantry 3 0, steam-power industrial-infantry 3 2,
    cavalry industrial-cavalry 3 0, metallurgy industrial-artillery 3 1,
    industrialization industrial-artillery 3 3, metallurgy industrial-fleet 3 0,
    steam-power industrial-fleet 3 2, electricity modern-infantry 4 0,
    robotics modern-infantry 4 2, mass-production modern-cavalry 4 0,
    miniaturization modern-cavalry 4 3, rocketry modern-artillery 4 2,
    space-flight modern-artillery 4 4, combustion modern-fleet 4 1
"""


def test_the_box_holds_what_the_manual_counts():
    def by_era(cards):
        return list(Counter(card.era for card in cards.values()).values())

    assert by_era(RULES.technologies) == [15, 10, 10, 18]
    assert by_era(RULES.wonders) == [7, 5, 5, 8]
    seminal = [card.id for card in RULES.technologies.values() if card.seminal]
    assert seminal == ["alphabet-writing", "printing-press", "steam-power", "computers"]
    assert len(RULES.piece_types) - len(RULES.settlers) == 16
    assert sum(marker.copies for marker in RULES.markers.values()) == 84


def test_every_component_is_described_and_says_what_is_reconstructed():
    for component in RULES.catalogue.values():
        assert component.describe(), component.ref
        assert bool(component.reconstructed) == (component.source == "reconstructed"), component.ref


def test_the_wonders_whose_effects_the_rules_give_are_marked_so():
    printed = {card.id for card in RULES.wonders.values() if card.source == "rulebook"}
    assert printed == {
        *("great-wall", "art-of-war", "cure-for-cancer"),
        *("united-nations", "apollo-program", "alpha-centauri-ship"),
    }


def test_the_upgrade_prices_are_the_standard_games_and_marked_unverified():
    upgrades = [(RULES.sizes[size].cost, RULES.sizes[size].reconstructed) for size in (2, 3, 4)]
    assert upgrades == [(5, ("cost",)), (10, ("cost",)), (20, ("cost",))]


def test_rare_metals_fill_one_cell_of_the_critical_resources():
    assert sum(era.critical.count("rare-metals") for era in RULES.eras.values()) == 1


@pytest.mark.parametrize(
    ("quantity", "improvements"),
    [
        ("happiness", "temple cathedral hospital television-station"),
        ("productivity", "library bank factory highway-system"),
    ],
)
def test_the_improvement_cards_pictured_in_the_manual(quantity, improvements):
    cards = [RULES.improvements[each] for each in improvements.split()]
    assert [card.era for card in cards] == ["ancient", "medieval", "industrial", "modern"]
    assert {effect.quantity for card in cards for effect in card.effects} == {quantity}


@pytest.mark.parametrize("technology", sorted(set(RULES.technologies) - GIFT_WONDERS))
def test_a_technologys_owner_bonus(technology):
    t = Table(era=RULES.technologies[technology].era)
    if technology == "chemistry":
        t.know("construction")
    t.buy(technology)
    if t.question(0) == "place-free-piece":
        t.play(0, "pick-space north-atlantic")
    player = t.player(0)
    assert t.kinds(0) == [kind for card, kind in FREE_UNITS.items() if card == technology]
    assert [*player.improvements] == [
        i for card, i in FREE_IMPROVEMENTS.items() if card == technology
    ]
    assert player.settlements[0].size == 1 + (technology == "chemistry")
    assert t.gold() == [1000, 0]


@pytest.mark.parametrize("row", LEVELS.split(","), ids=lambda row: " ".join(row.split()))
def test_a_technology_sets_everyones_level(row):
    technology, kind, dice, modifier = row.split()
    t = Table()
    t.know(technology, owner=1)
    strength = t.query.strength(0, kind, Duelist(seat=1, kind=kind))
    assert (strength.dice, strength.bonus.total) == (int(dice), int(modifier))


def test_an_escort_adds_one_to_four_dice():
    t, unit = Table(), "ancient-infantry"
    for dice, technology in enumerate(
        ["flight", "advanced-flight", "rocketry", "superconductor"], 2
    ):
        t.know(technology)
        assert (
            t.query.strength(0, unit, Duelist(seat=1, kind=unit), escort="modern-aircraft").dice
            == dice
        )


@pytest.mark.parametrize(
    ("era", "happiness", "productivity"),
    [("ancient", 4, 4), ("medieval", 3, 2), ("industrial", 3, 3), ("modern", 4, 8)],
)
def test_an_eras_improvements_together(era, happiness, productivity):
    t = Table(era=era)
    for region in RULES.board.regions[:9]:
        t.settle(0, region, 2)
    t.know(*RULES.technologies)
    t.set(0, gold=1000)
    t.turn("purchase")
    t.play(0, *[each for each in t.menu(0) if each.startswith("buy-improvement")])
    cards = t.query.city_cards(0)
    assert sum(card.happy for card in cards) == 1 + happiness
    assert sum(card.productive for card in cards) == productivity


def test_the_map_has_its_spaces_and_borders():
    board = RULES.board
    assert (len(board.regions), len(board.seas)) == (66, 41)
    assert sum(len(board.land[region]) for region in board.regions) == 2 * 105
    assert sum(len(board.sea[region]) for region in board.regions) == 117
    assert sum(len(board.sea[zone]) for zone in board.seas) == 2 * 69


def test_the_map_agrees_with_the_manuals_examples():
    board = RULES.board
    around = ["tanganika", "eritrea", "kalahari", "atlantia", "nigeria", "euphrates"]
    assert [board.by_land("funa")[region] for region in around] == [1, 2, 1, 2, 1, 3]
    assert "mekong" in board.land["himalaya"]
    assert board.by_sea("mekong")["tanami"] == 1
    assert "coral-sea" in board.sea["timor-sea"]
    assert {"java", "tasmania"} <= set(board.land["coral-sea"])
