"""A player orders the steps of their own Start of Turn freely."""

from tests.fame_and_fortune.tables import Meadows


def test_r11_medici_pays_in_the_go_in_which_his_marker_is_placed():
    t = Meadows()
    t.give(0, "great-person-card:lorenzo-de-medici")
    t.set(0, reserve=("industrialist",))
    t.coins(0, 5)
    t.at("start-of-turn")
    t.play(0, "place-great-person industrialist h4", "turn-up lorenzo-de-medici")
    assert (t[0].coins, t[0].culture) == (6, 2)


def test_medici_pays_nothing_when_turned_up_in_a_later_phase():
    t = Meadows()
    t.person("lorenzo-de-medici")
    t.coins(0, 5)
    t.at("city-management")
    t.play(0, "turn-up lorenzo-de-medici")
    assert t[0].culture == 0
