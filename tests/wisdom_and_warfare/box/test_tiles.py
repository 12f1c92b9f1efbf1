from collections import Counter

import pytest

from civcore import new_game
from civcore.civ2010 import PlacedTile
from civcore.plugins import ruleset
from tests.wisdom_and_warfare.tables import EXPANSION, covers

RULES = ruleset("civ2010", expansions=[EXPANSION])
TILES = {
    "home-aztecs": "F F F W / F W$ Gw@ W / M G M F / M D F Dn",
    "home-england": "W Mi M Ws / W M F W / Ws Mw F@ G* / G F W Ws",
    "home-france": "W Ws F F / Gw G@ F M / W G Mi Dn / W F D W",
    "home-japan": "Ww W M F / Ws F Mi W / G$ M@ F Ww / M W W W",
    "home-mongols": "M W* F M / M F F G / D Gs@ M D / Ds D Dn D",
    "home-zulu": "Dn M Ds D / M G@ G F / M D F W / Ds Fw W W",
    "neutral-22": "G F F Gw / M Mi GT G / G G W G / F F F W",
    "neutral-23": "Ds D M M / D D DK M / M D D D / M M D D",
    "neutral-24": "M Mv Mi D / M W$ M D / F W F G / F W W Fv",
    "neutral-25": "G M Ws M$v / Gw Gh W W / G M M M / F F G D",
    "neutral-26": "G G Gv G / F W W F / F W W F / Gw F G Gh",
    "neutral-27": "D D D D / W Gh Gh Dn / F G W W / F F F F",
}
"""Rows from the north: a terrain, then a resource, * wonder, $ coin, a marker, or @ capital."""

TERRAINS = {"G": "grassland", "F": "forest", "M": "mountain", "D": "desert", "W": "water"}
RESOURCES = {"w": "wheat", "s": "silk", "n": "incense", "i": "iron"}
MARKERS = {"h": "hut", "v": "village", "K": "ark-of-the-covenant", "T": "attilas-village"}


def squares(tile):
    printed = RULES.printed(PlacedTile(slot=2, tile=tile, facing="north"))
    return [printed[square] for square in RULES.grid.sorted(printed)]


def named(marks, names):
    return next((names[mark] for mark in marks if mark in names), None)


@covers(*(f"tile:{tile}" for tile in TILES))
@pytest.mark.parametrize("tile", TILES)
def test_every_square(tile):
    written = TILES[tile].replace("/", "").split()
    for ground, marks in zip(squares(tile), written, strict=True):
        assert (ground.terrain, ground.resource) == (TERRAINS[marks[0]], named(marks, RESOURCES))
        assert (ground.marker, ground.suggested) == (named(marks, MARKERS), "@" in marks)
        assert (ground.icons.culture, ground.icons.coins) == ("*" in marks, "$" in marks)
    assert (tile in RULES.decks["tile"].pool) == tile.startswith("neutral")


def test_the_neutral_tiles_check_totals():
    grounds = [ground for number in range(22, 28) for ground in squares(f"neutral-{number}")]
    markers = Counter(ground.marker for ground in grounds if ground.marker)
    assert markers == {"hut": 4, "village": 4, "ark-of-the-covenant": 1, "attilas-village": 1}
    assert sum(ground.icons.coins for ground in grounds) == 2
    assert sum(ground.icons.culture for ground in grounds) == 0


def test_the_aztec_capital_has_three_legal_squares():
    options = {"civilizations": ["aztecs", "rome"], "first_player": 0}
    game = new_game("civ2010", players=2, seed=0, expansions=[EXPANSION], options=options)
    for seat in (0, 1):
        game.apply(seat, game.parse_action("adopt-policy pacifism"))
    assert [action.square for action in game.legal_actions(0)] == ["f2", "g2", "f3"]
    assert game.why_not(0, game.parse_action("pick-square g3")).code == "site-on-water"
