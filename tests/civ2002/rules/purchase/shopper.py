"""Setting up a player's purchases."""

from tests.civ2002.table import Table

ARMY = "ancient-infantry"


def shopping(*known, gold=1000, owner=None, **options):
    t = Table(**options)
    t.know(*known, owner=owner)
    t.set(0, gold=gold)
    t.turn("purchase")
    return t
