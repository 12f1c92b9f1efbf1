import numpy as np
import pytest

import civcore
from civ_expansions import civ2002
from civ_expansions.civ2002 import Duelist, Piece
from tests.civ2002.table import Table

ARMY = "ancient-infantry"


def piece(kind, space, number=1, **more):
    return Piece(number=number, kind=kind, space=space, **more)


def test_reach_gives_the_ways_by_land_and_by_way_of_a_fleet():
    t = Table()
    t.put(0, "britannia", "settler", ARMY)
    t.put(0, "bay-of-biscay", "ancient-fleet")
    t.put(0, "iberia", ARMY)
    bay = "bay-of-biscay"
    assert t.query.reach(0, 1) == {bay: (bay,), "gaul": (bay, "gaul"), "iberia": (bay, "iberia")}
    assert t.query.reach(0, 2) == {bay: (bay,)}
    assert t.query.reach(0, 4) == {"gaul": ("gaul",), bay: (bay,)}


def test_prices_list_what_is_on_sale_affordable_or_not():
    prices = Table().query.on_sale(0)
    assert len(prices) == 6 + 2
    assert prices["technology:wheel"] == 25
    assert (prices["piece-type:settler"], prices["settlement-size:village"]) == (5, 10)


def test_a_price_is_itemised():
    t = Table()
    assert str(t.query.price(0, "piece-type:settler")) == "5: Printed cost 5"
    with t.game.edit() as state:
        state.era = "medieval"
    assert str(t.query.price(0, "technology:wheel")) == (
        "13: Printed cost 25, Half price for a past era -12"
    )


def test_income_reads_as_a_list_of_sources():
    t = Table(homeless=[0])
    for region in ("gaul", "nile", "gobi"):
        t.settle(0, region, marker="wine")
    t.set(0, wonders=("colossus",))
    assert str(t.query.income(0, "wine")) == (
        "55: City cards 12, Critical resource 15, Variety 3, Monopoly of Wine 20, Colossus 5"
    )


@pytest.mark.parametrize(
    "ask",
    [
        lambda q: q.income(2),
        lambda q: q.income(True),
        lambda q: q.income(0, "desert"),
        lambda q: q.on_sale(-1),
        lambda q: q.price(0, "wonder:colossus"),
        lambda q: q.price(0, ["technology:wheel"]),
        lambda q: q.city_cards("0"),
        lambda q: q.reach(0, 1),
        lambda q: q.trade_partners(None),
        lambda q: q.score(0, "cultural"),
        lambda q: q.duel_odds(0, "settler", Duelist(seat=1, kind=ARMY)),
        lambda q: q.duel_odds(0, ARMY, Duelist(seat=1, kind="ancient-fleet")),
        lambda q: q.duel_odds(0, ARMY, Duelist(seat=7, kind=ARMY)),
        lambda q: q.duel_odds(0, ARMY, ARMY),
        lambda q: q.duel_odds(0, ARMY, Duelist(seat=1, kind=ARMY), escort=ARMY),
        lambda q: q.duel_odds(0, ARMY, Duelist(seat=1, kind=ARMY), space="north-sea"),
    ],
)
def test_a_bad_argument_is_refused(ask):
    with pytest.raises(civcore.IllegalAction) as caught:
        ask(civ2002.new_game(players=2).query)
    assert caught.value.reason.code == "bad-query"


def test_an_interception_pins_the_mover_and_not_the_interceptor():
    t = Table()
    t.put(0, "gaul", "settler", "settler")
    t.put(1, "iberia", ARMY)
    t.turn("movement")
    t.play(0, "select 1", "go iberia")
    t.play(1, "accept")
    assert t.query.reach(0, 1) == {}
    assert t.query.reach(1, 1) == {"gaul": ("gaul",)}


@pytest.mark.parametrize(
    "ask",
    [
        lambda q, n: q.income(n(1)),
        lambda q, n: q.on_sale(n(1)),
        lambda q, n: q.city_cards(n(1)),
        lambda q, n: q.reach(n(1), n(1)),
        lambda q, n: q.trade_partners(n(1)),
        lambda q, n: q.score(n(1)),
        lambda q, n: q.strength(n(0), ARMY, Duelist(seat=n(1), kind=ARMY), space="iceland"),
        lambda q, n: q.duel_odds(n(0), ARMY, Duelist(seat=n(1), kind=ARMY), space="aotearoa"),
    ],
)
def test_a_numpy_integer_is_an_integer_and_an_array_is_not(ask):
    t = Table()
    t.put(1, "gaul", ARMY)
    assert ask(t.query, np.int64) == ask(t.query, int)
    with pytest.raises(civcore.IllegalAction):
        ask(t.query, lambda n: np.array([n, n]))
