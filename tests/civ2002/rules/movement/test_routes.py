import pytest

from tests.civ2002.rules.movement.mover import ARMY, GALLEY, PLANE, SHIP, moving, spaces
from tests.civ2002.table import Table


@pytest.mark.parametrize(
    ("kind", "start", "points"),
    [
        ("settler", "gaul", 2),
        (ARMY, "gaul", 1),
        ("modern-cavalry", "gaul", 1),
        (GALLEY, "north-sea", 1),
        ("medieval-fleet", "north-sea", 2),
        ("industrial-fleet", "north-sea", 2),
        (SHIP, "north-sea", 3),
    ],
)
def test_a_piece_moves_as_far_as_its_movement_points(kind, start, points):
    t = moving((0, start, kind))
    there = "germania" if start == "gaul" else "bay-of-biscay"
    for space in [there, start, there][:points]:
        t.play(0, "select 1", f"go {space}")
    assert t.refusal(0, "select 1") == "no-movement-left"


def test_a_step_is_to_an_adjacent_space_of_the_pieces_element():
    t = moving((0, "gaul", ARMY), (0, "north-sea", GALLEY))
    t.play(0, "select 1")
    assert t.refusal(0, "go balkans") == "not-adjacent"
    assert t.refusal(0, "go north-sea") == "land-only"
    t.play(0, "go iberia", "select 2")
    assert t.refusal(0, "go gaul") == "sea-only"


def test_a_settler_can_board_sail_and_land_in_one_round_but_an_army_cannot():
    t = moving((0, "north-sea", GALLEY), (0, "gaul", "settler"), (0, "gaul", ARMY))
    t.play(0, "select 2", "select 3", "embark 1", "select 1", "go norwegian-sea")
    assert spaces(t) == ["norwegian-sea"] * 3
    assert t.refusal(0, "select 3") == "no-movement-left"
    t.play(0, "select 2", "go greenland")
    assert t.player(0).pieces[1].aboard is None


def test_a_fleet_holds_three_and_a_modern_one_an_aircraft_as_well():
    cargo = [(0, "north-sea", ARMY, 1)] * 3
    t = moving(
        (0, "north-sea", SHIP), *cargo, (0, "gaul", ARMY), (0, "gaul", PLANE), (0, "gaul", PLANE),
        (0, "bay-of-biscay", GALLEY),
    )  # fmt: skip
    t.settle(0, "gaul")
    t.play(0, "select 5")
    assert t.refusal(0, "embark 1") == "fleet-full"
    t.play(0, "go iberia", "select 6")
    assert t.refusal(0, "embark 8") == "fleet-full"
    t.play(0, "embark 1", "select 7")
    assert t.refusal(0, "embark 1") == "fleet-full"


def test_changing_fleets_within_a_zone_costs_a_point():
    t = moving(
        (0, "north-sea", GALLEY), (0, "north-sea", GALLEY), (0, "baltic-sea", GALLEY),
        (0, "north-sea", ARMY, 1),
    )  # fmt: skip
    t.play(0, "select 4")
    assert t.refusal(0, "embark 3") == t.refusal(0, "embark 1") == "cannot-board"
    t.play(0, "embark 2")
    assert t.refusal(0, "select 4") == "no-movement-left"
    t.play(0, "select 2", "go bay-of-biscay")
    assert spaces(t) == ["north-sea", "bay-of-biscay", "baltic-sea", "bay-of-biscay"]


def test_nobody_boards_a_rivals_fleet():
    t = moving((0, "gaul", ARMY), (1, "north-sea", GALLEY))
    t.play(0, "select 1")
    assert t.refusal(0, "embark 1") == "cannot-board"


def test_with_carriers_a_battleship_holds_no_aircraft_and_a_carrier_two():
    assert "modern-carrier" not in Table().game.rules.piece_types
    planes = [(0, "iceland", PLANE)] * 3
    t = moving(
        (0, "norwegian-sea", SHIP), (0, "norwegian-sea", "modern-carrier"), *planes, carriers=True
    )
    t.play(0, "select 3")
    assert t.refusal(0, "embark 1") == "fleet-full"
    t.play(0, "select 4", "embark 2", "select 5")
    assert t.refusal(0, "embark 2") == "fleet-full"


def test_the_map_wraps_round_through_the_sea():
    t = moving((0, "okhotsk-sea", SHIP))
    t.play(0, "select 1", "go bering-sea", "select 1", "go gulf-of-alaska")
    assert spaces(t) == ["gulf-of-alaska"]
