"""A player's panel, the market, the units and the world."""

import civcore
from civ_expansions.civ2002 import toolkit
from civcore.engine import Itemised, Phrase
from tests.civ2002.panels.reader import items, labels, panel, row, sources
from tests.civ2002.rules.trade.traders import deal, neighbours
from tests.civ2002.table import Table

INCOME = "Income, before the critical roll"


def test_income_is_given_by_source():
    t = Table(homeless=[0])
    for region in ("gaul", "iberia", "italia"):
        t.settle(0, region, marker="wine")
    t.set(0, wonders=("colossus",))
    assert sources(panel(t, "seat:0", None), INCOME) == {
        "City cards": 3 * 4,
        "Variety": 3,
        "Monopoly of Wine": 20,
        "Colossus": 5,
    }
    assert sources(panel(t, "seat:1"), INCOME) == {"City cards": 2, "Minimum income": 8}


def test_a_plugins_wrap_shows():
    tithe = Phrase("tithe", "tithe")

    def with_tithe(printed, g, seat, critical):
        terms = [(term.source, term.amount) for term in printed(g, seat, critical).terms]
        return Itemised.of([*terms, (tithe(), 7)])

    class Tithe:
        @civcore.hookimpl
        def civcore_rules(self):
            return [toolkit.income.wrap(with_tithe)]

    assert row(panel(Table(plugins=[Tithe()]), "seat:0"), INCOME).value == 10 + 7


def test_loans_offers_and_range():
    t = neighbours(3)
    deal(t, "add-loan give gaul")
    assert items(panel(t, "seat:0"), "Cards lent") == ["Gaul (Wine)"]
    assert items(panel(t, "seat:1"), "Cards borrowed") == ["Gaul (Wine)"]
    assert items(panel(t, "seat:0"), "In trade range") == ["Seat 1"]
    assert row(panel(t, "seat:0"), "Offers left").value == 2
    assert items(t.game.inspect(2, "space:gaul"), "Card lent to") == ["Seat 1"]


def test_a_wonder_of_a_past_era_is_marked():
    t = Table(era="medieval")
    t.set(0, wonders=("colossus", "sistine-chapel"))
    assert items(panel(t, "seat:0"), "Wonders") == ["Colossus (obsolete)", "Sistine Chapel"]
    assert sources(panel(t, "seat:0"), "Happiness") == {"Free": 1, "Sistine Chapel": 1}


def test_the_market_has_the_viewers_own_prices():
    t = Table()
    t.set(0, wonders=("great-library",))
    assert "Wheel (20 gold)" in items(panel(t, "market", 0), "Technologies")
    for viewer in (1, None):
        assert "Wheel (25 gold)" in items(panel(t, "market", viewer), "Technologies")


def test_a_units_dice_and_moves_are_those_of_its_best_level():
    t = Table()
    assert items(panel(t, "units"), "Infantry") == ["Spearman 1d6+0, moves 1"]
    assert "Fleet" not in labels(panel(t, "units"))
    t.know("iron-working", "navigation", "flight")
    assert items(panel(t, "units"), "Infantry") == ["Swordsman 1d6+1, moves 1"]
    assert items(panel(t, "units"), "Fleet") == ["Galleon 2d6+2, moves 2"]
    assert items(panel(t, "units"), "Aircraft") == ["Biplane 1d6+0, moves 3"]


def test_the_world_tells_of_the_next_era_and_the_free_land():
    t = Table()
    t.explored("nile", "oil")
    assert "Era next round" not in labels(panel(t, "world"))
    t.know("feudalism")
    world = panel(t, "world")
    assert items(world, "Era next round") == ["Medieval"]
    assert items(world, "In play with no owner") == ["Feudalism"]
    assert items(world, "Explored and unsettled") == ["Nile (Oil)"]
    assert "Iron on 6 to 8" in items(world, "Critical resource, for 15 more gold")
