"""The map's drawings. Each fits a box from -10 to 10, but for the terrains and the icons."""

from civcore.toolkit.maps import Paint, disc, drawing

_DARK, _STRAW, _VIOLET = "#3d342a", "#e0b458", "#9b4f9e"

TERRAIN_COLOURS = {
    "grassland": "#c6de96",
    "forest": "#93bf82",
    "mountain": "#cbc2b6",
    "desert": "#f2e0a6",
    "water": "#a9d0e6",
}

# Scenery, in its square's own coordinates. It is pale, so that pieces stand out.
_TREES = ((17, 18), (39, 20), (28, 15))
_SCENERY = {
    "grassland": drawing(
        (
            Paint.LINE,
            "M14 30l-2-4m4 4v-6m2 6 2-4M35 27l-2-4m4 4v-6m2 6 2-4M26 40l-2-4m4 4v-6m2 6 2-4",
        ),
        ink="#86ae52",
        pen=1.3,
    ),
    "forest": drawing(
        *(("#5f9a5c", f"M{x} {y}l5 8h-2l5 9h-7v4h-2v-4h-7l5-9h-2z") for x, y in _TREES),
        ink="#477c48",
    ),
    "mountain": drawing(
        ("#b0a598", "M26 41 39 22 51 41z"),
        ("#a2968a", "M6 41 23 16 40 41z"),
        ("#f4f1ec", "M17.5 24 23 16l5.5 8-3.5-1-2 3-2-3z"),
        ink="#84786c",
    ),
    "desert": drawing(
        ("#e8cd82", "M22 32Q36 17 50 32z"), ("#e1c06c", "M6 39Q20 21 38 39z"), ink="#c9a650"
    ),
    "water": drawing(
        (Paint.LINE, "M11 25q3-4 6 0t6 0 6 0 6 0M21 35q3-4 6 0t6 0 6 0 6 0"), ink="#6ea6cc", pen=1.5
    ),
}

# Each fits a box from -5 to 5.
ICONS = {
    "production": ("#6e4420", "M-4.5-4.5h9v4h-3.2v5.5h-2.6v-5.5h-3.2z"),
    "trade": ("#14407a", "M-5.5 0l4-4v2.6h3v-2.6l4 4-4 4v-2.6h-3v2.6z"),
    "culture": ("#8a2a86", "M-4.5-5h9v2h-2v6h2v2h-9v-2h2v-6h-2z"),
    "coins": ("#c98f00", f"{disc(0, 0, 4.8)}M-1.5-1.5h3v3h-3z"),
    "combat": ("#a01818", "M-5-3l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z"),
}

_TOKEN = drawing((Paint.WHITE, disc(0, 0, 9)), ink="#7a6a48", pen=1)
_EARS = "".join(f"M0 {y}q-4 0-4-4 4 0 4 4 0-4 4-4 0 4-4 4z" for y in (-1, 2, 5))
_RESOURCES = {
    "wheat": drawing((Paint.GOLD, f"M0-2Q-3-5 0-8 3-5 0-2z{_EARS}M0 5V7.5"), pen=0.5),
    "silk": drawing(
        ("#e2679a", "M-3.5-4h7v8h-7z"),
        (Paint.WOOD, "M-5-6H5v2H-5zM-5 4H5v2H-5z"),
        (Paint.LINE, "M-3.5-1l7-1m-7 4 7-1"),
    ),
    "incense": drawing((_VIOLET, "M-6 1H6Q5 5 2 5l1 2H-3l1-2Q-5 5-6 1z"))
    + drawing((Paint.LINE, "M-2-1q-2-2 0-3t0-3M2-1q-2-2 0-3t0-3"), ink=_VIOLET, pen=1.1),
    "iron": drawing((Paint.STEEL, "M-7.5-4H6V-1Q2-1 2 2L4.5 4V5.5H-3.5V4L-1 2Q-1-1-7.5-4z")),
}

