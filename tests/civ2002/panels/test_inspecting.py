"""What a ref says."""

import pytest

import civcore
from tests.civ2002.panels.reader import items, labels, progress, row, sources
from tests.civ2002.rules.battle.battlefield import FOOT, GALLEY, HORSE, PLANE
from tests.civ2002.table import Table


def test_a_technology_says_what_it_needs_and_gives():
    t = Table()
    t.know("masonry")
    mathematics = t.game.inspect(0, "technology:mathematics")
    assert items(mathematics, "Needs") == ["Masonry (in play)", "Alphabet/Writing (not in play)"]
    assert "You cannot buy it now. Its prerequisites are not all in play." in labels(mathematics)
    bronze = t.game.inspect(0, "technology:bronze-working")
    assert items(bronze, "Gives the wonder") == ["Colossus"]
    assert items(bronze, "Unlocks for everyone") == ["Spearman"]
    assert "Iron Working" in items(bronze, "Leads to")


def test_a_technology_has_this_seats_price_or_else_its_owner():
    t = Table(era="medieval")
    t.set(0, gold=13)
    wheel = t.game.inspect(0, "technology:wheel")
    assert sources(wheel, "Your price") == {"Printed cost": 25, "Half price for a past era": -12}
    assert "You could buy it now, in a purchase turn." in labels(wheel)
    poor = t.game.inspect(1, "technology:wheel")
    assert "You cannot buy it now. You do not have enough gold." in labels(poor)
    assert row(t.game.inspect(None, "technology:wheel"), "Price").value == 13
    t.know("wheel", owner=1)
    assert items(t.game.inspect(0, "technology:wheel"), "Held by") == ["Seat 1"]


def test_a_type_of_unit_gives_its_dice_its_superiority_and_its_fee():
    t = Table(era="medieval")
    t.know("chivalry", owner=1)
    knight = t.game.inspect(0, "piece-type:medieval-cavalry")
    asked = ["Dice", "More against infantry", "Your price", "Of the price, the fee of seat 1"]
    assert [row(knight, label).value for label in asked] == [2, 2, 15, 5]
    assert "Artillery has superiority over it." in labels(knight)


def test_a_piece_has_its_strength_where_it_stands_and_its_reach():
    t = Table()
    t.settle(1, "gaul")
    t.set(1, wonders=("great-wall",))
    t.put(1, "gaul", HORSE)
    t.put(1, "gaul", "settler", spent=1)
    chariot = t.game.inspect(0, "piece:1-1")
    assert sources(chariot, "Added to the roll") == {"Settlement": 1, "Great Wall": 1}
    assert items(chariot, "Can reach") == ["Germania", "Iberia", "Italia"]
    assert row(chariot, "Sells for").value == 10 // 5
    assert progress(t.game.inspect(0, "piece:1-2"), "Movement left") == (1, 2)


def test_a_region_and_a_sea_list_their_contents_and_neighbours():
    t = Table(homeless=[0])
    t.settle(0, "gaul", 2, "iron")
    t.put(1, "gaul", FOOT)
    t.put(1, "north-sea", GALLEY)
    t.put(1, "north-sea", FOOT, aboard=2)
    gaul, sea = t.game.inspect(0, "space:gaul"), t.game.inspect(0, "space:north-sea")
    assert items(gaul, "Marker") == ["Iron"]
    assert items(gaul, "Settlement") == ["Town", "Seat 0"]
    assert (row(gaul, "Gold from the card").value, *items(gaul, "Gold from the card")) == (
        6,
        "Happy",
    )
    assert items(gaul, "Pieces of seat 1") == ["Spearman 1 in Gaul"]
    assert items(gaul, "Adjacent regions") == ["Germania", "Iberia", "Italia"]
    assert "North Sea" in items(gaul, "Adjacent seas")
    assert items(sea, "Pieces of seat 1")[1] == "Spearman 3 in North Sea, aboard fleet 2"
    assert "Gaul (Iron)" in items(sea, "Adjacent regions")
    assert "face down" in labels(t.game.inspect(0, "space:nile"))[0]


def test_a_settler_is_told_why_it_cannot_found_a_village():
    t = Table()
    t.explored("nile", "desert")
    t.put(0, "nile", "settler")
    t.set(0, gold=10)
    assert "Nobody can settle on that terrain." in labels(t.game.inspect(0, "space:nile"))[1]


@pytest.mark.parametrize("viewer", [0, None])
def test_everything_can_be_inspected_and_so_can_all_that_it_names(viewer):
    t = Table(era="modern", carriers=True, length="medium")
    t.put(0, "iceland", PLANE, FOOT)
    waiting = [*t.rules.catalogue, *(f"space:{each}" for each in t.rules.board.spaces)]
    waiting += [i.ref for p in t.game.panels(viewer) for r in p.rows for i in r.items if i.ref]
    seen = set()
    while waiting:
        if (ref := waiting.pop()) not in seen:
            seen.add(ref)
            rows = t.game.inspect(viewer, ref).rows
            assert rows, ref
            waiting += [item.ref for each in rows for item in each.items if item.ref]
    assert {"piece:0-1", "ending:medium-game", "seat:0"} <= seen


@pytest.mark.parametrize(
    "ref", ["", ":", "space:", "space:mu", "piece:0-9", "piece:-", "seat:7", "seat:²", "ending:x"]
)
def test_a_ref_that_names_nothing_is_refused(ref):
    with pytest.raises(civcore.IllegalAction):
        Table().game.inspect(0, ref)
