"""The costs, warnings and default actions of the expansion's choices."""

from tests.civ2010.choices.menus import codes, cost, default, warnings
from tests.fame_and_fortune.tables import PLAIN


def test_growing_over_a_piece_warns_and_is_not_the_default(t):
    t.build("building:harbor", "g2")
    t.set(0, trade=6)
    t.start("research")
    assert warnings(t, 0, "research agriculture") == []
    t.play(0, "research agriculture")
    assert warnings(t, 0, "grow g2") == ["Your Harbor on g2 is lost."]
    assert default(t) == "grow f3"


def test_agriculture_warns_where_the_capital_can_only_grow_over_a_piece(t):
    t.build("building:harbor", "g2")
    t.build("building:granary", "f3")
    t.build("building:granary", "g4")
    t.set(0, trade=6)
    t.start("research")
    assert codes(t, 0, "research agriculture") == ["growth-replaces-a-piece"]
    t.figures(1, armies=["g4", "f3"])
    assert warnings(t, 0, "research agriculture") == ["Your Harbor on g2 is lost."]


def test_a_capital_that_must_grow_does_so_by_default_and_does_nothing_else(t):
    t.learn(0, "agriculture")
    t.figures(0, scouts=["d8"])
    t.start("start-of-turn")
    assert default(t).startswith("grow ")
    t.play(0, default(t))
    assert default(t) == "done"


def test_only_the_figure_that_must_leave_closed_outskirts_moves_by_default(t):
    t.wonder("brandenburg-gate")
    t.figures(1, armies=["a1", "f4"])
    t.at("movement", 1)
    assert default(t, 1) == "move f4 1"
    while t.state.phase == "movement":
        t.play(1, default(t, 1))
    assert t.squares(1) in (["a1", "e4"], ["a1", "f5"])


def test_disbanding_spends_the_group_and_is_not_the_default(t):
    t.figures(0, armies=["g4"], scouts=["g4"])
    t.at("movement")
    t.play(0, "move g4 1 1")
    assert (cost(t, 0, "go g3"), codes(t, 0, "go g3")) == ([], [])
    t.play(0, "go g3")
    assert cost(t, 0, "done") == ["An army", "A scout"]
    assert codes(t, 0, "done") == ["group-given-up"]
    assert default(t).startswith("go ")


def test_a_caravan_is_spent_without_the_citys_action_or_is_replaced(t):
    t.figures(0, armies=["g4"], scouts=["g4"])
    t.at("movement")
    t.march(0, "g4", "g3", armies=0, scouts=1)
    assert warnings(t, 0, "place-city-marker caravan") == []
    t.play(0, "place-city-marker caravan")
    t.march(0, "g4", "g3")
    assert warnings(t, 0, "place-city-marker fortification") == ["The city loses its Caravan."]
    t.at("city-management")
    assert cost(t, 0, "spend-caravan 0") == ["The Caravan of the city on g3"]


def test_an_investment_spends_a_coin_token(t):
    t.coins(0, 1)
    t.at("start-of-turn")
    assert cost(t, 0, "invest infrastructure civilization:red") == ["The coin token on Red"]


def test_greece_may_keep_its_trade_unless_an_opponent_knows_the_tech(table):
    t = table("greece", "blue")
    t.learn(1, "writing")
    t.set(0, trade=8, coin_tokens=())
    t.start("research")
    t.pass_windows()
    spent = 8 - t.query.coins(0).total
    assert cost(t, 0, "research writing") == [f"{spent} trade"]
    assert cost(t, 0, "research masonry") == [f"Up to {spent} trade"]


def test_a_great_person_is_spent_and_marco_polo_overfills_the_dial(t):
    t.person("marco-polo")
    t.set(0, trade=4)
    t.at("start-of-turn")
    assert cost(t, 0, "use great-person-card:marco-polo") == ["Marco Polo"]
    assert codes(t, 0, "use great-person-card:marco-polo") == ["trade-lost"]


def test_curie_pays_for_uranium_with_her_card_and_any_resource(t):
    t.person("marie-curie")
    t.learn(0, "atomic-theory")
    t.give(0, "resource:iron")
    t.at("city-management")
    t.play(0, "use tech:atomic-theory")
    assert cost(t, 0, "pick-token great-person-card:marie-curie") == ["Marie Curie", "Any resource"]


def test_a_festival_takes_the_capitals_action(t):
    t.person("jerry-garcia")
    t.at("city-management")
    assert cost(t, 0, "use great-person-card:jerry-garcia")[-1] == "The action of the city on g3"


def test_each_space_that_shakespeare_can_reach_has_its_price(table):
    t = table(*PLAIN)
    t.person("william-shakespeare", square="h3")
    t.person("valmiki", square="i4")
    t.set(0, culture=5, trade=3, culture_space=6)
    t.set(1, culture_space=7)
    t.at("city-management")
    t.play(0, "advance-culture", "accept")
    assert cost(t, 0, "stop-at 7") == ["3 culture"]
    assert cost(t, 0, "stop-at 8") == ["3 trade", "5 culture"]
    assert cost(t, 0, "turn-up valmiki") == []
    assert default(t) == "stop-at 7"


def test_a_great_person_that_stays_in_play_is_not_spent(t):
    t.person("mother-teresa")
    t.coins(0, 1)
    t.at("start-of-turn")
    assert cost(t, 0, "use great-person-card:mother-teresa") == ["The coin token on Red"]


def test_each_step_of_einsteins_exchange_has_its_own_cost(t):
    t.person("albert-einstein")
    t.set(0, trade=12, culture=3)
    t.at("city-management")
    t.play(0, "use great-person-card:albert-einstein")
    assert cost(t, 0, "convert trade 1") == ["1 culture"]
    t.play(0, "convert culture 5")
    assert (cost(t, 0, "convert culture 5"), cost(t, 0, "done")) == (["5 trade"], [])


def test_darwin_spends_the_culture_and_can_overfill_the_dial(t):
    t.person("charles-darwin")
    t.set(0, trade=27)
    t.at("city-management")
    t.play(0, "turn-up charles-darwin", "devote-to-arts 0")
    assert (cost(t, 0, "accept"), codes(t, 0, "accept")) == (["1 culture"], ["trade-lost"])
    assert default(t) == "done"


def test_gustavus_adolphus_kills_his_own_battle_force(t):
    t.person("gustavus-adolphus")
    t.clash(["infantry-1"], ["infantry-2"])
    while "use great-person-card:gustavus-adolphus" not in t.menu(0):
        t.play(0, default(t))
    assert codes(t, 0, "use great-person-card:gustavus-adolphus") == ["kills-own-battle-force"]


def test_a_look_at_an_opponents_markers_cannot_be_taken_back(t):
    t.person("zheng-he")
    t.give(1, "hut:iron")
    t.at("start-of-turn")
    t.play(0, "use great-person-card:zheng-he")
    assert not t.game.can_take_back(0)
