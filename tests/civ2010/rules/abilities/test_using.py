"""Cancelling a card, an ability or a city's action."""

import pytest

from civcore.civ2010 import events
from tests.civ2010.rules.world import (
    coins,
    hand,
    logged,
    pieces,
    player,
    production,
    three_seats,
    world,
)

REVOLT = "culture-event:the-citizens-are-revolting-1"
BREAD_AND_CIRCUSES = "culture-event:bread-and-circuses"
JOUSTING_TOURNEY = "culture-event:jousting-tourney"
DROUGHT = "culture-event:drought"
DESPOT_DAY = "culture-event:we-love-the-despot-day"


def test_only_cancels_answer_a_card_and_the_cancelled_card_is_discarded():
    t = world()
    t.give(0, REVOLT)
    t.give(1, BREAD_AND_CIRCUSES, DROUGHT)
    t.play(0, f"use {REVOLT}")
    assert t.menu(1) == ["done", f"use {BREAD_AND_CIRCUSES}"]
    t.play(1, f"use {BREAD_AND_CIRCUSES}")
    assert (player(t, 1).government, hand(t, 0), hand(t, 1)) == ("despotism", [], ["drought"])
    assert len(t.state.decks["ancient-event"].discards) == 2


@pytest.mark.parametrize(
    "cancel", [BREAD_AND_CIRCUSES, JOUSTING_TOURNEY, "culture-event:primetime-tv"]
)
def test_bread_and_circuses_cancels_a_cancel(cancel):
    t = world()
    t.give(0, REVOLT, BREAD_AND_CIRCUSES)
    t.give(1, cancel)
    t.play(0, f"use {REVOLT}")
    t.play(1, f"use {cancel}")
    t.play(0, f"use {BREAD_AND_CIRCUSES}")
    assert player(t, 1).government == "anarchy"


def test_cancels_are_offered_clockwise_from_the_actor():
    t = three_seats()
    t.give(1, REVOLT)
    t.give(0, JOUSTING_TOURNEY)
    t.give(2, JOUSTING_TOURNEY)
    t.play(0, "done")
    t.play(1, f"use {REVOLT}", "pick-seat 0")
    assert t.game.to_act == (2,)
    t.play(2, "done")
    t.play(0, f"use {JOUSTING_TOURNEY}")
    t.play(2, f"use {JOUSTING_TOURNEY}")
    assert [each.seat for each in logged(t, events.Cancelled)] == [2]
    assert player(t).government == "anarchy"


def test_bread_and_circuses_stops_an_exchange_only_for_the_player_named():
    t = three_seats()
    for seat in (1, 2):
        t.learn(seat, "pottery")
        t.give(seat, BREAD_AND_CIRCUSES)
    t.give(0, "culture-event:exchange-of-ideas")
    t.play(0, "use culture-event:exchange-of-ideas", "pick-seat 2")
    assert t.game.to_act == (2,)
    t.play(2, f"use {BREAD_AND_CIRCUSES}")
    assert player(t).techs == ["fire"]


def test_bread_and_circuses_stops_a_gift_only_for_the_player_named():
    t = three_seats()
    t.learn(0, "construction")
    t.give(0, "culture-event:a-gift-from-afar")
    t.give(1, BREAD_AND_CIRCUSES)
    t.give(2, BREAD_AND_CIRCUSES)
    t.start("city-management")
    t.play(0, "use tech:construction", "pick-token culture-event:a-gift-from-afar", "pick-seat 2")
    assert t.game.to_act == (2,)
    t.play(2, f"use {BREAD_AND_CIRCUSES}")
    assert (coins(t, 2), production(t), hand(t)) == (0, 5, [])


def test_writing_refunds_what_was_spent_but_the_city_has_acted():
    t = world()
    t.learn(0, "animal-husbandry")
    t.learn(1, "writing")
    t.give(0, "resource:wheat", DESPOT_DAY)
    t.give(1, "hut:spy")
    t.set(0, trade=9)
    t.start("city-management")
    t.play(0, "use tech:animal-husbandry 1", "pick-token resource:wheat", f"use {DESPOT_DAY}")
    t.play(0, "produce 0 wonder:oracle yes")
    assert player(t).trade == 0
    t.play(1, "use tech:writing", "pick-token hut:spy")
    assert (player(t).trade, player(t).resources) == (9, ("wheat",))
    assert (hand(t), pieces(t)) == (["we-love-the-despot-day"], {})
    assert t.refusal(0, "devote-to-arts 0") == "city-acted"


def test_an_ability_cancelled_by_mass_media_is_spent_and_used():
    t = world()
    t.learn(0, "currency")
    t.learn(1, "mass-media")
    t.give(0, "resource:incense", "resource:incense")
    t.give(1, "hut:spy")
    t.start("city-management")
    t.play(0, "use tech:currency")
    t.play(1, "use tech:mass-media", "pick-token hut:spy")
    assert (player(t).culture, player(t).resources) == (0, ("incense",))
    assert t.refusal(0, "use tech:currency") == "already-used"
