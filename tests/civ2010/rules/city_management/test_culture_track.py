"""Advancing on the culture track."""

import pytest
from msgspec.structs import replace

from tests.civ2010.rules.world import hand, managing, player


@pytest.mark.parametrize(
    ("space", "culture", "trade", "deck"),
    [(1, 3, 0, "ancient"), (8, 5, 3, "medieval"), (15, 7, 6, "modern")],
)
def test_a_space_costs_what_it_shows_and_gives_a_card(space, culture, trade, deck):
    t = managing(trade=trade)
    t.set(0, culture_space=space - 1, culture=culture - 1)
    assert t.refusal(0, "advance-culture") == "not-enough-culture"
    t.set(0, culture=culture)
    t.play(0, "advance-culture")
    own = player(t)
    assert (own.culture_space, own.culture, own.trade) == (space, 0, 0)
    assert [card.deck for card in own.hand] == [f"{deck}-event"]


def test_later_spaces_need_trade_too():
    t = managing(trade=2)
    t.set(0, culture_space=7, culture=5)
    assert t.refusal(0, "advance-culture") == "not-enough-trade"


def test_several_spaces_in_a_turn_with_a_great_person_and_a_forced_discard():
    t = managing()
    t.set(0, culture=12)
    t.fix("ancient-event", "drought", "sabotage", "we-love-the-despot-day")
    t.fix("great-person", "artist")
    t.play(0, *["advance-culture"] * 3, "done", "advance-culture")
    assert player(t).reserve == ("artist",)
    assert t.refusal(0, "use culture-event:we-love-the-despot-day") is not None
    assert t.refusal(0, "pick-token culture-event:defection") == "not-in-hand"
    t.play(0, "pick-token culture-event:drought")
    assert hand(t) == ["sabotage", "we-love-the-despot-day"]


def test_discarded_events_are_reshuffled_when_their_deck_runs_out():
    t = managing()
    t.give(0, "culture-event:we-love-the-despot-day")
    t.set(0, culture=3)
    with t.game.edit() as state:
        state.decks["ancient-event"] = replace(state.decks["ancient-event"], pool=())
    t.play(0, "use culture-event:we-love-the-despot-day", "advance-culture")
    assert hand(t) == ["we-love-the-despot-day"]
