import pytest

from civcore import Pack
from tests.civ2010.rules.world import FOUR_ROWS
from tests.wisdom_and_warfare.tables import covers

EACH_RESOURCE = ("resource:incense", "resource:iron", "resource:silk", "resource:wheat")


def test_levels(t):
    techs = ("navy", "bureaucracy", "logistics", "education")
    assert [t.rules.techs[tech].level for tech in techs] == [1, 2, 2, 3]


def test_the_coin_is_on_railroad_and_not_on_metal_casting(t):
    t.learn(0, "railroad")
    t.learn(1, "metal-casting")
    assert (t[0].coins, t[1].coins) == (1, 0)


@covers("building:shipyard")
def test_a_shipyard_costs_five_goes_on_water_and_has_two_production_and_two_combat(t):
    t.set(0, trade=3)
    t.at("city-management")
    assert t.refusal(0, "produce 0 building:shipyard yes") == "item-locked"
    t.learn(0, "navy")
    t.play(0, "produce 0 building:shipyard yes")  # 4, and 1 for 3 trade
    assert t.picks() == {"g2", "h3"}
    t.play(0, "pick-square g2")
    capital = t.query.city_yield(0, 0)
    assert (capital.production.total, capital.trade.total, capital.culture.total) == (4 + 2, 2, 1)
    assert (t.query.combat_bonus(0).total, t[0].coins, t[0].trade) == (2, 0, 0)
    assert "g2" not in t.query.reach(0, "f2", 1)


def test_a_shipyard_is_its_citys_one_limited_building(t):
    t.learn(0, "navy", "philosophy")
    t.build("building:shipyard", "g2")
    t.set(0, trade=27)
    t.at("city-management")
    assert t.refusal(0, "produce 0 building:temple yes") == "one-limited-building"


def test_a_shipyard_is_no_upgrade_of_the_harbor_and_has_its_own_five_markers(t):
    t.build("building:harbor", "h3")
    t.research("navy", trade=6)
    t.build("building:shipyard", "g2")
    supply = t.game.view(0).building_supply
    assert (t.pieces()["h3"], supply["harbor"], supply["shipyard"]) == ("building:harbor", 9, 4)


def produce_inland(t, figure="army"):
    """Have a second city produce a figure, while the capital has a shipyard on g2."""
    t.city(0, "c7")
    t.build("building:shipyard", "g2")
    t.set(0, trade=15)
    t.at("city-management")
    t.play(0, f"produce 1 figure:{figure} yes")
    return t.picks() - {*t.rules.grid.around["c7"]}


@covers("tech:navy")
def test_a_navy_places_an_army_wherever_a_city_with_a_shipyard_could(t):
    t.learn(0, "navy")
    t.figures(0, armies=["g4", "g4"])
    assert produce_inland(t) == {"f2", "h2", "f3", "f4", "h4"}
    t.play(0, "pick-square h4")
    assert t.squares() == ["g4", "g4", "h4"]


def test_a_navy_reaches_water_only_for_figures_that_can_stop_there(t):
    t.learn(0, "navy", "sailing")
    assert {"g2", "h3"} <= produce_inland(t)


def test_a_navy_moves_no_scout_and_needs_the_tech_and_an_unblockaded_shipyard(table):
    scout, unlearned, blockaded = table(), table(), table()
    scout.learn(0, "navy")
    blockaded.learn(0, "navy")
    blockaded.figures(1, armies=["g2"])
    assert produce_inland(scout, "scout") == set()
    assert produce_inland(unlearned) == produce_inland(blockaded) == set()


@covers("tech:bureaucracy")
def test_bureaucracy_has_a_coin_and_switches_one_policy_before_research_is_chosen(t):
    t.city(0, "c7")
    t.learn(0, "bureaucracy")
    t.set(0, trade=6)
    t.start("research")
    t.play(0, "use tech:bureaucracy", "drop-policy rationalism", "adopt-policy pacifism")
    assert (t[0].coins, t.policies()) == (1, ["expansionism", "pacifism"])
    assert ("research writing" in t.menu(0), "use tech:bureaucracy" in t.menu(0)) == (True, False)


def test_bureaucracy_needs_no_research(t):
    t.learn(0, "bureaucracy")
    t.start("research")
    t.play(0, "use tech:bureaucracy", "adopt-policy pacifism")
    assert (t.policies(), t.state.round, len(t[0].techs)) == (["pacifism"], 2, 2)


@covers("tech:logistics")
def test_logistics_raises_the_three_basic_types_to_rank_two(t):
    t.learn(0, "logistics")
    t.learn(1, "logistics", "gunpowder")
    assert t[0].ranks == {"infantry": 2, "mounted": 2, "artillery": 2}
    assert t[1].ranks == {"infantry": 3, "mounted": 2, "artillery": 2}


def test_germany_has_a_unit_and_a_resource_for_each_type_that_logistics_raises(table):
    t = table("germany", "blue")
    t.learn(0, "writing")
    t.research("logistics", trade=11)
    t.play(0, "pick-resource iron", "pick-resource silk", "pick-resource wheat")
    assert t[0].units == {"infantry": 4, "mounted": 2, "artillery": 2}


@covers("tech:education")
def test_education_learns_a_tech_that_has_a_slot_for_one_of_each_resource(t):
    t.learn(0, "education")
    t.give(0, *EACH_RESOURCE[1:], "hut:spy")
    t.at("city-management")
    assert t.refusal(0, "use tech:education") == "not-enough-resources"
    t.give(0, EACH_RESOURCE[0])
    t.play(0, "use tech:education")
    assert {t.rules.techs[tech].level for tech in t.picks()} == {1}
    t.play(0, "pick-tech writing")
    while t.question(0) == "pay":
        t.play(0, t.menu(0)[0])
    assert ("writing" in t[0].techs, t[0].resources) == (True, ())


def test_education_may_learn_space_flight(t):
    t.learn(0, *FOUR_ROWS, "education")
    t.give(0, *EACH_RESOURCE)
    t.at("city-management")
    t.play(0, "use tech:education", "pick-tech space-flight")
    assert t.game.result.reason == "technology"


def build_stonehenge(t):
    t.market("stonehenge", "colossus")
    t.set(0, trade=27)
    t.at("city-management")
    t.play(0, "produce 0 wonder:stonehenge yes", "pick-square h4")


@pytest.mark.parametrize(("earned", "coins"), [(0, 1), (3, 4), (4, 4)])
def test_education_earns_a_coin_for_a_wonder_up_to_four(t, earned, coins):
    tokens = ("tech:education",) * earned
    t.learn(0, "education")
    t.set(0, coin_tokens=tokens, tasks_done=tokens)
    build_stonehenge(t)
    assert t[0].coin_tokens == ("tech:education",) * coins


def test_education_earns_one_coin_a_turn(t):
    t.city(0, "c7")
    t.learn(0, "education", "metalworking")
    build_stonehenge(t)
    t.set(0, trade=27)
    t.play(0, "produce 1 wonder:colossus yes", "pick-square c8")
    assert (len(t.pieces()), t[0].coins) == (2, 1)


def test_education_earns_nothing_for_egypts_starting_wonder(table):
    text = 'game = "civ2010"\ncivilization = [{ id = "egypt", starting_tech = "education" }]'
    t = table("egypt", "blue", packs=[Pack("scholars.toml", text)])
    assert (t[0].techs, len(t.pieces()), t[0].coin_tokens) == (("education",), 1, ())
