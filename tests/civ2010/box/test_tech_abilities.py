"""The techs' resource abilities and paid coin tasks."""

import pytest

from tests.civ2010.box.board import (
    answer,
    attack,
    board,
    covers,
    each,
    fighters,
    figures,
    go,
    hand,
    pieces,
    production,
)


def holding(tech, *tokens):
    table = board(tech)
    table.give(0, *(token if ":" in token else f"resource:{token}" for token in tokens))
    return table


@each("tech", ("tech", "culture"), [("currency", 3), ("chivalry", 5), ("metal-casting", 7)])
def test_incense_buys_culture_once_a_turn(tech, culture):
    table = holding(tech, "incense", "incense")
    go(table, "city-management")
    table.play(0, f"use tech:{tech}")
    player = table.state.players[0]
    assert (player.culture, player.resources) == (culture, ("incense",))
    assert table.refusal(0, f"use tech:{tech}") == "already-used"


@each(
    "tech",
    ("tech", "ability", "more"),
    [("animal-husbandry", 1, 3), ("construction", 0, 5), ("banking", 0, 7)],
)
def test_wheat_buys_production_in_one_city_for_the_turn(tech, ability, more):
    table = holding(tech, "wheat")
    table.city(0, "c6")
    go(table, "city-management")
    table.play(0, f"use tech:{tech} {ability}", "pick-city 1")
    assert (production(table), production(table, city=1)) == (5, 3 + more)
    assert table.state.players[0].resources == ()
    table.next_turn()
    assert production(table, city=1) == 3


@covers("tech:horseback-riding")
def test_horseback_riding_trades_silk_for_nine_and_gives_an_opponent_six():
    table = holding("horseback-riding", "silk")
    go(table, "trade")
    table.play(0, "use tech:horseback-riding")
    assert [player.trade for player in table.state.players] == [3 + 9, 3 + 6]
    assert table.state.players[0].resources == ()


@covers("tech:metalworking")
def test_metalworking_adds_three_wounds_to_one_attack():
    table = holding("metalworking", "iron")
    attack(table, ["infantry-1", "infantry-2"], ["aircraft-6", "aircraft-7"])
    table.play(1, "play-unit aircraft-6")
    table.play(0, "use tech:metalworking", "play-unit infantry-2 0")
    assert fighters(table, 1)[0] == (6, 2 + 3)
    assert table.state.battle.sides[0].killed == ("infantry-2",)
    assert table.state.players[0].resources == ()


@each("tech", ("tech", "wounds"), [("mathematics", 3), ("ballistics", 6)])
def test_iron_shares_out_wounds(tech, wounds):
    table = holding(tech, "iron")
    attack(table, ["infantry-1", "infantry-2", "infantry-3"], ["aircraft-7", "mounted-1"])
    table.play(1, "play-unit aircraft-7")
    table.play(0, "play-unit infantry-1", "done")
    table.play(1, "play-unit mounted-1")
    table.play(0, f"use tech:{tech}", "pick-front 2", *["pick-front 0"] * (wounds - 1))
    assert fighters(table, 1) == {0: (7, wounds - 1)}
    assert table.question(0) == "battle-turn"
    assert table.state.players[0].resources == ()


@covers("tech:philosophy")
def test_philosophy_turns_any_three_resources_into_a_great_person():
    table = holding("philosophy", "silk", "hut:spy")
    go(table, "city-management")
    assert table.refusal(0, "use tech:philosophy") == "not-enough-resources"
    table.give(0, "village:uranium")
    table.fix("great-person", "scientist")
    table.play(0, "use tech:philosophy", "pick-token resource:silk", "pick-token hut:spy")
    answer(table, 0, "pick-token village:uranium?", "pick-square e4")
    assert pieces(table, 0) == {"e4": "great-person:scientist"}
    assert table.state.players[0].resources == table.state.players[0].markers == ()


