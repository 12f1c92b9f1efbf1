"""Spending loot."""

import pytest

from tests.civ2010.rules.world import assault, attack, coins, hand, offered, player, tokens, world


def field(t):
    attack(t, ["infantry-2"], [])
    t.pass_windows()


def city(t):
    t.city(1, "b10")
    assault(t, ["aircraft-7"], [], "b9", "b10")
    t.pass_windows()


@pytest.fixture
def t():
    """Seat 1 has some of everything."""
    t = world()
    t.set(1, trade=10, culture=7)
    tokens(t, 1, 2)
    t.learn(1, "pottery", "sailing")
    t.give(1, "resource:iron", "hut:wheat", "culture-event:drought")
    return t


def verbs(t):
    return {action.split()[0] for action in t.menu(0)} - {"done"}


def test_one_loot_buys_only_the_lesser_effects(t):
    field(t)
    lesser = {"steal-trade", "steal-culture", "steal-resource", "steal-marker", "discard-coin"}
    assert verbs(t) == lesser
    assert t.refusal(0, "steal-tech pottery") == "not-enough-loot"
    assert t.refusal(0, "steal-resource silk") == "not-theirs"


@pytest.mark.parametrize(
    ("prizes", "trade", "culture", "techs"),
    [
        (["steal-tech pottery"], 0, 0, 2),
        (["steal-trade 3", "steal-culture 2"], 3, 2, 1),
        (["steal-culture 3", "steal-culture 3"], 0, 6, 1),
    ],
)
def test_two_loot_buy_one_great_effect_or_any_two_lesser(t, prizes, trade, culture, techs):
    city(t)
    t.play(0, *prizes)
    assert (player(t).trade, player(t).culture, len(player(t).techs)) == (trade, culture, techs)
    assert (player(t, 1).trade, player(t, 1).culture) == (10 - trade, 7 - culture)
    assert t.question(0) != "spend-loot"


def test_loot_takes_no_more_than_the_loser_has_and_is_not_kept(t):
    t.set(1, trade=2)
    city(t)
    assert offered(t, 0, "steal-trade") == {"1", "2"}
    t.play(0, "done")
    assert (t.question(0), player(t).trade) == (None, 0)


def test_stolen_trade_stops_at_27(t):
    t.set(0, trade=26)
    field(t)
    t.play(0, "steal-trade 3")
    assert (player(t).trade, player(t, 1).trade) == (27, 7)


def test_resources_are_stolen_openly_and_markers_blind(t):
    city(t)
    assert offered(t, 0, "steal-marker") == {"hut"}
    t.play(0, "steal-resource iron", "steal-marker hut")
    assert (player(t).resources, player(t).markers[0].face) == (("iron",), "wheat")
    assert (player(t, 1).resources, player(t, 1).markers) == ((), ())


def test_a_stolen_card_is_chosen_by_its_back_and_can_force_a_discard(t):
    t.give(0, "culture-event:sabotage", "culture-event:catastrophe")
    city(t)
    assert offered(t, 0, "steal-card") == {"ancient-event"}
    t.play(0, "steal-card ancient-event", "pick-token culture-event:sabotage")
    assert (hand(t, 0), hand(t, 1)) == (["catastrophe", "drought"], [])


@pytest.mark.parametrize(("prize", "gained"), [("discard-coin", 0), ("steal-coin", 1)])
def test_loot_removes_coin_tokens(t, prize, gained):
    city(t)
    t.play(0, f"{prize} civilization:blue")
    assert (player(t).coin_tokens, coins(t, 1)) == (("civilization:red",) * gained, 1)


def test_printed_coins_cannot_be_looted(t):
    tokens(t, 1, 0)
    t.learn(1, "railroad")
    t.set(1, government="feudalism")
    t.build("building:bank", "b14")
    city(t)
    assert coins(t, 1) == 3
    assert not verbs(t) & {"discard-coin", "steal-coin"}


def test_the_panama_canals_tokens_cannot_be_stolen(t):
    t.build("wonder:panama-canal", "b14")
    t.pass_until(1, "start-of-turn")
    city(t)
    assert coins(t, 1) == 3
    assert offered(t, 0, "steal-coin") == {"civilization:blue"}


def test_a_stolen_tech_needs_a_slot_and_spends_no_trade(t):
    t.set(0, trade=20)
    city(t)
    assert t.refusal(0, "steal-tech sailing") == "no-pyramid-slot"
    assert t.refusal(0, "steal-tech fire") == "already-known"
    assert t.refusal(0, "steal-tech writing") == "not-theirs"
    t.play(0, "steal-tech pottery")
    assert player(t).trade == 20
    assert "pottery" in player(t, 1).techs


def test_germany_musters_for_a_tech_that_it_learns():
    t = world("germany", "blue")
    t.learn(0, "pottery")
    t.learn(1, "chivalry")
    city(t)
    t.play(0, "steal-tech chivalry", "pick-resource iron")
    assert t.game.view(0).players[0].units == {"aircraft": 1, "mounted": 1}


def test_anothers_starting_tech_keeps_its_printed_level():
    t = world("red", "egypt")
    t.learn(0, "pottery")
    city(t)
    t.play(0, "steal-tech construction")
    assert player(t).pyramid[1] == ("tech:construction",)
