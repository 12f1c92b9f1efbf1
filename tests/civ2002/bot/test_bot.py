from random import Random

import pytest

import civcore
from civ_expansions import civ2002
from civ_expansions.civ2002.bot import HeuristicBot
from tests.civ2002.bot.playing import choice
from tests.civ2002.game.test_conformance import Crowded
from tests.civ2002.table import Table

ARMY = "ancient-infantry"


def test_it_beats_random_players_and_ends_the_game():
    options = civ2002.Options(max_rounds=60)
    game, rng = civ2002.new_game(players=2, seed=1, options=options), Random(1)
    while not game.is_over:
        seat = game.to_act[0]
        menu = game.legal_actions(seat)
        game.apply(
            seat, HeuristicBot().choose(game.seat(0), rng) if seat == 0 else rng.choice(menu)
        )
    assert (game.result.winners, game.result.truncated) == ((0,), False)


def test_it_can_take_over_at_any_decision():
    game = civcore.new_game(
        "civ2002", players=3, seed=2, expansions=[Crowded()], packs=[Crowded.pack]
    )
    rng = Random(2)
    while not game.is_over and game.state.round < 4:
        seat = game.to_act[0]
        assert HeuristicBot().choose(game.seat(seat), rng) in game.legal_actions(seat)
        game.apply(seat, rng.choice(game.legal_actions(seat)))


@pytest.mark.parametrize(("rival_size", "expected"), [(1, "declare-ending military"), (4, "done")])
def test_it_declares_an_ending_only_to_win(rival_size, expected):
    t = Table(era="modern")
    t.set(0, wonders=("apollo-program",))
    t.settle(1, "gaul", rival_size)
    t.phase("end-of-round")
    assert choice(t) == expected


def test_it_declines_to_give_away_a_settlement():
    t = Table()
    t.settle(0, "gaul")
    t.settle(1, "italia")
    t.set(0, gold=5)
    t.turn("trade")
    t.play(0, "propose-deal 1", "add-gold give 5", "add-settlement ask italia", "send-offer")
    assert choice(t, 1) == "decline"


def test_it_answers_a_shown_unit_with_the_superior_one():
    t = Table()
    t.set(0, wonders=("oracle",))
    t.put(0, "gaul", ARMY, "ancient-cavalry", "early-artillery")
    t.put(1, "gaul", "ancient-cavalry")
    t.battles()
    t.play(0, "fight gaul")
    assert choice(t) == "commit 0 3"


def test_the_evaluation_favours_the_leader_and_gives_the_eliminated_nothing():
    t = Table(3, homeless=[2])
    t.set(2, eliminated=True)
    t.settle(1, "gaul", 4, "wine")
    chances = t.game.rules.provided("civcore_evaluation")[-1](t.game)
    assert chances[1] > chances[0] > chances[2] == 0
    assert sum(chances) == pytest.approx(1)
