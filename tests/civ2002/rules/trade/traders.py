"""Setting up two players in trade range, and a deal between them."""

from tests.civ2002.table import Table

ARMY = "ancient-infantry"


def neighbours(players=2, **options):
    t = Table(players, **options)
    t.settle(0, "gaul", marker="wine")
    t.settle(1, "italia", marker="iron")
    return t


def deal(t, *items, seat=0, partner=1):
    if t.question(seat) != "trading":
        t.turn("trade", seat)
    t.play(seat, f"propose-deal {partner}", *items, "send-offer")
    t.play(partner, "accept")
