import pytest

from tests.fame_and_fortune.tables import Meadows


def test_the_observation_shows_a_seats_own_card_and_city_markers_but_no_secret():
    def observed(card):
        t = Meadows()
        t.person(card)
        encode = t.game.rules.provided("civcore_observation")[-1]
        return t, encode, [encode(t.game.view(seat)) for seat in (0, 1)]

    t, encode, (own, other) = observed("hannibal")
    _, _, (own_then, other_then) = observed("leonidas")
    assert (own != own_then, other == other_then) == (True, True)
    assert (sum(own), sum(other)) == pytest.approx((1 + 1 / 3, 1 / 3))
    t.figures(0, armies=["g4"])
    t.at("movement")
    t.march(0, "g4", "g3")
    t.play(0, "place-city-marker fortification")
    assert sum(encode(t.game.view(1))) == pytest.approx(1 + 1 / 3)
