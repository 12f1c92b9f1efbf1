import pytest

from civcore import SetupError, new_game
from civcore.plugins import ruleset
from tests.fame_and_fortune.tables import EXPANSION, covers


def claim(t, relic):
    t.relic(relic, "d8")
    t.figures(0, armies=["d7"])
    t.at("movement")
    t.march(0, "d7", "d8")


@pytest.mark.parametrize(
    ("tile", "square", "relic", "terrain"),
    [
        ("neutral-15", "g6", "atlantis", "water"),
        ("neutral-16", "f6", "school-of-confucius", "mountain"),
        ("neutral-17", "g7", "seven-cities-of-gold", "forest"),
    ],
)
def test_a_relic_comes_with_its_tile(table, tile, square, relic, terrain):
    t = table(explored=False)
    t.reveal("e5", tile, markers=True)
    view = t.game.view(None)
    assert [(each.square, each.marker) for each in view.markers] == [(square, relic)]
    assert view.squares[square].terrain == terrain


@covers("relic:atlantis")
def test_atlantis_gives_a_tech_at_the_start_of_the_next_turn_only(t):
    claim(t, "atlantis")
    assert (t.state.markers, t[0].techs) == ((), ("fire",))
    t.pass_until(0, "choose")
    assert (t.state.round, t.state.phase) == (2, "start-of-turn")
    assert "pick-tech sailing" not in t.menu(0)  # no slot
    t.play(0, "pick-tech writing")
    assert (t[0].techs, t[0].tableau) == (("fire", "writing"), ())


@covers("relic:school-of-confucius")
def test_the_school_gives_two_great_people_or_by_the_faq_one(t):
    claim(t, "school-of-confucius")
    while t.question(0) == "settle-great-person":
        t.play(0, "done")
    assert len(t[0].reserve) == len(t[0].face_down) == (1 if t.faq else 2)


def test_greece_keeps_one_of_two_for_each_great_person_of_the_school(table):
    t = table("greece", "blue")
    t.fix("great-person-card", "valmiki", "hannibal", "leonidas", "adam-smith")
    claim(t, "school-of-confucius")
    assert t.menu(0) == ["keep-card hannibal", "keep-card valmiki"]
    t.play(0, "keep-card valmiki", "done")
    if not t.faq:
        assert t.menu(0) == ["keep-card adam-smith", "keep-card leonidas"]
        t.play(0, "keep-card leonidas", "done")
    assert t[0].reserve == (("artist",) if t.faq else ("artist", "general"))
    assert t.discards() == (("hannibal",) if t.faq else ("hannibal", "adam-smith"))


@covers("relic:seven-cities-of-gold")
def test_the_seven_cities_invest_twice_on_top_of_the_coin_of_the_turn(t):
    t.coins(0, 1)
    claim(t, "seven-cities-of-gold")
    t.pass_until(0, "choose")
    t.play(0, "pick-investment infrastructure", "pick-investment public-education")
    assert t[0].coins == 1
    t.play(0, "invest infrastructure civilization:red")
    assert {card.ref: card.counters for card in t[0].tableau} == {
        "investment:infrastructure": 2,
        "investment:public-education": 1,
    }


def test_each_of_the_seven_cities_investments_advances_arabia(table):
    t = table("arabia", "blue")
    claim(t, "seven-cities-of-gold")
    t.pass_until(0, "choose")
    t.play(0, "pick-investment infrastructure", "pick-investment infrastructure")
    assert t[0].culture_space == 2


def test_the_seven_cities_square_has_two_production_and_a_coin(table):
    t = table(explored=False)
    t.reveal("e5", "neutral-17")
    icons = t.game.view(None).squares["g7"].icons
    assert (icons.production, icons.coins) == (2, 1)


def test_an_army_that_passes_through_claims_nothing(t):
    t.relic("atlantis", "d8")
    t.figures(0, armies=["d7"])
    t.at("movement")
    t.march(0, "d7", "d8", "d9")
    assert (t.squares(), len(t.state.markers)) == (["d9"], 1)


def test_a_lone_scout_enters_only_by_the_faq_and_claims_nothing(t):
    t.set(0, government="republic")
    t.relic("atlantis", "d8")
    t.figures(0, scouts=["d7"])
    t.at("movement")
    t.play(0, "move d7 0 1")
    assert t.refusal(0, "go d8") == (None if t.faq else "scouts-barred")
    if t.faq:
        t.play(0, "go d8", "done")
        assert (t.squares(), len(t.state.markers)) == (["d8"], 1)


def test_a_scout_enters_with_an_army(t):
    t.relic("atlantis", "d8")
    t.figures(0, armies=["d7"], scouts=["d7"])
    t.at("movement")
    t.march(0, "d7", "d8", scouts=1)
    assert (t.squares(), t.state.markers) == (["d8", "d8"], ())


def test_no_city_is_founded_beside_a_relic_and_no_card_touches_it(t):
    t.relic("atlantis", "d8")
    t.figures(0, scouts=["c7"])
    t.give(0, "culture-event:drought")
    assert t.refusal(0, "found-city c7") == "site-by-marker"
    t.play(0, "use culture-event:drought")
    assert "pick-square d8" not in t.menu(0)
    assert "pick-square d9" in t.menu(0)


def test_relics_by_name_need_the_investments():
    options = {EXPANSION: {"investments": False, "relics": True}}
    with pytest.raises(SetupError, match="the relics need the investments"):
        new_game("civ2010", expansions=[EXPANSION], options=options)


@pytest.mark.parametrize("options", [{"investments": False}, {"relics": False}])
def test_a_random_set_up_avoids_what_is_left_out(options):
    rules = ruleset("civ2010", players=5, expansions=[EXPANSION], options={EXPANSION: options})
    assert not {"neutral-15", "neutral-16", "neutral-17"} & {*rules.decks["tile"].pool}
    assert ("arabia" in rules.civilizations) == ("investments" not in options)
