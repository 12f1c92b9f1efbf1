"""A scenario for each of the 42 cards. The marker that serves a card has icons of its own."""

import pytest

from civ_expansions.fame_and_fortune import events as own
from civcore.civ2010 import events
from tests.fame_and_fortune.tables import PLAIN, covers


def card(id):
    return covers(f"great-person-card:{id}")


def use(t, id, *picks, seat=0):
    t.play(seat, f"use great-person-card:{id}", *picks)


def begin_turn(t, question="may-turn-up"):
    t.next_turn()
    t.pass_until(0, question)


# Artists


@card("akira-kurosawa")
def test_kurosawa_gains_from_each_opposing_city_devoted_to_the_arts(t):
    t.person("akira-kurosawa")
    t.city(1, "c7")
    t.at("city-management", 1)
    t.play(1, "devote-to-arts 0")
    t.play(0, "done", "accept")
    t.play(1, "devote-to-arts 1")
    assert t[0].culture == 2


@card("frida-kahlo")
@pytest.mark.parametrize(("space", "deck"), [(0, "ancient"), (7, "ancient"), (8, "medieval")])
def test_kahlo_renews_the_hand_from_the_deck_of_the_section(t, space, deck):
    t.person("frida-kahlo")
    t.set(0, culture_space=space)
    t.give(0, "culture-event:disaster", "culture-event:think-tank")
    use(t, "frida-kahlo", "pick-token culture-event:disaster", "done")
    assert [each.deck for each in t[0].hand] == [f"{deck}-event", "modern-event"]
    assert (t.discards(), t.pieces()) == (("frida-kahlo",), {"h4": "great-person:artist"})


@card("jerry-garcia")
def test_garcia_has_every_city_yield_culture_for_the_capitals_action(t):
    t.person("jerry-garcia")
    t.city(0, "c7")
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    t.at("city-management")
    use(t, "jerry-garcia")
    assert (t[0].culture, t[0].acted, t.game.to_act) == (1 + 2 + 1, (0,), (0,))
    assert [(each.city, each.centre) for each in t.told(events.CityActionDeclared)] == [(0, "g3")]


def test_garcias_cities_set_off_what_a_devotion_does(t):
    t.person("akira-kurosawa", seat=1)
    t.at("start-of-turn", 1)
    t.play(1, "turn-up akira-kurosawa")
    t.person("jerry-garcia")
    t.city(0, "c7")
    t.at("city-management")
    use(t, "jerry-garcia")
    assert t[1].culture == 2


@card("mark-twain")
def test_twain_cancels_a_resource_ability_whose_cost_stays_spent(t):
    t.person("mark-twain")
    t.learn(1, "currency")
    t.give(1, "resource:incense")
    t.at("city-management", 1)
    t.play(1, "use tech:currency")
    use(t, "mark-twain")
    assert (t[1].culture, t[1].resources) == (0, ())


def test_twain_cancels_a_city_action_or_an_event(table):
    action, event = table(), table()
    action.person("mark-twain")
    action.at("city-management", 1)
    action.play(1, "devote-to-arts 0")
    use(action, "mark-twain")
    assert action[1].culture == 0
    event.person("mark-twain")
    event.give(1, "culture-event:the-citizens-are-revolting-1")
    event.at("start-of-turn", 1)
    event.play(1, "use culture-event:the-citizens-are-revolting-1")
    use(event, "mark-twain")
    assert event[0].government == "despotism"


@card("michelangelo")
def test_michelangelo_takes_five_more_off_one_wonder(t):
    t.person("michelangelo")
    t.learn(0, "pottery")
    t.market("pyramids", "stonehenge")
    t.set(0, trade=6)
    t.at("city-management")
    use(t, "michelangelo")
    assert t.query.price(0, "wonder:pyramids").total == 5
    t.play(0, "produce 0 wonder:pyramids yes", "pick-square g4")
    assert (t.state.round, t.query.price(0, "wonder:stonehenge").total) == (1, 10)


