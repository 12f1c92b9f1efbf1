"""City actions: production, the arts and the culture track, and harvests."""

import pytest
from msgspec.structs import replace

from tests.civ2010.rules.world import (
    figures,
    forces,
    hand,
    new_turn,
    offered,
    pieces,
    player,
    production,
    world,
)


def managing(*techs, trade=0, civilization="red"):
    t = world(civilization, "blue")
    t.learn(0, *techs)
    t.set(0, trade=trade)
    t.start("city-management")
    return t


def test_e6_e31_the_example_city_produces_up_to_five_or_devotes_or_harvests():
    t = managing()
    units = {f"0 unit-type:{kind}" for kind in ("infantry", "mounted", "artillery")}
    assert offered(t, 0, "produce") == {"0 figure:army", *units}
    assert t.refusal(0, "produce 0 figure:scout") == "not-enough-production"
    assert t.refusal(0, "produce 0 unit-type:aircraft") == "item-locked"
    assert t.refusal(0, "produce 0 building:granary") == "item-locked"
    assert offered(t, 0, "harvest") == {"0 silk", "0 incense"}
    assert t.query.trade_income(0).total == 3
    t.play(0, "devote-to-arts 0")
    assert player(t).culture == 1


def test_r14_r20_each_city_has_one_action_of_any_kind_in_any_order():
    t = managing()
    t.city(0, "g7")
    t.set(0, culture=1)
    t.play(0, "devote-to-arts 1")
    assert t.refusal(0, "harvest 1 iron") == "city-acted"
    assert t.refusal(0, "devote-to-arts 2") == "no-such-city"
    t.play(0, "advance-culture", "devote-to-arts 0")
    assert (player(t).culture, player(t).culture_space) == (1, 1)


def test_three_trade_rush_one_production():
    t = managing("currency", trade=7)
    assert t.refusal(0, "produce 0 figure:army yes") == "no-need-to-rush"
    assert t.refusal(0, "produce 0 wonder:stonehenge yes") == "not-enough-trade"
    t.play(0, "produce 0 building:market yes")
    assert player(t).trade == 1


def test_a_figure_goes_on_dry_outskirts_within_the_stacking_limit():
    t = managing(trade=9)
    t.figures(0, armies=["g2", "g2", "g3"])
    t.figures(1, armies=["e1"])
    t.play(0, "produce 0 figure:scout yes")
    codes = {s: t.refusal(0, f"pick-square {s}") for s in ("f3", "g2", "e1", "f2", "h2", "g3")}
    assert codes == {
        "f3": "water",
        "g2": "stacking-limit",
        "e1": "blockaded",
        "f2": "not-outskirts",
        "h2": "not-outskirts",
        "g3": None,
    }


@pytest.mark.parametrize(("tech", "code"), [("navigation", "water"), ("sailing", None)])
def test_a_figure_goes_on_water_only_if_it_could_stop_there(tech, code):
    t = managing(tech)
    t.play(0, "produce 0 figure:army")
    assert t.refusal(0, "pick-square f3") == code


@pytest.mark.parametrize(("civilization", "armies"), [("red", 6), ("russia", 7)])
def test_r53_figures_are_limited_and_rebuilt_from_the_supply(civilization, armies):
    t = managing(trade=27, civilization=civilization)
    squares = [f"a{row}" for row in range(1, armies + 1)]
    t.figures(0, armies=squares, scouts=["b1", "b2"])
    assert not {item for item in offered(t, 0, "produce") if "figure" in item}
    assert t.refusal(0, "produce 0 figure:army") == "none-left"
    t.figures(0, armies=squares[1:])
    assert t.refusal(0, "produce 0 figure:army") is None


def test_r47_a_new_figure_moves_in_the_same_turn():
    t = managing()
    t.play(0, "produce 0 figure:army", "pick-square g2")
    t.pass_until(0, "movement")
    assert (t.state.round, offered(t, 0, "move")) == (1, {"g2 1"})


def test_r36_an_army_produced_onto_a_blockade_attacks_at_once():
    t = managing()
    t.figures(1, armies=["g2"])
    t.play(0, "produce 0 figure:army", "pick-square g2")
    assert [side.seat for side in t.state.battle.sides] == [0, 1]
    assert (t.state.phase, t.question(1)) == ("city-management", "battle-turn")


@pytest.mark.parametrize(
    ("techs", "cost"),
    [((), 5), (("democracy",), 7), (("gunpowder",), 9), (("replaceable-parts", "democracy"), 11)],
)
def test_a_unit_costs_more_at_each_rank(techs, cost):
    t = managing(*techs, trade=18)
    t.forces(0)
    t.fix("infantry", "infantry-2")
    t.play(0, "produce 0 unit-type:infantry" + " yes" * (cost > 5))
    assert (forces(t), player(t).trade) == (["infantry-2"], 18 - 3 * (cost - 5))


def test_r9_aircraft_cost_twelve():
    t = managing("flight", trade=21)
    t.play(0, "produce 0 unit-type:aircraft yes")
    assert (t.game.view(1).players[0].units["aircraft"], player(t).trade) == (1, 0)


