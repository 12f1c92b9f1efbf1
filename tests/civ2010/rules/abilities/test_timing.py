"""When cards and abilities are used, what they can reach, and how they are cancelled."""

import pytest

from civcore.civ2010 import events
from tests.civ2010.rules.world import (
    BOTH,
    coins,
    figures,
    hand,
    logged,
    march,
    offered,
    pieces,
    player,
    production,
    world,
)

REVOLT = "culture-event:the-citizens-are-revolting-1"
BREAD = "culture-event:bread-and-circuses"
JOUST = "culture-event:jousting-tourney"
DROUGHT = "culture-event:drought"
SABOTAGE = "culture-event:sabotage"
DESPOT = "culture-event:we-love-the-despot-day"


def three():
    return world("red", "blue", "green")


def test_r10_r111_a_card_is_played_in_its_phase_and_its_holders_own_go():
    t = world()
    t.give(1, DROUGHT, DESPOT)
    assert t.refusal(1, f"use {DROUGHT}") == "not-to-act"
    t.play(0, "done")
    assert t.refusal(1, f"use {DESPOT}") == "wrong-time"
    assert t.refusal(1, f"use {DROUGHT}") is None


def test_r111_a_movement_card_is_played_after_any_step():
    t = world()
    t.give(1, "culture-event:defection")
    t.figures(0, armies=["c10"])
    t.start("movement")
    t.play(0, "move c10 1", "go c11")
    t.play(1, "use culture-event:defection")
    assert figures(t) == []


def test_r12_r112_only_cancels_answer_a_card_and_the_cancelled_card_is_discarded():
    t = world()
    t.give(0, REVOLT)
    t.give(1, BREAD, DROUGHT)
    t.play(0, f"use {REVOLT}")
    assert t.menu(1) == ["done", f"use {BREAD}"]
    t.play(1, f"use {BREAD}")
    assert (player(t, 1).government, hand(t, 0), hand(t, 1)) == ("despotism", [], ["drought"])
    assert len(t.state.decks["ancient-event"].discards) == 2


@pytest.mark.parametrize("cancel", [BREAD, JOUST, "culture-event:primetime-tv"])
def test_r13_r113_bread_and_circuses_cancels_a_cancel(cancel):
    t = world()
    t.give(0, REVOLT, BREAD)
    t.give(1, cancel)
    t.play(0, f"use {REVOLT}")
    t.play(1, f"use {cancel}")
    t.play(0, f"use {BREAD}")
    assert player(t, 1).government == "anarchy"


def test_r112_cancels_are_offered_clockwise_from_the_actor():
    t = three()
    t.give(1, REVOLT)
    t.give(0, JOUST)
    t.give(2, JOUST)
    t.play(0, "done")
    t.play(1, f"use {REVOLT}", "pick-seat 0")
    assert t.game.to_act == (2,)
    t.play(2, "done")
    t.play(0, f"use {JOUST}")
    t.play(2, f"use {JOUST}")
    assert [each.seat for each in logged(t, events.Cancelled)] == [2]
    assert player(t).government == "anarchy"


def test_r113_bread_and_circuses_stops_an_exchange_only_for_the_player_named():
    t = three()
    for seat in (1, 2):
        t.learn(seat, "pottery")
        t.give(seat, BREAD)
    t.give(0, "culture-event:exchange-of-ideas")
    t.play(0, "use culture-event:exchange-of-ideas", "pick-seat 2")
    assert t.game.to_act == (2,)
    t.play(2, f"use {BREAD}")
    assert player(t).techs == ["fire"]


def test_r113_and_a_gift_only_for_the_player_named():
    t = three()
    t.learn(0, "construction")
    t.give(0, "culture-event:a-gift-from-afar")
    t.give(1, BREAD)
    t.give(2, BREAD)
    t.start("city-management")
    t.play(0, "use tech:construction", "pick-token culture-event:a-gift-from-afar", "pick-seat 2")
    assert t.game.to_act == (2,)
    t.play(2, f"use {BREAD}")
    assert (coins(t, 2), production(t), hand(t)) == (0, 5, [])


def test_r61_writing_refunds_what_was_spent_but_the_city_has_acted():
    t = world()
    t.learn(0, "animal-husbandry")
    t.learn(1, "writing")
    t.give(0, "resource:wheat", DESPOT)
    t.give(1, "hut:spy")
    t.set(0, trade=9)
    t.start("city-management")
    t.play(0, "use tech:animal-husbandry 1", "pick-token resource:wheat", f"use {DESPOT}")
    t.play(0, "produce 0 wonder:oracle yes")
    assert player(t).trade == 0
    t.play(1, "use tech:writing", "pick-token hut:spy")
    assert (player(t).trade, player(t).resources) == (9, ("wheat",))
    assert (hand(t), pieces(t)) == (["we-love-the-despot-day"], {})
    assert t.refusal(0, "devote-to-arts 0") == "city-acted"


def test_r62_an_ability_cancelled_by_mass_media_is_spent_and_used():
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


