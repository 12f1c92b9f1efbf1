"""Collecting trade, and deals."""

import pytest

from tests.civ2010.rules.world import hand, offered, player, tokens, world


@pytest.fixture
def t():
    """Seat 0 is drafting a deal with seat 1. Each has just collected 3 trade."""
    t = world(trading=True)
    t.set(0, culture=6)
    t.give(0, "resource:iron", "hut:spy", "culture-event:drought")
    t.give(1, "resource:silk", "village:uranium", "culture-event:sabotage")
    t.start("trade")
    t.play(0, "propose-deal 1")
    return t


def holdings(t, seat):
    own = player(t, seat)
    return own.trade, own.culture, [*own.resources, *sorted(each.face for each in own.secrets)]


def test_trade_is_collected_from_every_city():
    t = world()
    t.build("building:library", "g2")
    t.city(0, "b2")
    for square in ("a1", "b1", "c1", "a2"):
        t.build("building:university", square)
    assert [t.query.city_yield(0, city).trade.total for city in (0, 1)] == [4, 8]
    t.start("trade")
    assert player(t).trade == 12


def test_collected_trade_is_added_to_the_dial():
    t = world()
    t.set(0, trade=3)
    t.start("trade")
    assert player(t).trade == 6
    assert "pottery" in t.query.researchable(0)


def test_the_dial_stops_at_27_for_collection_abilities_and_deals():
    t = world(trading=True)
    t.set(0, trade=26)
    t.learn(0, "horseback-riding")
    t.give(0, "resource:silk")
    t.start("trade")
    assert player(t).trade == 27
    t.play(0, "use tech:horseback-riding")
    t.play(0, "propose-deal 1", "add-amount ask trade 5", "send-offer")
    t.play(1, "accept")
    assert (player(t).trade, player(t, 1).trade) == (27, 3 + 6 - 5)


def test_a_deal_exchanges_trade_culture_resources_markers_and_cards(t):
    t.play(0, "add-amount give culture 5", "add-amount ask trade 1", "add-amount ask trade 1")
    for token in ("resource:iron", "hut:spy", "culture-event:drought"):
        t.play(0, f"add-token give {token}")
    for token in ("resource:silk", "village:uranium", "culture-event:sabotage"):
        t.play(0, f"add-token ask {token}")
    t.play(0, "send-offer")
    t.play(1, "accept")
    assert holdings(t, 0) == (5, 1, ["silk", "sabotage", "uranium"])
    assert holdings(t, 1) == (1, 5, ["iron", "drought", "spy"])


@pytest.mark.parametrize("answer", ["decline", "counter"])
def test_a_deal_that_is_not_accepted_moves_nothing(t, answer):
    t.play(0, "add-token give hut:spy", "add-amount give trade 1", "send-offer")
    t.play(1, answer)
    assert holdings(t, 0) == (3, 6, ["iron", "drought", "spy"])


def test_nothing_else_changes_hands_nor_more_than_is_held(t):
    tokens(t, 0, 2)
    assert t.refusal(0, "send-offer") == "empty-deal"
    given = {each for each in offered(t, 0, "add-token") if each.startswith("give")}
    assert given == {"give resource:iron", "give hut:spy", "give culture-event:drought"}
    t.play(0, "add-token give resource:iron")
    for action in ("token give resource:iron", "token ask resource:iron", "amount ask trade 5"):
        assert t.refusal(0, f"add-{action}") == "not-held"


@pytest.mark.parametrize(
    ("half", "steps"),
    [("give trade", (1, 1, 1)), ("ask trade", (1, 1, 1)), ("give culture", (5, 1))],
)
def test_an_amount_grows_only_up_to_what_is_held(t, half, steps):
    t.play(0, *(f"add-amount {half} {step}" for step in steps))
    assert t.refusal(0, f"add-amount {half} 1") == "not-held"


def test_a_card_can_be_asked_for_on_spec_and_only_its_holder_knows_better(t):
    t.play(0, "add-token ask culture-event:defection", "send-offer")
    assert t.refusal(1, "accept") == "cannot-meet"


def test_a_pair_has_one_offer_and_one_counter_offer_each_way(t):
    t.play(0, "add-amount give trade 1", "send-offer")
    t.play(1, "counter", "add-amount ask culture 1", "send-offer")
    assert t.menu(0) == ["decline", "accept"]
    t.play(0, "accept")
    assert (player(t, 1).culture, t.game.to_act) == (1, (1,))
    assert t.refusal(1, "propose-deal 1") == "not-an-opponent"


def test_a_withdrawn_offer_is_still_the_turns_offer_to_that_player():
    t = world("red", "blue", "green", trading=True)
    t.start("trade")
    t.play(0, "propose-deal 1", "withdraw")
    assert t.refusal(0, "propose-deal 1") == "already-proposed"
    assert offered(t, 0, "propose-deal") == {"2"}


def test_a_hand_made_too_large_by_a_deal_is_cut_at_once(t):
    t.give(1, "culture-event:catastrophe")
    t.play(0, "add-token give culture-event:drought", "send-offer")
    t.play(1, "accept", "pick-token culture-event:sabotage")
    assert hand(t, 1) == ["catastrophe", "drought"]


def test_deals_can_be_switched_off():
    t = world()
    t.learn(0, "horseback-riding")
    t.give(0, "resource:silk")
    t.start("trade")
    assert t.refusal(0, "propose-deal 1") == "trading-off"
