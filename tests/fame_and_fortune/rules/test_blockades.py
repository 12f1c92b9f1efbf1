"""A group that passes over a piece, and one that stops on it."""

import pytest

from tests.fame_and_fortune.tables import Meadows


@pytest.fixture(params=["cristo-redentor", "valmiki"])
def t(request):
    """Seat 0 holds four events thanks to its piece on h4, onto which seat 1 has stepped."""
    t = Meadows()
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


def test_a_group_that_passes_over_a_piece_forces_no_discard(t):
    t.play(1, "go g4")
    assert (len(t[0].hand), t.squares(1)) == (4, ["g4"])


def test_a_group_that_stops_on_the_piece_does(t):
    t.play(1, "done")
    assert t.question(0) == "discard-excess"


def test_r18_an_army_that_stops_on_the_pyramids_topples_the_government_before_the_battle():
    t = Meadows()
    t.wonder("pyramids")
    t.figures(0, armies=["h4"])
    t.figures(1, armies=["h5"])
    t.at("start-of-turn")
    t.play(0, "change-government democracy")
    t.at("movement", 1)
    t.march(1, "h5", "h4")
    assert (t.question(0), t[0].government) == ("battle-turn", "anarchy")
