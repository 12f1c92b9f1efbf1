"""What a player would never do, nor does the heuristic bot."""

from itertools import islice

import pytest

import civcore
from civcore.civ2010 import actions
from civcore.testing.civ2010 import Table
from tests.civ2010.bot.playing import choice, decisions, phase_played


def bare(*civilizations, **options):
    """Rome's capital is on f2, Egypt's on g3, and China's, as seat 1, on b14."""
    table = Table(*civilizations, options=options)
    table.figures(0)
    table.figures(1)
    return table


def coins(table, seat, count):
    table.set(seat, coin_tokens=(f"civilization:{table.state.players[seat].civilization}",) * count)


def test_it_does_not_take_a_free_building_to_replace_its_like():
    table = bare("egypt", "china")
    table.build("building:workshop", "f4")  # The only mountain, for its only building.
    table.figures(0, armies=["e2"], scouts=["e2", "e3"])
    table.set(0, trade=0)
    assert "use civilization:egypt" not in phase_played(table, "city-management")


def test_it_takes_a_free_building_in_the_city_that_has_room_for_it():
    table = bare("egypt", "china")
    table.build("building:workshop", "f4")
    table.reveal("f6", "neutral-03")
    table.city(0, "g6")
    table.figures(0, armies=["e2"], scouts=["e2", "e3"])
    table.set(0, trade=0)
    phase_played(table, "city-management")
    built = [[piece.item for piece in c.pieces] for c in table.state.cities if c.seat == 0]
    assert [items.count("building:workshop") for items in built] == [1, 1]


def test_it_keeps_its_wheat_when_more_production_would_buy_nothing_better():
    table = bare("rome", "china")
    table.learn(0, "animal-husbandry")
    table.give(0, "resource:wheat")
    table.set(0, trade=0)  # With no scout, the scout that it can already pay for is best.
    played = phase_played(table, "city-management")
    assert played[0] == "produce 0 figure:scout"
    assert table.state.players[0].resources == ("wheat",)


def test_it_spends_its_wheat_on_what_it_could_not_otherwise_produce():
    table = bare("egypt", "china")
    table.give(0, "resource:wheat")
    table.set(0, trade=0)
    played = phase_played(table, "city-management")
    assert played[0] == "use tech:construction"
    assert "produce 0 figure:scout" in played


@pytest.mark.parametrize(("trade", "uses"), [(0, True), (27, False)])
def test_it_gains_trade_only_with_room_on_the_dial(trade, uses):
    table = bare("rome", "china")
    table.learn(0, "horseback-riding")
    table.give(0, "resource:silk")
    table.set(0, trade=trade)
    assert ("use tech:horseback-riding" in phase_played(table, "trade")) == uses


def test_it_does_not_rush_away_the_trade_for_a_winning_tech():
    table = bare("rome", "china")
    for level, count in ((1, 4), (2, 4), (3, 3), (4, 2)):
        fresh = [t.id for t in table.rules.techs.values() if t.level == level]
        table.learn(0, *[tech for tech in fresh if tech != "code-of-laws"][:count])
    table.set(0, trade=27)
    phase_played(table, "city-management")
    assert table.state.players[0].trade >= 26


def test_it_does_not_pay_with_a_gift_that_wins_an_opponent_the_game():
    table = bare("rome", "china")
    table.learn(0, "pottery")
    table.give(0, "resource:iron", "culture-event:a-gift-from-afar")
    coins(table, 1, 14)
    table.start("city-management")
    assert "use tech:pottery" in table.menu(0)
    phase_played(table, "city-management")
    assert not table.game.is_over


def test_it_sets_out_over_water_only_if_it_can_reach_the_far_side():
    table = bare("egypt", "china")
    table.learn(0, "navigation")
    table.figures(0, armies=["g2"])  # Its own city is on g3 and water on g4: a move is two steps.
    table.reveal("g5", "neutral-03")
    table.marker("g5", "hut:iron")
    played = phase_played(table, "movement")
    assert "go g3" not in played
    assert table.state.players[0].figures[0].square != "g2"


