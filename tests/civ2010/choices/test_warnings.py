"""What each choice says that it destroys, wastes or starts."""

import pytest

from tests.civ2010.choices.menus import codes, warnings
from tests.civ2010.rules.world import march, new_turn, tokens, world


@pytest.fixture
def t():
    return world(trading=True)


def wonders(t, *ids):
    with t.game.edit() as state:
        state.wonder_market = ids


# Own pieces


@pytest.mark.parametrize(
    ("piece", "warning"),
    [
        ("building:granary", "Your Granary on g2 is lost."),
        ("wonder:stonehenge", "Your wonder on g2, Stonehenge, leaves the game."),
        ("great-person:artist", "Your Artist on g2 goes back to your reserve."),
    ],
)
def test_a_building_or_a_great_person_placed_over_a_piece(t, piece, warning):
    t.learn(0, "writing")
    t.build(piece, "g2")
    t.set(0, reserve=("general",))
    t.start("start-of-turn")
    assert warnings(t, 0, "place-great-person general g2") == [warning]
    assert warnings(t, 0, "place-great-person general g3") == []
    t.start("city-management")
    assert warnings(t, 0, "produce 0 building:library") == []
    t.play(0, "produce 0 building:library")
    assert warnings(t, 0, "pick-square g2") == [warning]
    assert warnings(t, 0, "pick-square g3") == []


def test_a_great_person_just_gained(t):
    t.build("building:granary", "g2")
    t.set(0, culture=3, culture_space=2)
    t.start("city-management")
    t.play(0, "advance-culture")
    assert warnings(t, 0, "pick-square g2") == ["Your Granary on g2 is lost."]


def test_a_second_wonder_warns_as_it_is_produced_since_its_square_is_never_asked(t):
    t.build("wonder:stonehenge", "g2")
    wonders(t, "colossus")
    t.set(0, trade=27)
    t.learn(0, "metalworking")
    t.start("city-management")
    assert codes(t, 0, "produce 0 wonder:colossus yes") == ["replaces-wonder"]


def test_an_item_with_no_free_square_warns_as_it_is_produced(t):
    t.learn(0, "writing")
    t.build("building:granary", "g2")
    t.build("building:granary", "g3")
    t.start("city-management")
    assert codes(t, 0, "produce 0 building:library") == ["no-free-square"]


def test_two_items_with_one_free_square_between_them(t):
    t.learn(0, "writing", "engineering")
    t.build("building:aqueduct", "g2")
    t.set(0, trade=27)
    t.start("city-management")
    t.play(0, "produce 0 building:library")
    assert codes(t, 0, "produce-second building:library yes") == ["one-free-square"]
    assert codes(t, 0, "produce-second figure:army yes") == []


def test_a_free_item_warns_as_it_is_picked():
    t = world("egypt", "blue")
    t.learn(0, "navigation")
    t.city(0, "g6")
    t.build("building:harbor", "f7")
    t.start("city-management")
    t.play(0, "use civilization:egypt", "pick-city 1")
    assert warnings(t, 0, "pick-item building:harbor") == ["Your Harbor on f7 is lost."]


def test_a_card_whose_only_target_is_ones_own_building_warns_as_it_is_played(t):
    t.give(0, "culture-event:sabotage")
    t.build("building:granary", "g2")
    t.start("start-of-turn")
    assert warnings(t, 0, "use culture-event:sabotage") == ["Your own Granary on g2 is destroyed."]
    t.figures(0, armies=["b12"])
    t.build("building:granary", "b14")
    assert warnings(t, 0, "use culture-event:sabotage") == []
    t.play(0, "use culture-event:sabotage")
    assert codes(t, 0, "pick-square g2") == ["destroys-own-building"]
    assert codes(t, 0, "pick-square b14") == []


def test_a_disaster_that_makes_ones_own_outskirts_poorer(t):
    t.give(0, "culture-event:drought")
    t.start("start-of-turn")
    t.play(0, "use culture-event:drought")
    assert codes(t, 0, "pick-square e1") == ["spoils-own-square"]
    assert codes(t, 0, "pick-square g2") == codes(t, 0, "pick-square c16") == []


def test_a_strike_at_ones_own_city_or_beside_ones_own_figures(t):
    t.learn(0, "atomic-theory")
    t.give(0, "village:uranium")
    t.city(0, "b2")
    t.city(1, "b10")
    t.figures(0, armies=["b9"])
    t.start("movement")
    t.play(0, "use tech:atomic-theory 1")
    assert codes(t, 0, "pick-square b2") == ["destroys-own-city"]
    assert warnings(t, 0, "pick-square b10") == ["Every figure of yours on b9 is killed."]