def test_an_empty_unit_deck_stops_production_until_the_dead_come_back():
    t = managing()
    t.forces(0)
    with t.game.edit() as state:
        state.decks["mounted"] = replace(state.decks["mounted"], pool=())
    assert t.refusal(0, "produce 0 unit-type:mounted") == "none-left"
    with t.arrange() as g:
        g.discard("mounted", "mounted-3")
    t.play(0, "produce 0 unit-type:mounted")
    assert forces(t) == ["mounted-3"]


def test_e7_a_granary_costs_five():
    t = managing("pottery")
    t.play(0, "produce 0 building:granary", "pick-square g2")
    assert t.query.price(0, "building:granary").total == 5
    assert pieces(t) == {"g2": "building:granary"}


@pytest.mark.parametrize(
    ("tech", "building", "squares"),
    [
        ("navigation", "harbor", "f3"),
        ("code-of-laws", "trading-post", "e2 e3"),
        ("construction", "workshop", "g1"),
        ("writing", "library", "g2 g3"),
        ("pottery", "granary", "g2 g3"),
        ("currency", "market", "e1 f1 g1 e2 g2 e3 g3"),
        ("philosophy", "temple", "e1 f1 g1 e2 g2 e3 g3"),
        ("metalworking", "barracks", "e1 f1 g1 e2 g2 e3 g3"),
    ],
)
def test_each_building_stands_on_its_terrain(tech, building, squares):
    t = managing(tech, trade=6)
    rush = t.query.price(0, f"building:{building}").total > 5
    t.play(0, f"produce 0 building:{building}" + " yes" * rush)
    assert (offered(t, 0, "pick-square") or set(pieces(t))) == set(squares.split())


def test_e8_a_temple_replaces_the_forests_icons():
    t = managing("philosophy", trade=6)
    t.play(0, "produce 0 building:temple yes", "pick-square e1")
    assert (production(t), t.query.city_yield(0, 0).culture.total) == (5 - 2, 1 + 2)


def test_e9_r22_a_second_limited_building_can_only_replace_the_first():
    t = managing("philosophy", trade=6)
    t.build("building:market", "g2")
    t.figures(1, armies=["g2"])
    assert t.refusal(0, "produce 0 building:temple yes") == "one-limited-building"
    t.figures(1)
    t.play(0, "produce 0 building:temple yes")
    assert pieces(t) == {"g2": "building:temple"}


def test_buildings_run_out_both_faces_together_until_one_is_replaced():
    t = managing("pottery", "writing")
    t.city(1, "b10")
    for square in ("a9", "b9", "c9", "a10", "c10"):
        t.build("building:aqueduct", square)
    t.city(0, "b2")
    t.build("building:granary", "a1")
    t.set(0, trade=12)
    assert t.refusal(0, "produce 0 building:granary") == "none-left"
    assert t.game.view(None).building_supply["granary"] == 0
    t.play(0, "produce 1 building:library yes", "pick-square a1")
    assert t.refusal(0, "produce 0 building:granary") is None


def test_r23_walls_take_no_square_and_are_not_the_limited_building():
    t = managing("masonry", trade=27)
    t.build("building:barracks", "g2")
    t.play(0, "produce 0 building:city-walls yes")
    assert pieces(t) == {"g2": "building:barracks", "f2": "building:city-walls"}
    t.pass_until(0, "start-of-turn")
    t.pass_until(0, "city-management")
    assert t.refusal(0, "produce 0 building:city-walls yes") == "already-walled"


def test_r23_r28_r116_egypts_free_building_can_be_walls_and_is_never_split():
    t = managing("masonry", "engineering", trade=27, civilization="egypt")
    t.play(0, "use civilization:egypt", "pick-item building:city-walls")
    assert "building:city-walls" in pieces(t).values()
    assert (player(t).trade, t.game.to_act) == (27, (1,))


def test_r116_a_free_figure_needs_the_supply_and_takes_no_city_action():
    t = world()
    t.build("wonder:hanging-gardens", "g2")
    t.figures(0, scouts=["a1", "a2"])
    t.play(0, "use wonder:hanging-gardens")
    assert figures(t) == ["army g2", "scout a1", "scout a2"]
    t.pass_until(0, "city-management")
    assert t.refusal(0, "devote-to-arts 0") is None


def test_e10_r9_the_colossus_is_cheaper_with_metalworking_and_the_market_refills():
    t = managing(trade=15)
    assert t.query.price(0, "wonder:colossus").total == 15
    t.learn(0, "metalworking")
    assert t.query.price(0, "wonder:colossus").total == 10
    assert t.refusal(0, "produce 0 wonder:louvre yes") == "item-locked"
    t.fix("medieval-wonder", "louvre")
    t.play(0, "produce 0 wonder:colossus yes")
    assert t.refusal(0, "pick-square f3") == "wrong-terrain"
    t.play(0, "pick-square g1")
    assert (player(t).trade, production(t)) == (0, 4)
    assert set(t.state.wonder_market) == {"stonehenge", "oracle", "hanging-gardens", "louvre"}


