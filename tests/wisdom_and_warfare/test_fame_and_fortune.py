"""The two boxes together."""

import subprocess
import sys
from collections import Counter

import pytest

from civ_expansions.relics import Relic
from civcore import SetupError, new_game
from civcore.civ2010 import CultureEvent, events
from civcore.plugins import ruleset
from tests.rulesets import play
from tests.wisdom_and_warfare.tables import EXPANSION, FAME, Plains

ORDERS = [(EXPANSION, FAME), (FAME, EXPANSION)]
AGES = ("ancient", "medieval", "modern")


@pytest.fixture(params=ORDERS, ids=["named-first", "named-second"])
def boxes(request):
    return request.param


@pytest.fixture
def table(boxes):
    return lambda *civilizations, **more: Plains(*civilizations, boxes=boxes, **more)


def grow(t):
    """Spread the capital to f3, which adds e2, e3 and e4 to its outskirts."""
    t.research("agriculture", trade=6)
    t.play(0, "grow f3")


def test_the_order_of_naming_changes_neither_the_components_nor_a_seeded_game():
    games = [new_game("civ2010", players=3, seed=5, expansions=order) for order in ORDERS]
    one, other = (play(game, decisions=400) for game in games)
    assert one.rules.cards == other.rules.cards
    assert (one.history, one.view(0)) == (other.history, other.view(0))


def test_the_pools(boxes):
    rules = ruleset("civ2010", players=5, expansions=boxes)
    techs = [tech for tech in rules.techs if tech != "space-flight"]
    assert [len(each) for each in (rules.civilizations, techs, rules.wonders)] == [16, 44, 27]
    assert sum(each.copies for each in rules.all(CultureEvent).values()) == 69
    assert [len(rules.decks[deck].pool) for deck in ("tile", "hut", "village")] == [27, 35, 20]
    assert [len(rules.decks[f"{age}-event"].pool) for age in AGES] == [27, 25, 17]
    assert [len(rules.decks[f"{age}-wonder"].pool) for age in AGES] == [9, 9, 9]
    assert len(rules.all(Relic)) == 5


def test_markers_that_both_boxes_have_add_up(boxes):
    rules = ruleset("civ2010", expansions=boxes)
    huts, villages = (Counter(rules.decks[deck].pool) for deck in ("hut", "village"))
    assert (huts["spy"], villages["wealth"]) == (3 + 1 + 2, 1 + 1)


def test_without_the_other_box_there_is_no_fifth_player_and_none_of_its_cards():
    with pytest.raises(SetupError, match="2 to 4 players"):
        new_game("civ2010", players=5, expansions=[EXPANSION])
    rules = ruleset("civ2010", expansions=[EXPANSION])
    assert [ref for ref in rules.cards if ref.startswith(("great-person-card", "investment"))] == []
    assert {*rules.all(Relic)} == {"ark-of-the-covenant", "attilas-village"}


