"""Setting up, and the options that fix part of it."""

from itertools import permutations

import pytest

import civcore
from civ_expansions import path_of_civilization as path
from tests.path_of_civilization.tables import BOARDS

STARTING = {"fire", "tools", "rites", "hunting", "tribe"}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_lowest_numbered_boards_are_dealt_at_random(players):
    deals = {
        tuple(p.civilization for p in path.new_game(players=players, seed=seed).state.players)
        for seed in range(12)
    }
    assert len(deals) > 1
    assert {frozenset(deal) for deal in deals} == {frozenset(BOARDS[:players])}


def test_everyone_starts_with_the_five_base_technologies_at_population_4():
    game = path.new_game(players=4, seed=3)
    for seat, player in enumerate(game.state.players):
        assert sorted(player.hand) == sorted(STARTING)
        assert game.query.population_level(seat) == 4
    assert game.to_act == (0, 1, 2, 3)


def test_the_four_challenges_have_four_types_in_any_order():
    orders = set()
    for seed in range(150):
        game = path.new_game(players=2, seed=seed)
        cards = [game.rules.challenges[each] for each in game.state.challenges]
        assert [card.round for card in cards] == [3, 5, 7, 9]
        assert [game.rules.battles[each].round for each in game.state.battles] == [4, 6, 8, 9]
        orders.add(tuple(card.type for card in cards))
    assert orders == set(permutations(["culture", "science", "spiritual", "industry"]))
    assert game.rules.challenges["invention-of-paper"].type == "industry"


def test_options_fix_part_of_the_event_line():
    options = path.Options(challenges=("new-age", "foundry"), battles=("waterloo",))
    for seed in range(10):
        game = path.new_game(seed=seed, options=options)
        assert game.state.challenges[::3] == ("foundry", "new-age")
        assert len({game.rules.challenges[each].type for each in game.state.challenges}) == 4
        assert game.state.battles[2] == "waterloo"


@pytest.mark.parametrize(
    ("named", "dealt"),
    [([None, "assyria"], {"egypt", "maya"}), ([None, "egypt"], {"maya", "rome"})],
)
def test_the_seats_not_named_are_dealt_the_lowest_boards_left(named, dealt):
    game = civcore.new_game("path", players=3, seed=1, options={"civilizations": named})
    first, second, third = (player.civilization for player in game.state.players)
    assert (second, {first, third}) == (named[1], dealt)


@pytest.mark.parametrize(
    ("players", "options", "fault"),
    [
        (2, {"civilizations": ["rome", None, "maya"]}, "only 2 seats"),
        (2, {"civilizations": ["rome", "rome"]}, "same board"),
        (2, {"civilizations": ["rome", "egipt"]}, "did you mean 'egypt'"),
        (2, {"challenges": ["foundry", "cuneiform"]}, "same round"),
        (2, {"challenges": ["foundry", "coal-mining"]}, "same type"),
        (2, {"battles": ["somme", "verdun"]}, "same round"),
        (2, {"expert": True}, "only a solo game"),
        (1, {"challenges": ["crusades"]}, "not for solo"),
        (1, {"difficulty": 6}, "unknown level 6"),
        (1, {"automa_actions": ["automa-wonder-weak", "automa-leader-weak"]}, "difficulty 2 takes"),
        (1, {"automa_actions": ["automa-wonder-weak", "automa-wonder-strong"]}, "same category"),
        (1, {"automa": "automa-rome", "civilizations": ["rome"]}, "other than 'rome'"),
    ],
)
def test_options_that_cannot_make_a_game_are_refused(players, options, fault):
    with pytest.raises(civcore.SetupError, match=fault):
        civcore.new_game("path", players=players, options=options)
