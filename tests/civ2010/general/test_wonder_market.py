"""Refilling the market's wonders."""

from tests.civ2010.rules.world import managing


def test_the_market_is_not_refilled_from_an_empty_deck():
    t = managing(trade=15)
    with t.game.edit() as state:
        state.wonder_deck = ()
    t.play(0, "produce 0 wonder:stonehenge yes", "pick-square g2")
    assert len(t.state.wonder_market) == 3


def test_a_wonder_made_obsolete_in_the_market_is_replaced():
    t = managing("monarchy")
    t.give(0, "resource:silk")
    t.play(0, "use tech:monarchy", "pick-option 0", "pick-item wonder:oracle")
    assert "oracle" not in t.state.wonder_market
    assert len(t.state.wonder_market) == 4
