import pytest

from tests.fame_and_fortune.tables import covers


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
def test_ecology_reshapes_an_empty_square_that_is_no_mountain(t):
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
