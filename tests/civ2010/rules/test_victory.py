"""The four victories, and the score."""

import pytest

from tests.civ2010.rules.world import (
    FOUR_ROWS,
    assault,
    march,
    player,
    researching,
    stand_off,
    tokens,
    world,
)


def victory(t):
    result = t.game.result
    return result and (result.reason, result.winners)


def test_space_flight_is_the_fifteenth_tech_and_wins():
    t = researching(25, *FOUR_ROWS)
    assert t.refusal(0, "research space-flight") == "not-enough-trade"
    t.set(0, trade=26)
    t.play(0, "research space-flight")
    assert (victory(t), len(player(t).techs)) == (("technology", (0,)), 15)
    assert (t.game.to_act, t.refusal(0, "done")) == ((), "game-over")


def test_space_flight_needs_two_techs_of_level_four():
    t = researching(27, *FOUR_ROWS[:-1])
    assert t.refusal(0, "research space-flight") == "no-pyramid-slot"


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("rival", ["space-flight", "computers"])
def test_simultaneous_victories_go_by_turn_order(rival, first):
    t = world(first_player=first)
    t.learn(1, *FOUR_ROWS, *["masonry", "sailing", "gunpowder"])
    tokens(t, 1, 14)
    t.set(1, trade=26)
    researching(26, *FOUR_ROWS, t=t)
    t.play(1, f"research {rival}")
    t.play(0, "research space-flight")
    assert t.game.result.winners == (first,)


def test_the_last_space_of_the_track_wins():
    t = world()
    t.set(0, culture_space=20, culture=7, trade=6)
    t.start("city-management")
    t.play(0, "advance-culture")
    assert victory(t) == ("culture", (0,))


def test_the_fifteenth_coin_wins_in_the_middle_of_an_opponents_move():
    t = world()
    t.build("building:bank", "b14")
    t.figures(0, armies=["b14"])
    tokens(t, 1, 14)
    t.start("movement")
    t.play(0, "move b14 1")
    assert victory(t) is None
    t.play(0, "go b13")
    assert victory(t) == ("economic", (1,))


@pytest.mark.parametrize(("rulings", "result"), [("rulebook", None), ("faq", ("economic", (0,)))])
def test_a_scout_wins_by_stepping_on_a_coin_only_under_the_faq(rulings, result):
    t = world(rulings=rulings)
    tokens(t, 0, 14)
    t.figures(0, scouts=["h5"])
    t.start("movement")
    march(t, 0, "h5", "h6", armies=0, scouts=1)
    assert victory(t) == result


def test_conquering_any_one_capital_wins():
    t = world("red", "blue", "green")
    (capital,) = next(city.centres for city in t.state.cities if city.seat == 1)
    origin = next(
        s for s in t.rules.grid.beside[capital] if t.game.view(0).squares[s].terrain != "water"
    )
    assault(t, ["aircraft-7", "aircraft-6"], [], origin, capital)
    stand_off(t)
    assert victory(t) == ("military", (0,))
    assert t.query.progress(0)["military"].done == 1


def test_scores_add_up_techs_spaces_coins_and_wonders():
    t = world()
    t.learn(1, "pottery")
    t.set(1, culture_space=4)
    t.build("wonder:oracle", "b14")
    tokens(t, 0, 15)
    assert t.game.result.scores == (1 + 15, 2 + 4 + 1)
