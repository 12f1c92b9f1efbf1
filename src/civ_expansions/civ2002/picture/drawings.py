"""The small drawings on the map. Each is centred on the origin."""

from civcore.toolkit.maps import Paint, disc, drawing

LARGEST = 4
"""The largest size of settlement that has a drawing of its own."""

# White figures, 16 units wide, for a ground of their owner's colour.
_ROLES = {
    "settler": f"M-7 1Q-9-7-3-7H3Q9-7 7 1zM-7 2H7V3H-7z{disc(-4, 5, 2.2)}{disc(4, 5, 2.2)}",
    "infantry": f"{disc(-1, -5, 2.2)}M-4-2H2L5 0V1.5L1.5.5 2.5 7.5H0L-1 3-2 7.5H-4.5L-3.5 2z"
    "M4.4-4 5.2-8 6-4V7.5H4.4z",
    "cavalry": "M-4 7Q-4 3 0 0L-2-.5-5 1.5-7-1-2-5.5-1.5-8 .5-6Q7-4 6 7z",
    "artillery": f"M-6-1 7-7 8-4-4 3-8 7-8 5z{disc(0, 3.5, 4)}",
    "fleet": "M-8 3H8L5 7H-5zM0-8Q6-3 6 2H0zM-1.2-6V2H-6.5z",
    "aircraft": "M0-8Q1.5-7 1.5-2.5L8 1V3L1.3 1.5 1 5 3.5 6.5V7.5H-3.5V6.5L-1 5"
    "-1.3 1.5-8 3V1L-1.5-2.5Q-1.5-7 0-8z",
}

# Each stands on the line y = 11, and has a bare wall around (0, 4) for its owner's emblem.
_SETTLEMENTS = (
    ("M-8 11V-1H-11L0-10 11-1H8V11z", ""),
    ("M-15 11V2L-11-3-7 1V-4L0-12 7-4V1L11-3 15 2V11z", "M-12 4h2v4h-2zM10 4h2v4h-2z"),
    (
        "M-18 11V-9h3v2h2v-2h3V-2H-7V-7L0-14 7-7V-2H10V-9h3v2h2v-2h3V11z",
        "M-15-3h2v4h-2zM13-3h2v4h-2zM-15 4h2v4h-2zM13 4h2v4h-2z",
    ),
    (
        "M-22 11V-3H-16V-11H-8V-5H-6V-12H-2L0-17 2-12H6V-6H9V-13L16-10V-1H22V11z",
        "M-14-8h4v2h-4zm0 5h4v2h-4zm0 5h4v2h-4zM11-7h3v2h-3zm0 5h3v2h-3zm0 5h3v2h-3z"
        "M-3-9h6v2h-6zM-20 0h2v7h-2zM18 2h2v6h-2z",
    ),
)

_GRAPES = ((-4, -2), (0, -2), (4, -2), (-2, 1.7), (2, 1.7), (0, 5.3))
_MARKERS = {
    "wine": drawing(
        (Paint.GREEN, "M0-4Q0-9 6-7Q4-3 0-4z"),
        ("#8c3a86", "".join(disc(x, y, 2.2) for x, y in _GRAPES)),
    ),
    "gems": drawing(
        ("#4fc3d4", "M-4-5H4L7-1 0 7-7-1z"), (Paint.LINE, "M-7-1H7M-2-5-3-1 0 7 3-1 2-5")
    ),
    "horses": drawing((Paint.WOOD, "M-6 6V4H-4Q-10-7 0-7Q10-7 4 4H6V6H1Q7-4 0-4Q-7-4-1 6z")),
    "iron": drawing((Paint.STEEL, "M-8-4H7V-1Q2-1 2 2L5 4V6H-4V4L-1 2Q-1-1-8-4z")),
    "spices": drawing(
        (Paint.RED, "M2-4Q7-4 6 0Q3 8-7 5Q1 3 2-4z"), (Paint.GREEN, "M2-4 4-5 3-8 5-7 6-3z")
    ),
    "oil": drawing(
        ("#26221c", "M0-8Q9 4 2 7H-2Q-9 4 0-8z"), (Paint.WHITE, "M-3 1Q-3 5 0 5Q-1 3-3 1z")
    ),
    "coal": drawing(
        ("#26221c", "M-6-1-4-5-1-4 1-7 4-5 6-1z"),
        (Paint.WOOD, "M-7-1H7L5 4H-5z"),
        (Paint.STEEL, disc(-3, 5, 1.8) + disc(3, 5, 1.8)),
    ),
    "rare-metals": drawing((Paint.GOLD, "M-8 5-6 0H-2L0 5zM0 5 2 0H6L8 5zM-4 0-2-5H2L4 0z")),
    "desert": drawing((Paint.GOLD, disc(3, -4, 2.5)), ("#e2bd6b", "M-8 5Q-3-5 2 2Q5-1 8 5z")),
    "mountains": drawing(
        ("#9a9088", "M-8 5-2-7 2 0 4-3 8 5z"), (Paint.WHITE, "M-4-3-2-7 0-3-2-2z")
    ),
    "jungle": drawing(
        (Paint.WOOD, "M-2 7-1-3H1V7z"),
        (Paint.GREEN, "M0-3Q-5-3-7 2Q-9-5-2-5L-5-7Q-1-8 0-5Q1-8 5-7L2-5Q9-5 7 2Q5-3 0-3z"),
    ),
    "fertile": drawing(
        (Paint.WOOD, "M-6 6Q0 1 6 6z"), ("#7cc24f", "M0 0Q-7 1-7-5Q0-6 0 0Q0-8 7-7Q7 0 0 0V4z")
    ),
}
_TOKEN = drawing((Paint.WHITE, disc(0, 0, 10.5)), ink="#7a6a48", pen=1)

DRAWINGS = {
    **{role: drawing((Paint.WHITE, outline), ink="none") for role, outline in _ROLES.items()},
    **{
        f"size-{size}": drawing((Paint.OWNERS, walls), ink=Paint.WHITE, pen=1.2)
        + (drawing((Paint.WHITE, windows), ink="none") if windows else "")
        for size, (walls, windows) in enumerate(_SETTLEMENTS, 1)
    },
    **{f"marker-{marker}": _TOKEN + shapes for marker, shapes in _MARKERS.items()},
    "other-marker": _TOKEN + drawing((Paint.BLUE, "M0-7 6-3.5V3.5L0 7-6 3.5V-3.5z")),
    "unexplored": drawing(("#b3a37b", disc(0, 0, 9.5)), ink="#7a6a48", pen=1)
    + drawing((Paint.LINE, "M-3-3C-3-7 4-7 3-2Q0 0 0 2M0 5.5v.1"), ink=Paint.WHITE, pen=2),
    "loan": drawing((Paint.WHITE, "M-4-2H0V-5L5 0 0 5V2H-4z")),
    "battle": drawing(
        (Paint.GOLD, "M0-11 3-5 9-8 6-2 11 1 5 3 7 10 1 6-3 11-4 5-11 5-6 0-10-6-3-5z"),
        ink=Paint.RED,
        pen=1.2,
    )
    + drawing((Paint.LINE, "M-4-4 4 4M4-4-4 4M-4 1.5-1.5 4M4 1.5 1.5 4"), pen=1.4),
}
