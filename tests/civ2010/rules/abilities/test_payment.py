"""Paying for resource abilities."""

from tests.civ2010.rules.world import coins, hand, managing, new_turn, player, world


def test_currency_spends_an_incense_which_returns_to_the_market():
    t = managing("currency")
    assert t.refusal(0, "use tech:currency") == "not-enough-resources"
    assert t.refusal(0, "use tech:chivalry") == "not-yours"
    t.give(0, "resource:incense")
    t.play(0, "use tech:currency")
    assert (player(t).culture, player(t).resources) == (3, ())
    assert t.game.view(0).market["incense"] == 2


def test_each_resource_ability_works_once_a_turn_and_markers_leave_the_game():
    t = managing("currency", "chivalry")
    t.give(0, *["hut:incense"] * 3)
    for tech in ("currency", "chivalry"):
        t.play(0, f"use tech:{tech}", "pick-token hut:incense")
        assert t.refusal(0, f"use tech:{tech}") == "already-used"
    assert (player(t).culture, t.game.view(0).market["incense"]) == (8, 2)
    new_turn(t)
    assert t.refusal(0, "use tech:currency") == "wrong-time"
    t.pass_until(0, "city-management")
    assert t.refusal(0, "use tech:currency") is None


def test_a_gift_pays_one_of_any_two_resources():
    t = world()
    t.learn(0, "pottery")
    t.give(0, "culture-event:a-generous-gift")
    t.start("city-management")
    assert t.refusal(0, "use tech:pottery") == "not-enough-resources"
    t.give(0, "resource:iron")
    t.play(0, "use tech:pottery")
    assert t.refusal(0, "pick-token resource:silk") == "cannot-pay"
    t.play(0, "pick-token culture-event:a-generous-gift")
    assert (coins(t), hand(t), player(t).resources) == (1, [], ())


def test_what_was_paid_comes_back_if_the_gift_that_was_to_pay_the_rest_is_cancelled():
    t = world()
    t.learn(0, "pottery")
    t.give(0, "resource:iron", "culture-event:a-gift-from-afar")
    t.give(1, "culture-event:bread-and-circuses")
    t.start("city-management")
    t.play(0, "use tech:pottery", "pick-token resource:iron")
    t.play(0, "pick-token culture-event:a-gift-from-afar")
    assert player(t).resources == ()
    t.play(1, "use culture-event:bread-and-circuses")
    assert (coins(t), hand(t), player(t).resources) == (0, [], ("iron",))