@card("valmiki")
def test_valmiki_may_be_turned_up_before_a_discard(t):
    t.person("valmiki")
    t.give(0, "culture-event:drought", "culture-event:drought", "culture-event:lost")
    t.play(0, "accept")
    assert (t.limit("culture-hand-size"), len(t[0].hand)) == (4, 3)
    assert t.question(0) == "start-of-turn"


def test_michelangelo_is_not_wasted_when_no_city_has_an_action_left(t):
    t.person("michelangelo")
    t.set(0, culture=3)  # Enough to advance, which keeps the phase open.
    t.at("city-management")
    assert t.refusal(0, "use great-person-card:michelangelo") is None
    t.play(0, "devote-to-arts 0")
    assert t.question(0) == "city-management"
    assert "use great-person-card:michelangelo" not in t.menu(0)


@card("william-shakespeare")
def test_shakespeare_jumps_occupied_spaces_and_pays_for_one(table):
    t = table(*PLAIN)
    t.person("william-shakespeare", square="h3")
    t.set(0, culture=4, culture_space=1)
    t.set(1, culture_space=2)
    t.set(2, culture_space=3)
    t.at("city-management")
    t.play(0, "advance-culture", "accept")
    assert t.menu(0) == ["stop-at 2", "stop-at 3", "stop-at 4"]
    t.play(0, "stop-at 4")
    assert (t[0].culture_space, t[0].culture, len(t[0].hand), t[0].reserve) == (4, 1, 1, ())


def test_shakespeare_jumps_on_a_free_advance_too(t):
    t.person("william-shakespeare", square="g4")
    t.wonder("sydney-opera-house")
    t.set(1, culture_space=1)
    t.play(0, "turn-up william-shakespeare", "use wonder:sydney-opera-house")
    assert t.game.menu(0)[-1].label.text == "Stop at space 2 for 0 culture, 0 trade"
    t.play(0, "stop-at 2")
    assert t[0].culture_space == 2


# Builders


@card("ada-lovelace")
def test_lovelace_gives_an_action_that_cannot_be_cancelled_even_in_anarchy(t):
    t.person("ada-lovelace")
    t.set(0, government="anarchy")
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    t.at("city-management")
    use(t, "ada-lovelace")
    t.play(0, "devote-to-arts 0")
    assert t[0].culture == 1


def test_lovelace_protects_one_action_only(t):
    t.person("ada-lovelace")
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    t.at("city-management")
    use(t, "ada-lovelace")
    t.play(0, "devote-to-arts 0", "devote-to-arts 0")
    assert "use tech:writing" in t.menu(1)


def test_lovelaces_action_for_a_metropolis_is_told_by_its_first_centre(t):
    t.person("ada-lovelace")
    t.learn(0, "agriculture")
    t.at("start-of-turn")
    t.play(0, "grow f3")
    t.at("city-management")
    use(t, "ada-lovelace")
    assert t.told(events.ActionsGranted) == [events.ActionsGranted(0, ("g3",))]


@card("archimedes")
@pytest.mark.parametrize(("known", "culture"), [((), 3), (("pottery",), 0)])
def test_archimedes_rewards_being_first(t, known, culture):
    t.person("archimedes")
    t.play(0, "turn-up archimedes")
    t.learn(1, *known)
    t.set(0, trade=6)
    t.start("research")
    t.pass_windows()
    t.play(0, "research pottery")
    assert t[0].culture == culture


@card("frank-lloyd-wright")
def test_frank_lloyd_wright_counts_buildings(t):
    t.person("frank-lloyd-wright")
    t.build("building:granary", "g4")
    t.build("building:city-walls", "g3")
    t.at("city-management")
    use(t, "frank-lloyd-wright")
    assert (t[0].trade, t[0].culture) == (2, 2)


@card("henry-ford")
def test_ford_adds_to_the_best_speed(t):
    t.person("henry-ford")
    t.learn(0, "sailing")
    t.play(0, "turn-up henry-ford")
    assert t.limit("travel-speed") == 5


