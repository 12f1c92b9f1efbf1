import pytest

from civcore import SetupError, new_game
from tests.fame_and_fortune.tables import EXPANSION, covers


@covers("civilization:arabia")
def test_arabia_starts_with_each_resource_and_gains_culture_by_spending_them(table):
    t = table("arabia", "blue")
    assert t[0].resources == ("incense", "iron", "silk", "wheat")
    assert (t[0].ranks["artillery"], t[0].government) == (2, "despotism")
    t.learn(0, "pottery")
    t.at("city-management")
    t.play(0, "use tech:pottery", "pick-token resource:iron", "pick-token resource:silk")
    assert t[0].culture == 4


def test_arabia_advances_for_free_when_it_invests(table):
    t = table("arabia", "blue")
    t.coins(0, 1)
    t.play(0, "invest infrastructure civilization:arabia")
    assert (t[0].culture_space, t[0].culture, len(t[0].hand)) == (1, 0, 1)


def test_a_gift_counts_as_a_resource_spent_by_arabia(table):
    t = table("arabia", "blue")
    t.learn(0, "animal-husbandry")
    t.give(0, "culture-event:a-generous-gift")
    t.at("city-management")
    t.play(0, "use tech:animal-husbandry 1", "pick-token culture-event:a-generous-gift")
    assert (t[0].culture, len(t[0].resources)) == (2, 4)


@covers("civilization:greece")
@pytest.mark.parametrize(
    ("known", "chosen", "left"), [((), "done", 8), (("pottery",), "done", 0), ((), "same", 0)]
)
def test_greece_keeps_its_trade_if_alone_in_a_tech(table, known, chosen, left):
    t = table("greece", "blue")
    assert (t[0].government, t[0].ranks["infantry"]) == ("democracy", 2)
    t.learn(1, *known)
    t.set(0, trade=8)
    t.set(1, trade=8)
    t.start("research")
    t.play(0, "research pottery")
    t.play(1, "research pottery" if chosen == "same" else chosen)
    assert t[0].trade == left


def test_greece_still_needs_the_trade_to_research(table):
    t = table("greece", "blue")
    t.set(0, trade=5)
    assert t.query.researchable(0) == ()


def test_greece_chooses_between_two_markers_without_the_deck(table):
    t = table("greece", "blue", great_person_deck=False)
    t.set(0, culture=3, culture_space=2)
    t.at("city-management")
    t.fix("great-person", "artist", "general")
    t.play(0, "advance-culture")
    assert t.menu(0) == ["pick-item great-person:artist", "pick-item great-person:general"]
    t.play(0, "pick-item great-person:general", "done")
    assert t[0].reserve == ("general",)
    assert len(t.state.decks["great-person"].pool) == 17


@covers("civilization:india")
def test_india_places_a_metropolis_on_two_adjoining_central_squares(rulings):
    options = {"civilizations": ["india", "china"], "first_player": 0, "rulings": rulings}
    game = new_game("civ2010", players=2, seed=0, expansions=[EXPANSION], options=options)
    assert [action.square for action in game.legal_actions(0)] == ["f2", "g2", "f3", "g3"]
    game.apply(0, game.parse_action("pick-square f2"))
    assert [action.square for action in game.legal_actions(0)] == ["g2", "f3"]
    game.apply(0, game.parse_action("pick-square f3"))
    assert [(c.kind, c.centres) for c in game.state.cities] == [("metropolis", ("f2", "f3"))]


def test_india_spends_any_resource_as_a_market_one_but_never_as_a_spy(table):
    t = table("india", "blue")
    t.learn(0, "currency", "mysticism")
    t.give(0, "resource:iron")
    t.coins(1, 1)
    t.at("city-management")
    assert t.refusal(0, "use tech:mysticism") == "not-enough-resources"
    t.play(0, "use tech:currency")
    assert (t[0].culture, t[0].resources) == (3, ())


def test_india_has_culture_for_each_resource_even_one_that_a_scout_sends(table):
    t = table("india", "blue")
    assert t.query.city_yield(0, 0).culture.total == 2 + 1  # the metropolis, and incense on g2
    t.figures(0, scouts=["a15"])  # the opponent's iron
    t.play(0, "send-square a15 0")
    assert t.query.city_yield(0, 0).culture.total == 4


@covers("civilization:spain")
def test_spain_has_three_figures_which_do_not_fit_on_one_square(rulings):
    options = {"civilizations": ["spain", "china"], "first_player": 0, "rulings": rulings}
    game = new_game("civ2010", players=2, seed=0, expansions=[EXPANSION], options=options)
    for action in ("pick-square g3", "pick-square f2", "pick-square f2"):
        game.apply(0, game.parse_action(action))
    assert game.why_not(0, game.parse_action("pick-square f2")).code == "stacking-limit"
    game.apply(0, game.parse_action("pick-square f3"))
    assert [f.kind for f in game.state.players[0].figures] == ["army", "scout", "scout"]


def test_spain_is_one_faster_than_its_techs(table):
    t = table("spain", "blue")
    assert t.limit("travel-speed") == 3
    t.learn(0, "sailing")
    assert t.limit("travel-speed") == 5


def test_spain_rebuilds_its_third_scout(table):
    t = table("spain", "blue")
    t.figures(0, scouts=["a1", "a2"])
    t.set(0, trade=27)
    t.at("city-management")
    assert any(action.startswith("produce 0 figure:scout") for action in t.menu(0))


def test_spain_puts_up_a_basic_building_on_discovering_a_tile(table):
    t = table("spain", "blue", explored=False)
    t.learn(0, "engineering")
    t.figures(0, armies=["e4"])
    t.at("movement")
    t.play(0, "move e4 1", "discover e5")
    assert {"done", "pick-item building:granary", "pick-item building:city-walls"} <= {*t.menu(0)}
    assert "pick-item building:aqueduct" not in t.menu(0)
    t.play(0, "pick-item building:granary")
    assert t.pieces() == {"g2": "building:aqueduct"}  # the only grassland


def test_arabia_by_name_needs_the_investments():
    options = {"civilizations": ["arabia"], EXPANSION: {"investments": False}}
    with pytest.raises(SetupError, match="'arabia' needs the investments"):
        new_game("civ2010", expansions=[EXPANSION], options=options)


def test_america_draws_a_card_at_set_up(table):
    t = table("america", "blue")
    (card,) = t[0].face_down
    assert [*t.pieces().values()] == [f"great-person:{card.back}"]
