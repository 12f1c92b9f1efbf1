import pytest

from civ_expansions.civ2002 import Settlement
from tests.civ2002.rules.purchase.shopper import ARMY, shopping


def test_a_player_has_one_of_each_improvement_whatever_others_have():
    t = shopping("mysticism")
    t.set(1, improvements=("temple",))
    t.play(0, "buy-improvement temple")
    assert t.refusal(0, "buy-improvement temple") == "one-of-each"


def test_a_settlement_raises_as_many_pieces_as_its_size_at_that_moment():
    t = shopping("construction")
    t.put(1, "iceland", ARMY)
    t.play(0, "recruit settler")
    assert t.refusal(0, "recruit settler") == "no-room"
    assert t.refusal(0, "found-village iceland") == "already-settled"
    t.play(0, "upgrade iceland", "recruit settler")
    assert t.pieces(0) == [("settler", "iceland")] * 2


def test_a_fleet_is_launched_next_to_a_coastal_settlement_and_counts_against_it():
    t = shopping("trade-mapmaking")
    t.settle(0, "gobi")
    t.play(0, "recruit ancient-fleet")
    assert t.menu(0) == ["pick-space north-atlantic", "pick-space norwegian-sea"]
    t.play(0, "pick-space norwegian-sea")
    assert t.refusal(0, "recruit ancient-fleet") == "no-room"
    t.play(0, "recruit settler")
    assert t.pieces(0) == [("ancient-fleet", "norwegian-sea"), ("settler", "gobi")]


def test_founding_costs_ten_gold_and_a_settler_in_an_explored_free_region():
    t = shopping("construction")
    t.put(0, "gaul", "settler")
    t.put(1, "gaul", ARMY)
    assert t.refusal(0, "found-village gaul") == "unexplored"
    t.explored("gaul")
    t.explored("nile")
    assert t.refusal(0, "found-village nile") == "no-settler"
    t.play(0, "found-village gaul")
    assert (t.gold(), t.sizes(0), t.pieces(0)) == ([990, 0], {"gaul": 1}, [])
    assert t.refusal(0, "upgrade gaul") == "built-this-round"
    t.play(0, "recruit settler", "pick-space gaul")


@pytest.mark.parametrize(
    ("size", "technology", "price"),
    [(1, "construction", 5), (2, "chemistry", 10), (3, "medicine", 20)],
)
def test_each_size_needs_its_own_technology_and_comes_once_a_round(size, technology, price):
    others = [each for each in ("construction", "chemistry", "medicine") if each != technology]
    t = shopping(*others)
    t.settle(0, "gaul", size)
    assert t.refusal(0, "upgrade gaul") == "size-locked"
    t.know(technology, owner=1)
    t.play(0, "upgrade gaul")
    assert (t.sizes(0), t.gold()) == ({"gaul": size + 1}, [1000 - price, 0])
    assert t.refusal(0, "upgrade gaul") == ("largest-size" if size == 3 else "built-this-round")


def test_prerequisites_need_only_be_in_play_and_each_purchase_counts_at_once():
    t = shopping("alphabet-writing", owner=1, gold=65)
    t.set(0, settlements=(Settlement("iceland", 4),))  # Room for three free pieces, and one more.
    assert t.refusal(0, "buy-technology mathematics") == "missing-prerequisite"
    assert t.refusal(0, "buy-technology alphabet-writing") == "already-in-play"
    t.play(0, "buy-technology masonry", "buy-technology mathematics")
    assert t.gold() == [10, 0]
    assert t.refusal(0, "recruit early-artillery") is None
    assert t.refusal(0, "buy-technology wheel") == "not-enough-gold"


def test_a_player_has_at_most_two_hundred_pieces():
    t = shopping()
    t.put(0, "gaul", *["settler"] * 200)
    assert t.refusal(0, "recruit settler") == "too-many-pieces"
