"""Discovering tiles, and taking huts and villages."""

import pytest

from civcore.testing.civ2010 import Table
from tests.civ2010.rules.world import figures, moving, player, stand_off, terrain, village

SEATS = ("america", "china", "germany", "russia")
STRONG = ("infantry-2", "mounted-2", "artillery-2")


@pytest.mark.parametrize(
    ("origin", "square", "corner", "expected"),
    [
        ("f9", "f8", "e5", "GGFF DGFF MWWG DMWG"),
        ("d6", "e6", "e5", "DMDG MWGG WWFF GGFF"),
        ("f4", "f5", "e5", "GWMD GWWM FFGD FFGG"),
        ("i6", "h6", "e5", "FFGG FFWW GGWM GDMD"),
    ],
)
def test_a_discovered_tile_points_away_from_the_figure(origin, square, corner, expected):
    t = Table(*SEATS)
    t.reveal(origin, "neutral-12")
    t.figures(0, armies=[origin])
    t.fix("tile", "neutral-01")
    t.start("movement")
    t.play(0, f"move {origin} 1", f"discover {square}")
    assert terrain(t, corner) == expected


def test_an_offset_tile_borders_two_others():
    t = Table(*SEATS[:3])
    t.figures(0, armies=["h4"])
    t.start("movement")
    t.play(0, "move h4 1", "discover h5")
    assert {"e5", "h5"} <= set(t.game.view(0).squares)
    t.play(0, "go i4")
    assert "i5" not in t.game.view(0).squares


def test_discovering_costs_the_group_a_step_and_places_unseen_markers():
    t = moving(armies=["h12", "h12"])
    t.fix("tile", "neutral-01")
    t.play(0, "move h12 2")
    assert t.refusal(0, "go h13") == "unexplored"
    t.play(0, "discover h13")
    assert figures(t) == ["army h12", "army h12"]
    for seat in (0, 1, None):
        placed = {(each.square, each.marker, each.face) for each in t.game.view(seat).markers}
        assert placed == {("h13", "hut", None), ("h16", "village", None)}
    t.play(0, "go g12")
    assert (figures(t), t.state.round) == (["army g12", "army g12"], 2)


def test_a_hut_ends_the_move_and_is_kept_face_down():
    t = moving(armies=["b6", "a1"])
    t.marker("b7", "hut:spy")
    t.play(0, "move b6 1", "go b7")
    assert (t.question(0), t.state.markers) == ("movement", ())
    assert [t.game.view(seat).players[0].markers[0].face for seat in (0, 1)] == ["spy", None]


def test_a_village_can_hold_a_great_person():
    t = village("great-person", STRONG, 1)
    t.fix("great-person", "general")
    stand_off(t)
    t.play(0, "done")
    assert (player(t).reserve, player(t).markers) == (("general",), ())
