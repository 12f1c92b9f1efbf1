"""The picture and the text."""

from xml.etree import ElementTree

import pytest

import civcore
from civ_expansions import path_of_civilization as path
from tests.path_of_civilization.tables import Table, hook, positions


@pytest.mark.parametrize("players", [1, 3])
def test_all_that_a_menu_concerns_is_in_the_picture(players):
    for game in positions(players, 3):
        if 0 in game.to_act:
            svg = ElementTree.fromstring(game.picture(0))
            drawn = {each.get("data-ref") for each in svg.iter()}
            assert {ref for each in game.menu(0) for ref in each.concerns} <= drawn
    assert "Game over" in game.picture()
    assert "Game over" in hook(game, "text")(game.view(None))


def test_a_sealed_placement_shows_only_to_its_owner():
    game = Table().game
    before = [(game.picture(s), hook(game, "text")(game.view(s))) for s in (0, 1, None)]
    game.apply(0, path.actions.PlaceLeft("fire"))
    after = [(game.picture(s), hook(game, "text")(game.view(s))) for s in (0, 1, None)]
    assert after[1:] == before[1:]
    assert "Left: Fire" in after[0][1]


def test_a_name_from_a_pack_stays_text():
    text = 'game = "path"\n[[technology]]\nid = "fire"\nname = "<b>&\\u001b"'
    game = Table(packs=[civcore.Pack("names.toml", text)]).game
    assert "<b>&" in "".join(ElementTree.fromstring(game.picture(0)).itertext())
    assert "\x1b" not in hook(game, "text")(game.view(0))