def test_r114_r125_a_democracy_can_strike_a_city_which_is_no_conquest():
    t = world("rome", "blue")
    t.set(0, government="democracy")
    t.learn(0, "atomic-theory")
    t.give(0, "village:uranium")
    t.city(1, "b10")
    t.figures(0, armies=["b15"])
    t.figures(1, scouts=["g10"])
    t.start("movement")
    t.play(0, "move b15 1")
    assert t.refusal(0, "go c15") == "cannot-attack-cities"
    t.play(0, "done", "use tech:atomic-theory 1", "pick-token village:uranium")
    assert (len(t.state.cities), logged(t, events.LootWon), player(t).culture_space) == (2, [], 0)
    t.pass_until(1, "start-of-turn")
    assert t.refusal(1, "found-city g10") is None


def test_r115_an_exchange_needs_the_players_own_half_only():
    t = world("red", "egypt")
    t.give(0, "culture-event:exchange-of-ideas")
    assert t.refusal(0, "use culture-event:exchange-of-ideas") == "no-effect"
    t.learn(1, "fire", "pottery")
    t.play(0, "use culture-event:exchange-of-ideas")
    assert (player(t).techs, len(player(t, 1).techs)) == (["fire", "pottery"], 3)


@pytest.mark.parametrize(
    ("army", "code"),
    [("b10", None), ("b9", "no-effect"), ("d12", None), ("d11", "no-effect")],
)
def test_r117_range_is_counted_in_orthogonal_steps(army, code):
    t = world()
    t.build("building:granary", "b14")
    t.figures(0, armies=[army])
    t.give(0, SABOTAGE)
    assert t.refusal(0, f"use {SABOTAGE}") == code


def test_r117_range_ignores_terrain_but_does_not_cross_an_unexplored_tile():
    t = three()  # Tiles a13 and i13 are four squares apart, with e13 face down between them.
    t.reveal("i13", "meadow")
    t.build("building:market", "c15")
    t.figures(0, armies=["i15"])
    t.give(0, "culture-event:catastrophe")
    assert t.refusal(0, "use culture-event:catastrophe") == "no-effect"
    t.reveal("e13", "wilds")
    assert t.refusal(0, "use culture-event:catastrophe") is None


@pytest.mark.parametrize("rulings", BOTH)
def test_r32_a_disaster_leaves_markers_and_great_people_in_place(rulings):
    t = world(rulings=rulings)
    t.marker("e6", "village:iron")
    t.build("great-person:artist", "g2")
    t.give(0, DROUGHT, "culture-event:deforestation")
    t.play(0, f"use {DROUGHT}", "pick-square g2", "use culture-event:deforestation")
    t.play(0, "pick-square e6")
    view = t.game.view(0)
    assert (view.squares["g2"].terrain, view.squares["e6"].terrain) == ("desert", "grassland")
    assert (pieces(t), view.markers[0].square) == ({"g2": "great-person:artist"}, "e6")


def test_r118_a_disaster_hides_what_is_printed_and_replaces_an_earlier_one():
    t = world()
    t.give(0, DROUGHT, "culture-event:deforestation")
    t.play(0, "use culture-event:deforestation", "pick-square f6", f"use {DROUGHT}")
    assert t.refusal(0, "pick-square f2") == "not-a-target"
    t.play(0, "pick-square f6")
    assert len(t.state.disasters) == 1
    t.give(0, DROUGHT)
    t.play(0, f"use {DROUGHT}", "pick-square g6")
    squares = t.game.view(0).squares
    assert squares["f6"] == squares["g6"] == squares["e8"]


def test_r119_pushed_figures_keep_to_open_land():
    t = world()
    t.city(0, "c10")
    t.marker("d11", "hut:iron")
    t.figures(0, armies=["e12"])
    t.figures(1, armies=["d12", "b12", "b12"])
    t.give(0, "culture-event:disoriented")
    t.start("city-management")
    t.play(0, "use culture-event:disoriented", "pick-square d12")
    assert offered(t, 0, "pick-square") == {"c12", "c11", "d13", "c13", "d14"}


def test_r121_a_gift_pays_one_of_any_two_resources():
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


def test_r123_walls_can_be_destroyed_as_a_building():
    t = world()
    t.build("building:city-walls", "c15")
    t.figures(0, armies=["c12"])
    t.give(0, SABOTAGE)
    t.play(0, f"use {SABOTAGE}")
    assert t.query.combat_bonus(1, 0).total == 12


def test_a_wonder_is_not_a_building():
    t = world()
    t.build("wonder:colossus", "b14")
    t.figures(0, armies=["b12"])
    t.give(0, SABOTAGE)
    assert t.refusal(0, f"use {SABOTAGE}") == "no-effect"


def test_an_army_killed_as_it_enters_a_village_fights_no_battle():
    t = world()
    t.marker("c11", "village:iron")
    t.figures(0, armies=["c10"])
    t.give(1, "culture-event:defection")
    t.start("movement")
    march(t, 0, "c10", "c11")
    t.play(1, "use culture-event:defection")
    assert (logged(t, events.BattleBegan), len(t.state.markers)) == ([], 1)
