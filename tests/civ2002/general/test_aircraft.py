from tests.civ2002.rules.movement.mover import ARMY, GALLEY, PLANE, SHIP, moving, spaces
from tests.civ2002.table import Table


def test_an_aircraft_flies_three_steps_over_anything_and_is_not_intercepted():
    t = moving((0, "iceland", PLANE), (0, "gaul", ARMY), (1, "britannia", ARMY))
    t.put(1, "norwegian-sea", GALLEY)
    t.play(0, "select 1", "go norwegian-sea")
    assert t.refusal(0, "done") == "no-base"
    t.play(0, "select 1")
    assert t.refusal(0, "go britannia") == "no-base"
    t.play(0, "go north-sea", "select 1")
    assert spaces(t) == ["gaul", "gaul"]
    assert t.refusal(0, "done") is None


def test_a_base_cannot_walk_away_from_an_aircraft_that_cannot_follow():
    t = Table()
    t.put(0, "gaul", ARMY, "settler")
    t.put(0, "gaul", PLANE, spent=3)
    t.turn("movement")
    assert t.refusal(0, "select 1") == "nowhere-to-go"
    assert t.refusal(0, "select 2") is None


def test_two_aircraft_cannot_count_on_one_berth():
    t = Table()
    t.put(0, "north-sea", SHIP)
    t.put(0, "baltic-sea", PLANE, spent=2)
    t.put(0, "iceland", PLANE, spent=0)
    t.turn("movement")
    t.play(0, "select 3", "go norwegian-sea", "select 3")
    assert t.refusal(0, "embark 1") == "no-base"


def test_a_carried_aircraft_rides_free():
    t = moving((0, "north-sea", SHIP), (0, "north-sea", PLANE, 1))
    t.play(0, "select 1", "go bay-of-biscay")
    plane = t.player(0).pieces[1]
    assert (plane.space, plane.spent, plane.aboard) == ("bay-of-biscay", 0, 1)


def test_an_aircraft_that_lost_its_base_is_destroyed():
    t = Table()
    t.put(0, "gaul", ARMY)
    t.put(0, "north-sea", PLANE, spent=2)
    t.explore("plague")
    t.play(0, "done")
    assert t.pieces(0) == []
