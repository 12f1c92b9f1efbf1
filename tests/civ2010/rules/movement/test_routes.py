"""Where a group may step and stop: stacking, water, cities, and what bars scouts."""

import pytest

from tests.civ2010.rules.world import figures, march, moving, player, world


def test_the_stacking_limit_holds_in_passing_too():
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


def test_navigation_does_not_reach_an_enemy_on_water():
    t = moving("navigation", armies=["e6"])
    t.figures(1, armies=["e7"])
    t.play(0, "move e6 1")
    assert t.refusal(0, "go e7") == "water"


def test_figures_cross_their_own_city_centre_but_do_not_stop_there():
    t = moving(armies=["g2", "g3"])
    t.play(0, "move g2 1", "go f2")
    assert t.refusal(0, "done") == "city-centre"
    t.play(0, "go e2", "move g3 1", "go g2")
    assert t.refusal(0, "go f2") == "city-centre"


@pytest.mark.parametrize("armies", [0, 1])
def test_scouts_keep_out_of_markers_enemies_and_their_cities_even_escorted(armies):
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


def test_flight_passes_over_all_but_unexplored_tiles_and_engages_where_it_stops():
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
