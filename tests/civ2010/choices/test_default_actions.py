"""Default actions pass where they may, and do the least harm where they may not."""

import pytest

from civcore import civ2010
from tests.civ2010.choices.menus import default
from tests.civ2010.rules.world import attack, march, world


@pytest.fixture
def t():
    return world(trading=True)


@pytest.mark.parametrize(
    "phase", ["start-of-turn", "trade", "city-management", "movement", "research"]
)
def test_a_go_is_passed(t, phase):
    t.set(0, trade=9)
    t.figures(0, scouts=["b6"])
    t.start(phase)
    assert default(t) == "done"


def test_the_capital_goes_on_the_square_that_its_tile_suggests():
    game = civ2010.new_game(players=2, seed=0, options={"civilizations": ["rome", "russia"]})
    seat = game.to_act[0]
    printed = game.rules.printed(game.state.tiles[seat])
    assert printed[game.default_action(seat).square].suggested


def test_a_draft_is_withdrawn_and_an_offer_declined(t):
    t.start("trade")
    t.play(0, "propose-deal 1", "add-amount give trade 1")
    assert default(t) == "withdraw"
    t.play(0, "send-offer")
    assert default(t, 1) == "decline"


def test_a_piece_goes_on_a_free_square_or_else_over_the_least(t):
    t.learn(0, "writing")
    t.build("wonder:stonehenge", "g2")
    t.start("city-management")
    t.play(0, "produce 0 building:library")
    assert default(t) == "pick-square g3"
    t.build("building:granary", "g3")
    assert default(t) == "pick-square g3"


def test_an_army_is_not_placed_on_the_enemy(t):
    t.figures(1, armies=["e1"])
    t.set(0, trade=9)
    t.start("city-management")
    t.play(0, "produce 0 figure:army yes")
    assert t.menu(0)[0] == "pick-square e1" != default(t)


def test_a_card_half_declared_is_not_aimed_at_its_own_player(t):
    t.give(0, "culture-event:sabotage")
    t.figures(0, armies=["b12"])
    t.build("building:granary", "g2")
    t.build("building:granary", "b14")
    t.start("start-of-turn")
    t.play(0, "use culture-event:sabotage")
    assert default(t) == "pick-square b14"


def test_a_market_token_pays_before_a_marker_and_a_marker_before_a_card(t):
    t.learn(0, "pottery")
    t.give(0, "culture-event:a-generous-gift", "hut:iron", "resource:wheat")
    t.start("city-management")
    t.play(0, "use tech:pottery")
    assert default(t) == "pick-token resource:wheat"
    t.play(0, default(t))
    assert default(t) == "pick-token hut:iron"


def test_a_group_stops_or_else_goes_to_where_it_can_stop_in_peace(t):
    t.learn(0, "navigation", "horseback-riding")
    t.figures(0, armies=["g7"])
    t.figures(1, armies=["f6"])
    t.start("movement")
    t.play(0, "move g7 1")
    assert default(t) == "done"
    t.play(0, "go f7")
    assert "done" not in t.menu(0)
    assert default(t) in ("go g7", "go f8")


def test_a_flying_army_does_not_come_down_on_the_enemy(t):
    t.learn(0, "flight")
    t.figures(0, armies=["b6"])
    t.figures(1, armies=["b7"])
    t.start("movement")
    t.play(0, "move b6 1", "go b7")
    t.play(0, default(t))
    assert (default(t), t.state.battle) == ("done", None)


def test_a_unit_opens_a_front_of_its_own(t):
    attack(t, ["infantry-1", "infantry-2"], ["infantry-3"])
    assert default(t) == "play-unit infantry-1"


def test_loot_is_forgone(t):
    t.set(1, trade=5)
    t.figures(0, armies=["b6"])
    t.figures(1, scouts=["b7"])
    t.start("movement")
    march(t, 0, "b6", "b7")
    assert default(t) == "done"


def test_a_card_of_the_earliest_age_is_discarded(t):
    t.give(0, *[f"culture-event:{card}" for card in ("a-princely-gift", "lost", "sabotage")])
    assert default(t) == "pick-token culture-event:sabotage"