def test_making_ones_own_wonder_obsolete_or_locking_ones_own_figures(t):
    t.learn(0, "monarchy", "communism")
    t.give(0, "resource:silk", "hut:spy")
    t.build("wonder:stonehenge", "g2")
    wonders(t, "colossus")
    t.figures(0, armies=["b6"])
    t.start("city-management")
    t.play(0, "use tech:monarchy", "pick-option 0")
    assert codes(t, 0, "pick-item wonder:stonehenge") == ["obsoletes-own-wonder"]
    assert codes(t, 0, "pick-item wonder:colossus") == []
    t.start("movement")
    t.play(0, "use tech:communism")
    assert (codes(t, 0, "pick-square b6"), codes(t, 0, "pick-square b7")) == (
        ["locks-own-figures"],
        [],
    )


# Battles


def test_a_step_that_starts_a_fight(t):
    t.figures(0, armies=["c14"])
    t.figures(1, armies=["b14"], scouts=["b14", "d14"])
    t.marker("c13", "village:iron")
    t.start("movement")
    t.play(0, "move c14 1")
    assert [warnings(t, 0, f"go {square}") for square in ("c15", "b14", "d14", "c13")] == [
        ["This attacks the city of Blue on c15."],
        ["This starts a battle with Blue on b14."],
        ["This kills every scout of Blue on d14."],
        ["This starts a battle with the barbarians on c13."],
    ]


def test_a_hut_and_an_empty_square_need_no_warning(t):
    t.figures(0, armies=["b6"])
    t.marker("b7", "hut:iron")
    t.start("movement")
    t.play(0, "move b6 1")
    assert not any(choice.warnings for choice in t.game.menu(0))


def test_a_flying_army_is_warned_where_it_stops_and_not_where_it_passes(t):
    t.learn(0, "flight")
    t.figures(0, armies=["b6"])
    t.figures(1, armies=["b7"])
    t.start("movement")
    t.play(0, "move b6 1")
    assert codes(t, 0, "go b7") == []
    t.play(0, "go b7")
    assert codes(t, 0, "done") == ["attacks-army"]


def test_a_step_after_which_the_only_way_on_is_an_attack(t):
    t.learn(0, "navigation", "horseback-riding")
    t.figures(0, armies=["d7", "f6", "f6", "f8"])
    t.figures(1, armies=["g7"])
    t.start("movement")
    t.play(0, "move d7 1", "go e7")
    assert codes(t, 0, "go f7") == []
    t.play(0, "go d7", "done")
    t.figures(0, armies=["d7", "f6", "f6", "f8", "f8"])
    t.play(0, "move d7 1", "go e7")
    assert warnings(t, 0, "go f7") == ["This starts a battle with Blue on g7."]


def test_an_army_placed_on_a_blockade(t):
    t.figures(1, armies=["g2"], scouts=["g3"])
    t.start("city-management")
    t.play(0, "produce 0 figure:army")
    assert [codes(t, 0, f"pick-square {square}") for square in ("g2", "g3", "e1")] == [
        ["attacks-army"],
        ["kills-scouts"],
        [],
    ]


def test_an_army_that_can_only_go_on_a_blockade(t):
    t.figures(1, armies=["e1", "f1", "g1", "e2", "g2", "e3"], scouts=["g3"])
    t.set(0, trade=12)
    t.start("city-management")
    assert codes(t, 0, "produce 0 figure:army yes") == ["no-peaceful-square"]


# Trade above 27


@pytest.mark.parametrize(("trade", "lost"), [(18, []), (20, [2])])
def test_an_ability_that_overfills_the_dial(t, trade, lost):
    t.learn(0, "horseback-riding")
    t.give(0, "resource:silk")
    t.start("trade")
    t.set(0, trade=trade)
    expected = [f"The trade dial stops at 27, so {amount} trade is lost." for amount in lost]
    assert warnings(t, 0, "use tech:horseback-riding") == expected


@pytest.mark.parametrize(
    ("way", "seat", "action"), [("ask", 0, "send-offer"), ("give", 1, "accept")]
)
def test_a_deal_that_overfills_the_dial(t, way, seat, action):
    t.start("trade")
    t.set(0, trade=25)
    t.set(1, trade=25)
    t.play(0, "propose-deal 1", f"add-amount {way} trade 5", *["send-offer"][:seat])
    assert "The trade dial stops at 27, so 3 trade is lost." in warnings(t, seat, action)


