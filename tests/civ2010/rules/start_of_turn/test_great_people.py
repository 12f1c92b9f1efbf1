"""Placing great people, and taking them back."""

from tests.civ2010.rules.world import pieces, player, production, world


def test_great_people_hide_their_squares_and_a_city_holds_any_number():
    t = world()
    t.set(0, reserve=("general", "general", "artist"))
    t.figures(1, scouts=["g3"])
    assert t.refusal(0, "place-great-person general f3") == "wrong-terrain"
    assert t.refusal(0, "place-great-person general g3") == "blockaded"
    assert t.refusal(0, "place-great-person general b2") == "not-outskirts"
    assert t.refusal(0, "place-great-person builder g2") == "not-in-reserve"
    assert t.query.combat_bonus(0).total == 0
    t.play(0, "place-great-person general g1", "place-great-person general e1")
    assert (production(t), t.query.city_yield(0, 0).resources) == (2, ("incense",))
    assert t.query.combat_bonus(0).total == 8
    assert t.refusal(0, "place-great-person general g2") == "not-in-reserve"
    assert t.refusal(0, "place-great-person artist g1") == "just-placed"


def test_a_great_person_that_is_built_over_goes_to_the_reserve():
    t = world()
    t.learn(0, "pottery")
    t.build("great-person:artist", "g2")
    t.start("city-management")
    t.play(0, "produce 0 building:granary", "pick-square g2")
    assert (pieces(t), player(t).reserve) == ({"g2": "building:granary"}, ("artist",))
