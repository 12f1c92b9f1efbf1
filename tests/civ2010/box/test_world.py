"""Tiles, terrain, resources, huts, villages and layouts."""

from collections import Counter

from civcore.plugins import ruleset
from civcore.testing.civ2010 import Table
from tests.civ2010.box.board import (
    OWN_SQUARE,
    answer,
    board,
    covers,
    each,
    go,
    pieces,
    production,
    raid_village,
    spendable,
)

# w wheat, s silk, n incense, i iron, * natural wonder, $ coin, h hut, v village, @ capital.
TILES = [
    ("home-america", "Mi M W G / F Ms G@ W / D D Mn F / W D W Fw"),
    ("home-china", "D D D Gw / Mi D@ G G / M M F F / M* W F Ws"),
    ("home-egypt", "F W M Mn / Dw D@ G D / D F D D / D F Ws M"),
    ("home-germany", "Ws G W W / G M D@ W / F M Mi F / M$ M D Gw"),
    ("home-rome", "M Dn M Fs / W M D Mi / F M G@ W / Ww F M W"),
    ("home-russia", "W W M M / D M G@ W / D F M W / Fw D G Mi"),
    ("neutral-01", "Gv G F F / D G Fw F / M W W G / Dh M* W G"),
    ("neutral-02", "D D Gh G / D Fn F G / W W W M / G Gh M M"),
    ("neutral-03", "Fw D M M / M G Gh W / F F G W / Fh F M F"),
    ("neutral-04", "D G W W / D Gv F Fw / M$ D G F / M M G Gh"),
    ("neutral-05", "W W Ws W / W W G Fh / W Gv F F / G F F D"),
    ("neutral-06", "Ms Fh W W / G G W F / M M Gh F / D D M M"),
    ("neutral-07", "Mn D D W / M Gv M W / M F G W / Mh M F W"),
    ("neutral-08", "M W M Mi / D M W Gh / Fh D G F / F G F F"),
    ("neutral-09", "F W* Fw Mv / F W W M / F Gh W F / M F W F"),
    ("neutral-10", "D Mh M D / D M D G / Dn D G W / D D Gh F"),
    ("neutral-11", "Mi M G W / D M F Gh / Dv M M F* / D M M M"),
    ("neutral-12", "M D Gv G / D M G* F / Dn G F F / D Dh D D"),
    ("neutral-13", "W W W W / Mi Gh M D / M F G Dv / W W W Ws"),
    ("neutral-14", "W G W W / D Gh W W / D* F Ws M / M G Gh G"),
]
LETTERS = {"wheat": "w", "silk": "s", "incense": "n", "iron": "i", None: ""}
CIVILIZATIONS = ("america", "china", "egypt", "germany", "rome", "russia")


def laid_out(tile):
    """A tile's squares as a player sees them once it is on the table, facing north."""
    name = tile.removeprefix("home-")
    if name == tile:
        table, columns, rows = Table("america", "china"), "abcd", range(5, 9)
        table.reveal("a5", tile, markers=True)
    else:
        other = "china" if name == "america" else "america"
        table, columns, rows = Table(other, name), "abcd", range(13, 17)
    view = table.game.view(None)
    marks = {each.square: each.marker[0] for each in view.markers}
    marks |= {city.centres[0]: "@" for city in view.cities}

    def written(square):
        it = view.squares[square]
        icons = "*" * it.icons.culture + "$" * it.icons.coins
        return it.terrain[0].upper() + LETTERS[it.resource] + icons + marks.get(square, "")

    return " / ".join(" ".join(written(f"{column}{row}") for column in columns) for row in rows)


@each("tile", ("tile", "squares"), TILES)
def test_a_tile_shows_its_squares(tile, squares):
    assert laid_out(tile) == squares


def test_the_neutral_tiles_add_up_to_their_check_totals():
    neutral = ruleset("civ2010").decks["tile"].pool
    marks = Counter("".join(map(laid_out, neutral)))
    assert (len(neutral), *(marks[mark] for mark in "hv*$")) == (14, 20, 8, 5, 1)


