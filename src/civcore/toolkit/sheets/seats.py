"""Each seat's colour and emblem, which mark all that it owns. The table's page has the same."""

from ..svg import tag

# An emblem's outline fits a box from -5 to 5.
_SEATS = (
    ("#b5302a", "M-4.2 0a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0z"),  # circle
    ("#1f5fae", "M0-5 4.8 3.6h-9.6z"),  # triangle
    ("#6b3fa0", "M-3.7-3.7h7.4v7.4h-7.4z"),  # square
    ("#1b6e5a", "M0-5 4.2 0 0 5-4.2 0z"),  # diamond
    ("#a85a00", "M0-5 1.4-1.5 5-1.3 2.2 1.1 3.1 4.7 0 2.7-3.1 4.7-2.2 1.1-5-1.3-1.4-1.5z"),  # star
    ("#4a4a4a", "M-1.5-4.6h3v3.1h3.1v3H1.5v3.1h-3V1.5h-3.1v-3h3.1z"),  # plus
)


def seat_colour(seat: int) -> str:
    """Return a seat's colour, which is dark enough for white."""
    return _SEATS[seat % len(_SEATS)][0]


def emblem(seat: int, x: float = 0, y: float = 0) -> str:
    """Draw a seat's emblem in white, centred on a point."""
    place = f"translate({x:g} {y:g})" if x or y else None
    return tag("path", d=_SEATS[seat % len(_SEATS)][1], fill="#fff", transform=place)
