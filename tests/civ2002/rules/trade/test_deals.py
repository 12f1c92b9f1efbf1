from tests.civ2002.rules.trade.traders import deal, neighbours


def test_players_out_of_range_cannot_deal():
    t = neighbours(3)
    t.turn("trade")
    assert t.menu(0) == ["done", "propose-deal 1"]
    assert t.refusal(0, "propose-deal 2") == "out-of-range"
    assert t.refusal(0, "propose-deal 0") == "not-an-opponent"


def test_trading_can_be_switched_off():
    t = neighbours(trading=False)
    t.turn("trade")
    assert t.idle


def test_gold_changes_hands_and_a_deal_need_not_be_fair():
    t = neighbours()
    t.set(0, gold=31)
    deal(t, "add-gold give 25", "add-gold give 5")
    assert t.gold() == [1, 30]
    t.play(0, "propose-deal 1")
    assert t.refusal(0, "add-gold give 5") == "not-held"
    assert t.refusal(0, "send-offer") == "empty-deal"


def test_a_declined_offer_changes_nothing_and_there_are_three_a_round():
    t = neighbours()
    t.set(1, gold=5)
    t.turn("trade")
    for _ in range(3):
        t.play(0, "propose-deal 1", "add-gold ask 5", "send-offer")
        t.play(1, "decline")
    assert t.idle
    assert t.gold() == [0, 5]


def test_the_number_of_offers_is_an_option():
    t = neighbours(offers_per_round=1)
    t.turn("trade")
    t.play(0, "propose-deal 1", "withdraw")
    assert t.idle


def test_range_is_checked_for_each_deal():
    t = neighbours()
    deal(t, "add-settlement give gaul")
    assert t.sizes(1) == {"italia": 1, "gaul": 1}
    assert t.idle