@each(
    "terrain",
    ("terrain", "icons"),
    [
        ("grassland", (0, 0)),
        ("forest", (2, 0)),
        ("mountain", (1, 0)),
        ("desert", (0, 1)),
        ("water", (0, 1)),
    ],
)
def test_blockading_a_square_costs_its_terrains_icons(terrain, icons):
    table = board()
    table.figures(1, armies=[OWN_SQUARE[terrain]])
    assert (5 - production(table), 3 - table.query.trade_income(0).total) == icons


@each(
    "resource",
    ("resource", "centre"),
    [("wheat", "c10"), ("silk", None), ("incense", "f7"), ("iron", "f10")],
)
def test_a_market_resource_is_harvested_from_a_stock_of_one_per_player(resource, centre):
    table = board()
    if centre:
        table.city(0, centre)
    assert table.game.view(None).market[resource] == 2
    go(table, "city-management")
    table.play(0, f"harvest {1 if centre else 0} {resource}")
    assert table.state.players[0].resources == (resource,)
    assert table.game.view(None).market[resource] == 1


@each("resource", "resource", ["spy", "uranium"])
def test_the_other_resources_are_never_in_the_market(resource):
    assert resource not in board().game.view(None).market


@covers("marker:hut")
@each(
    "hut", ("face", "copies"), [("wheat", 5), ("silk", 5), ("incense", 5), ("spy", 3), ("iron", 2)]
)
def test_a_hut_is_kept_and_pays_for_its_resource(face, copies):
    table = board()
    assert table.state.decks["hut"].pool.count(face) == copies
    table.marker("f8", f"hut:{face}")
    table.figures(0, armies=["f7"])
    go(table, "movement")
    table.play(0, "move f7 1", "go f8")
    assert table.state.markers == ()
    assert spendable(table) == {face}


@covers("marker:village")
@each("village", ("face", "copies"), [("spy", 3), ("iron", 3), ("uranium", 2)])
def test_a_village_is_won_from_barbarians_and_pays_for_its_resource(face, copies):
    table = board()
    assert table.state.decks["village"].pool.count(face) == copies
    raid_village(table, face)
    assert table.state.markers == ()
    assert spendable(table) == {face}


@covers("village:great-person")
def test_a_village_can_hold_a_great_person():
    table = board()
    assert table.state.decks["village"].pool.count("great-person") == 2
    raid_village(table, "great-person")
    answer(table, 0, "pick-square e4")
    assert pieces(table, 0)["e4"].startswith("great-person:")
    assert table.state.players[0].markers == ()


@each(
    "layout",
    ("layout", "homes", "neutrals"),
    [
        (
            "two-players",
            [(0, 4, "south"), (12, 0, "north")],
            {(0, 0), (4, 0), (4, 4), (8, 0), (8, 4), (12, 4)},
        ),
        (
            "three-players",
            [(0, 6, "south"), (12, 12, "west"), (12, 0, "east")],
            {(4, 4), (4, 8), (8, 2), (8, 6), (8, 10), (12, 4), (12, 8)},
        ),
        (
            "four-players",
            [(0, 0, "south"), (0, 12, "south"), (12, 12, "north"), (12, 0, "north")],
            {(r, c) for r in (0, 4, 8, 12) for c in (0, 4, 8, 12) if {r, c} & {4, 8}},
        ),
    ],
)
def test_a_layout_places_the_home_tiles_and_leaves_the_rest_face_down(layout, homes, neutrals):
    table = Table(*CIVILIZATIONS[: len(homes)])
    rules = table.rules
    assert rules.layout.id == layout
    assert [(*rules.grid.slots[tile.slot], tile.facing) for tile in table.state.tiles] == homes
    assert set(rules.grid.slots[len(homes) :]) == neutrals
