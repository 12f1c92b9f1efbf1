"""Changing government."""

from tests.civ2010.rules.world import (
    coins,
    hand,
    march,
    new_turn,
    offered,
    player,
    stand_off,
    tokens,
    world,
)


def test_a_new_government_is_adopted_directly_only_in_the_next_turn():
    t = world()
    assert t.refusal(0, "change-government republic") == "government-locked"
    assert t.refusal(0, "change-government despotism") == "government-in-force"
    t.set(0, trade=6)
    t.start("research")
    t.play(0, "research code-of-laws")
    t.pass_until(0, "start-of-turn")
    assert offered(t, 0, "change-government") == {"republic", "anarchy"}
    new_turn(t)
    assert t.refusal(0, "change-government republic") == "needs-anarchy"
    t.figures(0, scouts=["b2"])
    t.play(0, "change-government anarchy")
    assert t.refusal(0, "change-government republic") == "government-changed"
    new_turn(t)
    assert offered(t, 0, "change-government") == {"republic", "despotism"}


def test_a_government_taken_as_loot_is_adopted_directly_next_turn():
    t = world()
    t.learn(1, "code-of-laws")
    t.city(1, "b10")
    t.forces(0, "infantry-3", "mounted-3", "artillery-3")
    t.forces(1)
    t.figures(0, armies=["b9"])
    t.start("movement")
    march(t, 0, "b9", "b10")
    stand_off(t)
    t.play(0, "steal-tech code-of-laws")
    t.pass_until(0, "start-of-turn")
    t.play(0, "change-government republic")
    assert player(t).government == "republic"


def exchange(rulings):
    """Seat 0 has had its go when seat 1 trades it Code of Laws for Pottery."""
    t = world(rulings=rulings)
    t.learn(0, "pottery")
    t.learn(1, "code-of-laws")
    t.give(1, "culture-event:exchange-of-ideas")
    t.play(0, "done")
    t.play(1, "use culture-event:exchange-of-ideas")
    assert "code-of-laws" in player(t).techs
    return t


def test_a_government_unlocked_in_start_of_turn_waits_for_the_next():
    t = exchange("rulebook")
    assert (t.game.to_act, player(t).government) == ((1,), "despotism")
    new_turn(t)
    assert t.refusal(0, "change-government republic") is None


def test_under_the_faq_a_government_unlocked_in_start_of_turn_can_be_adopted_at_once():
    t = exchange("faq")
    t.play(0, "accept")
    assert (t.state.round, player(t).government) == (1, "republic")


def test_anarchy_costs_only_the_capitals_action():
    t = world()
    t.city(0, "b2")
    t.play(0, "change-government anarchy")
    t.pass_until(0, "city-management")
    assert player(t).trade == 3
    assert t.refusal(0, "devote-to-arts 0") == "capital-idle"
    assert t.refusal(0, "devote-to-arts 1") is None


def test_forced_anarchy_lasts_the_turn_and_leads_to_any_unlocked_government():
    t = world()
    t.learn(1, "monarchy", "democracy")
    t.city(1, "b10")
    t.figures(1, scouts=["e6"])
    t.give(0, "culture-event:the-citizens-are-revolting-1")
    t.play(0, "use culture-event:the-citizens-are-revolting-1", "done")
    assert t.refusal(1, "change-government monarchy") == "government-changed"
    t.pass_until(1, "city-management")
    assert t.refusal(1, "devote-to-arts 0") == "capital-idle"
    t.pass_until(1, "start-of-turn")
    assert offered(t, 1, "change-government") == {"despotism", "monarchy", "democracy"}


def test_a_governments_benefit_lasts_only_while_it_is_in_force():
    t = world()
    t.set(0, government="feudalism")
    assert coins(t) == 1
    t.play(0, "change-government anarchy")
    assert coins(t) == 0


def test_a_government_that_brings_the_fifteenth_coin_wins_at_once():
    t = world()
    t.learn(0, "chivalry")
    t.set(0, government="anarchy", reserve=("artist",))
    tokens(t, 0, 14)
    assert not t.game.is_over
    t.play(0, "change-government feudalism")
    assert (t.game.result.reason, t.game.result.winners) == ("economic", (0,))
    assert t.state.phase == "start-of-turn"


def test_leaving_monarchy_cuts_a_hand_of_three_down_to_two_at_once():
    t = world()
    t.set(0, government="monarchy")
    t.give(0, "culture-event:drought", "culture-event:sabotage", "culture-event:defection")
    assert t.question(0) == "start-of-turn"
    t.play(0, "change-government anarchy")
    assert t.question(0) == "discard-excess"
    t.play(0, "pick-token culture-event:sabotage")
    assert hand(t) == ["defection", "drought"]
