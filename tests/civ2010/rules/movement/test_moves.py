"""Moving groups, water, discovery, huts and villages."""

import pytest
from msgspec.structs import replace

from civcore.civ2010 import events
from tests.civ2010.rules.world import (
    assault,
    barbarians,
    coins,
    figures,
    forces,
    logged,
    march,
    new_turn,
    offered,
    player,
    stand_off,
    tokens,
    world,
)

STRONG = ("infantry-2", "mounted-2", "artillery-2")


def moving(*techs, armies=(), scouts=()):
    t = world()
    t.learn(0, *techs)
    t.figures(0, armies=armies, scouts=scouts)
    t.start("movement")
    return t


def test_a_figure_takes_two_orthogonal_steps_and_finishes_before_the_next_starts():
    t = moving(armies=["b6", "a1"])
    t.play(0, "move b6 1")
    assert offered(t, 0, "go") == {"b5", "a6", "c6", "b7"}
    assert t.refusal(0, "go c7") == "not-adjacent"
    assert t.refusal(0, "discover b7") == "explored"
    assert t.refusal(0, "move a1 1") == "not-an-answer"
    t.play(0, "go b7", "go c7")
    assert offered(t, 0, "move") == {"a1 1"}
    assert t.refusal(0, "move c7 1") == "no-such-group"


def test_r48_any_part_of_a_stack_moves_as_a_group_and_picks_nobody_up():
    t = moving("masonry", armies=["b6", "b7"], scouts=["b6"])
    assert offered(t, 0, "move") == {"b6 1", "b6 0 1", "b6 1 1", "b7 1"}
    march(t, 0, "b6", "b7", "b8", scouts=1)
    assert figures(t) == ["army b7", "army b8", "scout b8"]


def test_r49_the_stacking_limit_holds_in_passing_too():
    t = moving(armies=["b6", "b7"], scouts=["b7"])
    t.play(0, "move b6 1")
    assert t.refusal(0, "go b7") == "stacking-limit"


@pytest.mark.parametrize(
    ("techs", "first_step", "last_step"),
    [((), "no-crossing", "no-crossing"), (("navigation",), None, "water")],
)
def test_water_is_barred_or_with_navigation_only_crossed(techs, first_step, last_step):
    t = moving(*techs, armies=["e6"])
    t.play(0, "move e6 1")
    assert t.refusal(0, "go e7") == first_step
    t.play(0, "go f6")
    assert t.refusal(0, "go f7") == last_step


def test_a_figure_crossing_water_must_go_on_and_with_sailing_need_not():
    t = moving("navigation", armies=["e6"])
    t.play(0, "move e6 1", "go e7")
    assert t.refusal(0, "done") == "water"
    t = moving("sailing", armies=["e6"])
    march(t, 0, "e6", "e7")
    assert figures(t) == ["army e7"]


def test_a_harbor_is_still_water():
    t = moving(armies=["f4"])
    t.build("building:harbor", "f3")
    t.play(0, "move f4 1")
    assert t.refusal(0, "go f3") == "no-crossing"


def test_r51_navigation_does_not_reach_an_enemy_on_water():
    t = moving("navigation", armies=["e6"])
    t.figures(1, armies=["e7"])
    t.play(0, "move e6 1")
    assert t.refusal(0, "go e7") == "water"


def test_r52_a_lock_holds_its_users_own_figure_unharmed_on_water():
    t = moving("navigation", "communism", armies=["e6", "a1"])
    t.give(0, "hut:spy")
    t.play(0, "move e6 1", "go e7", "use tech:communism", "pick-square e7", "pick-token hut:spy")
    assert figures(t) == ["army a1", "army e7"]
    assert offered(t, 0, "move") == {"a1 1"}
    new_turn(t)
    t.pass_until(0, "movement")
    march(t, 0, "e7", "e8")
    assert figures(t) == ["army a1", "army e8"]