_BUILDINGS = {
    "harbor": drawing(
        (
            Paint.LINE,
            f"{disc(0, -7, 1.8)}M0-5V8M-4-2.5H4M-7 2Q-6 8 0 8T7 2M-8.5 4-7 2l2.5 1M8.5 4 7 2 4.5 3",
        ),
        ink="#1f4f7d",
        pen=1.8,
    ),
    "trading-post": drawing(
        (_STRAW, "M-10 8Q-4 2 0-6 4 2 10 8z"),
        (_DARK, "M-3 8 0 1 3 8z"),
        (Paint.RED, "M0-6v-4l5 1.5-5 1.5"),
    ),
    "workshop": drawing(
        (Paint.STEEL, "M5-9h3v9H5z"),
        ("#c77b50", "M-9 8V-1l6-4v4l6-4v4h6v9z"),
        (Paint.GOLD, "M-7 2h3v3h-3zm5.5 0h3v3h-3zM4 2h3v3H4z"),
    ),
    "iron-mine": drawing(
        ("#a2968a", "M-10 8-6-4 0-9 6-5 10 8z"),
        (Paint.WOOD, "M-5 8V-1H5V8z"),
        (_DARK, "M-3 8V1H3V8z"),
    ),
    "library": drawing(
        (Paint.BLUE, "M-10-4H10V7H-10z"),
        (Paint.WHITE, "M0-4Q-4-8-8.5-6V5Q-4 3 0 6 4 3 8.5 5V-6Q4-8 0-4V6"),
        (Paint.LINE, "M-6.5-3l4 .5m-4 2.5 4 .5M6.5-3l-4 .5m4 2.5-4 .5"),
    ),
    "university": drawing(
        (Paint.BLUE, "M-5.5-1V5Q0 9 5.5 5V-1z"),
        ("#1f4f7d", "M0-7 10-2.5 0 2-10-2.5z"),
        (Paint.GOLD, "M8-2V3L7 7H9L8 3"),
    ),
    "granary": drawing(
        (_STRAW, "M2 8V-5Q5.5-11 9-5V8z"),
        (Paint.RED, "M-9 8V-1l6-5 6 5V8z"),
        (Paint.WHITE, "M-6 2h6v6h-6zl6 6m0-6-6 6"),
    ),
    "aqueduct": drawing(
        (Paint.BLUE, "M-10-7H10v3H-10z"),
        (Paint.STONE, "M-10-4H10V8H8V2Q5-3 1.5 2V8h-3V2Q-5-3-8 2V8h-2z"),
    ),
    "market": drawing(
        (Paint.WOOD, "M-8-2h1.5V3h13V-2H8V8H-8z"),
        (Paint.WHITE, "M-7-8H7l3 7H-10z"),
        (Paint.RED, "M-7-8h2.8L-6-1h-4zM-1.4-8h2.8L2-1H-2zM4.2-8H7l3 7H6z"),
    ),
    "bank": drawing(
        (Paint.WOOD, "M-3-5-5-9H5L3-5Q14 8 4 8.5H-4Q-14 8-3-5zH3"), (Paint.GOLD, disc(0, 2.5, 3.8))
    ),
    "temple": drawing(
        (Paint.STONE, "M-7.5-3h3v9h-3zm6 0h3v9h-3zm6 0h3v9h-3zM-9.5 6h19v2.5h-19z"),
        (_VIOLET, "M-10-3 0-9 10-3z"),
    ),
    "cathedral": drawing(
        (Paint.STONE, "M-8 9V-3h4.5v1L0-6l3.5 4v-1H8V9z"),
        (_VIOLET, f"M-8-3l2.2-7 2.3 7zM8-3 5.8-10 3.5-3z{disc(0, 0, 1.7)}M-2 9V6Q0 2 2 6V9z"),
    ),
    "barracks": drawing(
        (Paint.STEEL, "M-8-9l3 .5L6 4 4 6-7.5-6zM8-9 5-8.5-6 4-4 6 7.5-6z"),
        (
            Paint.WOOD,
            "M2 7 7 2l1 1-1.5 2L9 8 8 9 5 6.5 3 8zM-2 7-7 2l-1 1 1.5 2L-9 8l1 1 3-2.5L-3 8z",
        ),
    ),
    "academy": drawing(
        (Paint.RED, "M-5-5Q0-14 9-4L8 2 5-3z"),
        (Paint.GOLD, "M-7 9V0Q-7-6 0-6T6 1L8 7H1V3H-2V9zM-7 0H-2"),
    ),
    "city-walls": drawing(
        (Paint.STONE, "M-11 9V1h1.5v1h1V1H-7V5.5h2v1h2v-1h2v1h2v-1h2v1h2v-1h2V1h1.5v1h1V1H11V9z"),
        pen=0.5,
    ),
}

