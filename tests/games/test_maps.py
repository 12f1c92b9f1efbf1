"""What a front end may rest on in either game's map."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

import civcore
from civcore.bots import create_bot

SVG = "{http://www.w3.org/2000/svg}"


def places(svg):
    """The markup of each square or space, and its words."""
    return {
        each.get("data-ref"): (ElementTree.tostring(each), each.find(f"{SVG}title").text)
        for each in ElementTree.fromstring(svg)
        if each.get("data-ref")
    }


@pytest.mark.parametrize(("name", "font"), [("civ2010", 11), ("civ2002", 13)])
def test_a_map_is_whole_and_legible_and_changes_only_where_something_has(name, font):
    game = civcore.new_game(name, players=2, seed=1)
    bot, rng = create_bot("heuristic", name), Random(1)
    before, changes = places(game.picture(0, part="map")), 0
    for _ in range(25):
        for _ in range(6):
            seat = game.to_act[0]
            game.apply(seat, bot.choose(game.seat(seat), rng))
        svg = game.picture(0, part="map")
        ids = re.findall(r' id="([^"]+)"', svg)
        assert sorted(ids) == sorted({*re.findall(r'href="#([^"]+)"', svg)})
        assert all(each.startswith(f"{name}-") for each in ids)
        assert min(map(float, re.findall(r'font-size="([^"]+)"', svg))) == font
        now = places(svg)
        for ref, (markup, words) in now.items():
            if markup != before[ref][0]:
                changes += 1
                # The ring around a moving group is all that the words leave out.
                assert words != before[ref][1] or b"#ffe600" in markup + before[ref][0]
        before = now
    assert changes > 10
