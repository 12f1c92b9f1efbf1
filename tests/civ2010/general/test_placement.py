"""Where figures, buildings and wonders may be put."""

import pytest

from tests.civ2010.rules.world import managing, new_turn, offered, pieces, player, production


def test_a_figure_goes_on_dry_outskirts_within_the_stacking_limit():
    t = managing(trade=9)
    t.figures(0, armies=["g2", "g2", "g3"])
    t.figures(1, armies=["e1"])
    t.play(0, "produce 0 figure:scout yes")
    codes = {s: t.refusal(0, f"pick-square {s}") for s in ("f3", "g2", "e1", "f2", "h2", "g3")}
    assert codes == {
        "f3": "water",
        "g2": "stacking-limit",
        "e1": "blockaded",
        "f2": "not-outskirts",
        "h2": "not-outskirts",
        "g3": None,
    }


@pytest.mark.parametrize(("tech", "code"), [("navigation", "water"), ("sailing", None)])
def test_a_figure_goes_on_water_only_if_it_could_stop_there(tech, code):
    t = managing(tech)
    t.play(0, "produce 0 figure:army")
    assert t.refusal(0, "pick-square f3") == code


@pytest.mark.parametrize(
    ("tech", "building", "squares"),
    [
        ("navigation", "harbor", "f3"),
        ("code-of-laws", "trading-post", "e2 e3"),
        ("construction", "workshop", "g1"),
        ("writing", "library", "g2 g3"),
        ("pottery", "granary", "g2 g3"),
        ("currency", "market", "e1 f1 g1 e2 g2 e3 g3"),
        ("philosophy", "temple", "e1 f1 g1 e2 g2 e3 g3"),
        ("metalworking", "barracks", "e1 f1 g1 e2 g2 e3 g3"),
    ],
)
def test_each_building_stands_on_its_terrain(tech, building, squares):
    t = managing(tech, trade=6)
    rush = t.query.price(0, f"building:{building}").total > 5
    t.play(0, f"produce 0 building:{building}" + " yes" * rush)
    assert (offered(t, 0, "pick-square") or set(pieces(t))) == set(squares.split())


def test_a_temple_replaces_the_forests_icons():
    t = managing("philosophy", trade=6)
    t.play(0, "produce 0 building:temple yes", "pick-square e1")
    assert (production(t), t.query.city_yield(0, 0).culture.total) == (5 - 2, 1 + 2)


def test_a_second_limited_building_can_only_replace_the_first():
    t = managing("philosophy", trade=6)
    t.build("building:market", "g2")
    t.figures(1, armies=["g2"])
    assert t.refusal(0, "produce 0 building:temple yes") == "one-limited-building"
    t.figures(1)
    t.play(0, "produce 0 building:temple yes")
    assert pieces(t) == {"g2": "building:temple"}


def test_walls_take_no_square_and_are_not_the_limited_building():
    t = managing("masonry", trade=27)
    t.build("building:barracks", "g2")
    t.play(0, "produce 0 building:city-walls yes")
    assert pieces(t) == {"g2": "building:barracks", "f2": "building:city-walls"}
    t.pass_until(0, "start-of-turn")
    t.pass_until(0, "city-management")
    assert t.refusal(0, "produce 0 building:city-walls yes") == "already-walled"


def test_an_obsolete_wonder_keeps_its_culture_and_its_slot_until_replaced():
    t = managing("monarchy", trade=15)
    t.build("wonder:colossus", "g2")
    t.give(0, "resource:silk")
    t.play(0, "use tech:monarchy", "pick-option 0", "pick-item wonder:colossus")
    new_turn(t)
    assert (player(t).trade, t.query.city_yield(0, 0).culture.total) == (15, 2)
    t.start("city-management")
    t.figures(1, armies=["g2"])
    assert t.refusal(0, "produce 0 wonder:stonehenge yes") == "one-wonder"
    t.figures(1)
    t.play(0, "produce 0 wonder:stonehenge yes")
    assert pieces(t) == {"g2": "wonder:stonehenge"}
    assert [card.ref for card in player(t).tableau] == ["wonder:stonehenge"]
    assert "colossus" not in t.state.wonder_market


def test_a_figure_is_not_produced_with_no_square_for_it():
    t = managing(trade=27)
    t.figures(1, armies=["e1", "f1", "g1", "e2", "g2", "e3"], scouts=["g3"])
    assert t.refusal(0, "produce 0 figure:scout yes") == "no-square"
    assert t.refusal(0, "produce 0 figure:army yes") is None
