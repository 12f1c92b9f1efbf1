"""Moving groups, step by step."""

from tests.civ2010.rules.world import figures, march, moving, new_turn, offered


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


def test_any_part_of_a_stack_moves_as_a_group_and_picks_nobody_up():
    t = moving("masonry", armies=["b6", "b7"], scouts=["b6"])
    assert offered(t, 0, "move") == {"b6 1", "b6 0 1", "b6 1 1", "b7 1"}
    march(t, 0, "b6", "b7", "b8", scouts=1)
    assert figures(t) == ["army b7", "army b8", "scout b8"]


def test_a_lock_holds_its_users_own_figure_unharmed_on_water():
    t = moving("navigation", "communism", armies=["e6", "a1"])
    t.give(0, "hut:spy")
    t.play(0, "move e6 1", "go e7", "use tech:communism", "pick-square e7", "pick-token hut:spy")
    assert figures(t) == ["army a1", "army e7"]
    assert offered(t, 0, "move") == {"a1 1"}
    new_turn(t)
    t.pass_until(0, "movement")
    march(t, 0, "e7", "e8")
    assert figures(t) == ["army a1", "army e8"]


def test_a_lock_interrupts_an_opponents_move_after_a_step():
    t = moving(armies=["b6", "b6", "b7"])
    t.learn(1, "communism")
    t.give(1, "hut:spy")
    t.play(0, "move b6 1", "go b7")
    t.play(1, "use tech:communism", "pick-square b7", "pick-token hut:spy")
    assert figures(t) == ["army b6", "army b7", "army b7"]
    assert t.refusal(0, "move b7 1") == "locked"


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