@pytest.mark.parametrize("seed", [1, 3, 37])
def test_no_move_comes_back_to_a_square(seed):
    game = civcore.new_game("civ2010", players=2, seed=seed, options={"max_rounds": 40})
    path, steps = [], 0
    for _, action in decisions(game):
        if isinstance(action, actions.Move):
            path = [action.square]
        elif isinstance(action, actions.Go):
            assert action.square not in path
            path.append(action.square)
            steps += 1
    assert steps > 50


def test_a_group_in_flight_stops_on_its_goal():
    table = bare("rome", "china")
    table.learn(0, "flight")
    table.figures(0, armies=["f3"])
    table.figures(1, scouts=["g3"])
    assert phase_played(table, "movement")[:3] == ["move f3 1", "go g3", "done"]
    assert not table.state.players[1].figures


def test_armies_at_peace_part_to_take_two_huts():
    table = bare("rome", "china")
    table.figures(0, armies=["f4", "f4"])
    table.marker("e4", "hut:iron")
    table.marker("g4", "hut:silk")
    phase_played(table, "movement")
    assert len(table.state.players[0].markers) == 2


def test_it_buys_a_resource_with_trade_that_research_would_waste():
    table = bare("rome", "china", trading=True)
    table.learn(0, "pottery")
    table.give(0, "resource:iron")
    table.give(1, "resource:wheat")
    table.set(0, trade=20)
    table.set(1, trade=6 - 2 - table.game.query.trade_income(1).total)  # 2 short of a tech.
    assert "send-offer" in phase_played(table, "trade")
    assert sorted(table.state.players[0].resources) == ["iron", "wheat"]
    assert table.state.players[1].trade == 6


def test_it_proposes_nothing_to_a_seat_about_to_win():
    table = bare("rome", "china", trading=True)
    table.learn(0, "pottery")
    table.give(1, "resource:wheat")
    table.set(0, trade=20)
    table.set(1, trade=6 - 2 - table.game.query.trade_income(1).total)
    coins(table, 1, 13)
    assert phase_played(table, "trade") == ["done"]


def test_it_withdraws_a_draft_that_it_did_not_begin():
    table = bare("rome", "china", trading=True)
    table.set(0, trade=9)
    table.start("trade")
    table.play(0, "propose-deal 1", "add-amount give trade 5")
    assert choice(table) == "withdraw"


@pytest.mark.parametrize(("held", "goal"), [(0, "d13"), (12, "c14")])
def test_it_leaves_a_hut_to_blockade_the_coin_of_a_seat_about_to_win(held, goal):
    table = bare("rome", "china")
    table.build("building:bank", "c14")
    coins(table, 1, held)
    table.figures(0, armies=["d14"])
    table.marker("d13", "hut:iron")
    phase_played(table, "movement")
    assert [figure.square for figure in table.state.players[0].figures] == [goal]


@pytest.mark.parametrize(("held", "storms"), [(0, False), (14, True)])
def test_it_storms_a_capital_against_the_odds_only_as_its_last_chance(held, storms):
    table = bare("rome", "china")
    table.learn(0, "masonry")
    table.forces(1, "mounted-1")
    table.forces(0, *["infantry-2"] * 7)  # 14, against a bonus of 16 and one unit.
    table.build("building:barracks", "f3")
    table.figures(0, armies=["c14"] * 3)
    coins(table, 1, held)
    assert ("go b14" in phase_played(table, "movement")) == storms


def test_a_conqueror_marches_on_a_capital_and_takes_it():
    table = Table("germany", "rome")
    table.learn(0, "masonry", "replaceable-parts", "sailing")
    table.forces(0, *["infantry-2"] * 7)
    table.reveal("f6", "neutral-03")
    table.figures(0, armies=["f6"] * 3)
    table.next_turn()
    list(islice(decisions(table.game), 400))
    assert (table.game.result.reason, table.game.result.winners) == ("military", (0,))
    assert table.state.round < 9