def test_this_box_plays_where_the_other_cannot_be_imported():
    code = f"""
import sys
sys.modules["civ_expansions.fame_and_fortune"] = None
import civcore
print(civcore.new_game("civ2010", seed=1, expansions=["{EXPANSION}"]).state.phase)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set-up\n"


@pytest.mark.parametrize("rulings", ["rulebook", "faq"])
@pytest.mark.parametrize(("attacker", "units", "bonus"), [(0, 1, 0), (1, 1, 8), (1, 2, 0)])
def test_leonidas_helps_only_an_outnumbered_defender(table, rulings, attacker, units, bonus):
    t = table(rulings=rulings)
    t.person("leonidas")
    t.play(0, "turn-up leonidas")
    forces = [["infantry-1", "infantry-2"][:units], ["mounted-1", "mounted-2"]]
    t.clash(forces[attacker], forces[1 - attacker], attacker)
    assert t.state.battle.sides[attacker].bonus == 4 + bonus  # The general's marker has 4.


def test_the_endowment_for_the_arts_is_unchanged(boxes):
    alone, both = (ruleset("civ2010", expansions=each) for each in ([FAME], boxes))
    ref = "investment:endowment-for-the-arts"
    assert both.cards[ref] == alone.cards[ref]


def test_a_metropolis_is_one_city_and_a_program_doubles_its_ten_squares(table):
    t = table()
    grow(t)
    t.build("building:aqueduct", "e2")
    t.program()
    assert (t.limit("policy-limit"), len(t.policies())) == (1, 1)
    assert t.production() == 2 * (3 + 2) + 1


@pytest.mark.parametrize("square", ["f3", "e2"], ids=["onto", "next-to"])
def test_a_metropolis_does_not_grow_onto_a_city_state_or_next_to_one(table, square):
    t = table()
    t.city_state("trade", square)
    t.learn(0, "agriculture")
    t.start("start-of-turn")
    assert t.refusal(0, "grow f3") == "expansion-by-marker"


def test_india_adopts_its_policy_before_it_places_its_metropolis(boxes):
    options = {"civilizations": ["india", "rome"], "first_player": 0}
    game = new_game("civ2010", players=2, seed=0, expansions=boxes, options=options)
    assert (game.to_act, game.view(0).question.kind) == ((0,), "meet-policy-limit")


def test_greece_with_organized_religion_draws_three_and_keeps_one(table):
    t = table("greece", "blue")
    t.adopt("organized-religion")
    t.fix("great-person-card", "valmiki", "hannibal", "adam-smith")
    t.gain_great_person()
    assert t.picks() == {"valmiki", "hannibal", "adam-smith"}
    t.play(0, "keep-card valmiki", "done")
    assert (t[0].reserve, len(t[0].face_down)) == (("artist",), 1)


def test_the_aztecs_have_their_units_once_for_a_great_person_who_comes_with_a_card(table):
    t = table("aztecs", "blue")
    t.adopt("organized-religion")
    t.gain_great_person()
    while t.question(0) != "city-management":
        t.play(0, "pick-item unit-type:mounted" if t.question(0) == "choose" else t.menu(0)[0])
    assert t[0].units["mounted"] == 1 + 2


def test_the_aztecs_count_the_units_that_gustavus_adolphus_kills(table):
    t = table("red", "aztecs")
    t.person("gustavus-adolphus")
    t.clash(["infantry-1"], [])
    t.play(0, "use great-person-card:gustavus-adolphus", "pick-item unit-type:mounted")
    t.fight()
    assert t[1].culture == 1


def caravan(t):
    t.figures(0, scouts=["g4"])
    t.at("movement")
    t.march(0, "g4", "g3", armies=0, scouts=1)
    t.play(0, "place-city-marker caravan")
    t.at("city-management")
    t.play(0, "spend-caravan 0")


def infrastructure(t):
    t.coins(0, 1)
    t.at("start-of-turn")
    t.play(0, "invest infrastructure civilization:red")


def chichen_itza(t):
    t.wonder("chichen-itza")


def susan_b_anthony(t):
    t.person("susan-b-anthony", square="c8")  # Her marker's own production is the other city's.
    t.at("start-of-turn")
    t.play(0, "turn-up susan-b-anthony")


@pytest.mark.parametrize(
    ("add", "capital", "city"),
    [(caravan, 2, 0), (infrastructure, 1, 1), (chichen_itza, 3, 3), (susan_b_anthony, 2, 2)],
)
def test_production_from_elsewhere_is_neither_doubled_nor_copied(table, add, capital, city):
    t = table()
    t.city(0, "c7")
    t.set(0, government="communism")
    t.program()
    add(t)
    assert (t.production(), t.production(city=1)) == (2 * 3 + capital, 3 + city)


def test_a_city_holds_a_caravan_and_a_program_together(table):
    t = table()
    t.figures(0, scouts=["g4"], armies=["h4"])
    t.at("movement")
    t.march(0, "g4", "g3", armies=0, scouts=1)
    t.play(0, "place-city-marker caravan")
    t.program()
    t.at("movement")
    t.march(0, "h4", "g4", "g3")
    t.play(0, "place-city-marker fortification")
    assert {*t.state.cities[0].markers} == {"marker:building-program", "city-marker:fortification"}


def pyramids(t):
    t.wonder("pyramids")


def martin_luther_king(t):
    t.person("martin-luther-king")
    t.play(0, "turn-up martin-luther-king")


@pytest.mark.parametrize("protect", [pyramids, martin_luther_king])
def test_whoever_is_immune_to_anarchy_keeps_their_policies_in_force(table, protect):
    t = table()
    protect(t)
    t.set(0, government="anarchy")
    t.at("start-of-turn")
    t.play(0, "use social-policy:expansionism")
    assert t[0].trade == 1


def test_the_great_wall_and_the_mongols_cancel_out(table):
    t = table("mongols", "blue")
    t.wonder("great-wall", seat=1)
    t.clash(["aircraft-5"], [])
    assert t.loot() == [1]


def test_indias_wild_resources_pay_for_education(table):
    t = table("india", "blue")
    t.learn(0, "education")
    t.give(0, "resource:iron", "resource:iron", "resource:silk", "resource:silk")
    t.at("city-management")
    t.play(0, "use tech:education", "pick-tech writing")
    while t.question(0) == "pay":
        t.play(0, t.menu(0)[0])
    assert ("writing" in t[0].techs, t[0].resources) == (True, ())


@pytest.mark.parametrize("options", [{"investments": False}, {"relics": False}])
def test_leaving_out_one_boxs_relics_leaves_out_the_others_tiles(boxes, options):
    rules = ruleset("civ2010", players=5, expansions=boxes, options={FAME: options})
    every_tile = ruleset("civ2010", players=5, expansions=boxes).decks["tile"].pool
    left_out = {*every_tile} - {*rules.decks["tile"].pool}
    assert left_out == {f"neutral-{number}" for number in (15, 16, 17, 22, 23)}


def test_a_figure_may_stop_on_a_city_state_of_the_brandenburg_gates_owner(table):
    t = table()
    t.wonder("brandenburg-gate")
    t.city_state("trade")
    t.figures(0, armies=["d8"])
    assert ("d8" in t.query.reach(1, "d7", 1), "g4" in t.query.reach(1, "g5", 1)) == (True, False)


@pytest.mark.parametrize("rulings", ["rulebook", "faq"])
def test_no_flood_covers_a_city_state(table, rulings):
    t = table(rulings=rulings)
    t.city_state("trade")
    t.give(0, "culture-event:flooding")
    t.play(0, "use culture-event:flooding")
    assert t.picks() & {"d8", "d9"} == {"d9"}


def test_military_tradition_counts_the_army_of_plastics(table):
    t = table()
    t.adopt("military-tradition")
    t.learn(0, "plastics")
    t.play(0, "use tech:plastics", "pick-item figure:army", "pick-square g4")
    t.play(0, "pick-item unit-type:mounted")
    assert t[0].units["mounted"] == 2


def test_james_cook_doubles_the_speed_of_natural_religion_too(table):
    t = table()
    t.adopt("natural-religion")
    t.person("james-cook")
    t.figures(0, armies=["a1"])
    t.at("movement")
    t.play(0, "use great-person-card:james-cook")
    assert max(map(len, t.query.reach(0, "a1", 1).values())) == 2 * (2 + 1)


def test_a_fortification_is_spent_by_beating_off_a_horde(table):
    t = table()
    t.figures(1, armies=["b13"])
    t.at("movement", 1)
    t.march(1, "b13", "b14")
    t.play(1, "place-city-marker fortification")
    t.marker("d13", "village:iron")
    t.give(0, "culture-event:roaming-horde")
    t.at("movement")
    t.play(0, "use culture-event:roaming-horde")
    t.fight()
    assert [each.bonus for each in t.told(events.ForcesDrawn)] == [0, 12 + 2]
    assert (t.told(events.BattleWon)[0].seat, t.state.cities[1].markers) == (1, ())


def test_the_great_lighthouse_counts_a_flooded_square(table):
    t = table()
    t.wonder("great-lighthouse")
    t.give(0, "culture-event:flooding")
    t.play(0, "use culture-event:flooding", "pick-square g4")
    assert t.query.trade_income(0).total == 3 + 1 + 3  # as before, the new water, the lighthouse


def test_the_faq_lets_a_lone_scout_onto_the_other_boxs_relics_only(table):
    t = table(rulings="faq")
    t.relic("attilas-village", "d8")
    t.relic("seven-cities-of-gold", "d6")
    assert {"d6", "d8"} & {*t.query.reach(0, "d7", 0, 1)} == {"d6"}
