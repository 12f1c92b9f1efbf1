import pytest

from tests.fame_and_fortune.tables import PLAIN, covers


@covers("tech:mysticism")
def test_mysticism_draws_two_events_and_keeps_one(t):
    t.learn(0, "mysticism")
    t.set(0, culture=3)
    t.at("city-management")
    t.fix("ancient-event", "drought", "sabotage")
    t.play(0, "advance-culture", "pick-token culture-event:sabotage")
    assert [card.face for card in t[0].hand] == ["sabotage"]
    assert t.discards("ancient-event") == ("drought",)


def test_mysticism_spends_a_spy_against_a_coin_token(t):
    t.learn(0, "mysticism")
    t.give(0, "hut:spy")
    t.set(1, coin_tokens=("civilization:blue", "tech:pottery"))
    t.at("city-management")
    t.play(0, "use tech:mysticism", "pick-coin tech:pottery", "pick-token hut:spy")
    assert t[1].coin_tokens == ("civilization:blue",)


@covers("tech:ecology")
@pytest.mark.parametrize(("coins", "paid"), [(2, 3), (3, 2), (8, 1), (12, 0)])
def test_ecology_lowers_the_trade_of_each_step(t, coins, paid):
    t.learn(0, "ecology")
    t.coins(0, coins)
    t.set(0, culture=5, trade=3, culture_space=7)
    t.at("city-management")
    t.play(0, "advance-culture")
    assert t[0].trade == 3 - paid


@covers("disaster:forest-water")
def test_r130_ecology_reshapes_an_empty_square_that_is_no_mountain(t):
    t.learn(0, "ecology")
    t.give(0, "resource:wheat")
    t.figures(1, armies=["a1"])
    t.marker("a2", "hut:iron")
    t.build("great-person:general", "h4")
    t.play(0, "use tech:ecology", "pick-option 1")
    assert not {f"pick-square {s}" for s in ("a1", "a2", "h4", "g3", "h2", "f2")} & {*t.menu(0)}
    t.play(0, "pick-square h3")
    assert (t.game.view(0).squares["h3"].terrain, t.production()) == ("forest", 5)


@covers("tech:plastics")
def test_plastics_gives_an_item_each_turn_and_ten_production_for_wheat(t):
    t.learn(0, "plastics", "pottery")
    t.give(0, "resource:wheat")
    t.play(0, "use tech:plastics")
    assert {"pick-item figure:army", "pick-item unit-type:mounted"} <= {*t.menu(0)}
    t.play(0, "pick-item building:granary", "pick-square g4")
    assert t.refusal(0, "use tech:plastics") == "already-used"
    t.at("city-management")
    t.play(0, "use tech:plastics 1")
    assert t.production() == 3 + 1 + 10


def with_rich_opponents(table, event):
    t = table(*PLAIN, "germany")
    for seat in (1, 2, 3):
        t.coins(seat, 2)
    t.give(0, f"culture-event:{event}")
    t.play(0, f"use culture-event:{event}")
    return t


def tokens(t):
    return [len(t[seat].coin_tokens) for seat in (1, 2, 3)]


@covers("culture-event:counterfeiters")
def test_counterfeiters_hit_one_opponent(table):
    t = with_rich_opponents(table, "counterfeiters")
    t.play(0, "pick-seat 2")
    assert tokens(t) == [2, 1, 2]


@covers("culture-event:depression")
@pytest.mark.parametrize(("second", "left"), [("done", [2, 1, 2]), ("pick-seat 3", [2, 1, 1])])
def test_depression_hits_one_or_two(table, second, left):
    t = with_rich_opponents(table, "depression")
    t.play(0, "pick-seat 2")
    assert t.menu(0) == ["done", "pick-seat 1", "pick-seat 3"]
    t.play(0, second)
    assert tokens(t) == left


@covers("culture-event:bank-scandal")
def test_a_bank_scandal_hits_every_opponent(table):
    t = with_rich_opponents(table, "bank-scandal")
    t.play(0, "pick-seat 1")
    assert "done" not in t.menu(0)
    t.play(0, "pick-seat 2")
    assert tokens(t) == [1, 1, 1]


@covers("culture-event:duty-and-honor", "culture-event:nationalism", "culture-event:patriotism")
@pytest.mark.parametrize(
    ("event", "units"), [("duty-and-honor", 1), ("nationalism", 2), ("patriotism", 3)]
)
def test_free_units_join_before_the_hand_is_drawn(t, event, units):
    t.give(0, f"culture-event:{event}")
    t.clash([], ["infantry-1", "infantry-2"])
    t.play(0, f"use culture-event:{event}")
    assert "pick-item unit-type:aircraft" not in t.menu(0)
    t.play(0, *["pick-item unit-type:mounted"] * units)
    assert len(t.state.battle.sides[0].hand) == units


@covers("culture-event:flooding")
def test_r32_a_flood_passes_under_markers_only_by_the_faq(t):
    t.give(0, "culture-event:flooding")
    t.figures(1, armies=["a1"])
    t.marker("a2", "hut:iron")
    t.build("great-person:general", "h4")
    t.build("building:granary", "g4")
    t.play(0, "use culture-event:flooding")
    offered = {s for s in ("a1", "a2", "h4", "g4", "g3", "h2") if f"pick-square {s}" in t.menu(0)}
    assert offered == ({"a2", "h4"} if t.faq else set())
    t.play(0, "pick-square f2")
    assert (t.game.view(0).squares["f2"].terrain, t.production()) == (
        "water",
        1 + 1,
    )  # and the granary
