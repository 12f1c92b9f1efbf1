"""Positions in which any player would see what to do, and so must ``heuristic``."""

from collections import Counter
from random import Random

from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization.bot import HeuristicBot
from tests.path_of_civilization.tables import CHALLENGES, Table


def choices(table):
    """All that it chooses, however its ties are drawn."""
    return {str(HeuristicBot().choose(table.game.seat(0), Random(n))) for n in range(8)}


def answer(table):
    """Have it answer the whole of its question, and return what it said."""
    said, asked = [], table.game.view(0).question.kind
    while (question := table.game.view(0).question) and question.kind == asked:
        action = HeuristicBot().choose(table.game.seat(0), Random(0))
        table.game.apply(0, action)
        said.append(str(action))
    return said


def left_side(table):
    return {each.split()[1] for each in answer(table)[:2]}


def holding(*hand, round, **fields):
    table = Table().lay(round=round)
    return table.set(0, hand=hand, retired=table[0].hand, population=8, **fields)


def test_it_has_more_than_one_opening():
    openings = Counter()
    for seed in range(40):
        game, rng = path.new_game(players=1, seed=seed), Random(seed)
        while game.state.round == 1:
            game.apply(0, HeuristicBot().choose(game.seat(0), rng))
        openings[game.state.players[0].hand[-1]] += 1
    assert len(openings) >= 4
    assert max(openings.values()) <= 28


def test_it_deploys_the_philosopher_that_completes_a_level():
    hand = ("mysticism", "writing", "writing", "tyranny", "masonry")
    assert "mysticism" in left_side(holding(*hand, round=9, philosophy=4, philosophers=4))
    assert "mysticism" not in left_side(holding(*hand, round=9, philosophy=4, philosophers=1))


def test_it_deploys_the_builder_that_pays_for_a_wonder():
    hand = ("masonry", "writing", "writing", "tyranny", "mysticism")
    table = holding(*hand, round=9, builders=5).lay(wonders=("eiffel-tower",))
    assert "masonry" in left_side(table)


def test_it_deploys_units_only_for_a_rank_that_they_can_change():
    # Verdun's outside force is 13, and a unit has 2 power.
    hand = ("archery", "writing", "writing", "tyranny", "masonry")
    assert "archery" in left_side(holding(*hand, round=9, legacy=12))
    assert "archery" not in left_side(holding(*hand, round=9, legacy=20))


def test_it_does_not_pay_for_power_in_a_battle_that_is_won():
    table = Table().lay(round=9).set(0, builders=3, legacy=30)
    assert choices(table.market("statue-of-zeus")) == {"decline"}


def test_it_counts_the_power_that_a_new_leader_would_bury():
    table = Table().lay(round=3).set(0, ambassadors=2)
    assert choices(table.market("julius-caesar")) == {"buy leader:julius-caesar"}
    assert choices(table.set(0, leader="theano").market("julius-caesar")) == {"decline"}


def test_it_does_not_pay_for_an_instant_that_gives_nothing():
    table = Table().lay(round=8).set(0, ambassadors=4, philosophy=5)
    assert choices(table.market("martin-luther", "rabia")) != {"buy leader:martin-luther"}


def test_it_saves_for_a_great_wonder():
    table = holding("masonry", "masonry", "writing", "tyranny", round=8, builders=5)
    assert choices(table.market("pyramids", "eiffel-tower")) == {"decline"}


def test_it_buys_what_its_own_cards_score():
    table = Table().lay(round=9).set(0, science=4, spiritual=4)
    assert choices(table.library()) == {"buy technology:polytheism"}
    assert choices(table.own(0, "apollo-program").library()) == {"buy technology:mathematics"}


def test_it_buys_what_a_destiny_rewards():
    # Black Death gives 5 VP for a level IV science technology.
    line = (*CHALLENGES[:2], "black-death", CHALLENGES[3])
    table = Table().lay(round=7, challenges=line).set(0, science=10, military=10)
    assert choices(table.library()) == {"buy technology:internet"}


def test_it_takes_the_side_of_an_or_that_it_needs():
    # Second at Waterloo takes an ambassador or a builder.
    table = Table().lay(wonders=("eiffel-tower",))
    table.set(0, legacy=1, ambassadors=12, builders=2)
    assert choices(table.battle("waterloo")) == {"pick-option 1"}


def test_it_spends_two_free_points_together_to_reach_a_card():
    table = Table().lay(round=9, phase="research")
    table.set(0, culture=6, industry=8, free_research=2)
    assert answer(table) == ["assign industry"] * 2


def test_it_exchanges_as_often_as_a_level_needs_and_no_more():
    # Spiritual Awakening: ambassadors become philosophers, then a level may be paid for.
    table = Table().lay(phase="event").set(0, ambassadors=6, philosophy=2)
    assert answer(table.challenge("spiritual-awakening")) == ["pay ambassadors"] * 3 + ["done"]
