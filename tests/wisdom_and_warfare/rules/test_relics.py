import pytest

from tests.wisdom_and_warfare.tables import Plains, covers


@pytest.mark.parametrize(
    ("tile", "relic", "terrain"),
    [
        ("neutral-22", "attilas-village", "grassland"),
        ("neutral-23", "ark-of-the-covenant", "desert"),
    ],
)
def test_a_relic_is_laid_when_its_tile_is_revealed(table, tile, relic, terrain):
    t = table(explored=False)
    t.figures(0, armies=["e4"])
    t.at("movement")
    t.fix("tile", tile)
    t.play(0, "move e4 1", "discover e5")
    assert (t.markers(), t.game.view(0).squares["f7"].terrain) == ({"f7": relic}, terrain)


@covers("relic:ark-of-the-covenant")
def test_the_ark_gives_two_free_steps_each_with_its_reward(t):
    t.set(0, culture_space=1)
    t.relic("ark-of-the-covenant", "d8")
    t.enter()
    t.play(0, "done")
    assert (t[0].culture_space, len(t[0].hand), len(t[0].reserve)) == (3, 1, 1)
    assert (t.markers(), t[0].culture) == ({}, 0)


@covers("relic:attilas-village")
def test_attilas_village_gives_two_free_units_of_unlocked_types(t):
    t.relic("attilas-village", "d8")
    t.enter()
    assert t.picks() == {"unit-type:infantry", "unit-type:mounted", "unit-type:artillery"}
    t.play(0, "pick-item unit-type:mounted", "pick-item unit-type:artillery")
    assert (t.markers(), t[0].units) == ({}, {"artillery": 2, "infantry": 1, "mounted": 2})


def test_an_army_may_pass_through_and_claims_nothing(t):
    t.relic("ark-of-the-covenant", "d8")
    t.figures(0, armies=["d7"])
    t.at("movement")
    t.march(0, "d7", "d8", "d9")
    assert (t.squares(), [*t.markers()], t[0].culture_space) == (["d9"], ["d8"], 0)


@pytest.mark.parametrize("rulings", ["rulebook", "faq"])
def test_a_scout_enters_only_with_an_army_even_under_pacifism(rulings):
    t = Plains(rulings=rulings)
    t.adopt("pacifism")
    t.relic("ark-of-the-covenant", "d8")
    assert "d8" not in t.query.reach(0, "d7", armies=0, scouts=1)
    assert "d8" in t.query.reach(0, "d7", armies=1, scouts=1)


def test_no_city_is_founded_beside_a_relic_and_no_card_alters_its_square(t):
    t.relic("attilas-village", "d8")
    t.figures(0, scouts=["c7"])
    t.give(0, "culture-event:drought")
    assert t.refusal(0, "found-city c7") == "site-by-marker"
    t.play(0, "use culture-event:drought")
    assert t.picks() & {"d8", "d9"} == {"d9"}


def test_nothing_is_built_on_a_relic(t):
    t.relic("attilas-village", "h4")
    t.learn(0, "pottery")
    t.set(0, trade=3)
    t.at("city-management")
    t.play(0, "produce 0 building:granary yes")
    assert t.picks() == {"f3", "g4"}