_GREAT_PEOPLE = {
    "artist": drawing(
        (_STRAW, "M0-8C12-8 11 3 5 2 1 2 5 8 0 8-12 8-12-8 0-8z"),
        (Paint.RED, disc(-4.5, -2, 1.7)),
        (Paint.BLUE, disc(0.5, -4.5, 1.7)),
        (Paint.GREEN, disc(-3, 3.5, 1.7)),
    ),
    "builder": drawing((Paint.RED, "M-9 8V3H9V8zM-9 3V-2H5V3zM-9-2V-7H0V-2zM-2-2V3M-5 3V8M2 3V8")),
    "general": drawing(
        (Paint.RED, "M-6-9H6L2 0H-2z"),
        (Paint.GOLD, disc(0, 3.5, 5.5)),
        (Paint.LINE, disc(0, 3.5, 3)),
    ),
    "humanitarian": drawing((Paint.RED, "M0 8C-16-3-5-13 0-4 5-13 16-3 0 8z")),
    "industrialist": drawing(
        (
            Paint.STEEL,
            "M-2-9H2V-6.5L4-5.5 7-6.5 9-3 6.5-1.5V1.5L9 3 7 6.5 4 5.5 2 6.5V9H-2V6.5"
            "L-4 5.5-7 6.5-9 3-6.5 1.5V-1.5L-9-3-7-6.5-4-5.5-2-6.5z",
        ),
        (Paint.WHITE, disc(0, 0, 2.8)),
    ),
    "scientist": drawing(
        (Paint.WHITE, "M-3-9H3V-3L8 7Q8 9 6 9H-6Q-8 9-8 7L-3-3z"),
        (Paint.GREEN, "M-5.5 2H5.5L8 7Q8 9 6 9H-6Q-8 9-8 7z"),
    ),
}

