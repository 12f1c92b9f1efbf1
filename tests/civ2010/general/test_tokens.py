"""Coin tokens."""

import pytest

from tests.civ2010.rules.world import attack, coins, new_turn, player, world


@pytest.mark.parametrize(("rulings", "code"), [("rulebook", "no-effect"), ("faq", None)])
def test_a_task_refills_a_lost_coin_token_only_under_the_faq(rulings, code):
    t = world(rulings=rulings)
    t.learn(1, "democracy")
    for _ in range(4):
        t.set(1, trade=6)
        t.pass_until(1, "city-management")
        t.play(1, "use tech:democracy")
        new_turn(t)
    t.set(1, trade=27)
    t.pass_until(1, "city-management")
    assert t.refusal(1, "use tech:democracy") == "no-effect"
    attack(t, ["infantry-2"], [])
    t.play(0, "discard-coin tech:democracy")
    t.pass_until(1, "city-management")
    assert (coins(t, 1), t.refusal(1, "use tech:democracy")) == (3, code)


def test_the_panama_canals_tokens_stay_with_the_wonder():
    t = world()
    t.build("wonder:panama-canal", "b14")
    t.pass_until(1, "start-of-turn")
    assert coins(t, 1) == 1
    t.figures(0, scouts=["b14"])
    new_turn(t)
    t.play(0, "send-square b14 0")
    assert (coins(t, 0), coins(t, 1)) == (0, 0)
    t.figures(0)
    assert coins(t, 1) == 1
    t.learn(1, "pottery")
    t.pass_until(1, "city-management")
    t.play(1, "produce 0 building:granary", "pick-square b14")
    assert (coins(t, 1), player(t, 1).coin_tokens) == (0, ())