@card("nikola-tesla")
def test_tesla_lowers_the_row_but_not_the_cost(t):
    t.person("nikola-tesla")
    t.learn(0, "pottery")
    t.set(0, trade=16)
    t.start("research")
    use(t, "nikola-tesla")
    assert t.refusal(0, "research flight") == "no-pyramid-slot"
    assert t.query.research_cost(0, 3).total == 16
    t.play(0, "research biology")
    assert t[0].pyramid[1] == ("tech:biology",)


@card("orville-wright")
def test_orville_wright_gives_an_aircraft_without_flight(t):
    t.person("orville-wright")
    use(t, "orville-wright")
    assert t[0].units["aircraft"] == 1


@card("thomas-edison")
def test_edison_learns_an_opponents_tech(t):
    t.person("thomas-edison")
    t.learn(1, "pottery", "writing")
    use(t, "thomas-edison")
    assert t.menu(0) == ["pick-tech pottery", "pick-tech writing"]
    t.play(0, "pick-tech writing")
    assert t[0].techs == ("fire", "writing")


# Generals


@card("georgy-zhukov")
def test_zhukov_wounds_an_enemy_when_a_unit_dies(t):
    t.person("georgy-zhukov")
    t.clash(["infantry-1"], ["infantry-2"])
    t.pass_windows()
    t.play(0, "play-unit infantry-1 0", "accept")
    assert [each.seat for each in t.told(events.UnitKilled)] == [0, 1]


@card("gustavus-adolphus")
def test_gustavus_trades_the_whole_hand_for_new_units(t):
    t.person("gustavus-adolphus")
    t.clash(["infantry-1", "infantry-2"], ["mounted-1", "mounted-2"])
    use(t, "gustavus-adolphus", "pick-item unit-type:artillery", "pick-item unit-type:mounted")
    side = t.state.battle.sides[0]
    assert ([unit.deck for unit in side.hand], side.killed) == (["artillery", "mounted"], ())
    assert sorted(t.discards("infantry")) == ["infantry-1", "infantry-2"]


@card("hannibal")
def test_hannibal_brings_figures_to_others_within_the_stacking_limit(t):
    t.person("hannibal")
    t.figures(0, armies=["a1", "d8"], scouts=["a1"])
    t.at("city-management")
    use(t, "hannibal")
    assert t.menu(0) == ["pick-figure 0 0", "pick-figure 0 2"]
    t.play(0, "pick-figure 0 2")
    assert [(f.kind, f.square) for f in t[0].figures if f.square == "a1"] == [("army", "a1")]
    assert t.squares() == ["a1", "d8", "d8"]


@card("joan-of-arc")
def test_joan_adds_the_culture_held_to_a_defence(t):
    t.person("joan-of-arc")
    t.set(0, culture=7)
    t.clash(["mounted-1"], ["infantry-1", "infantry-2"], attacker=1)
    use(t, "joan-of-arc")
    assert (t.state.battle.sides[1].bonus, t[0].culture) == (4 + 7, 7)


def test_joan_does_not_attack(t):
    t.person("joan-of-arc")
    t.clash(["mounted-1"], ["infantry-1"])
    assert t.refusal(0, "use great-person-card:joan-of-arc") == "no-effect"


@card("khalid-ibn-al-walid")
def test_khalid_takes_the_first_player_marker_which_then_moves_on(t):
    t.person("khalid-ibn-al-walid", seat=1)
    t.start("city-management")
    use(t, "khalid-ibn-al-walid", seat=1)
    assert (t.state.first_player, t.game.to_act) == (1, (1,))
    t.pass_until(0, "start-of-turn")
    assert (t.state.round, t.state.first_player) == (2, 0)


@card("leonidas")
@pytest.mark.parametrize(("attacker", "units"), [(0, 1), (1, 1), (1, 2)])
def test_leonidas_helps_the_outnumbered_or_by_the_faq_only_a_defender(t, attacker, units):
    t.person("leonidas")
    t.play(0, "turn-up leonidas")
    forces = [["infantry-1", "infantry-2"][:units], ["mounted-1", "mounted-2"]]
    t.clash(forces[attacker], forces[1 - attacker], attacker)
    helped = units == 1 and (attacker == 1 or not t.faq)
    assert t.state.battle.sides[attacker].bonus == 4 + 8 * helped


