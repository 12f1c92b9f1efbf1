import pytest

from tests.fame_and_fortune.tables import PLAIN, covers


def with_rich_opponents(table, event):
    t = table(*PLAIN, "germany")
    for seat in (1, 2, 3):
        t.coins(seat, 2)
    t.give(0, f"culture-event:{event}")
    t.play(0, f"use culture-event:{event}")
    return t


def tokens(t):
    return [len(t[seat].coin_tokens) for seat in (1, 2, 3)]


@covers("culture-event:counterfeiters")
def test_counterfeiters_hit_one_opponent(table):
    t = with_rich_opponents(table, "counterfeiters")
    t.play(0, "pick-seat 2")
    assert tokens(t) == [2, 1, 2]


@covers("culture-event:depression")
@pytest.mark.parametrize(("second", "left"), [("done", [2, 1, 2]), ("pick-seat 3", [2, 1, 1])])
def test_depression_hits_one_or_two(table, second, left):
    t = with_rich_opponents(table, "depression")
    t.play(0, "pick-seat 2")
    assert t.menu(0) == ["done", "pick-seat 1", "pick-seat 3"]
    t.play(0, second)
    assert tokens(t) == left


@covers("culture-event:bank-scandal")
def test_a_bank_scandal_hits_every_opponent(table):
    t = with_rich_opponents(table, "bank-scandal")
    t.play(0, "pick-seat 1")
    assert "done" not in t.menu(0)
    t.play(0, "pick-seat 2")
    assert tokens(t) == [1, 1, 1]


@covers("culture-event:duty-and-honor", "culture-event:nationalism", "culture-event:patriotism")
@pytest.mark.parametrize(
    ("event", "units"), [("duty-and-honor", 1), ("nationalism", 2), ("patriotism", 3)]
)
def test_free_units_join_before_the_hand_is_drawn(t, event, units):
    t.give(0, f"culture-event:{event}")
    t.clash([], ["infantry-1", "infantry-2"])
    t.play(0, f"use culture-event:{event}")
    assert "pick-item unit-type:aircraft" not in t.menu(0)
    t.play(0, *["pick-item unit-type:mounted"] * units)
    assert len(t.state.battle.sides[0].hand) == units


@covers("culture-event:flooding")
def test_a_flood_passes_under_markers_only_by_the_faq(t):
    t.give(0, "culture-event:flooding")
    t.figures(1, armies=["a1"])
    t.marker("a2", "hut:iron")
    t.build("great-person:general", "h4")
    t.build("building:granary", "g4")
    t.play(0, "use culture-event:flooding")
    offered = {s for s in ("a1", "a2", "h4", "g4", "g3", "h2") if f"pick-square {s}" in t.menu(0)}
    assert offered == ({"a2", "h4"} if t.faq else set())
    t.play(0, "pick-square f2")
    assert (t.game.view(0).squares["f2"].terrain, t.production()) == (
        "water",
        1 + 1,
    )  # and the granary
