"""The running score, how near each ending is, and why the winner won."""

import pytest

import civcore
from tests.civ2002.panels.reader import items, labels, panel, progress, row, sources
from tests.civ2002.rules.battle.battlefield import FOOT, field, fight
from tests.civ2002.table import Table

CHAIN = civcore.Pack(
    "chain",
    'game = "civ2002"\n[[technology]]\nid = "fusion"\nprerequisites = ["horseback-riding"]',
)


def test_the_panels_come_in_order_and_begin_with_the_round():
    t = Table(3, era="medieval", max_rounds=9)
    t.put(1, "gaul", FOOT)
    t.turn("movement", 1)
    ids = [each.id for each in t.game.panels(None)]
    assert ids == ["standings", "seat:0", "seat:1", "seat:2", "market", "units", "world"]
    standings = panel(t, "standings")
    assert labels(standings)[0] == "Round 1, medieval era: movement"
    assert progress(standings, "Round") == (1, 9)
    assert items(standings, "Turn of") == ["Seat 1"]


def test_the_score_is_given_by_source():
    t = Table()
    t.settle(0, "gaul", 3)
    t.set(0, wonders=("colossus", "oracle"))
    t.know("alphabet-writing", "wheel", owner=0)
    expected = {"Settlements": 1 + 3, "Wonders": 2 * 2, "Seminal technologies": 4}
    assert sources(panel(t, "standings"), "Points of seat 0") == expected
    assert sources(panel(t, "seat:0"), "Points") == expected


def test_an_ending_is_as_near_as_the_technologies_that_lead_to_its_wonder():
    t = Table(packs=[CHAIN])
    t.know("wheel", "masonry")
    toward = "Technologies toward Alpha Centauri Ship"
    assert progress(panel(t, "standings"), toward) == (1, 3)
    [ending] = row(panel(t, "standings"), toward).items
    needed = items(t.game.inspect(0, ending.ref), "Still needed")
    assert needed == ["Horseback Riding", "Fusion", "Alpha Centauri Ship"]


def test_an_endings_holder_is_named_and_its_scores_can_be_asked_for():
    t = Table(era="modern")
    t.set(1, wonders=("apollo-program", "united-nations"))
    t.put(0, "gaul", FOOT, FOOT, "settler")
    assert "Seat 1 holds Apollo Program" in labels(panel(t, "standings"))
    military = t.game.inspect(None, "ending:military")
    assert sources(military, "Points of seat 0") == {"Settlements": 1, "Military units": 2}
    assert row(t.game.inspect(0, "seat:1"), "Points in the diplomatic ending").value == 1 + 4 + 5
    t.turn("purchase", 1)
    t.play(1, "declare-ending military")
    assert items(panel(t, "standings"), "This round is the last") == ["Military ending"]


def test_a_short_game_counts_the_technologies_that_the_die_must_not_exceed():
    t = Table(length="short")
    t.know("feudalism", "wheel", owner=0)
    t.know("theology", owner=1)
    assert progress(panel(t, "standings"), "Medieval technologies owned") == (2, 6)
    with pytest.raises(civcore.IllegalAction):
        Table().game.inspect(0, "ending:short-game")


def ended(ending, wonder, players=2):
    t = Table(players, era="modern")
    t.set(0, wonders=(wonder,))
    t.settle(1, "gaul", 4)
    t.settle(1, "nile", 3)
    t.phase("end-of-round")
    t.play(0, f"declare-ending {ending}")
    return t


def test_the_result_shows_that_whoever_declares_can_lose():
    result = panel(ended("military", "apollo-program"), "result")
    assert items(result, "Won by") == ["Seat 1"]
    assert labels(result)[1:] == [
        "The military ending was declared.",
        "The highest total wins, whoever brought the ending.",
        "Points of seat 1",
        "Points of seat 0",
    ]
    assert [each.value for each in result.rows[-2:]] == [8, 3]


def test_the_result_explains_a_shared_win():
    result = panel(ended("diplomatic", "united-nations"), "result")
    assert items(result, "Won by") == ["Seat 0", "Seat 1"]
    assert "Tied players share the win." in labels(result)
    assert sources(result, "Points of seat 0") == {"Settlements": 1, "Wonders": 2, "Diplomacy": 5}


def test_the_result_of_a_conquest():
    t = field([FOOT], homeless=[1])
    t.settle(1, "gaul")
    fight(t)
    assert labels(panel(t, "result"))[1] == "Conquest: the last player on the map wins."
    assert "Seat 1 is eliminated." in labels(panel(t, "result"))
    assert labels(panel(t, "seat:1")) == ["This player is eliminated."]
