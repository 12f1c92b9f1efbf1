"""The map's shapes say which spaces are adjacent, and hold their names."""

from itertools import combinations
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest

import civcore
from civ_expansions.civ2002.model.components import Map, Space
from civ_expansions.civ2002.model.map import Board
from civ_expansions.civ2002.picture.ground import Ground
from civ_expansions.civ2002.picture.spaces import FONT
from civcore.toolkit.sheets.lettering import width_of
from tests.civ2002.game.test_conformance import Crowded
from tests.civ2002.table import Table

SVG = "{http://www.w3.org/2000/svg}"


def holds(territory, x, y):
    crossed = [
        a + (c - a) * (y - b) / (d - b) > x
        for (a, b), (c, d) in territory.edges
        if min(b, d) <= y < max(b, d)
    ]
    return sum(crossed) % 2 == 1


def scattered(seed, count, spread):
    rng = Random(seed)
    spaces = [
        Space(
            id=f"s{n}",
            sea=n % 3 == 2,
            longitude=rng.randint(-2 * spread, 2 * spread),
            latitude=rng.randint(-spread, spread),
            borders=(f"s{rng.randrange(n)}",) if n else (),
        )
        for n in range(count)
    ]
    return Board(Map(id="scattered", spaces=tuple(spaces)))


def test_the_world_needs_no_barrier_and_a_crossing_only_at_its_two_straits():
    ground = Ground(Table().rules.board)
    assert ground.crossings == [("anatolia", "balkans"), ("germania", "scandinavia")]
    assert not ground.barriers


@pytest.mark.parametrize(
    "board",
    [
        lambda: Table().rules.board,
        lambda: civcore.new_game("civ2002", players=2, packs=[Crowded.pack]).rules.board,
        lambda: scattered(1, 1, 90),
        lambda: scattered(2, 12, 0),
        lambda: scattered(3, 30, 2),
        lambda: scattered(4, 60, 90),
    ],
    ids=["world", "grid", "one space", "one place", "huddled", "scattered"],
)
def test_territories_fill_the_map_and_show_each_border_and_no_other(board):
    ground = Ground(board := board())
    parts = [each for parts in ground.territories.values() for each in parts]
    area = sum(a * d - b * c for each in parts for (a, b), (c, d) in each.edges) / 2
    assert area == ground.size[0] * ground.size[1]
    assert all(holds(each, *each.middle) for each in parts)
    barred = {frozenset(edge) for edge in ground.barriers}
    shown = {frozenset(pair) for pair in ground.crossings}
    for one, other in combinations(parts, 2):
        assert dist(one.middle, other.middle) > 60
        if {*map(frozenset, one.edges)} & {*map(frozenset, other.edges)} - barred:
            shown.add(frozenset((one.space, other.space)))
    assert shown == {frozenset((a, b)) for a, near in board.adjacent.items() for b in near}


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_name_lies_within_its_territory(lang):
    game = Table().game
    territories, spilt = Ground(game.rules.board).territories, []
    for group in ElementTree.fromstring(game.picture(part="map", lang=lang)):
        if space := group.get("data-ref", "").removeprefix("space:"):
            for line in group.findall(f"{SVG}text"):
                x, y = float(line.get("x")), float(line.get("y")) - 4
                half = 0 if line.get("transform") else width_of(line.text, FONT) / 2 - 4
                if not all(
                    any(holds(t, x + d, y) for t in territories[space]) for d in (-half, half)
                ):
                    spilt.append((space, line.text))
    assert not spilt


def test_a_marker_with_no_drawing_is_named_on_its_region():
    pack = 'game = "civ2002"\n[[marker]]\nid = "salt"\nname = "Salt"\nrole = "resource"'
    t = Table(packs=[civcore.Pack("salt", pack)])
    t.settle(0, "gaul", 1, "salt")
    gaul = ElementTree.fromstring(t.game.picture(part="map")).find("*[@data-ref='space:gaul']")
    assert [each.text for each in gaul.iter(f"{SVG}text")] == ["Gaul", "Salt"]
