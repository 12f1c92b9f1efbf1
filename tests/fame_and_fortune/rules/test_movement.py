"""Closed outskirts, and a group that passes over a piece or stops on it."""

import pytest


def test_stepping_onto_the_gate_does_not_open_it(t):
    t.wonder("brandenburg-gate")
    t.learn(1, "horseback-riding")
    t.figures(1, armies=["h5"])
    t.at("movement", 1)
    t.play(1, "move h5 1", "go h4")
    assert t.refusal(1, "done") == "closed-outskirts"


def test_no_card_sets_figures_down_inside_the_gate(t):
    t.wonder("brandenburg-gate")
    t.figures(1, armies=["f5"])
    t.give(0, "culture-event:disoriented")
    t.at("city-management")
    t.play(0, "use culture-event:disoriented")
    assert "pick-square f4" not in t.menu(0)
    assert "pick-square e4" in t.menu(0)


@pytest.mark.parametrize(("square", "refusal"), [("f4", "must-leave"), ("h4", None)])
def test_a_figure_inside_must_leave_unless_it_blockades_the_gate(t, square, refusal):
    t.wonder("brandenburg-gate")
    t.figures(1, armies=[square, "a1"])
    t.at("movement", 1)
    assert t.refusal(1, "done") == refusal


def test_a_figure_locked_inside_the_gate_stays_for_now(t):
    t.wonder("brandenburg-gate")
    t.learn(0, "communism")
    t.give(0, "hut:spy")
    t.figures(1, armies=["f5", "a1"])
    t.at("movement", 1)
    t.play(1, "move f5 1", "go f4")
    t.play(0, "use tech:communism", "pick-square f4", "pick-token hut:spy")
    assert t.squares(1) == ["a1", "f4"]
    t.next_turn()
    t.pass_until(1, "movement")
    assert t.refusal(1, "done") == "must-leave"


@pytest.fixture(params=["cristo-redentor", "valmiki"])
def on_the_piece(request, t):
    """Seat 0 holds four events thanks to its piece on h4, onto which seat 1 has stepped."""
    if request.param == "valmiki":
        t.person("valmiki")
        t.at("start-of-turn")
        t.play(0, "turn-up valmiki")
    else:
        t.wonder(request.param)
    t.give(0, *["culture-event:we-love-the-despot-day"] * 3, "culture-event:drought")
    t.figures(1, armies=["h5"])
    t.at("movement", 1)
    t.play(1, "move h5 1 0", "go h4")
    t.pass_windows()
    return t


def test_a_group_that_passes_over_a_piece_forces_no_discard(on_the_piece):
    t = on_the_piece
    t.play(1, "go g4")
    assert (len(t[0].hand), t.squares(1)) == (4, ["g4"])


def test_a_group_that_stops_on_the_piece_forces_a_discard(on_the_piece):
    t = on_the_piece
    t.play(1, "done")
    assert t.question(0) == "discard-excess"