def test_leonidas_may_be_turned_up_once_the_hands_are_drawn(t):
    t.person("leonidas")
    t.clash(["mounted-1", "mounted-2"], ["infantry-1"], attacker=1)
    t.pass_windows()
    t.play(0, "accept")
    assert t.told(own.BonusRaised) == [own.BonusRaised(0, 12)]


@card("sun-tzu")
def test_sun_tzu_skips_one_turn_a_battle_for_three_trade(t):
    t.person("sun-tzu")
    t.set(0, trade=9)
    t.clash(["mounted-1", "mounted-2"], ["infantry-1", "infantry-2"], attacker=1)
    t.pass_windows()
    use(t, "sun-tzu")
    t.play(1, "play-unit mounted-1")
    assert (t[0].trade, len(t.state.battle.sides[1].hand)) == (6, 2)
    assert t.refusal(0, "use great-person-card:sun-tzu") == "already-used"


# Humanitarians


@card("florence-nightingale")
def test_nightingale_saves_every_unit_after_armies_are_lost(t):
    t.person("florence-nightingale")
    t.build("great-person:general", "g4")
    t.forces(0, "infantry-1", "infantry-1")
    t.forces(1, "infantry-1", "infantry-2")
    t.figures(0, armies=["d7", "d7"])
    t.figures(1, armies=["d8"])
    t.at("movement")
    t.march(0, "d7", "d8", armies=2)
    t.play(1, "play-unit infantry-2")
    t.play(0, "play-unit infantry-1 0")
    t.play(0, "play-unit infantry-1 0")
    use(t, "florence-nightingale")
    assert (t[0].forces, t.squares()) == (("infantry-1", "infantry-1"), ["d8"])


def test_nightingale_serves_the_battle_in_which_her_city_falls(t):
    t.city(0, "c7")
    t.person("florence-nightingale", square="c6")
    t.forces(0, "infantry-1")
    t.forces(1, "aircraft-7", "aircraft-7")
    t.figures(1, armies=["d7"])
    t.at("movement", 1)
    t.march(1, "d7", "c7")
    t.play(1, "play-unit aircraft-7 0")
    use(t, "florence-nightingale")
    assert (t[0].forces, t.pieces()) == (("infantry-1",), {})


@card("jacques-cousteau")
def test_cousteau_builds_up_to_three_harbors(t):
    t.person("jacques-cousteau")
    use(t, "jacques-cousteau", "pick-square g2", "pick-item building:harbor", "pick-square h3")
    assert t.menu(0) == ["done", "pick-item building:harbor"]
    t.play(0, "done")
    assert [*t.pieces().values()].count("building:harbor") == 2


@card("jim-henson")
def test_henson_pays_each_turn_for_each_wonder_built(t):
    t.person("jim-henson")
    t.market("stonehenge")
    t.set(0, trade=18)
    t.at("city-management")
    t.play(0, "produce 0 wonder:stonehenge yes", "pick-square g4", "accept")
    begin_turn(t, "start-of-turn")
    assert (t[0].trade, t[0].culture) == (1, 1 + 1)  # and Stonehenge's


@card("martin-luther-king")
def test_king_may_be_turned_up_against_a_revolt(t):
    t.person("martin-luther-king")
    t.give(1, "culture-event:the-citizens-are-revolting-1")
    t.at("start-of-turn", 1)
    t.play(1, "use culture-event:the-citizens-are-revolting-1")
    declined = t.game.copy()
    declined.apply(0, declined.parse_action("decline"))
    t.play(0, "accept")
    assert (t[0].government, declined.state.players[0].government) == ("despotism", "anarchy")


def test_king_changes_government_freely_and_has_actions_that_nothing_cancels(t):
    t.person("martin-luther-king")
    t.learn(0, "monarchy")
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    assert t.refusal(0, "change-government monarchy") == "needs-anarchy"
    t.play(0, "turn-up martin-luther-king")
    assert t.refusal(0, "change-government monarchy") is None
    t.set(0, government="anarchy")
    t.at("city-management")
    t.play(0, "devote-to-arts 0")
    assert t[0].culture == 2


