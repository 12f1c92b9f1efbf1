"""Taking back, previewing, going to an earlier point and resigning, also in a loaded game."""

from random import Random

import pytest

from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization.bot import HeuristicBot
from civcore import IllegalAction
from tests.path_of_civilization.tables import Table, items, panel, positions

PROJECT = ("place-left fire", "place-left tools", "place-right tribe", "place-right rites")


@pytest.fixture(params=["live", "loaded"])
def reopen(request):
    return (lambda game: game) if request.param == "live" else lambda game: path.load(game.save())


def play(game, seat, *actions):
    for action in actions:
        game.apply(seat, game.parse_action(action))


def sealed(game, seat):
    return tuple(map(str, game.view(seat).sealed))


@pytest.mark.parametrize("rivals_placed", [0, 2, 4])
def test_a_sealed_project_is_taken_back_card_by_card(reopen, rivals_placed):
    game = path.new_game(players=3, seed=1)
    play(game, 0, *PROJECT)
    play(game, 1, *PROJECT[:rivals_placed])
    rival = game.view(1)
    for left in (3, 2, 1, 0):
        game = reopen(game)
        game.take_back(0)
        assert sealed(game, 0) == PROJECT[:left]
        assert game.view(1) == rival
    assert not game.can_take_back(0)


def test_the_last_to_answer_takes_back_all_but_the_card_that_reveals(reopen):
    game = path.new_game(players=2, seed=1)
    play(game, 1, *PROJECT)
    play(game, 0, *PROJECT[:3])
    game = reopen(game)
    game.take_back(0)
    play(game, 0, *PROJECT[2:])
    game = reopen(game)
    for seat in (0, 1):
        assert not game.can_take_back(seat)
        with pytest.raises(IllegalAction):
            game.take_back(seat)


def test_a_card_that_was_placed_unasked_comes_back_with_the_one_before(reopen):
    game = Table().set(0, hand=("fire", "tools", "tribe", "rites")).game
    play(game, 0, *PROJECT[:3])
    assert sealed(game, 0) == PROJECT
    game = reopen(game)
    game.take_back(0)
    assert sealed(game, 0) == PROJECT[:2]


def test_a_claim_comes_back_only_until_the_claims_are_shown(reopen):
    game = Table().set(0, builders=3).set(1, builders=3).market("jericho", "pyramids").game
    play(game, 0, "buy wonder:jericho")
    game = reopen(game)
    game.take_back(0)
    play(game, 0, "buy wonder:pyramids")
    play(game, 1, "buy wonder:jericho")
    assert not any(map(reopen(game).can_take_back, (0, 1)))


def test_a_solo_player_takes_back_a_purchase_unless_it_drew_a_card(reopen):
    table = Table(1).set(0, ambassadors=4).market("columbus", "moses")
    play(table.game, 0, "buy leader:moses")
    game = reopen(table.game)
    game.take_back(0)
    assert (game.state.players[0].leader, game.state.players[0].ambassadors) == (None, 4)
    play(game, 0, "buy leader:columbus")
    assert not reopen(game).can_take_back(0)


def test_a_rivals_resigning_does_not_lock_a_sealed_project(reopen):
    game = path.new_game(players=3, seed=1)
    play(game, 0, *PROJECT[:2])
    game.resign(2)
    game = reopen(game)
    game.take_back(0)
    assert (sealed(game, 0), game.view(0).resigned) == (PROJECT[:1], (2,))


def test_a_resignation_that_opens_the_projects_locks_them(reopen):
    game = path.new_game(players=3, seed=1)
    play(game, 0, *PROJECT)
    play(game, 1, *PROJECT)
    game.resign(2)
    assert not any(map(reopen(game).can_take_back, range(3)))


def test_a_preview_stops_at_a_rivals_answer_whether_or_not_it_is_given(reopen):
    game = path.new_game(players=2, seed=1)
    play(game, 0, *PROJECT[:3])
    last = game.parse_action(PROJECT[3])
    assert reopen(game).preview(0, last) == ()
    play(game, 1, *PROJECT)
    assert reopen(game).preview(0, last) == ()


def test_a_solo_preview_runs_up_to_a_draw(reopen):
    game = reopen(Table(1).set(0, ambassadors=4).market("columbus", "cleopatra").game)
    told = game.preview(0, game.parse_action("buy leader:columbus"))
    assert [game.describe(each).text for each in told] == [
        "Egypt obtains Christopher Columbus for 4."
    ]


@pytest.mark.parametrize("players", [1, 4])
def test_every_earlier_point_is_as_it_was(reopen, players):
    past = [game.copy() for game in positions(players, 4)]
    game = reopen(past[-1])
    for count in range(0, len(past), 7):
        then = game.at(count)
        assert (then.key(), then.events(0)) == (past[count].key(), past[count].events(0))
        assert then.panels(0) == past[count].panels(0)


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("in_round", [1, 5, 9])
def test_the_game_goes_on_to_its_end_without_the_leading_seat(reopen, players, in_round):
    game = next(each for each in positions(players, 1, range(5)) if each.state.round == in_round)
    scores, rng, bot = game.view(None).scores, Random(1), HeuristicBot()
    quitter = scores.index(max(scores))
    game.resign(quitter)
    game = reopen(game)
    while not game.is_over:
        assert quitter not in game.to_act
        game.apply(game.to_act[0], bot.choose(game.seat(game.to_act[0]), rng))
    result = game.result
    best = max(points for seat, points in enumerate(result.scores) if seat != quitter)
    assert (result.reason, game.state.round) == ("points", 9)
    assert result.winners == tuple(
        s for s in range(players) if s != quitter and result.scores[s] == best
    )
    assert reopen(game).at(len(game.history)).result == result


def test_resigning_with_half_a_project_finishes_it(reopen):
    game = path.new_game(players=3, seed=1)
    play(game, 0, *PROJECT[:3])
    play(game, 1, *PROJECT)
    play(game, 2, *PROJECT)
    game = reopen(game)
    game.resign(0)
    assert game.state.players[0].left == ("fire", "tools")


def test_the_last_of_two_wins_at_once(reopen):
    game = reopen(path.new_game(players=2, seed=1))
    game.resign(0)
    assert (reopen(game).result.reason, game.result.winners) == ("resignation", (1,))


def test_a_solo_player_who_resigns_loses_to_the_automa(reopen):
    game = Table(1).set(0, vp=500).game
    game.resign(0)
    game = reopen(game)
    assert game.result.winners == ()
    assert items(panel(game, "result"), "Won by") == ["Automa"]