def test_r25_the_market_is_not_refilled_from_an_empty_deck():
    t = managing(trade=15)
    with t.game.edit() as state:
        state.wonder_deck = ()
    t.play(0, "produce 0 wonder:stonehenge yes", "pick-square g2")
    assert len(t.state.wonder_market) == 3


def test_r22_r24_an_obsolete_wonder_keeps_its_culture_and_its_slot_until_replaced():
    t = managing("monarchy", trade=15)
    t.build("wonder:colossus", "g2")
    t.give(0, "resource:silk")
    t.play(0, "use tech:monarchy", "pick-option 0", "pick-item wonder:colossus")
    new_turn(t)
    assert (player(t).trade, t.query.city_yield(0, 0).culture.total) == (15, 2)
    t.start("city-management")
    t.figures(1, armies=["g2"])
    assert t.refusal(0, "produce 0 wonder:stonehenge yes") == "one-wonder"
    t.figures(1)
    t.play(0, "produce 0 wonder:stonehenge yes")
    assert pieces(t) == {"g2": "wonder:stonehenge"}
    assert [card.ref for card in player(t).tableau] == ["wonder:stonehenge"]
    assert "colossus" not in t.state.wonder_market


def test_r9_a_wonder_made_obsolete_in_the_market_is_replaced():
    t = managing("monarchy")
    t.give(0, "resource:silk")
    t.play(0, "use tech:monarchy", "pick-option 0", "pick-item wonder:oracle")
    assert "oracle" not in t.state.wonder_market
    assert len(t.state.wonder_market) == 4


def test_r27_a_production_bonus_serves_one_action():
    t = managing("construction", "atomic-theory")
    t.give(0, "resource:wheat", "village:uranium")
    t.play(0, "use tech:construction", "pick-token resource:wheat")
    t.play(0, "use tech:atomic-theory", "pick-token village:uranium")
    assert production(t) == 10
    t.play(0, "produce 0 unit-type:infantry")
    assert t.refusal(0, "produce 0 figure:scout") == "not-enough-production"


def test_r27_america_cannot_carry_half_a_conversion_to_another_action():
    t = managing(trade=6, civilization="america")
    t.city(0, "g7")
    t.play(0, "produce 1 figure:scout yes", "pick-square h7")
    assert player(t).trade == 3
    assert production(t, 0, 1) == 5


def test_e11_r4_a_harvest_takes_one_resource_if_the_market_has_it():
    t = managing()
    t.city(0, "g7")
    assert {"1 silk", "1 iron"} <= offered(t, 0, "harvest")
    assert t.refusal(0, "harvest 0 iron") == "no-resource-icon"
    t.give(1, "resource:iron", "resource:iron")
    assert t.refusal(0, "harvest 1 iron") == "market-empty"
    t.figures(0, scouts=["h8"])
    t.start("start-of-turn")
    t.play(0, "send-square h8 0")
    t.pass_until(0, "city-management")
    t.play(0, "harvest 0 silk")
    assert (player(t).resources, t.game.view(0).market["silk"]) == (("silk",), 1)


def test_r29_r114_an_icon_is_harvested_once_a_turn_except_by_atomic_theory():
    t = managing("atomic-theory")
    t.city(0, "b2")
    t.set(0, government="feudalism")
    t.give(0, "village:uranium")
    t.play(0, "harvest 0 silk")
    assert t.refusal(0, "harvest 1 silk") == "no-resource-icon"
    t.play(0, "use tech:atomic-theory", "pick-token village:uranium", "harvest 0 silk")
    assert player(t).resources == ("silk", "silk")


def test_e20_r30_currency_spends_an_incense_which_returns_to_the_market():
    t = managing("currency")
    assert t.refusal(0, "use tech:currency") == "not-enough-resources"
    assert t.refusal(0, "use tech:chivalry") == "not-yours"
    t.give(0, "resource:incense")
    t.play(0, "use tech:currency")
    assert (player(t).culture, player(t).resources) == (3, ())
    assert t.game.view(0).market["incense"] == 2


def test_e21_each_resource_ability_works_once_a_turn_and_markers_leave_the_game():
    t = managing("currency", "chivalry")
    t.give(0, *["hut:incense"] * 3)
    for tech in ("currency", "chivalry"):
        t.play(0, f"use tech:{tech}", "pick-token hut:incense")
        assert t.refusal(0, f"use tech:{tech}") == "already-used"
    assert (player(t).culture, t.game.view(0).market["incense"]) == (8, 2)
    new_turn(t)
    assert t.refusal(0, "use tech:currency") == "wrong-time"
    t.pass_until(0, "city-management")
    assert t.refusal(0, "use tech:currency") is None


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


def test_a_figure_is_not_produced_with_no_square_for_it():
    t = managing(trade=27)
    t.figures(1, armies=["e1", "f1", "g1", "e2", "g2", "e3"], scouts=["g3"])
    assert t.refusal(0, "produce 0 figure:scout yes") == "no-square"
    assert t.refusal(0, "produce 0 figure:army yes") is None
