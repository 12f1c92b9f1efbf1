"""The heuristic bot, and the evaluation that a search is given."""

from random import Random

import pytest

from civ_expansions.path_of_civilization.bot import HeuristicBot
from civcore.testing import check_game
from tests.path_of_civilization.tables import Table, hook, positions


def choice(table):
    return str(HeuristicBot().choose(table.game.seat(0), Random(0)))


def test_the_bot_beats_random_play():
    results = [[*positions(2, seed, {seed % 2})][-1].result for seed in range(20)]
    assert sum(result.winners == (seed % 2,) for seed, result in enumerate(results)) >= 18


@pytest.mark.parametrize("players", [1, 3])
def test_the_bot_plays_a_conforming_game(players):
    check_game("path", players=players, seeds=[0], every=60, bot=HeuristicBot())


def test_the_bot_takes_over_a_placement_that_another_began():
    table = Table()
    table.play(0, "place-left hunting", "place-left rites", "place-right fire")
    assert choice(table) in ("place-right tribe", "place-right tools")


def test_the_bot_cashes_in_at_the_end():
    table = Table().set(0, science=3).lay(phase="event").challenge("the-ultimate-question")
    assert choice(table) == "pay science"
    table = Table().set(0, builders=7).lay(round=9).market("parthenon", "eiffel-tower")
    assert choice(table) == "buy wonder:eiffel-tower"


def test_the_evaluation_favours_the_leader_and_knows_the_result():
    table = Table(3).set(1, vp=20)
    first, second, third = hook(table.game, "evaluation")(table.game)
    assert second > first == third
    assert first + second + third == pytest.approx(1)
    table.end()
    assert hook(table.game, "evaluation")(table.game) == [0, 1, 0]
    poor, rich = (Table(1).set(0, vp=vp).game for vp in (0, 60))
    assert 0 < hook(poor, "evaluation")(poor)[0] < hook(rich, "evaluation")(rich)[0] < 1