def test_r111_a_lock_interrupts_an_opponents_move_after_a_step():
    t = moving(armies=["b6", "b6", "b7"])
    t.learn(1, "communism")
    t.give(1, "hut:spy")
    t.play(0, "move b6 1", "go b7")
    t.play(1, "use tech:communism", "pick-square b7", "pick-token hut:spy")
    assert figures(t) == ["army b6", "army b7", "army b7"]
    assert t.refusal(0, "move b7 1") == "locked"


def test_figures_cross_their_own_city_centre_but_do_not_stop_there():
    t = moving(armies=["g2", "g3"])
    t.play(0, "move g2 1", "go f2")
    assert t.refusal(0, "done") == "city-centre"
    t.play(0, "go e2", "move g3 1", "go g2")
    assert t.refusal(0, "go f2") == "city-centre"


@pytest.mark.parametrize("armies", [0, 1])
def test_r50_scouts_keep_out_of_markers_enemies_and_their_cities_even_escorted(armies):
    t = moving(armies=["b15"], scouts=["b15"])
    t.marker("a15", "hut:iron")
    t.marker("b16", "village:iron")
    t.figures(1, scouts=["b14"])
    t.play(0, f"move b15 {armies} 1")
    assert (figures(t), t.state.battle) == (["army b15", "scout b15"], None)
    assert t.query.reach(0, "b15", armies, 1) == {}
    assert set(t.query.reach(0, "b15", 1)) == {"a15", "b16", "b14", "c15"}


def test_a_refused_scout_is_told_why():
    t = moving(scouts=["b15"])
    t.play(0, "move b15 0 1")
    assert t.refusal(0, "go c15") == "scouts-barred"


def test_e12_r46_discovering_costs_the_group_a_step_and_places_unseen_markers():
    t = moving(armies=["h12", "h12"])
    t.fix("tile", "neutral-01")
    t.play(0, "move h12 2")
    assert t.refusal(0, "go h13") == "unexplored"
    t.play(0, "discover h13")
    assert figures(t) == ["army h12", "army h12"]
    for seat in (0, 1, None):
        placed = {(each.square, each.marker, each.face) for each in t.game.view(seat).markers}
        assert placed == {("h13", "hut", None), ("h16", "village", None)}
    t.play(0, "go g12")
    assert (figures(t), t.state.round) == (["army g12", "army g12"], 2)


def test_a_hut_ends_the_move_and_is_kept_face_down():
    t = moving(armies=["b6", "a1"])
    t.marker("b7", "hut:spy")
    t.play(0, "move b6 1", "go b7")
    assert (t.question(0), t.state.markers) == ("movement", ())
    assert [t.game.view(seat).players[0].markers[0].face for seat in (0, 1)] == ["spy", None]


def village(face, attackers, strength, t=None):
    t = t or world()
    t.marker("b7", f"village:{face}")
    barbarians(t, strength)
    assault(t, attackers, ["infantry-3"], "b6", "b7")
    return t


def test_a_village_is_defended_by_one_unit_of_each_type_run_by_the_next_seat():
    t = village("iron", STRONG, 1)
    assert offered(t, 1, "play-unit") == {"infantry-1", "mounted-1", "artillery-1"}
    assert t.game.view(0).battle.sides[1].hand == (None, None, None)


def test_the_barbarians_are_run_by_the_seat_on_the_attackers_left():
    t = world("red", "blue", "green")
    t.marker("g4", "village:iron")
    t.figures(1, armies=["h4"])
    t.start("movement")
    march(t, 1, "h4", "g4")
    assert t.game.to_act == (2,)


