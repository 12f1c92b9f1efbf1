"""The expansion's pieces, as the map draws them."""

from civcore.toolkit.maps import Paint, disc, drawing

DRAWINGS = {
    "building:shipyard": drawing(
        (Paint.WHITE, "M0-10Q8-4 7 2H0zM-1.5-7V2H-8z"), (Paint.WOOD, "M-10 3H10L6 8.5H-6z")
    ),
    "marker:building-program": drawing(
        (Paint.GOLD, "M-5 9V-6H-9L-3.5-10 9-6H-2V9z"),
        (Paint.LINE, "M6-6V0M-5-3l3 3-3 3 3 3"),
        (Paint.STONE, "M3 0H9V5H3z"),
    ),
    "wonder:great-lighthouse": drawing(
        (Paint.GOLD, "M0-6-10-9V-3zM0-6 10-9V-3z"),
        (Paint.STONE, "M-5 9-3.5 1H-2.5V-4h5V1h1L5 9z"),
        (Paint.RED, "M-2-4V-7L0-10 2-7V-4z"),
    ),
    "wonder:statue-of-zeus": drawing(
        (Paint.WOOD, "M-6 9V-4H5V9z"),
        (Paint.WHITE, f"M-4 9V-1L-1-3 3-2 8-4V-2L3 1V9z{disc(-0.5, -6, 2.7)}"),
        (Paint.LINE, "M8-9V9"),
    ),
    "wonder:leonardos-workshop": drawing(
        (Paint.WHITE, "M-8-8H8V8H-8z"),
        (Paint.LINE, f"{disc(0, 0, 6.5)}{disc(0, -3.5, 1.2)}M-6-2H6M0-2V1L-3.5 5.5M0 1 3.5 5.5"),
    ),
    "wonder:notre-dame": drawing(
        (Paint.STONE, "M-8 9V-9h5V-3H3V-9H8V9z"),
        (Paint.BLUE, f"{disc(0, 0.5, 2.3)}M-6.3-7h1.6v4h-1.6zM4.7-7h1.6v4H4.7zM-2 9V6L0 4 2 6V9z"),
    ),
    "wonder:internet": drawing(
        (Paint.WHITE, "M-6-5 6-6 1 1zM1 1-6 6M1 1 7 6"),
        (
            Paint.BLUE,
            "".join(disc(*at, 2.4) for at in ((-6, -5), (6, -6), (1, 1), (-6, 6), (7, 6))),
        ),
    ),
    "wonder:pentagon": drawing(
        (Paint.STEEL, "M0-9 9.5-2 6 9H-6L-9.5-2z"),
        (Paint.WHITE, "M0-3.5 4.3-.4 2.7 4.7H-2.7L-4.3-.4z"),
    ),
    "city-state": drawing(
        (Paint.STONE, "M-9 8V-1h4V1h1V-3H4V1H5V-1H9V8z"),
        (Paint.BLUE, "M-4-3Q-4-7 0-9 4-7 4-3zM-9-1l2-4 2 4zM9-1 7-5 5-1z"),
        (Paint.WOOD, "M-2 8V4Q0 1 2 4V8z"),
    ),
}