_VERDIGRIS = "#6fb5a0"
_WONDERS = {
    "stonehenge": drawing((Paint.STEEL, "M-8-3h4V8h-4zM-1-3h4V8h-4zM-9-7H4v4H-9zM6-1l3.5-1V8H6z")),
    "colossus": drawing(
        (Paint.WOOD, f"M-7 9-2 0V-3L-6 0V-2L-2-5H2L5-8H7L2-2V0L7 9H4L0 3-4 9z{disc(0, -7, 2)}"),
        (Paint.RED, disc(6.5, -8.5, 1.5)),
    ),
    "hanging-gardens": drawing(
        (Paint.STONE, "M-9 9V3H-6V-3H6V3H9V9z"),
        (Paint.GREEN, "M-5-3Q-7-9-2-8 0-11 2-8 7-9 5-3L3 0 1-3-2 1zM-10 2h6L-6 7zM10 2H4L7 7z"),
    ),
    "oracle": drawing(
        (Paint.WHITE, "M-10 0Q0-11 10 0 0 11-10 0z"),
        (Paint.BLUE, disc(0, 0, 4)),
        (_DARK, disc(0, 0, 1.5)),
    ),
    "angkor-wat": drawing(
        (
            "#a2968a",
            "M-10 8V3H-9Q-9-2-6.5-5-4-2-4 3H-3Q-4-5 0-10 4-5 3 3H4Q4-2 6.5-5 9-2 9 3H10V8z",
        ),
        (_DARK, "M-1.5 8V4h3V8z"),
    ),
    "himeji-castle": drawing(
        (Paint.WHITE, "M-7 9V2H-4V-5H4V2H7V9z"),
        (Paint.STEEL, "M-10 3Q-6 2-5-1H5Q6 2 10 3zM-7-4Q-3-5 0-9 3-5 7-4z"),
    ),
    "louvre": drawing(
        ("#a9d0e6", "M-10 7 0-8 10 7z"), (Paint.LINE, "M-3.3-3 3.3 7 6.7 2M3.3-3-3.3 7-6.7 2")
    ),
    "porcelain-tower": drawing(
        (Paint.WHITE, "M-3.5 9-2-7H2L3.5 9z"),
        (Paint.BLUE, "M-7 5-3 2H3L7 5zM-6 0-2.5-3h5L6 0zM-5-5 0-10 5-5z"),
    ),
    "panama-canal": drawing(
        (Paint.GREEN, "M-10-8H10V8H-10z"),
        ("#a9d0e6", "M-10-4H10V5H-10z"),
        (Paint.RED, "M-7 0H-3V-3H1V0H7L5 3H-6z"),
    ),
    "statue-of-liberty": drawing(
        (
            _VERDIGRIS,
            f"M-4 10-2-2-6-7-4.5-8 0-3 4-1 5 3 3 3 4 10z{disc(1, -5, 2)}M1-7v-2.5M3-6l2-2",
        ),
        (Paint.GOLD, disc(-5.5, -8.5, 1.6)),
    ),
    "sydney-opera-house": drawing(
        (Paint.WHITE, "M0 5Q2-3 10-3L8 5zM-4 5Q-4-5 5-8L2 5zM-9 5Q-10-2-3-5L-2 5z"),
        (Paint.BLUE, "M-10 5H10V8H-10z"),
    ),
    "united-nations": drawing(
        ("#7db8e6", disc(0, 0, 8.5)), (Paint.LINE, "M0-8.5Q-9 0 0 8.5 9 0 0-8.5M-8-3H8M-8 3H8")
    ),
}

_TOWN = "M-9 8V-3h1.3v1h1.4v-1H-5V0h1V-4L0-8 4-4V0H5V-3h1.3v1h1.4v-1H9V8z"
_WINDOWS = drawing((Paint.WHITE, "M-7.5 0h1v2.5h-1zM6.5 0h1v2.5h-1z"), ink="none")
_CITY = drawing((Paint.OWNERS, _TOWN), ink=Paint.WHITE, pen=0.6) + _WINDOWS

# What has no drawing of its own takes that of its kind, and the key says where it is.
_KINDS = {
    "building": drawing(
        (Paint.STONE, "M-7-1H7V8H-7z"), (Paint.RED, "M-9-1 0-9 9-1z"), (Paint.WOOD, "M-2 8V2H2V8z")
    ),
    "wonder": drawing(
        (_STRAW, "M-10 8V4.5h2.5V1H-5V-2.5h2.5V-7h5v4.5H5V1h2.5V4.5H10V8z"),
        (Paint.LINE, "M-7.5 4.5h15M-5 1H5"),
        (Paint.WHITE, "M-1.5-2.5h3L2.5 8h-5z"),
    ),
    "great-person": drawing((_VIOLET, f"M-8 9Q-8 0 0 0T8 9z{disc(0, -4.5, 4)}")),
    "resource": _TOKEN + drawing((Paint.BLUE, "M0-6 5-3V3L0 6-5 3V-3z")),
    "marker": drawing((Paint.WOOD, "M-5-9h1.5V9H-5z"), (Paint.GOLD, "M-3.5-8H8L5-4 8 0H-3.5z")),
    "city-kind": _CITY,
}

