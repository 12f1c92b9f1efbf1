import pytest

from tests.civ2002.rules.purchase.shopper import ARMY, shopping
from tests.civ2002.table import Table


@pytest.mark.parametrize(
    ("era", "known", "improvement", "prices"),
    [
        ("ancient", "bronze-working trade-mapmaking mysticism", "temple", (10, 15, 5, 10)),
        ("medieval", "feudalism astronomy", "castle", (15, 20, 10, 15)),
        ("industrial", "steam-power", "railroad", (20, 25, 15, 20)),
        ("modern", "electricity combustion", "highway-system", (25, 30, 20, 25)),
    ],
)
def test_prices_and_fees_by_era(era, known, improvement, prices):
    fee = 5 if era in ("ancient", "medieval") else 10
    orders = [f"{era}-infantry", f"{era}-fleet", "settler"]
    orders = [*(f"recruit {kind}" for kind in orders), f"buy-improvement {improvement}"]
    for order, price in zip(orders, prices, strict=True):
        t = shopping(*known.split(), era=era, owner=1)
        t.play(0, order)
        assert t.gold() == [1000 - price, 0 if "settler" in order else fee]


def test_a_technologys_owner_pays_the_whole_price_to_the_bank():
    t = Table(era="medieval")
    t.know("feudalism", owner=1)
    t.know("chivalry", owner=0)
    t.settle(0, "gaul", 4)
    t.set(0, gold=75)
    t.turn("purchase")
    for kind in ["medieval-infantry"] * 2 + ["medieval-cavalry"] * 2:
        t.play(0, f"recruit {kind}", "pick-space gaul")
    t.play(0, "recruit medieval-cavalry")
    assert t.gold() == [0, 10]


def test_the_fee_goes_to_the_owner_of_the_best_level():
    t = shopping("bronze-working", owner=1, players=3)
    t.know("iron-working", owner=2)
    t.play(0, f"recruit {ARMY}")
    assert t.gold() == [990, 0, 5]


@pytest.mark.parametrize("era", ["medieval", "modern"])
def test_an_old_technology_costs_half_rounded_up_and_gives_only_a_unit(era):
    t = shopping(era=era)
    t.play(0, "buy-technology wheel")
    assert (t.gold()[0], t.kinds(0)) == (987, ["ancient-cavalry"])
    t.play(0, "buy-technology pottery-specialization", "buy-technology masonry")
    player = t.player(0)
    assert (player.gold, player.improvements, len(player.pieces)) == (969, (), 1)
    assert player.wonders == ("hanging-gardens",)


@pytest.mark.parametrize(
    ("kind", "gold"),
    [(ARMY, 2), ("medieval-cavalry", 3), ("industrial-artillery", 4), ("modern-aircraft", 6)],
)
def test_any_unit_sells_for_a_fifth_of_its_own_eras_price(kind, gold):
    t = shopping(era="modern")
    t.put(0, "iceland", kind)
    t.play(0, "sell 1")
    assert (t.gold()[0], t.kinds(0)) == (1000 + gold, [])


def test_settlers_loaded_fleets_and_an_aircrafts_last_base_cannot_be_sold():
    t = shopping()
    t.put(0, "north-sea", "ancient-fleet")
    t.put(0, "north-sea", "settler", aboard=1)
    t.put(0, "gaul", ARMY, ARMY, "modern-aircraft")
    t.play(0, "sell 3")
    refusals = [t.refusal(0, f"sell {number}") for number in (1, 2, 3, 4)]
    assert refusals == ["loaded-fleet", "not-military", "no-such-piece", "last-base"]
