"""Research and the pyramid."""

import pytest

from tests.civ2010.rules.world import (
    BOTH_RULINGS,
    attack,
    offered,
    pieces,
    player,
    researching,
    tokens,
    world,
)


@pytest.mark.parametrize(
    ("trade", "coins", "kept"),
    [(18, 0, 0), (18, 4, 4), (18, 5, 5), (11, 14, 11)],
    ids=["no coins", "four coins", "five coins", "more coins than trade"],
)
def test_research_spends_all_trade_but_one_for_each_coin(trade, coins, kept):
    t = researching(trade, "pottery", coins=coins)
    t.play(0, "research sailing")
    assert (player(t).trade, player(t).pyramid[1]) == (kept, ("tech:sailing",))
    assert t.state.round == 2


def test_coins_protect_no_trade_from_rushing_or_loot():
    t = world()
    tokens(t, 1, 5)
    t.set(1, trade=3)
    t.pass_until(1, "city-management")
    t.play(1, "produce 0 figure:scout yes", "pick-square b14")
    assert player(t, 1).trade == 3
    attack(t, ["infantry-2"], [])
    t.play(0, "steal-trade 3")
    assert player(t, 1).trade == 0


def test_the_new_techs_own_coin_counts():
    t = researching(11, "pottery")
    t.play(0, "research civil-service")
    assert player(t).trade == 1


def test_declining_to_research_keeps_the_trade():
    t = researching(9)
    t.play(0, "done")
    assert (player(t).trade, player(t).techs) == (9, ["fire"])


@pytest.mark.parametrize(
    ("tech", "level", "trade"),
    [("masonry", 1, 6), ("sailing", 2, 11), ("railroad", 3, 16), ("flight", 4, 21)],
)
def test_the_trade_that_each_level_needs(tech, level, trade):
    t = world()
    t.learn(
        0, *("pottery", "writing", "currency"), *("irrigation", "mathematics")[: 2 * (level > 2)]
    )
    if level == 4:
        t.learn(0, "banking", "biology")
    t.set(0, trade=trade - 1)
    assert tech not in t.query.researchable(0)
    researching(trade, t=t).play(0, f"research {tech}")
    assert f"tech:{tech}" in player(t).pyramid[level - 1]


def test_a_tech_rests_on_two_of_the_row_below_and_the_first_row_has_no_limit():
    t = researching(27, "pottery", "sailing")
    assert t.refusal(0, "research irrigation") == "no-pyramid-slot"
    assert t.refusal(0, "research pottery") == "already-known"
    t.learn(0, "writing")
    assert t.refusal(0, "research irrigation") is None
    t.learn(0, "currency", "philosophy", "navigation", "metalworking")
    assert t.refusal(0, "research masonry") is None
    t.set(0, trade=10)
    assert t.refusal(0, "research irrigation") == "not-enough-trade"


def test_a_starting_tech_counts_in_the_bottom_row_only():
    t = researching(27, "pottery", "sailing", t=world("egypt", "blue"))
    assert t.refusal(0, "research banking") == "no-pyramid-slot"


def test_the_porcelain_tower_lowers_each_threshold_by_five():
    t = world()
    t.build("wonder:porcelain-tower", "g2")
    assert [t.query.research_cost(0, level).total for level in range(1, 6)] == [1, 6, 11, 16, 21]
    assert researching(1, t=t).refusal(0, "research pottery") is None


@pytest.mark.parametrize("rulings", BOTH_RULINGS)
@pytest.mark.parametrize(("tech", "coins"), [("railroad", 1), ("metal-casting", 0)])
def test_railroad_has_the_coin(tech, coins, rulings):
    t = world(rulings=rulings)
    t.learn(0, tech)
    assert t.query.coins(0).total == coins


def test_code_of_laws_unlocks_the_trading_post_and_republic():
    t = researching(6)
    t.play(0, "research code-of-laws")
    t.set(0, trade=6)
    t.pass_until(0, "start-of-turn")
    assert "republic" in offered(t, 0, "change-government")
    t.pass_until(0, "city-management")
    assert t.refusal(0, "produce 0 building:trading-post yes") is None
    assert player(t, 1).techs == ["fire"]


def test_ranks_can_be_skipped_and_never_fall():
    t = researching(11, "pottery", "railroad")
    t.play(0, "research chivalry")
    assert t.game.view(0).players[0].ranks == {"infantry": 1, "mounted": 3, "artillery": 1}


@pytest.mark.parametrize("other", ["pottery", "writing"])
def test_engineering_flips_granaries_and_only_aqueducts_can_be_built(other):
    t = world()
    t.build("building:granary", "g2")
    t.build("building:granary", "b14")
    researching(11, other, t=t).play(0, "research engineering")
    assert pieces(t) == {"g2": "building:aqueduct", "b14": "building:granary"}
    t.pass_until(0, "city-management")
    assert t.refusal(0, "produce 0 building:granary") == "item-locked"
    assert t.refusal(0, "produce 0 building:aqueduct yes") is None
    assert t.query.price(0, "building:aqueduct").total == 8