DRAWINGS = {
    **_KINDS,
    **{f"terrain:{each}": shapes for each, shapes in _SCENERY.items()},
    **{f"resource:{each}": _TOKEN + shapes for each, shapes in _RESOURCES.items()},
    **{f"building:{each}": shapes for each, shapes in _BUILDINGS.items()},
    **{f"wonder:{each}": shapes for each, shapes in _WONDERS.items()},
    **{f"great-person:{each}": shapes for each, shapes in _GREAT_PEOPLE.items()},
    **{icon: drawing(layer, ink=Paint.WHITE, pen=0.6) for icon, layer in ICONS.items()},
    "city-kind:city": _CITY,
    "city-kind:capital": _CITY
    + drawing((Paint.GOLD, "M-3-4.5-4-9l2.3 1.8L0-10l1.7 2.8L4-9 3-4.5z"), pen=0.4),
    "marker:hut": drawing(
        ("#c9955c", "M-6 0H6V8H-6z"),
        (Paint.GOLD, "M-9 1Q-3-3 0-9 3-3 9 1z"),
        (_DARK, "M-2 8V4Q0 1 2 4V8z"),
    ),
    "marker:village": drawing(
        ("#8a2c1c", "M-9 2-4.5-7 0 2zM-1 2 4-9 9 2z"),
        (
            Paint.WOOD,
            "M-10 8V2l1.3-2 1.2 2 1.3-2 1.2 2 1.3-2 1.2 2h5l1.3-2L5 2l1.3-2 1.2 2 1.3-2L10 2V8z",
        ),
        (_DARK, "M-2.5 8V3h5V8zM-7.5 2V8M-5 2V8M5 2V8M7.5 2V8"),
    ),
    "figure:army": drawing(
        (Paint.OWNERS, "M-9-9Q0-12 9-9V1Q9 8 0 11-9 8-9 1z"), ink=Paint.WHITE, pen=1.3
    ),
    "figure:scout": drawing(
        (Paint.OWNERS, "M-9 6Q-13-9-4-8H4Q13-9 9 6z"),
        (_DARK, disc(-5, 8, 3) + disc(5, 8, 3)),
        ink=Paint.WHITE,
        pen=1.3,
    ),
    "disaster": drawing(
        (Paint.RED, disc(0, 0, 7)),
        (Paint.GOLD, "M1-6-3.5 1H0L-1 6 3.5-1H0z"),
        ink=Paint.WHITE,
        pen=0.5,
    ),
    "locked": drawing((Paint.LINE, "M-3-1V-3Q-3-7 0-7T3-3V-1"), pen=1.5)
    + drawing((Paint.GOLD, "M-5-1.5H5V6H-5z"), (_DARK, disc(0, 2, 1))),
    "gathered": drawing((Paint.GREEN, disc(0, 0, 6.5)), ink=Paint.WHITE)
    + drawing((Paint.LINE, "M-3 0-1 2.5 3-2.5"), ink=Paint.WHITE, pen=1.7),
    "tile-back": drawing(
        (
            Paint.LINE,
            "M-106-106H106V106H-106zM-103-103H103V103H-103z" + disc(0, 0, 44) + disc(0, 0, 39),
        ),
        (Paint.LINE, "M-33-33 0-10 33-33 10 0 33 33 0 10-33 33-10 0z"),
        ("#566a7c", "M0-66 10-10 66 0 10 10 0 66-10 10-66 0-10-10z"),
        ("#b9ad8c", "M0 0V-66L10-10zH66L10 10zV66L-10 10zH-66L-10-10z"),
        ink="#b9ad8c",
        pen=1.2,
    ),
}
