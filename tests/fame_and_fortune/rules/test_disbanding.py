import pytest

from civcore.civ2010 import events
from tests.fame_and_fortune.tables import covers


def disband(t, *, armies=0, scouts=0):
    t.figures(0, armies=["g4"] * armies, scouts=["g4"] * scouts)
    t.at("movement")
    t.march(0, "g4", "g3", armies=armies, scouts=scouts)


def markers(t):
    return t.state.cities[0].markers


@covers("city-marker:caravan")
def test_a_disbanded_scout_leaves_a_caravan_worth_two_production_once(t):
    disband(t, scouts=1)
    assert t.menu(0) == ["done", "place-city-marker caravan"]
    t.play(0, "place-city-marker caravan")
    assert (t.squares(), markers(t)) == ([], ("city-marker:caravan",))
    t.at("city-management")
    assert t.refusal(0, "produce 0 unit-type:infantry") == "not-enough-production"
    t.play(0, "spend-caravan 0")
    assert (t.production(), markers(t)) == (5, ())
    t.play(0, "produce 0 unit-type:infantry")
    assert t.production() == 3


def test_a_caravan_stays_through_an_action_that_does_not_spend_it(t):
    disband(t, scouts=1)
    t.play(0, "place-city-marker caravan")
    t.set(0, trade=3)
    t.at("city-management")
    t.play(0, "produce 0 figure:army yes", "pick-square g4")
    assert markers(t) == ("city-marker:caravan",)


@covers("city-marker:fortification")
def test_a_fortification_adds_two_to_one_defence_and_the_defender_plays_first(t):
    disband(t, armies=1)
    t.play(0, "place-city-marker fortification")
    assert t.query.combat_bonus(0, 0).total == 14
    t.forces(0, "infantry-1")
    t.forces(1, "mounted-1")
    t.figures(1, armies=["f3"])
    t.at("movement", 1)
    t.march(1, "f3", "g3")
    assert t.told(events.UnitPlayed)[0].seat == 0
    t.play(1, "play-unit mounted-1")
    assert t.told(events.BattleWon)[-1].defence == 15
    assert markers(t) == ()


def test_walls_and_a_fortification_add_up(t):
    t.build("building:city-walls", "g3")
    disband(t, armies=1)
    t.play(0, "place-city-marker fortification")
    assert t.query.combat_bonus(0, 0).total == 18


def test_the_same_marker_adds_nothing_and_the_other_may_replace_it(t):
    disband(t, armies=1)
    t.play(0, "place-city-marker fortification")
    disband(t, armies=1, scouts=1)
    assert t.menu(0) == ["done", "place-city-marker caravan"]
    t.play(0, "place-city-marker caravan")
    assert (t.squares(), markers(t)) == ([], ("city-marker:caravan",))


def test_the_marker_is_optional(t):
    disband(t, armies=1)
    t.play(0, "done")
    assert (t.squares(), markers(t)) == ([], ())


def test_passing_through_a_city_disbands_nothing(t):
    t.figures(0, armies=["g4"])
    t.at("movement")
    t.march(0, "g4", "g3", "f3")
    assert t.squares() == ["f3"]


def test_figures_that_a_lock_halts_in_their_city_need_not_disband(t):
    t.learn(1, "communism")
    t.give(1, "hut:spy")
    t.figures(0, armies=["g4"])
    t.at("movement")
    t.play(0, "move g4 1", "go g3")
    t.play(1, "use tech:communism", "pick-square g3", "pick-token hut:spy")
    t.play(0, "decline")
    assert t.squares() == ["g3"]


@pytest.mark.parametrize(
    ("origin", "steps", "action", "label"),
    [
        ("g5", ["go g4"], "go g3", "Stop on g3 and disband"),
        ("g4", ["go g3"], "done", "Stop on g3 and disband"),
        ("g4", [], "go g3", "Go to g3"),
        ("g4", [], "done", "Stop here"),
    ],
)
def test_only_a_choice_that_ends_the_move_in_the_city_warns(t, origin, steps, action, label):
    t.figures(0, armies=[origin])
    t.at("movement")
    t.play(0, f"move {origin} 1 0", *steps)
    assert {str(each.action): each.label.text for each in t.game.menu(0)}[action] == label
