import pytest

from tests.civ2002.rules.movement.mover import ARMY, GALLEY, PLANE, moving, spaces
from tests.civ2002.table import Table


def test_a_group_steps_together_and_a_piece_can_resume():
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


def test_opponents_are_asked_clockwise_and_may_let_pieces_pass():
    t = moving((0, "gaul", "settler"), (2, "italia", ARMY), (1, "italia", ARMY), players=3)
    t.play(0, "select 1", "go italia")
    t.play(1, "decline")
    t.play(2, "decline")
    t.play(0, "select 1", "go balkans")
    assert spaces(t) == ["balkans"]


@pytest.mark.parametrize("kind", ["settler", PLANE, None])
def test_settlers_lone_aircraft_and_empty_settlements_cannot_intercept(kind):
    t = moving((0, "gaul", ARMY), *([(1, "italia", kind)] if kind else []))
    t.settle(1, "italia")
    t.play(0, "select 1", "go italia")
    assert t.question(0) == "moving"


def test_fleets_intercept_at_sea_and_landing_counts_as_entering():
    t = moving(
        (0, "baltic-sea", GALLEY), (0, "baltic-sea", ARMY, 1), (1, "north-sea", GALLEY),
        (1, "gaul", ARMY),
    )  # fmt: skip
    t.play(0, "select 1")
    assert t.question(1) == "intercepting"
    t.play(1, "decline")
    t.play(0, "select 2", "go gaul")
    assert t.question(1) == "intercepting"


def test_leaving_provokes_nothing():
    t = moving((0, "gaul", ARMY), (1, "gaul", ARMY))
    t.play(0, "select 1", "go italia")
    assert t.question(0) == "moving"


def test_an_interception_pins_everything_there_and_must_be_fought():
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


def test_cargo_is_pinned_with_its_fleet():
    t = moving((0, "baltic-sea", GALLEY), (0, "baltic-sea", ARMY, 1), (1, "north-sea", GALLEY))
    t.play(0, "select 1")
    t.play(1, "accept")
    assert t.refusal(0, "select 2") == "pinned"
