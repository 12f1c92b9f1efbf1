"""The order of a round, and of a game."""

from random import Random

import pytest

from civ_expansions import path_of_civilization as path
from tests.path_of_civilization.tables import Table


def test_a_game_has_nine_rounds_and_its_events_come_in_order():
    game, rng = path.new_game(players=3, seed=5), Random(5)
    while not game.is_over:
        game.apply(game.to_act[0], rng.choice(game.legal_actions(game.to_act[0])))
    marks = {"RoundBegan": "|", "ChallengeBegan": "C", "BattleBegan": "B"}
    story = "".join(marks.get(type(event).__name__, "") for event in game.events(None))
    assert story == "|||C|B|C|B|C|B|CB"
    assert game.result.reason == "points"
    assert game.result.scores == tuple(game.query.score(seat).total for seat in range(3))


def test_the_round_limit_cuts_a_game_short():
    result = Table(max_rounds=1).next_round().game.result
    assert (result.reason, result.truncated, result.winners) == ("round-limit", True, ())


def test_the_next_hand_is_the_four_played_and_the_one_discovered():
    table = Table().set(
        0, left=("fire", "tools"), right=("rites", "tribe"), hand=("writing",), retired=("hunting",)
    )
    assert set(table.next_round()[0].hand) == {"fire", "tools", "rites", "tribe", "writing"}


@pytest.mark.parametrize("seed", range(4))
def test_the_order_in_which_answers_arrive_changes_nothing(seed):
    def play(pick_seat):
        game = path.new_game(players=4, seed=seed)
        rngs = [Random(seat) for seat in range(4)]
        while not game.is_over:
            seat = pick_seat(game.to_act)
            game.apply(seat, rngs[seat].choice(game.legal_actions(seat)))
        return game.state, game.events(None)

    assert play(min) == play(max) == play(Random(seed).choice)
