"""Prices, supplies, decks and research."""

import civcore
from civcore.civ2010.actions import Research
from civcore.civ2010.toolkit import forbid
from civcore.engine import Phrase
from civcore.testing.civ2010 import Table
from tests.civ2010.panels.reading import about, panel
from tests.civ2010.rules.world import world


def test_a_wonder_costs_less_to_the_seat_with_its_tech():
    t = world()
    t.learn(0, "metalworking")
    with t.game.edit() as state:
        state.wonder_market = ("colossus",)
    assert [panel(t, "market", seat).items("Wonders") for seat in (0, 1, None)] == [
        [f"Colossus (cost {cost})"] for cost in (10, 15, 15)
    ]
    wonder = about(t, "wonder:colossus")
    assert wonder.terms("Your price in production") == {"Base": 15, "Metalworking": -5}
    assert "It is in the market." in wonder
    assert "It is not in the market." in about(t, "wonder:louvre")


def test_a_building_is_offered_on_the_face_that_the_seat_builds():
    t = world()
    t.learn(0, "writing", "printing-press")
    t.build("building:university", "g2")
    assert panel(t, "market").items("Buildings") == ["University (cost 8, 5 left)"]
    assert "Library (cost 5, 5 left)" in panel(t, "market", seat=1).items("Not unlocked")
    assert "You build its upgrade instead: University." in about(t, "building:library")
    library = about(t, "building:library", seat=1)
    assert "You have not unlocked it." in library
    assert (library.items("Unlocked by"), library.value("Left")) == (["Writing"], 5)
    assert about(t, "building:university").refs("Where") == ["square:g2"]


def test_a_unit_costs_what_its_rank_does():
    t = world()
    t.forces(0)
    t.forces(1)
    t.learn(0, "chivalry")
    mounted = about(t, "unit-type:mounted")
    assert (mounted.value("Your price in production"), mounted.value("Left")) == (7, 15)
    assert [mounted.value("Rank of Red"), mounted.value("Rank of Blue")] == [2, 1]
    assert about(t, "unit-type:aircraft").items("Unlocked by") == ["Flight"]


def test_the_market_has_a_token_of_each_resource_for_each_player():
    t = world()
    t.give(1, "resource:silk")
    assert {"Silk x1", "Iron x2"} <= {*panel(t, "market").items("Resources")}
    silk = about(t, "resource:silk")
    assert (silk.value("Left"), silk.items("Held by")) == (1, ["Blue"])


def test_a_deck_tells_its_size_and_its_discards():
    t = world()
    before = about(t, "deck:ancient-event").value("Face down in the deck")
    with t.arrange() as g:
        face = g.draw("ancient-event")
        g.discard("ancient-event", face)
    deck = about(t, "deck:ancient-event")
    assert deck.value("Face down in the deck") == before - 1
    assert deck.refs("Discarded") == [f"culture-event:{face}"]


def test_every_tech_is_in_the_pyramid_or_among_those_to_research():
    t = Table("rome", "china")
    for seat in (0, None):
        shown = {i.ref for p in t.game.panels(seat) for row in p.rows for i in row.items}
        assert {tech.ref for tech in t.rules.techs.values()} <= shown


def test_a_tech_says_whether_it_can_be_researched_or_why_not():
    t = world()
    t.learn(0, "pottery")
    t.set(0, trade=10)
    assert about(t, "tech:writing").labels[1].startswith("You have the trade and the pyramid slot")
    assert about(t, "tech:pottery").labels[1] == "You already know Pottery."
    assert about(t, "tech:banking").labels[1] == "Your pyramid has no slot for Banking."
    assert t.game.inspect(0, "tech:sailing").rows[1].label.code == "not-enough-trade"
    assert about(t, "tech:sailing").value("Trade needed") == 11
    techs = panel(t, "techs")
    assert [techs.value(f"Trade for level {n}") for n in range(1, 6)] == [6, 11, 16, 21, 26]
    assert techs.labels[1::2] == ["Within your reach", "Not enough trade", *["No pyramid slot"] * 3]
    assert "Pottery" not in techs.items("Within your reach")


def test_a_plugins_ban_on_a_tech_shows():
    taboo = Phrase("taboo", "{tech:name} is taboo.")

    class Taboo:
        @civcore.hookimpl
        def civcore_rules(self):
            yield forbid(Research, lambda g, seat, a: taboo if a.tech == "pottery" else None)

    t = Table("rome", "china", expansions=[Taboo])
    t.set(0, trade=6)
    assert panel(t, "techs").items("Forbidden to you") == ["Pottery"]
    assert "Pottery is taboo." in about(t, "tech:pottery")


def test_a_government_says_what_bars_the_way_to_it():
    t = world()
    republic = about(t, "government:republic")
    assert "You have not unlocked Republic." in republic
    assert republic.items("Unlocked by") == ["Code of Laws"]
    t.learn(0, "code-of-laws")
    assert "You must pass through Anarchy first." in about(t, "government:republic")
    assert "Republic" in panel(t, "seat:0").items("Other governments")
