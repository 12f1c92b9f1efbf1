"""The bots ``easy`` and ``strong``. Their strength is shown by the benchmark."""

from random import Random

import pytest

import civcore
from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization.bot import HeuristicBot
from civcore.arena import simulate
from civcore.bots import create_bot
from civcore.plugins import BotSpec
from tests.path_of_civilization.tables import Table, positions


def choice(name, game, seat=0):
    return str(create_bot(name, "path").choose(game.seat(seat), Random(0)))


def test_the_bots_are_listed_from_the_weakest():
    provided = Table().rules.provided("civcore_bots")
    names = [spec.name for specs in provided for spec in specs if spec.game == "path"]
    assert names == ["easy", "heuristic", "strong"]


def test_easy_beats_random_play():
    outcomes = [*simulate("path", players=2, games=10, seed=1, bots=["easy", "random"])]
    assert [each.bots[each.winners[0]] for each in outcomes] == ["easy"] * 10


def test_easy_spends_what_heuristic_saves():
    table = Table().lay(round=8)
    table.set(0, builders=5, hand=(*table[0].hand, "masonry"))
    game = table.market("pyramids", "eiffel-tower").game
    assert choice("easy", game) == "buy wonder:pyramids"
    assert choice("heuristic", game) == "decline"


def test_strong_sees_what_only_the_end_of_the_game_shows():
    # The Ultimate Question pays 1 VP for each point of science that is left.
    line = ("nomadic-tribes", "coal-mining", "missionaries", "the-ultimate-question")
    game = path.new_game(players=2, seed=1, options=path.Options(challenges=line))
    rng = Random(0)
    while (game.state.round, game.state.phase) != (9, "technology"):
        seat = game.to_act[0]
        game.apply(seat, HeuristicBot().choose(game.seat(seat), rng))
    with game.edit() as state:
        me = state.players[0]
        me.culture = me.spiritual = me.military = 0
        me.science = me.industry = 10
    assert choice("heuristic", game) == "buy technology:internet"
    assert choice("strong", game) == "buy technology:robotics"


@pytest.mark.parametrize("players", [1, 2, 5])
@pytest.mark.parametrize("name", ["easy", "strong"])
def test_a_bot_takes_over_a_game_of_random_play(name, players):
    bot = create_bot(name, "path")
    for number, game in enumerate(positions(players, seed=players)):
        if game.state.round > 6 and not game.is_over and number % 7 == 0:
            seat = game.to_act[-1]
            action = bot.choose(game.seat(seat), Random(0))
            assert action in game.legal_actions(seat)
            # A sample has no events and other secrets, and must make no difference.
            assert bot.choose(game.sample(seat, 1).seat(seat), Random(0)) == action


def test_strong_keeps_the_claim_that_it_made():
    table = Table().lay(round=9).set(0, builders=3).set(1, builders=3)
    table.market("pyramids", "jericho").play(0, "buy wonder:jericho")
    table.play(1, "buy wonder:pyramids")
    assert choice("strong", table.game) == "buy wonder:jericho"


@pytest.mark.parametrize("name", ["easy", "strong"])
def test_a_bot_asks_the_heuristic_that_an_expansion_has_taught(name):
    class Miser(HeuristicBot):
        def choose(self, seat, rng):
            return civcore.Done()

    class Teacher:
        @civcore.hookimpl
        def civcore_bots(self):
            yield BotSpec(name="heuristic", game="path", create=Miser)

    table = Table(expansions=[Teacher()]).set(0, science=3).lay(phase="event")
    assert choice(name, table.challenge("the-ultimate-question").game) == "done"