@card("mother-teresa")
def test_teresa_gives_a_coin_for_a_step_once_a_turn(t):
    t.person("mother-teresa")
    t.coins(0, 2)
    use(t, "mother-teresa")
    assert (t[0].culture_space, t[1].coin_tokens) == (1, ("civilization:blue",))
    assert t.refusal(0, "use great-person-card:mother-teresa") == "already-used"


@card("francis-of-assisi")
def test_francis_counts_the_armies_off_the_map(t):
    t.person("francis-of-assisi")
    t.figures(0, armies=["a1", "a2"])
    t.at("city-management")
    use(t, "francis-of-assisi")
    assert t[0].culture == 12


@card("susan-b-anthony")
def test_anthony_adds_production_everywhere(t):
    t.person("susan-b-anthony")
    t.city(0, "c7")
    t.play(0, "turn-up susan-b-anthony")
    assert (t.production(), t.production(city=1)) == (3 + 1 + 2, 2)


# Industrialists


@card("a-p-giannini")
def test_giannini_builds_on_investing(t):
    t.person("a-p-giannini")
    t.learn(0, "pottery")
    t.coins(0, 1)
    t.play(0, "invest infrastructure civilization:red", "accept")
    t.play(0, "pick-item building:granary", "pick-square g4")
    assert t.pieces()["g4"] == "building:granary"


@card("adam-smith")
def test_smith_is_a_coin_that_can_win_the_game(t):
    t.person("adam-smith")
    t.coins(0, 13)
    t.play(0, "turn-up adam-smith")
    assert (t.game.result.reason, t[0].coins) == ("economic", 15)


@card("andrew-carnegie")
def test_carnegie_advances_for_every_three_coins_and_can_win(t):
    t.person("andrew-carnegie")
    t.coins(0, 5)
    t.set(0, culture_space=19)
    t.at("city-management")
    use(t, "andrew-carnegie")
    assert (t.game.result.reason, len(t[0].hand)) == ("culture", 1)


@card("james-cook")
def test_cook_doubles_speed_after_all_else_even_under_way(table):
    t = table("spain", "blue")
    t.person("james-cook", square="g2")
    t.figures(0, armies=["a1"])
    t.at("movement")
    t.play(0, "move a1 1", "go a2")
    use(t, "james-cook")
    assert (t.limit("travel-speed"), t.game.view(0).question.prompt.params["left"]) == (6, 5)


@card("lorenzo-de-medici")
def test_medici_gives_culture_for_every_three_coins(t):
    t.person("lorenzo-de-medici")
    t.coins(0, 6)
    begin_turn(t)
    t.play(0, "accept")
    assert t[0].culture == 2


@card("marco-polo")
def test_polo_fills_the_dial(t):
    t.person("marco-polo")
    t.set(0, trade=4)
    use(t, "marco-polo")
    assert t[0].trade == 27


@card("zheng-he")
def test_zheng_he_sees_every_marker_in_private(t):
    t.person("zheng-he")
    t.marker("d8", "village:uranium")
    t.give(1, "hut:spy")
    use(t, "zheng-he")
    assert [t.game.view(seat).markers[0].face for seat in (0, 1)] == ["uranium", None]
    assert [t.game.view(seat).players[1].markers[0].face for seat in (0, None)] == ["spy", None]


# Scientists


@card("alan-turing")
def test_turing_counts_pairs_of_armies_off_the_map(t):
    t.person("alan-turing")
    t.figures(0, armies=["a1"])
    begin_turn(t)
    t.play(0, "accept")
    assert (t[0].trade, t[0].culture) == (2, 2)


@card("albert-einstein")
@pytest.mark.parametrize(("into", "trade", "culture"), [("culture", 4, 16), ("trade", 16, 4)])
def test_einstein_converts_one_way(t, into, trade, culture):
    t.person("albert-einstein")
    t.set(0, trade=10, culture=10)
    t.at("city-management")
    use(t, "albert-einstein", f"convert {into} 5", f"convert {into} 1")
    assert t.menu(0) == ["done", f"convert {into} 1"]
    t.play(0, "done")
    assert (t[0].trade, t[0].culture) == (trade, culture)