def test_loot_that_overfills_the_dial_or_is_forgone(t):
    t.set(0, trade=25)
    t.set(1, trade=5)
    t.figures(0, armies=["b6"])
    t.figures(1, scouts=["b7"])
    t.start("movement")
    march(t, 0, "b6", "b7")
    assert [codes(t, 0, action) for action in ("steal-trade 2", "steal-trade 3", "done")] == [
        [],
        ["trade-lost"],
        ["loot-forgone"],
    ]


def test_passing_before_the_trade_phase_overfills_the_dial(t):
    t.set(0, trade=24)
    t.start("start-of-turn")
    assert warnings(t, 0, "done") == []
    t.set(0, trade=26)
    lost = "The trade dial stops at 27, so 2 of your next 3 trade is lost."
    assert warnings(t, 0, "done") == [lost]
    t.start("research")
    assert warnings(t, 0, "done") == ["You could research a tech this turn.", lost]


def test_a_square_sent_last_turn_is_no_part_of_the_coming_trade(t):
    t.figures(0, scouts=["e8"])
    t.start("start-of-turn")
    t.play(0, "send-square e8 0")
    t.set(0, trade=24)
    assert codes(t, 0, "done") == ["income-lost"]
    new_turn(t)
    assert codes(t, 0, "done") == ["square-not-sent"]


# Passing, governments, deals and research


def test_ending_city_management_names_each_city_that_can_still_act(t):
    t.city(0, "b6")
    t.set(0, culture=3)
    t.start("city-management")
    assert codes(t, 0, "done") == ["city-has-not-acted"] * 2
    t.play(0, "devote-to-arts 0")
    assert warnings(t, 0, "done") == ["The city on b6 still has an action."]
    t.play(0, "devote-to-arts 1")
    assert warnings(t, 0, "done") == []


def test_extra_production_that_nothing_will_use(t):
    t.give(0, *["culture-event:we-love-the-despot-day"] * 2)
    t.start("city-management")
    assert codes(t, 0, "use culture-event:we-love-the-despot-day") == []
    t.play(0, "use culture-event:we-love-the-despot-day")
    assert codes(t, 0, "produce 0 figure:army") == []
    assert codes(t, 0, "devote-to-arts 0") == ["extra-production-unused"]
    t.play(0, "devote-to-arts 0")
    assert codes(t, 0, "use culture-event:we-love-the-despot-day") == ["extra-production-wasted"]


def test_a_scout_on_a_square_that_gives_nothing_needs_no_reminder(t):
    t.figures(0, scouts=["b6", "e2"])
    t.start("start-of-turn")
    assert warnings(t, 0, "done") == []


def test_a_free_ability_left_unused(t):
    t.build("wonder:sydney-opera-house", "g2")
    t.start("start-of-turn")
    assert codes(t, 0, "done") == ["free-ability-unused"]
    t.play(0, "use wonder:sydney-opera-house")
    assert codes(t, 0, "done") == []


def test_entering_anarchy_and_staying_in_it(t):
    t.start("start-of-turn")
    assert codes(t, 0, "change-government anarchy") == ["enters-anarchy"]
    t.play(0, "change-government anarchy")
    new_turn(t)
    assert codes(t, 0, "done") == ["stays-in-anarchy"]
    assert codes(t, 0, "change-government despotism") == []


def test_the_one_turn_in_which_a_new_government_needs_no_anarchy(t):
    t.set(0, trade=6)
    t.start("research")
    t.play(0, "research code-of-laws")
    t.pass_until(0, "start-of-turn")
    assert warnings(t, 0, "done") == ["After this turn, Republic is reached only through Anarchy."]
    new_turn(t)
    assert warnings(t, 0, "done") == []


def test_a_deal_cannot_be_proposed_again_and_the_last_ends_the_trading():
    t = world("red", "blue", "green", trading=True)
    t.start("trade")
    t.play(0, "propose-deal 1", "add-amount give trade 1")
    assert warnings(t, 0, "withdraw") == ["You cannot make Blue another offer this turn."]
    assert warnings(t, 0, "send-offer") == []
    t.play(0, "withdraw", "propose-deal 2", "add-amount give trade 1")
    assert codes(t, 0, "withdraw") == codes(t, 0, "send-offer") == ["last-deal"]
    t.play(0, "send-offer")
    t.play(2, "counter")
    assert codes(t, 2, "withdraw") == []


def test_research_that_loses_a_levels_worth_of_trade(t):
    tokens(t, 0, 1)
    t.set(0, trade=11)
    t.start("research")
    assert warnings(t, 0, "research writing") == []
    t.set(0, trade=12)
    assert warnings(t, 0, "research writing") == [
        "Writing needs only 6 trade, but research takes your dial down to 1."
    ]