@each(
    "tech",
    ("tech", "left"),
    [("pottery", (0, 13, 11)), ("democracy", (2, 7, 11)), ("printing-press", (2, 13, 6))],
)
def test_a_paid_coin_task_pays_once_a_turn_and_four_times_in_all(tech, left):
    table = board(tech)
    for turn in range(5):
        table.next_turn()
        table.set(0, resources=("silk", "silk"), trade=13, culture=11)
        go(table, "city-management")
        if turn == 4:
            break
        table.play(0, f"use tech:{tech}")
        player = table.state.players[0]
        assert (len(player.resources), player.trade, player.culture) == left
        assert table.refusal(0, f"use tech:{tech}") == "already-used"
    assert table.refusal(0, f"use tech:{tech}") == "no-effect"
    assert table.state.players[0].coin_tokens == (f"tech:{tech}",) * 4


@covers("tech:writing")
def test_writing_cancels_a_city_action():
    table = holding("writing", "hut:spy")
    table.figures(0, armies=["f5"])
    go(table, "city-management", seat=1)
    table.play(1, "devote-to-arts 0")
    answer(table, 0, "use tech:writing", "pick-token hut:spy?")
    assert table.state.players[1].culture == 0
    assert table.state.players[1].acted == (0,)
    assert table.state.players[0].markers == ()


def opponent_burns_incense(table):
    table.learn(1, "currency")
    table.give(1, "resource:incense")
    go(table, "city-management", seat=1)
    table.play(1, "use tech:currency")


@covers("tech:writing")
def test_writing_cannot_stop_a_resource_ability():
    table = holding("writing", "hut:spy")
    opponent_burns_incense(table)
    assert table.state.players[1].culture == 3


@covers("tech:mass-media")
def test_mass_media_cancels_a_resource_ability_whose_cost_stays_spent():
    table = holding("mass-media", "hut:spy")
    opponent_burns_incense(table)
    answer(table, 0, "use tech:mass-media", "pick-token hut:spy?")
    assert (table.state.players[1].culture, table.state.players[1].resources) == (0, ())
    assert table.state.players[0].markers == ()


@covers("tech:mass-media")
def test_mass_media_keeps_its_owners_events_from_being_cancelled():
    table = holding("mass-media", "culture-event:we-love-the-despot-day")
    table.give(1, "culture-event:jousting-tourney")
    go(table, "city-management")
    table.play(0, "use culture-event:we-love-the-despot-day")
    assert production(table) == 5 + 4


@covers("tech:civil-service")
def test_civil_service_cancels_a_culture_event():
    table = holding("civil-service", "hut:spy")
    table.give(1, "culture-event:we-love-the-despot-day")
    go(table, "city-management", seat=1)
    table.play(1, "use culture-event:we-love-the-despot-day")
    answer(table, 0, "use tech:civil-service", "pick-token hut:spy?")
    assert (production(table, seat=1), hand(table, 1)) == (5, [])
    assert table.state.players[0].markers == ()


@each(
    "tech",
    ("tech", "cost", "ages"),
    [("monarchy", 1, {"ancient"}), ("gunpowder", 2, {"ancient", "medieval"})],
)
def test_a_tech_makes_a_wonder_of_some_ages_obsolete(tech, cost, ages):
    table = holding(tech, "silk", "silk")
    table.build("building:library", "b13")
    table.build("wonder:stonehenge", "b14")
    table.city(1, "g7")
    table.build("wonder:louvre", "f7")
    table.build("wonder:panama-canal", "e4")
    go(table, "city-management")
    table.play(0, f"use tech:{tech}", "pick-option 0")
    cards = table.rules.cards
    assert {cards[pick.item].age for pick in table.game.legal_actions(0)} == ages
    table.play(0, "pick-item wonder:stonehenge")
    assert len(table.state.players[0].resources) == 2 - cost
    go(table, "start-of-turn", seat=1)
    assert table.state.players[1].culture == 3  # The Louvre's alone.


@covers("tech:monarchy")
def test_monarchy_kills_a_unit_at_random():
    table = holding("monarchy", "silk")
    table.forces(1, "infantry-1", "mounted-3")
    table.fix("killed-unit", "mounted-3")
    go(table, "city-management")
    table.play(0, "use tech:monarchy", "pick-option 1")
    assert table.game.view(1).players[1].forces == ("infantry-1",)


