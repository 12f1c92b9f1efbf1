"""A government that rests on a wonder, and immunity to anarchy."""

import pytest


@pytest.mark.parametrize("fate", ["obsolete", "blockaded", "destroyed"])
@pytest.mark.parametrize(("tech", "then"), [("pottery", "anarchy"), ("monarchy", "monarchy")])
def test_losing_the_pyramids_topples_a_government_that_rested_on_them(t, fate, tech, then):
    t.wonder("pyramids")
    t.learn(0, tech)
    t.play(0, "change-government monarchy")
    if fate == "obsolete":
        t.learn(1, "monarchy")
        t.give(1, "resource:silk")
        t.at("city-management", 1)
        t.play(1, "use tech:monarchy", "pick-option 0", "pick-item wonder:pyramids")
    elif fate == "blockaded":
        t.figures(1, armies=["h5"])
        t.at("movement", 1)
        t.march(1, "h5", "h4")
    else:
        t.kill("h4")
    assert t[0].government == then


def test_passing_over_the_pyramids_topples_nothing(t):
    t.wonder("pyramids")
    t.play(0, "change-government monarchy")
    t.figures(1, armies=["h5"])
    t.at("movement", 1)
    t.march(1, "h5", "h4", "g4")
    assert t[0].government == "monarchy"


def test_one_immune_to_anarchy_goes_straight_back_on_losing_the_pyramids(t):
    t.wonder("pyramids")
    t.learn(0, "code-of-laws")
    t.person("martin-luther-king", square="g4")
    t.play(0, "change-government monarchy")
    t.kill("h4")
    t.play(0, "accept")
    assert t.menu(0) == ["change-government despotism", "change-government republic"]
    t.play(0, "change-government republic")
    assert t[0].government == "republic"


def test_an_army_that_stops_on_the_pyramids_topples_the_government_before_the_battle(t):
    t.wonder("pyramids")
    t.figures(0, armies=["h4"])
    t.figures(1, armies=["h5"])
    t.at("start-of-turn")
    t.play(0, "change-government democracy")
    t.at("movement", 1)
    t.march(1, "h5", "h4")
    assert (t.question(0), t[0].government) == ("battle-turn", "anarchy")