def test_the_barbarian_player_makes_up_for_an_empty_deck():
    t = world()
    t.marker("b7", "village:iron")
    t.figures(0, armies=["b6"])
    with t.game.edit() as state:
        state.decks["mounted"] = replace(state.decks["mounted"], pool=())
    t.start("movement")
    march(t, 0, "b6", "b7")
    assert offered(t, 1, "pick-item") == {"unit-type:infantry", "unit-type:artillery"}
    t.play(1, "pick-item unit-type:artillery")
    drawn = sorted(unit.deck for unit in t.state.battle.sides[1].hand)
    assert drawn == ["artillery", "artillery", "infantry"]


def test_r66_r87_r124_a_beaten_village_is_a_battle_won_with_no_loot():
    t = world()
    t.learn(0, "code-of-laws")
    t.learn(1, "replaceable-parts", "ballistics")
    t.build("building:academy", "b14")
    t.build("wonder:himeji-castle", "b15")
    t.set(1, culture=3)
    stand_off(village("uranium", STRONG, 1, t))
    (won,) = logged(t, events.BattleWon)
    assert (won.seat, won.attack, won.defence) == (0, 6, 3)
    assert ([each.face for each in player(t).markers], coins(t)) == (["uranium"], 1)
    assert (logged(t, events.LootWon), figures(t), forces(t, 1)) == (
        [],
        ["army b7"],
        ["infantry-3"],
    )


def test_a_village_can_hold_a_great_person():
    t = village("great-person", STRONG, 1)
    t.fix("great-person", "general")
    stand_off(t)
    t.play(0, "done")
    assert (player(t).reserve, player(t).markers) == (("general",), ())


def test_r87_r88_a_village_that_holds_stays_and_its_defenders_are_discarded():
    t = world()
    tokens(t, 0, 1)
    stand_off(village("iron", STRONG, 2, t))
    assert (figures(t), forces(t), coins(t)) == ([], sorted(STRONG), 1)
    assert [each.square for each in t.state.markers] == ["b7"]
    assert logged(t, events.LootWon) == []
    for deck in ("infantry", "mounted", "artillery"):
        assert t.state.decks[deck].discards == (f"{deck}-2",)


def test_r86_lone_scouts_die_for_one_loot_without_a_battle():
    t = moving("code-of-laws", armies=["b6"])
    t.figures(1, scouts=["b7", "b7"])
    t.set(1, culture=9)
    t.play(0, "move b6 1", "go b7", "steal-culture 3")
    assert (figures(t, 0), figures(t, 1)) == (["army b7"], [])
    assert (player(t).culture, coins(t), logged(t, events.BattleBegan)) == (3, 0, [])
    assert t.state.round == 2


def test_r127_flight_passes_over_all_but_unexplored_tiles_and_engages_where_it_stops():
    t = moving("flight", armies=["h9"])
    t.marker("h10", "village:iron")
    t.figures(1, armies=["h11"])
    t.marker("h12", "hut:iron")
    t.play(0, "move h9 1", "go h10", "go h11", "go h12")
    assert t.refusal(0, "go h13") == "unexplored"
    assert (len(t.state.markers), player(t).markers, t.state.battle) == (2, (), None)
    other = world()
    other.game = t.game.copy()
    t.play(0, "done")
    assert len(player(t).markers) == 1
    other.play(0, "go h11", "done")
    assert other.state.battle.square == "h11"


def test_a_locked_group_can_still_discover():
    t = moving("communism", armies=["h12"])
    t.give(0, "hut:spy")
    t.play(0, "use tech:communism", "pick-square h12", "pick-token hut:spy", "move h12 1")
    assert t.menu(0) == ["done", "discover h13"]


def test_a_flying_scout_locked_above_a_village_goes_back():
    t = moving("flight", scouts=["b5"])
    t.marker("b7", "village:iron")
    t.learn(1, "communism")
    t.give(1, "hut:spy")
    t.play(0, "move b5 0 1", "go b6")
    t.play(1, "done")
    t.play(0, "go b7")
    t.play(1, "use tech:communism", "pick-square b7", "pick-token hut:spy")
    assert figures(t) == ["scout b6"]
