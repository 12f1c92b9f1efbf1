"""Which figures, units and buildings can be had, and what happens as they arrive."""

import pytest
from msgspec.structs import replace

from tests.civ2010.rules.world import figures, forces, managing, offered, pieces, player, world


@pytest.mark.parametrize(("civilization", "armies"), [("red", 6), ("russia", 7)])
def test_figures_are_limited_and_rebuilt_from_the_supply(civilization, armies):
    t = managing(trade=27, civilization=civilization)
    squares = [f"a{row}" for row in range(1, armies + 1)]
    t.figures(0, armies=squares, scouts=["b1", "b2"])
    assert not {item for item in offered(t, 0, "produce") if "figure" in item}
    assert t.refusal(0, "produce 0 figure:army") == "none-left"
    t.figures(0, armies=squares[1:])
    assert t.refusal(0, "produce 0 figure:army") is None


def test_a_new_figure_moves_in_the_same_turn():
    t = managing()
    t.play(0, "produce 0 figure:army", "pick-square g2")
    t.pass_until(0, "movement")
    assert (t.state.round, offered(t, 0, "move")) == (1, {"g2 1"})


def test_an_army_produced_onto_a_blockade_attacks_at_once():
    t = managing()
    t.figures(1, armies=["g2"])
    t.play(0, "produce 0 figure:army", "pick-square g2")
    assert [side.seat for side in t.state.battle.sides] == [0, 1]
    assert (t.state.phase, t.question(1)) == ("city-management", "battle-turn")


def test_an_empty_unit_deck_stops_production_until_the_dead_come_back():
    t = managing()
    t.forces(0)
    with t.game.edit() as state:
        state.decks["mounted"] = replace(state.decks["mounted"], pool=())
    assert t.refusal(0, "produce 0 unit-type:mounted") == "none-left"
    with t.arrange() as g:
        g.discard("mounted", "mounted-3")
    t.play(0, "produce 0 unit-type:mounted")
    assert forces(t) == ["mounted-3"]


def test_buildings_run_out_both_faces_together_until_one_is_replaced():
    t = managing("pottery", "writing")
    t.city(1, "b10")
    for square in ("a9", "b9", "c9", "a10", "c10"):
        t.build("building:aqueduct", square)
    t.city(0, "b2")
    t.build("building:granary", "a1")
    t.set(0, trade=12)
    assert t.refusal(0, "produce 0 building:granary") == "none-left"
    assert t.game.view(None).building_supply["granary"] == 0
    t.play(0, "produce 1 building:library yes", "pick-square a1")
    assert t.refusal(0, "produce 0 building:granary") is None


def test_egypts_free_building_can_be_walls_and_is_never_split():
    t = managing("masonry", "engineering", trade=27, civilization="egypt")
    t.play(0, "use civilization:egypt", "pick-item building:city-walls")
    assert "building:city-walls" in pieces(t).values()
    assert (player(t).trade, t.game.to_act) == (27, (1,))


def test_a_free_figure_needs_the_supply_and_takes_no_city_action():
    t = world()
    t.build("wonder:hanging-gardens", "g2")
    t.figures(0, scouts=["a1", "a2"])
    t.play(0, "use wonder:hanging-gardens")
    assert figures(t) == ["army g2", "scout a1", "scout a2"]
    t.pass_until(0, "city-management")
    assert t.refusal(0, "devote-to-arts 0") is None


@pytest.mark.parametrize("techs", [("pottery", "engineering"), ("engineering", "pottery")])
def test_only_the_upgrade_is_built_whichever_tech_lies_first_in_the_pyramid(techs):
    t = world()  # A starting tech lies in the bottom row, whatever its level.
    t.set(0, pyramid=(tuple(f"tech:{tech}" for tech in techs), (), (), (), ()), trade=27)
    t.start("city-management")
    items = {action.split()[1] for action in offered(t, 0, "produce")}
    assert {item for item in items if item.startswith("building:")} == {"building:aqueduct"}
