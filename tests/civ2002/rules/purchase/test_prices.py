import pytest

import civcore
from civ_expansions.civ2002 import Settlement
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


def artillerist(era):
    t = shopping("wheel", "construction", "mathematics", era=era)
    t.set(0, settlements=(Settlement("iceland", 4),))
    return t


def proceeds(t, number, seat=0):
    before = t.gold()[seat]
    t.play(seat, f"sell {number}")
    return t.gold()[seat] - before


def test_a_catapult_sells_for_a_fifth_of_what_it_cost_once_it_is_a_trebuchet():
    t = artillerist("ancient")
    t.play(0, "recruit early-artillery", "buy-technology engineering", "recruit early-artillery")
    sales = [each.label.params["price"] for each in t.game.menu(0) if each.group == "sell"]
    # Bought for 10; Engineering's own trebuchet, worth 15; bought for 10, as the era is ancient.
    assert sales == [proceeds(t, number) for number in (1, 2, 3)] == [2, 3, 2]


def test_a_trebuchet_bought_for_fifteen_sells_for_three():
    t = artillerist("medieval")
    t.know("engineering")
    t.play(0, "recruit early-artillery")
    assert (t.gold()[0], proceeds(t, 1)) == (985, 3)


def test_a_free_catapult_sells_as_a_bought_one():
    t = Table()
    t.buy("mathematics")
    t.know("engineering")
    assert proceeds(t, 1) == 2


def test_a_traded_unit_keeps_what_it_cost():
    t = Table(era="medieval")
    t.settle(0, "gaul")
    t.settle(1, "italia")
    t.buy("engineering")
    t.play(0, "pick-space gaul", "done")
    t.turn("trade")
    t.play(0, "propose-deal 1", "add-piece give 1", "send-offer")
    t.play(1, "accept")
    t.turn("purchase", 1)
    assert proceeds(t, 1, seat=1) == 3


def test_any_level_that_a_pack_prices_apart_sells_by_its_own_cost_rounded_up():
    pack = 'game = "civ2002"\n[[unit-level]]\nid = "galleon"\ncost = 31'
    t = shopping("astronomy", era="medieval", packs=[civcore.Pack("dear", pack)])
    t.set(0, settlements=(Settlement("iceland", 4),))
    t.play(0, "recruit medieval-fleet", "pick-space north-atlantic")
    t.know("navigation")
    t.play(0, "recruit medieval-fleet", "pick-space north-atlantic")
    assert [proceeds(t, 1), proceeds(t, 2)] == [4, 7]
