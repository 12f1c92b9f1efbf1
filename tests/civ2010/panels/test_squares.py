"""Inspecting a square, and refs in general."""

from random import Random

import pytest

import civcore
from civcore.testing.front_end import check_panels
from tests.civ2010.panels.reading import about
from tests.civ2010.rules.world import world


def test_a_square_tells_its_terrain_icons_resource_and_city():
    square = about(world(), "square:g1", seat=None)
    assert (square.title, square.items("Terrain")) == ("Square g1", ["Mountain"])
    assert (square.value("Production"), square.items("Resource")) == (1, ["Silk"])
    assert square.items("Outskirts of") == ["Capital on f2", "Red"]


def test_a_piece_hides_the_icons_and_the_resource_of_its_square():
    t = world()
    t.build("building:workshop", "g1")
    square = about(t, "square:g1")
    assert (square.items("Piece"), square.value("Production")) == (["Workshop"], 3)
    assert "Resource" not in square


def test_a_blockade_shows_on_the_square_and_in_the_citys_yield():
    t = world()
    blockaded = "It is blockaded: its city gets nothing from it."
    assert blockaded not in about(t, "square:e1")
    t.figures(1, armies=["e1", "e1"])
    square = about(t, "square:e1")
    assert blockaded in square
    assert square.items("Figures") == ["Army of Blue x2"]
    assert about(t, "square:f2").value("Production on f2") == 5 - 2


def test_a_square_that_a_scout_has_sent_names_its_city():
    t = world()
    t.figures(0, scouts=["e6"])
    t.start("start-of-turn")
    t.play(0, "send-square e6 0")
    assert about(t, "square:e6").items("Its icons go to") == ["Capital on f2", "Red"]


def test_a_centre_tells_its_defence():
    t = world()
    t.build("building:city-walls", "f2")
    centre = about(t, "square:f2", seat=1)
    assert centre.terms("Combat bonus in its defence") == {"Capital": 12, "City Walls": 4}
    assert centre.value("Battle hand in its defence") == 6
    assert centre.items("Belongs to") == ["Red"]


def test_a_hut_and_an_undiscovered_square_keep_their_secrets():
    t = world()
    t.marker("b7", "hut:iron")
    assert about(t, "square:b7").labels == ["Terrain", "Markers"]
    assert about(t, "square:b7").items("Markers") == ["Hut"]
    assert about(t, "square:h16").labels == [
        "That square is on a tile that has not been discovered."
    ]


@pytest.mark.parametrize(
    "ref",
    ["", ":", "square:", "square:z99", "seat:2", "seat:-1", "seat:²", "front:0", "deck:x", "tech:"],
)
def test_a_ref_that_names_nothing_is_refused(ref):
    with pytest.raises(civcore.IllegalAction):
        world().game.inspect(0, ref)


@pytest.mark.parametrize("expansions", [(), ("fame-and-fortune", "wisdom-and-warfare")])
def test_whatever_a_choice_concerns_gets_an_answer_and_every_ref_keeps_its_secrets(expansions):
    options = {"max_rounds": 5}
    game = civcore.new_game("civ2010", players=3, seed=1, expansions=expansions, options=options)
    rng, asked = Random(1), set()
    while not game.is_over:
        seat = game.to_act[0]
        for ref in {ref for choice in game.menu(seat) for ref in choice.concerns} - asked:
            assert game.inspect(seat, ref).rows, ref
            asked.add(ref)
        game.apply(seat, rng.choice(game.legal_actions(seat)))
    check_panels(game, 0, rng)
    sample = game.sample(0, 1)
    for ref in (*game.rules.cards, *(f"square:{each}" for each in game.rules.grid.position)):
        assert sample.inspect(0, ref) == game.inspect(0, ref)
