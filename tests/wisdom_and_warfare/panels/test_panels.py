"""What the expansion adds to the panels."""

from tests.civ2010.panels.reading import about, panel


def test_a_seat_has_a_policy_for_each_city(t):
    sheet = panel(t, "seat:0", seat=None)
    assert (sheet.out_of("Social policies"), "In play" in sheet) == ((1, 1), False)
    t.city(0, "c7")
    sheet = panel(t, "seat:0", seat=None)
    assert sheet.out_of("Social policies") == (2, 2)
    assert sheet.items("Social policies") == ["Expansionism", "Rationalism"]
    assert len(panel(t, "market").items("Policy cards")) == 8


def test_a_policy_says_whether_it_is_in_force_or_could_be(t):
    t.adopt("pacifism")
    assert "You have adopted it." in about(t, "social-policy:pacifism")
    assert "You have adopted a face of that card already." in about(
        t, "social-policy:military-tradition"
    )
    assert "It is open to you when you next adopt a policy." in about(t, "social-policy:patronage")
    t.set(0, government="anarchy")
    assert "You have adopted it, but it is suspended." in about(t, "social-policy:pacifism")


def test_a_city_state_serves_its_controllers_capital(t):
    t.city_state("coin", "d8")
    assert "Controlled by" not in about(t, "square:d8")
    t.figures(0, scouts=["d8"])
    square = about(t, "square:d8", seat=1)
    assert (square.title, square.items("Controlled by")) == ("Square d8", ["Red"])
    assert square.items("Its icons go to") == ["Capital on g3", "Red"]
    assert [square.value("Production"), square.value("Coins")] == [1, 1]
    sheet = panel(t, "seat:0")
    assert (sheet.items("City-states"), "Markers" in sheet) == (["Wealthy City-State on d8"], False)
    assert sheet.terms("Coins") == {"Wealthy City-State": 1}


def test_a_building_program_is_a_source_of_production(t):
    t.program()
    assert panel(t, "cities").terms("Production on g3") == {
        "Forest": 2,
        "Mountain": 1,
        "Building Program": 3,
        "Despotism": 1,
    }


def test_a_unit_has_its_present_health_outside_a_battle(t):
    t.forces(0, "infantry-1")
    assert panel(t, "seat:0").items("Standing forces") == ["Infantry (strength 1, health 3)"]
    t.learn(0, "democracy")
    assert panel(t, "seat:0").items("Standing forces") == ["Infantry (strength 2, health 4)"]


def test_a_total_counts_health_less_wounds(t):
    t.clash(["infantry-1", "mounted-2"], ["infantry-2", "mounted-1", "mounted-3"])
    t.play(1, "play-unit infantry-2")
    t.play(0, "play-unit infantry-1 0")
    battle = panel(t, "battle")
    assert [battle.value("Red: total"), battle.value("Blue: total")] == [3 - 2, 2 - 1]
