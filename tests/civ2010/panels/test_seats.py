"""The panel of each seat, and its cities."""

import pytest

import civcore
from civcore.civ2010 import InPlay, Marker, PlacedMarker, toolkit
from civcore.testing.civ2010 import Table
from tests.civ2010.panels.reading import about, panel
from tests.civ2010.rules.world import attack, world


def test_the_panels_come_in_order_and_a_spectator_has_no_cities():
    t = world()
    seats = ["seat:0", "seat:1"]
    assert [p.id for p in t.game.panels(0)] == ["standings", *seats, "market", "cities", "techs"]
    assert [p.id for p in t.game.panels(None)] == ["standings", *seats, "market", "techs"]
    attack(t, ["infantry-1"] * 2, ["infantry-2", "infantry-3"])
    assert t.game.panels(0)[0].id == "battle"


def test_the_limits_start_as_the_rulebook_has_them():
    sheet = panel(world(), "seat:0")
    assert [sheet.value("Travel speed"), sheet.value("Stacking limit")] == [2, 2]
    assert sheet.terms("Travel speed") == {}
    assert sheet.out_of("Cities") == (1, 2)
    assert sheet.out_of("Culture events") == (0, 2)
    assert [sheet.out_of("Armies"), sheet.out_of("Scouts")] == [(0, 6), (0, 2)]
    assert sheet.out_of("Trade") == (0, 27)


def test_techs_raise_the_limits_and_are_named_as_sources():
    t = world()
    t.learn(0, "horseback-riding", "masonry", "pottery", "irrigation")
    sheet = about(t, "seat:0", seat=1)
    assert sheet.terms("Travel speed") == {"Base": 2, "Horseback Riding": 1}
    assert sheet.terms("Stacking limit") == {"Base": 2, "Masonry": 1}
    assert sheet.terms("Culture hand size") == {"Base": 2, "Pottery": 1}
    assert sheet.terms("City limit") == {"Base": 2, "Irrigation": 1}
    assert [sheet.out_of("Cities"), sheet.out_of("Culture events")] == [(1, 3), (0, 3)]
    assert sheet.items("Pyramid, row 2") == ["Irrigation"]


def test_a_plugins_wrap_of_a_rule_shows():
    class Swift:
        @civcore.hookimpl
        def civcore_rules(self):
            yield toolkit.group_speed.wrap(
                lambda inner, g, seat, armies, scouts: (
                    inner(g, seat, armies, scouts) + 1 + (not armies)
                )
            )

    sheet = panel(Table("rome", "china", expansions=[Swift]), "seat:0")
    assert [sheet.value("Travel speed"), sheet.value("Speed of a lone scout")] == [3, 4]
    assert "Speed of a lone army" not in sheet


def test_the_rulebooks_example_city_is_itemised():
    t = world()
    for sheet in (panel(t, "cities"), about(t, "square:f2", seat=1), about(t, "city:0")):
        assert sheet.terms("Production on f2") == {"Forest": 4, "Mountain": 1}
        assert sheet.terms("Trade on f2") == {"Desert": 2, "Water": 1}
        assert sheet.terms("Culture on f2") == {"Capital": 1}
        assert sheet.items("Resources on f2") == ["Incense", "Silk"]
    assert panel(t, "seat:0").value("Trade each turn") == 3


def test_coins_are_itemised_and_tokens_placed():
    t = world()
    t.learn(0, "pottery")
    t.set(0, coin_tokens=("tech:pottery",) * 2)
    t.build("building:bank", "g2")
    sheet = panel(t, "seat:0", seat=None)
    assert sheet.out_of("Coins") == (3, 15)
    assert sheet.terms("Coins") == {"Bank": 1, "Coin tokens": 2}
    assert sheet.items("Coin tokens on") == ["Pottery x2"]
    assert about(t, "tech:pottery").value("Coin tokens of Red") == 2


def test_what_is_face_down_shows_its_face_to_its_holder_alone():
    t = world()
    t.give(0, "hut:iron", "resource:iron", "culture-event:drought")
    t.forces(0, "infantry-3")
    own, other = panel(t, "seat:0"), panel(t, "seat:0", seat=1)
    assert own.items("Resources") == ["Iron", "Iron (hut)"]
    assert own.items("Culture events") == ["Drought"]
    assert other.items("Resources") == ["Iron", "Face-down hut"]
    assert other.refs("Culture events") == ["deck:ancient-event"]
    assert ("Standing forces" in own, "Standing forces" in other) == (True, False)
    assert "Infantry x1, rank 1" in other.items("Units")
    assert about(t, "hut:iron").items("Held by") == ["Red"]
    assert "Held by" not in about(t, "hut:iron", seat=1)


def test_an_upgraded_unit_has_its_present_strength():
    t = world()
    t.forces(0, "mounted-2", "mounted-2", "infantry-2")
    t.learn(0, "chivalry")
    assert panel(t, "seat:0").items("Standing forces") == [
        "Infantry (strength 2)",
        "Mounted (strength 3) x2",
    ]
    unit = about(t, "unit:mounted-2")
    assert [unit.value("Strength for Red"), unit.value("Strength for Blue")] == [3, 2]


@pytest.mark.parametrize(
    ("obsolete", "besiegers", "shown"),
    [(False, [], "Stonehenge"), (True, [], "(obsolete)"), (False, ["g2"], "(blockaded)")],
)
def test_a_wonder_that_does_nothing_says_why(obsolete, besiegers, shown):
    t = world()
    t.build("wonder:stonehenge", "g2")
    t.set(0, tableau=(InPlay(ref="wonder:stonehenge", obsolete=obsolete),))
    t.figures(1, armies=besiegers)
    [wonder] = panel(t, "seat:0").items("Wonders")
    assert wonder.endswith(shown)


def test_great_people_are_listed_on_the_map_and_in_reserve():
    t = world()
    t.build("great-person:artist", "g2")
    t.build("great-person:general", "g2")
    assert panel(t, "seat:0").items("Great people") == ["General on g2", "Artist (in reserve)"]


def test_what_a_plugin_without_panels_brings_still_shows():
    class Shrines:
        @civcore.hookimpl
        def civcore_markers(self):
            return [Marker(id="shrine", stays=True)]

    t = Table("rome", "china", expansions=[Shrines])
    t.set(
        0,
        tableau=(InPlay(ref="tech:flight", counters=2), InPlay(ref="tech:biology", obsolete=True)),
    )
    with t.game.edit() as state:
        state.markers += (PlacedMarker(square="e1", marker="shrine"),)
    t.figures(0, armies=["e1"])
    sheet = panel(t, "seat:0")
    assert sheet.items("In play") == ["Flight (counters: 2)", "Biology (suspended)"]
    assert sheet.items("Markers") == ["Shrine on e1"]
    assert about(t, "square:e1").items("Held by") == ["Rome"]
