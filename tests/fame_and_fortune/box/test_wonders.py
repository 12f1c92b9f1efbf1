import pytest

from civcore.civ2010 import events
from tests.fame_and_fortune.tables import covers


@pytest.mark.parametrize(
    ("wonder", "cost", "tech", "discounted", "culture"),
    [
        ("chichen-itza", 15, "currency", 10, 1),
        ("great-wall", 15, "masonry", 10, 1),
        ("pyramids", 15, "pottery", 10, 1),
        ("brandenburg-gate", 15, "chivalry", 15, 2),
        ("machu-picchu", 20, "irrigation", 15, 2),
        ("taj-mahal", 20, "chivalry", 15, 2),
        ("angkor-wat", 20, "theology", 10, 2),
        ("big-ben", 25, "banking", 20, 3),
        ("cristo-redentor", 25, "mass-media", 15, 3),
        ("kremlin", 25, "communism", 20, 3),
    ],
)
def test_costs_and_culture(t, wonder, cost, tech, discounted, culture):
    t.learn(0, tech)
    assert [t.query.price(seat, f"wonder:{wonder}").total for seat in (0, 1)] == [discounted, cost]
    t.wonder(wonder)
    assert t.query.city_yield(0, 0).culture.total == 1 + culture


def test_the_deck_has_four_of_the_seven_wonders_of_each_age_and_egypt_takes_the_first(table):
    t = table("egypt", "blue")
    ages = [t.rules.wonders[wonder].age for wonder in t.state.wonder_market]
    assert ages == ["ancient"] * 3 + ["medieval"]
    assert t.state.wonder_deck == ("medieval",) * 3 + ("modern",) * 4
    assert len(t.state.decks["modern-wonder"].pool) == 7


@covers("wonder:angkor-wat")
def test_angkor_wat_harvests_twice_from_one_square(t):
    t.wonder("angkor-wat")
    t.at("city-management")
    t.play(0, "harvest 0 iron", "pick-resource iron")
    assert t[0].resources == ("iron", "iron")


@covers("wonder:chichen-itza")
def test_chichen_itza_adds_three_production_to_every_city(t):
    t.city(0, "c7")
    t.wonder("chichen-itza")
    assert (t.production(), t.production(city=1)) == (6, 3)


@covers("wonder:great-wall")
def test_the_great_wall_walls_a_city_without_masonry_and_spares_one_loot(t):
    t.wonder("great-wall")
    t.play(0, "use wonder:great-wall")
    assert t.pieces()["g3"] == "building:city-walls"
    t.set(0, trade=3)
    t.clash(["infantry-3"], [], attacker=1)
    assert (t.squares(0), t.question(1) == "spend-loot") == ([], False)


def test_the_great_wall_spares_no_loot_for_scouts_taken_without_a_battle(t):
    t.wonder("great-wall")
    t.set(0, trade=3)
    t.figures(0, scouts=["d8"])
    t.figures(1, armies=["d7"])
    t.at("movement", 1)
    t.march(1, "d7", "d8")
    assert "steal-trade 3" in t.menu(1)


def test_the_great_wall_spares_one_loot_when_its_own_city_falls(t):
    t.city(0, "c7")
    t.build("wonder:great-wall", "c6")
    t.set(0, trade=3)
    t.forces(0)
    t.forces(1, "aircraft-7")
    t.figures(1, armies=["d7"])
    t.at("movement", 1)
    t.march(1, "d7", "c7")
    assert (t.pieces(), [each.loot for each in t.told(events.LootWon)]) == ({}, [1])


def test_the_great_wall_stops_no_military_victory(t):
    t.wonder("great-wall")
    t.forces(0)
    t.forces(1, "aircraft-7", "aircraft-7")
    t.figures(1, armies=["f3"])
    t.at("movement", 1)
    t.march(1, "f3", "g3")
    t.play(1, "play-unit aircraft-7")
    assert t.game.result.reason == "military"


@covers("wonder:pyramids")
def test_the_pyramids_open_every_government_and_ward_off_anarchy(t):
    t.wonder("pyramids")
    t.give(1, "culture-event:the-citizens-are-revolting-1")
    t.play(0, "change-government communism")
    t.play(1, "use culture-event:the-citizens-are-revolting-1")
    assert t[0].government == "communism"


@covers("wonder:brandenburg-gate")
def test_opponents_cross_the_gates_outskirts_but_neither_stop_nor_attack_there(t):
    t.wonder("brandenburg-gate")
    t.figures(0, armies=["g4"])
    t.figures(1, armies=["f5", "g5"])
    t.at("movement", 1)
    assert t.query.reach(1, "e3", 1)["g3"] == ("f3", "g3")
    t.play(1, "move g5 1")
    assert t.refusal(1, "go g4") == "closed-outskirts"
    t.play(1, "done", "move f5 1", "go f4")
    assert t.refusal(1, "done") == "closed-outskirts"
    t.play(1, "go e4")
    assert t.squares(1) == ["e4", "g5"]


@covers("wonder:machu-picchu")
def test_machu_picchu_gives_a_resource_for_an_investment(t):
    t.wonder("machu-picchu")
    t.coins(0, 1)
    t.play(0, "invest infrastructure civilization:red", "pick-resource silk")
    assert t[0].resources == ("silk",)


@covers("wonder:taj-mahal")
def test_the_taj_mahal_gives_an_unlocked_building(t):
    t.wonder("taj-mahal")
    assert t.refusal(0, "use wonder:taj-mahal") == "no-effect"
    t.learn(0, "pottery")
    t.play(0, "use wonder:taj-mahal", "pick-square g4")
    assert t.pieces()["g4"] == "building:granary"


@covers("wonder:big-ben")
def test_big_ben_takes_what_the_market_still_has(t):
    t.wonder("big-ben")
    t.give(1, "resource:iron", "resource:iron")
    t.play(0, "use wonder:big-ben")
    assert t[0].resources == ("incense", "silk", "wheat")


@covers("wonder:cristo-redentor")
def test_cristo_redentor_draws_two_events_of_one_age_and_holds_four_more(t):
    t.wonder("cristo-redentor")
    t.play(0, "use wonder:cristo-redentor", "pick-option 2")
    assert [card.deck for card in t[0].hand] == ["modern-event"] * 2
    assert t.limit("culture-hand-size") == 6


@covers("wonder:kremlin")
def test_the_kremlin_pays_for_one_spy_a_turn_with_two_resources(t):
    t.wonder("kremlin")
    t.learn(0, "mysticism", "communism")
    t.give(0, "resource:iron", "resource:iron", "resource:silk", "resource:silk")
    t.coins(1, 1)
    t.at("city-management")
    t.play(0, "use tech:mysticism", "pick-token resource:iron", "pick-token resource:silk")
    assert (t[1].coins, t[0].resources) == (0, ("iron", "silk"))
    t.figures(0, armies=["a1"])
    t.at("movement")
    assert t.refusal(0, "use tech:communism") == "not-enough-resources"
