"""Blockades."""

from tests.civ2010.rules.world import coins, new_turn, player, world


def test_a_blockade_lasts_exactly_while_the_enemy_stands_there():
    t = world()
    t.build("building:bank", "b14")
    t.build("great-person:general", "b15")
    t.learn(0, "horseback-riding")
    t.figures(0, scouts=["b13"])
    t.start("movement")
    t.play(0, "move b13 0 1")
    seen = []
    for square in ("b14", "b15", "a15"):
        t.play(0, f"go {square}")
        seen.append((coins(t, 1), t.query.combat_bonus(1).total))
    assert seen == [(0, 4), (1, 0), (1, 4)]


def test_a_blockaded_square_yields_nothing_and_a_blockaded_wonder_does_nothing():
    t = world()
    t.build("wonder:stonehenge", "g2")
    t.figures(1, armies=["g2", "e1", "e3"])
    new_turn(t)
    city = t.query.city_yield(0, 0)
    assert (city.production.total, city.trade.total, city.culture.total) == (3, 2, 1)
    assert (city.resources, player(t).culture) == (("silk",), 0)
