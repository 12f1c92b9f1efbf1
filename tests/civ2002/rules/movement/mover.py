"""Setting up a player's movement."""

from tests.civ2002.table import Table

ARMY, GALLEY, SHIP, PLANE = "ancient-infantry", "ancient-fleet", "modern-fleet", "modern-aircraft"


def moving(*placings, players=2, **options):
    """Each placing is (seat, space, kind) or (seat, space, kind, aboard)."""
    t = Table(players, **options)
    for seat, space, kind, *aboard in placings:
        t.put(seat, space, kind, aboard=aboard[0] if aboard else None)
    t.put(0, "patagonia", ARMY)  # Keeps the turn open.
    t.turn("movement")
    return t


def spaces(t, seat=0):
    return [space for _, space in t.pieces(seat) if space != "patagonia"]
