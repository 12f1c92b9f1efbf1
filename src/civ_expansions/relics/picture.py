"""A relic, as the map draws it."""

from civcore.toolkit.maps import Paint, drawing

DRAWINGS = {
    "relic": drawing(
        (Paint.LINE, "M-3-6C-11-8-9 0-5 0M3-6C11-8 9 0 5 0"),
        (Paint.GOLD, "M-4-9H4L2.5-6Q10-1 2 6L4 9H-4L-2 6Q-10-1-2.5-6z"),
        ("#1b8a8a", "M-5.6-1.5H5.6L5.4 1H-5.4z"),
    )
}
