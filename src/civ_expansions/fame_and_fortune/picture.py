"""The expansion's pieces, as the map draws them."""

from civcore.toolkit.maps import Paint, disc, drawing

_SKYLINE = "M-10 8V-2h2V-5h3V-1h1V-4Q0-10 4-4V-1H5V-6L8-4V0h2V8z"

DRAWINGS = {
    "metropolis:metropolis": drawing((Paint.OWNERS, _SKYLINE), ink=Paint.WHITE, pen=0.6)
    + drawing((Paint.WHITE, "M-7-3h1v2h-1zm0 3h1v2h-1zM6-3h1v2H6zm0 3h1v2H6z"), ink="none")
    + drawing((Paint.GOLD, "M-3-4.5-4-9l2.3 1.8L0-10l1.7 2.8L4-9 3-4.5z"), pen=0.4),
    "city-marker:fortification": drawing(
        (Paint.STONE, "M-7 9-5-2-7-4V-9h3.5v2h2v-2h3v2h2v-2H7V-4L5-2 7 9z"),
        (Paint.RED, "M-2 9V4Q0 0 2 4V9z"),
    ),
    "wonder:chichen-itza": drawing(
        (Paint.STONE, "M-10 8V4.5h2.5V1H-5V-2.5h2V-8h6v5.5H5V1h2.5V4.5H10V8z"),
        (Paint.WOOD, "M-1.5-2.5h3L2.5 8h-5zM-1-6h2v3.5h-2z"),
    ),
    "wonder:great-wall": drawing(
        (Paint.STONE, "M-10 8V2L-2-1H3L10 3V8z"),
        (Paint.WOOD, "M-4 8V-8h2v2h1v-2h2v2h1v-2h2V8z"),
        (Paint.WHITE, "M-1.5 8V3Q0 0 1.5 3V8z"),
    ),
    "wonder:pyramids": drawing(
        (Paint.WOOD, "M1 7 6-2 10 7z"), (Paint.GOLD, "M-10 7-2-8 7 7zM-2-8 1 7")
    ),
    "wonder:brandenburg-gate": drawing(
        (Paint.STONE, "M-9-3H9V8H7V0H4.5V8h-2V0h-5V8h-2V0H-7V8H-9zM-6-5H6v2H-6z"),
        (Paint.GREEN, "M-3-5-2-8 0-7V-10L1-7 3-8V-5z"),
    ),
    "wonder:machu-picchu": drawing(
        (Paint.GREEN, "M-10 8-5-2-2 0 3-10 10 8z"),
        (Paint.STONE, "M-8 8V5.5H-5V3H2V5.5H6V8zM-5 5.5H2"),
    ),
    "wonder:taj-mahal": drawing(
        (
            Paint.WHITE,
            "M-9.5 8V-5l1-2 1 2V8zM9.5 8V-5l-1-2-1 2V8zM-6 8V0H6V8zM-3 0Q-7-5 0-9 7-5 3 0z",
        ),
        (Paint.BLUE, "M-2 8V4L0 2 2 4V8z"),
    ),
    "wonder:big-ben": drawing(
        (Paint.WOOD, "M-3 10V2H-4V-5L0-10 4-5V2H3V10z"),
        (Paint.WHITE, disc(0, -1.5, 2.8)),
        (Paint.LINE, "M0-3.5v2h1.5"),
    ),
    "wonder:cristo-redentor": drawing(
        (Paint.GREEN, "M-8 10Q0 2 8 10z"),
        (Paint.WHITE, f"M-9-5H9L8-3 2-2 2.5 6h-5L-2-2-8-3z{disc(0, -7.3, 2)}"),
    ),
    "wonder:kremlin": drawing(
        (Paint.RED, "M-9 9V2h6V-2H3V2H9V9z"),
        (Paint.GREEN, "M-3-2Q-7-6 0-10 7-6 3-2zM-9 2Q-10-1-7-4-4-1-5 2zM9 2Q10-1 7-4 4-1 5 2z"),
    ),
    "city-marker:caravan": drawing(
        (Paint.WOOD, "M-9-1Q-7-9-3-5-1-8 2-2 5-1 5-7L9-6l1 2H7Q8 2 3 2V9H1L0 3H-5L-6 9H-8z")
    ),
}
