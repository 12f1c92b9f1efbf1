import pytest

from civcore import Pack
from civcore.testing.civ2010 import Table
from tests.fame_and_fortune.tables import covers


def research_agriculture(t):
    t.set(0, trade=6)
    t.start("research")
    t.play(0, "research agriculture")


def grown(t, square="f3"):
    research_agriculture(t)
    t.play(0, f"grow {square}")


@covers("metropolis:metropolis", "tech:agriculture")
def test_a_metropolis_has_two_centres_and_ten_outskirts(t):
    grown(t)
    (city,) = [city for city in t.state.cities if city.seat == 0]
    assert (city.number, city.kind, city.centres) == (0, "metropolis", ("g3", "f3"))
    assert len(t.rules.grid.outskirts(city.centres)) == 10
    assert t.query.city_yield(0, 0).culture.total == 2


def test_a_metropolis_defends_at_14_or_18_with_its_walls(table):
    bare, walled = table(), table()
    walled.build("building:city-walls", "g3")
    for t, bonus in ((bare, 14), (walled, 18)):
        grown(t)
        assert t.query.combat_bonus(0, 0).total == bonus


def test_taking_either_centre_is_a_military_victory(t):
    grown(t)
    t.forces(0)
    t.forces(1, "aircraft-7", "aircraft-7", "aircraft-6")
    t.figures(1, armies=["e3"])
    t.at("movement", 1)
    t.march(1, "e3", "f3")
    t.play(1, "play-unit aircraft-7", "play-unit aircraft-7")
    assert (t.game.result.reason, t.game.result.winners) == ("military", (1,))


def test_a_capital_grows_where_it_may_and_replaces_a_harbor(t):
    t.build("building:harbor", "g2")
    t.figures(1, armies=["g4"])
    research_agriculture(t)
    assert t.menu(0) == ["grow g2", "grow f3"]
    assert t.refusal(0, "grow h3") == "expansion-unrevealed"
    assert t.refusal(0, "grow g4") == "expansion-occupied"
    assert t.refusal(0, "grow f2") == "not-beside-capital"
    t.play(0, "grow g2")
    assert t.pieces() == {}


def test_a_great_person_built_over_goes_to_the_reserve_with_its_card(t):
    t.person("hannibal", square="f3")
    grown(t)
    assert (t[0].reserve, len(t[0].face_down)) == (("general",), 1)


def test_friendly_figures_step_aside(t):
    t.figures(0, armies=["f3"])
    grown(t)
    assert t.refusal(0, "pick-square g3") == "city-centre"
    t.play(0, "pick-square e3")
    assert t.squares() == ["e3"]


def test_a_metropolis_on_water_is_a_bridge(t):
    t.figures(0, armies=["f2"])
    assert "h2" not in t.query.reach(0, "f2", 1)
    grown(t, "g2")
    assert t.query.reach(0, "f2", 1)["h2"] == ("g2", "h2")


def test_outskirts_take_in_no_unexplored_square(table):
    t = table(explored=False)
    research_agriculture(t)
    assert t.refusal(0, "grow g4") == "expansion-unrevealed"


def test_outskirts_overlap_no_other_city(t):
    t.city(1, "g6")
    research_agriculture(t)
    assert t.refusal(0, "grow g4") == "expansion-overlaps"


def test_a_city_is_three_squares_from_either_centre(t):
    assert "d3" in t.query.city_sites(0)
    grown(t)
    assert "d3" not in t.query.city_sites(0)
    assert "c3" in t.query.city_sites(0)


@pytest.mark.parametrize("marker", ["hut:iron", "village:iron"])
def test_outskirts_take_in_no_hut_or_village(t, marker):
    t.marker("e4", marker)
    research_agriculture(t)
    assert t.refusal(0, "grow f3") == "expansion-by-marker"


def test_outskirts_take_in_no_relic(t):
    t.relic("atlantis", "g5")
    research_agriculture(t)
    assert t.refusal(0, "grow g4") == "expansion-by-marker"


def test_a_capital_that_could_not_grow_must_in_the_first_start_of_turn_that_it_can(t):
    t.figures(1, armies=["g2", "f3", "g4"])
    research_agriculture(t)
    t.pass_until(0, "start-of-turn")
    assert t.refusal(0, "done") is None
    t.figures(1, armies=["g2", "f3"])
    assert t.refusal(0, "done") == "must-grow"
    t.play(0, "grow g4", "done")
    assert t.state.cities[0].centres == ("g3", "g4")


def test_no_growth_without_agriculture(t):
    assert t.refusal(0, "grow f3") == "cannot-grow"


def test_a_pack_cannot_found_a_second_capital():
    ability = (
        '{ type = "ability", timing = "city-management", do = [{ type = "found-metropolis" }] }'
    )
    pack = Pack("mine", f'game = "civ2010"\ntech = [{{ id = "pottery", effects = [{ability}] }}]')
    t = Table("china", "rome", expansions=["fame-and-fortune"], packs=[pack])
    t.learn(0, "pottery")
    t.start("city-management")
    assert t.refusal(0, "use tech:pottery") == "no-effect"


@pytest.mark.parametrize(("army", "refusal"), [("g8", None), ("g9", "no-effect")])
def test_range_to_the_walls_is_counted_to_the_nearer_square(t, army, refusal):
    t.learn(0, "agriculture")
    t.build("building:city-walls", "g3")
    t.at("start-of-turn")
    t.play(0, "grow g4")
    t.figures(1, armies=[army])
    t.give(1, "culture-event:sabotage")
    t.at("start-of-turn", 1)
    assert t.refusal(1, "use culture-event:sabotage") == refusal


def test_a_square_that_a_scout_sent_is_no_longer_gathered_once_the_capital_grows_over_it(t):
    t.city(0, "c7")
    t.learn(0, "agriculture", "navigation", "sailing")
    t.figures(0, scouts=["g2"])
    t.at("start-of-turn")
    t.play(0, "send-square g2 1")
    assert [sent.square for sent in t.state.gathered] == ["g2"]
    t.play(0, "grow g2")
    assert t.state.gathered == ()