def test_einstein_converts_no_more_culture_than_the_trade_dial_takes(t):
    t.person("albert-einstein")
    t.set(0, trade=25, culture=10)
    t.at("city-management")
    use(t, "albert-einstein")
    assert "convert trade 5" not in t.menu(0)
    t.play(0, "convert trade 1", "convert trade 1")
    assert (t[0].trade, t[0].culture) == (27, 8)


@card("charles-darwin")
def test_darwin_turns_one_citys_culture_into_trade(t):
    t.person("charles-darwin")
    t.build("building:temple", "g4")
    t.city(0, "c7")
    t.city(0, "c10")
    t.at("city-management")
    t.play(0, "turn-up charles-darwin", "devote-to-arts 0", "accept", "devote-to-arts 1")
    assert (t[0].trade, t[0].culture, t.question(0)) == (3, 1, "city-management")


def test_darwin_is_not_offered_when_the_arts_yield_nothing(t):
    t.person("charles-darwin")
    t.set(0, government="communism")  # The capital yields 1 culture less.
    t.city(0, "c7")
    t.at("city-management")
    t.play(0, "turn-up charles-darwin", "devote-to-arts 0")
    assert (t[0].culture, t.question(0)) == (0, "city-management")


@card("galileo-galilei")
def test_galileo_carries_figures_round_the_rim(t):
    t.person("galileo-galilei")
    t.figures(0, armies=["a1", "a1", "d8"])
    t.figures(1, armies=["h16"])
    t.at("city-management")
    use(t, "galileo-galilei")
    assert not {f"pick-square {s}" for s in ("d9", "h16", "h4", "h3")} & {*t.menu(0)}
    t.play(0, "pick-square h15")
    assert [(f.square, f.status) for f in t[0].figures][1:] == [("h15", "moved")] * 2


def test_galileo_does_not_go_to_the_rim_of_the_hole(table):
    t = table(*PLAIN, "germany", "china")
    t.person("galileo-galilei", square=t.rules.grid.beside[t.state.cities[0].centres[0]][1])
    t.figures(0, armies=["m1"])
    t.at("city-management")
    use(t, "galileo-galilei")
    assert {"pick-square m18", "pick-square ab14"} <= {*t.menu(0)}
    assert not {"pick-square l10", "pick-square m15", "pick-square q12"} & {*t.menu(0)}


@card("isaac-newton")
def test_newton_fills_a_legal_slot_for_good(t):
    t.person("isaac-newton")
    t.learn(0, "pottery")
    t.set(0, trade=6)
    t.start("research")
    use(t, "isaac-newton")
    assert t.menu(0) == ["pick-row 1", "pick-row 2"]
    t.play(0, "pick-row 2", "research writing")
    t.kill("h4")
    assert t[0].pyramid[1] == ("great-person-card:isaac-newton",)
    assert (t[0].techs, t.discards()) == (("fire", "pottery", "writing"), ())


@card("louis-pasteur")
def test_pasteur_raises_the_stacking_limit_and_a_stack_outlives_him(t):
    t.person("louis-pasteur")
    t.play(0, "turn-up louis-pasteur")
    t.figures(0, armies=["a1"] * 3)
    assert t.limit("stacking-limit") == 3
    t.kill("h4")
    assert (t.limit("stacking-limit"), t.squares()) == (2, ["a1"] * 3)


@card("marie-curie")
def test_curie_pays_for_uranium_with_another_resource(t):
    t.person("marie-curie")
    t.learn(0, "atomic-theory")
    t.give(0, "resource:silk")
    t.at("city-management")
    t.play(0, "use tech:atomic-theory", "pick-token great-person-card:marie-curie")
    assert (t[0].resources, t.discards()) == ((), ("marie-curie",))
    assert t.state.players[0].extra_actions == (0,)
