import pytest

from tests.civ2002.table import Table

ARMY, GALLEY, SHIP, PLANE = "ancient-infantry", "ancient-fleet", "modern-fleet", "modern-aircraft"


def moving(*placings, players=2, **options):
    """Each placing is (seat, space, kind) or (seat, space, kind, aboard)."""
    t = Table(players, **options)
    for seat, space, kind, *aboard in placings:
        t.put(seat, space, kind, aboard=aboard[0] if aboard else None)
    t.put(0, "patagonia", ARMY)  # Keeps the turn open.
    t.turn("movement")
    return t


def spaces(t, seat=0):
    return [space for _, space in t.pieces(seat) if space != "patagonia"]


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


def test_r5_a_group_steps_together_and_a_piece_can_resume():
    t = moving((0, "gaul", "settler"), (0, "gaul", ARMY), (0, "italia", ARMY))
    t.play(0, "select 1")
    assert t.refusal(0, "select 3") == "not-together"
    t.play(0, "select 2", "go germania", "select 3", "go gaul", "select 1", "go sarmatia")
    assert spaces(t) == ["sarmatia", "germania", "gaul"]


def test_movement_points_return_each_round():
    t = Table()
    t.put(0, "gaul", ARMY)
    t.phase("movement")
    t.play(0, "select 1", "go germania")
    t.pass_until(lambda state: state.round == 2)
    assert t.refusal(0, "select 1") is None


def test_r5_opponents_are_asked_clockwise_and_may_let_pieces_pass():
    t = moving((0, "gaul", "settler"), (2, "italia", ARMY), (1, "italia", ARMY), players=3)
    t.play(0, "select 1", "go italia")
    t.play(1, "decline")
    t.play(2, "decline")
    t.play(0, "select 1", "go balkans")
    assert spaces(t) == ["balkans"]


@pytest.mark.parametrize("kind", ["settler", PLANE, None])
def test_r6_settlers_lone_aircraft_and_empty_settlements_cannot_intercept(kind):
    t = moving((0, "gaul", ARMY), *([(1, "italia", kind)] if kind else []))
    t.settle(1, "italia")
    t.play(0, "select 1", "go italia")
    assert t.question(0) == "moving"


def test_r6_fleets_intercept_at_sea_and_landing_counts_as_entering():
    t = moving(
        (0, "baltic-sea", GALLEY), (0, "baltic-sea", ARMY, 1), (1, "north-sea", GALLEY),
        (1, "gaul", ARMY),
    )  # fmt: skip
    t.play(0, "select 1")
    assert t.question(1) == "intercepting"
    t.play(1, "decline")
    t.play(0, "select 2", "go gaul")
    assert t.question(1) == "intercepting"


def test_r6_leaving_provokes_nothing():
    t = moving((0, "gaul", ARMY), (1, "gaul", ARMY))
    t.play(0, "select 1", "go italia")
    assert t.question(0) == "moving"


def test_r7_an_interception_pins_everything_there_and_must_be_fought():
    t = moving(
        (0, "gaul", "settler"), (0, "italia", ARMY), (0, "balkans", "settler"), (1, "italia", ARMY),
        (0, "nile", ARMY), (1, "nile", ARMY),
    )  # fmt: skip
    t.play(0, "select 1", "go italia")
    t.play(1, "accept")
    t.play(0, "select 3", "go italia")
    assert [t.refusal(0, f"select {number}") for number in (1, 2, 3)] == ["pinned"] * 3
    assert t.refusal(0, "explore italia") == "no-explorer"
    t.play(0, "done")
    assert t.refusal(0, "done") == "battle-pending"


def test_r7_cargo_is_pinned_with_its_fleet():
    t = moving((0, "baltic-sea", GALLEY), (0, "baltic-sea", ARMY, 1), (1, "north-sea", GALLEY))
    t.play(0, "select 1")
    t.play(1, "accept")
    assert t.refusal(0, "select 2") == "pinned"


def test_g8_a_settler_can_board_sail_and_land_in_one_round_but_an_army_cannot():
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


def test_r8_changing_fleets_within_a_zone_costs_a_point():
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


def test_r8_nobody_boards_a_rivals_fleet():
    t = moving((0, "gaul", ARMY), (1, "north-sea", GALLEY))
    t.play(0, "select 1")
    assert t.refusal(0, "embark 1") == "cannot-board"


def test_g8_an_aircraft_flies_three_steps_over_anything_and_is_not_intercepted():
    t = moving((0, "iceland", PLANE), (0, "gaul", ARMY), (1, "britannia", ARMY))
    t.put(1, "norwegian-sea", GALLEY)
    t.play(0, "select 1", "go norwegian-sea")
    assert t.refusal(0, "done") == "no-base"
    t.play(0, "select 1")
    assert t.refusal(0, "go britannia") == "no-base"
    t.play(0, "go north-sea", "select 1")
    assert spaces(t) == ["gaul", "gaul"]
    assert t.refusal(0, "done") is None


def test_r21_a_base_cannot_walk_away_from_an_aircraft_that_cannot_follow():
    t = Table()
    t.put(0, "gaul", ARMY, "settler")
    t.put(0, "gaul", PLANE, spent=3)
    t.turn("movement")
    assert t.refusal(0, "select 1") == "nowhere-to-go"
    assert t.refusal(0, "select 2") is None


def test_r21_two_aircraft_cannot_count_on_one_berth():
    t = Table()
    t.put(0, "north-sea", SHIP)
    t.put(0, "baltic-sea", PLANE, spent=2)
    t.put(0, "iceland", PLANE, spent=0)
    t.turn("movement")
    t.play(0, "select 3", "go norwegian-sea", "select 3")
    assert t.refusal(0, "embark 1") == "no-base"


def test_r21_a_carried_aircraft_rides_free():
    t = moving((0, "north-sea", SHIP), (0, "north-sea", PLANE, 1))
    t.play(0, "select 1", "go bay-of-biscay")
    plane = t.player(0).pieces[1]
    assert (plane.space, plane.spent, plane.aboard) == ("bay-of-biscay", 0, 1)


def test_r21_an_aircraft_that_lost_its_base_is_destroyed():
    t = Table()
    t.put(0, "gaul", ARMY)
    t.put(0, "north-sea", PLANE, spent=2)
    t.explore("plague")
    t.play(0, "done")
    assert t.pieces(0) == []


def test_r22_with_carriers_a_battleship_holds_no_aircraft_and_a_carrier_two():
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
