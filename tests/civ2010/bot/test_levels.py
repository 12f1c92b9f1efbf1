"""The easy and strong bots. Their strength is shown by ``benchmarks/bots.py``."""

from random import Random

import pytest

import civcore
from civcore.arena import simulate
from civcore.bots import create_bot
from civcore.civ2010 import actions
from civcore.civ2010.bot import HeuristicBot
from civcore.civ2010.bot.lookahead import Lookahead
from civcore.plugins import BotSpec, Expansion
from civcore.testing.civ2010 import Table
from tests.civ2010.bot.playing import choice, decisions, phase_played, positions

BOTH = ["fame-and-fortune", "wisdom-and-warfare"]
levels = pytest.mark.parametrize("name", ["easy", "strong"])


@pytest.mark.parametrize("expansions", [[], BOTH], ids=["base", "both"])
def test_easy_beats_random_play(expansions):
    bots = ["easy", "random"]
    games = simulate("civ2010", players=2, games=2, seed=0, bots=bots, expansions=expansions)
    assert [[each.bots[seat] for seat in each.winners] for each in games] == [["easy"]] * 2


def test_easy_takes_a_hut_while_an_opponent_is_about_to_win():
    table = Table("rome", "china")
    table.build("building:bank", "c14")
    table.set(1, coin_tokens=("civilization:china",) * 12)
    table.figures(1)
    table.figures(0, armies=["d14"])
    table.marker("d13", "hut:iron")
    assert "go d13" in phase_played(table, "movement", create_bot("easy", "civ2010"))


@levels
def test_a_choice_rests_on_no_secret_and_no_memory(name):
    veteran = create_bot(name, "civ2010")
    for game in positions()[:-1:12]:
        seat = game.to_act[0]
        fresh = create_bot(name, "civ2010").choose(game.sample(seat, 9).seat(seat), Random(3))
        assert veteran.choose(game.seat(seat), Random(3)) == fresh


def test_strong_places_its_capital_with_both_boxes_and_five_seats():
    game = civcore.new_game("civ2010", players=5, seed=1, expansions=BOTH)
    for _ in decisions(game, create_bot("strong", "civ2010", BOTH)):
        if game.state.cities:
            break
    assert [city.number for city in game.state.cities] == [0]


class Artist(HeuristicBot):
    def rate(self, position, action):
        return 999 if isinstance(action, actions.DevoteToArts) else super().rate(position, action)


class Idler:
    def choose(self, seat, rng):
        return seat.default_action()


class Teacher:
    def __init__(self, bot):
        self.bot = bot

    @civcore.hookimpl
    def civcore_expansions(self):
        yield Expansion(id="teacher", name="Teacher", version="1", game="civ2010")

    @civcore.hookimpl
    def civcore_bots(self):
        yield BotSpec(name="heuristic", game="civ2010", create=self.bot)


@levels
@pytest.mark.parametrize(("taught", "action"), [(Artist, "devote-to-arts 0"), (Idler, "done")])
def test_it_builds_on_the_heuristic_of_the_expansions_in_play(name, taught, action):
    table = Table("rome", "china", expansions=[Teacher(taught)])
    table.start("city-management")
    assert choice(table, bot=create_bot(name, "civ2010")) == action


def one_coin_short():
    """Civil Service has the last coin, but the alchemist's trade looks better."""
    pack = """game = "civ2010"
        [[tech]]
        id = "alchemy"
        level = 1
        effects = [{type = "modifier", quantity = "trade-income", add = 90}]
    """
    table = Table("rome", "china", packs=[civcore.Pack("alchemy", pack)])
    table.learn(0, "masonry")
    table.set(0, trade=11, coin_tokens=("civilization:rome",) * 14)
    table.start("research")
    return table


def test_strong_sees_a_win_that_the_ratings_miss():
    table = one_coin_short()
    assert choice(table) == "research alchemy"
    assert choice(table, bot=create_bot("strong", "civ2010")) == "research civil-service"


class Counting(HeuristicBot):
    asked = 0

    def choose(self, seat, rng):
        self.asked += 1
        return seat.default_action()


def test_the_lookahead_stops_in_a_game_that_nobody_is_winning():
    table, bot = Table("rome", "china"), Counting()
    table.start("city-management")
    candidates = list(table.game.legal_actions(0)[:3])
    best = Lookahead(table.game.seat(0), bot, bot, is_race=False).best(candidates, Random(0))
    assert best in candidates
    assert 1000 < bot.asked <= 3200
