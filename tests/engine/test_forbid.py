"""A plugin takes actions off the menus, and says why."""

import pytest

import civcore
from civcore import IllegalAction, PluginError
from civcore.engine import Action, Offer, Phrase, forbid
from tests.engine import toy
from tests.engine.toy import Bid, Explode, Keep, Swap
from tests.plugins.making import plugin

ODD = Phrase("odd", "{amount} is odd.")
NEVER = Phrase("never", "Never.")


class Wave(Offer):
    @classmethod
    def offered_at_any_time(cls, g, seat):
        return [cls()]

    def perform(self, g, seat):
        pass


def game_with(*amendments, types=()):
    mod = plugin("Strict", rules=lambda: amendments, types=lambda: types)
    return civcore.new_game("toy", players=2, seed=1, expansions=[toy, mod])


def trading(*amendments, types=()):
    game = game_with(*amendments, types=types)
    game.apply(0, Bid(2))
    game.apply(1, Bid(0))
    return game


def never(g, seat, action):
    return NEVER


def test_a_forbidden_answer_leaves_a_sealed_menu_with_its_reason():
    game = game_with(forbid(Bid, lambda g, seat, bid: ODD if seat and bid.amount % 2 else None))
    assert len(game.legal_actions(0)) == 5
    assert game.legal_actions(1) == (Bid(0), Bid(2), Bid(4))
    assert str(game.why_not(1, Bid(3))) == "3 is odd."
    with pytest.raises(IllegalAction, match="3 is odd"):
        game.apply(1, Bid(3))


def test_an_action_that_is_illegal_anyway_keeps_the_games_reason():
    game = game_with(forbid(Bid, lambda g, seat, bid: ODD if bid.amount % 2 else None))
    assert game.why_not(0, Bid(5)).code == "too-dear"


def test_a_base_class_forbids_its_subclasses_and_a_message_is_a_reason():
    game = trading(forbid(Action, lambda g, seat, action: NEVER() if action == Swap() else None))
    assert game.legal_actions(0) == (Keep(), Explode())
    assert game.why_not(0, Swap()) == NEVER()


def test_the_one_answer_left_is_taken_at_once():
    game = trading(forbid(Swap, never), forbid(Explode, never))
    assert (game.state.round, game.to_act) == (2, (0, 1))
    game = game_with(forbid(Bid, lambda g, seat, bid: NEVER if seat and bid.amount != 2 else None))
    assert (game.to_act, game.view(1).sealed) == ((0,), (Bid(2),))


def test_an_action_offered_at_any_time_can_be_forbidden():
    assert Wave() in trading(types=[Wave]).legal_actions(0)
    game = trading(forbid(Wave, never), types=[Wave])
    assert game.legal_actions(0) == (Keep(), Swap(), Explode())
    assert game.why_not(0, Wave()).code == "never"


def test_forbidding_every_answer_names_the_plugin():
    with pytest.raises(PluginError, match=r"'strict': forbid leaves seat 0 no answer.*'auction'"):
        game_with(forbid(Bid, never))
    with pytest.raises(PluginError, match=r"'strict': forbid leaves seat 0 no answer.*'trade'"):
        trading(*(forbid(cls, never) for cls in (Keep, Swap, Explode)))


def test_a_reason_that_is_no_phrase_names_the_plugin():
    with pytest.raises(PluginError, match=r"'strict': forbid\(Bid, ...\) must give a Phrase"):
        game_with(forbid(Bid, lambda g, seat, bid: True))
