"""Setting up a battle."""

from civ_expansions.civ2002 import events
from tests.civ2002.table import Table

FOOT, HORSE, GUN = "ancient-infantry", "ancient-cavalry", "early-artillery"


GALLEY, SHIP, PLANE = "ancient-fleet", "modern-fleet", "modern-aircraft"


def field(*armies, space="gaul", dice=(), **options):
    """One list of piece types for each seat, all in one space."""
    t = Table(max(2, len(armies)), **options)
    for seat, kinds in enumerate(armies):
        t.put(seat, space, *kinds)
    t.fix("duel", *dice)
    return t


def fight(t, space="gaul"):
    t.battles()
    t.play(0, f"fight {space}")


def totals(t):
    return [event.total for event in t.told(events.DiceRolled)]


def coalition(*armies, dice=(), owner=None):
    """Seat 0 attacks seat 1, and everyone else joins in."""
    t = field(*armies, dice=dice)
    if owner is not None:
        t.settle(owner, "gaul")
    fight(t)
    t.play(0, "pick-seat 1", "done")
    return t