@covers("tech:gunpowder")
def test_gunpowder_destroys_a_building_anywhere():
    table = holding("gunpowder", "silk", "silk")
    table.build("building:library", "b13")
    table.build("building:workshop", "b14")
    go(table, "city-management")
    table.play(0, "use tech:gunpowder", "pick-option 1", "pick-square b14")
    assert pieces(table, 1) == {"b13": "building:library"}


@covers("tech:communism")
def test_communism_locks_a_square_in_the_middle_of_a_move_until_the_turn_ends():
    table = holding("communism", "hut:spy")
    table.figures(1, armies=["f9"])
    go(table, "movement", seat=1)
    table.play(1, "move f9 1", "go f8")
    answer(table, 0, "use tech:communism", "pick-square f8", "pick-token hut:spy?")
    assert "go f7" not in table.menu(1)
    assert figures(table, 1) == [("army", "f8")]
    table.next_turn()
    go(table, "movement", seat=1)
    table.play(1, "move f8 1", "go f7")
    assert figures(table, 1) == [("army", "f7")]


@covers("tech:steam-power")
def test_steam_power_ships_a_stack_to_any_water_and_ends_its_move():
    table = holding("steam-power", "silk")
    table.figures(0, armies=["f5", "g5"], scouts=["f5"])
    go(table, "city-management")
    table.play(0, "use tech:steam-power", "pick-square f5")
    assert table.refusal(0, "pick-square c12") == "not-a-target"
    table.play(0, "pick-square a13")
    assert figures(table, 0) == [("army", "a13"), ("army", "g5"), ("scout", "a13")]
    table.pass_until(0, "movement")
    assert table.menu(0) == ["done", "move g5 1"]


@covers("tech:atomic-theory")
def test_atomic_theory_gives_every_city_one_more_action():
    table = holding("atomic-theory", "village:uranium")
    table.city(0, "c6")
    go(table, "city-management")
    answer(table, 0, "use tech:atomic-theory", "pick-token village:uranium?")
    table.play(0, "devote-to-arts 0", "devote-to-arts 0", "devote-to-arts 1")
    assert table.refusal(0, "devote-to-arts 0") == "city-acted"
    table.play(0, "devote-to-arts 1")
    assert table.state.players[0].culture == 4


@covers("tech:atomic-theory")
def test_atomic_theory_wipes_out_a_city_that_is_not_a_capital():
    table = holding("atomic-theory", "village:uranium")
    table.city(0, "c6")
    table.city(1, "g7")
    table.build("building:library", "f7")
    table.build("wonder:stonehenge", "f6")
    table.build("great-person:artist", "f8")
    table.figures(0, scouts=["h8"])
    table.figures(1, armies=["g8", "g9"])
    go(table, "movement")
    table.play(0, "use tech:atomic-theory 1")
    assert table.menu(0) == ["pick-square c6", "pick-square g7"]
    answer(table, 0, "pick-square g7", "pick-token village:uranium?")
    assert [city.centres for city in table.state.cities if city.seat == 1] == [("c14",)]
    assert (figures(table, 0), figures(table, 1)) == ([], [("army", "g9")])
    assert (pieces(table, 1), table.state.players[1].tableau) == ({}, ())


@pytest.mark.parametrize(
    ("use", "phase"),
    [
        ("animal-husbandry 1", "city-management"),
        ("currency", "city-management"),
        ("horseback-riding", "trade"),
        ("chivalry", "city-management"),
        ("construction", "city-management"),
        ("monarchy", "city-management"),
        ("banking", "city-management"),
        ("communism", "movement"),
        ("metal-casting", "city-management"),
        ("steam-power", "city-management"),
        ("atomic-theory", "city-management"),
        ("atomic-theory 1", "movement"),
    ],
)
def test_an_ability_waits_for_its_phase_and_iron_pays_for_none_of_these(use, phase):
    table = holding(use.split()[0], "iron", "hut:iron")
    table.figures(0, armies=["f5"])
    go(table, "start-of-turn")
    assert table.refusal(0, f"use tech:{use}") == "wrong-time"
    go(table, phase)
    assert table.refusal(0, f"use tech:{use}") == "not-enough-resources"
