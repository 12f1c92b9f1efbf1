from collections import Counter
from random import Random

import pytest

import civcore
from civ_expansions import civ2002
from civ_expansions.civ2002.actions import BuyTechnology
from civ_expansions.civ2002.bot.levels.planning import reconsider
from civ_expansions.civ2002.bot.levels.strong import FITTED, without_search
from civcore.bots import create_bot
from civcore.plugins import BotSpec
from civcore.toolkit import bot_named
from tests.civ2002.bot.playing import choice, leave_only, play_turn, table
from tests.civ2002.bot.test_dealing import neighbours
from tests.civ2002.game.test_conformance import Crowded
from tests.civ2002.table import Table

ARMY = "ancient-infantry"
both = pytest.mark.parametrize("bot", ["easy", "strong"])


def test_the_bots_are_listed_from_the_weakest():
    specs = [each for specs in Table().rules.provided("civcore_bots") for each in specs]
    assert [each.name for each in specs if each.game == "civ2002"] == [
        "easy",
        "heuristic",
        "strong",
    ]


@both
def test_it_can_take_over_at_any_decision_of_a_sampled_game(bot):
    game = civcore.new_game(
        "civ2002", players=3, seed=2, expansions=[Crowded()], packs=[Crowded.pack]
    )
    player, rng, asked = bot_named(game.rules, bot), Random(2), Counter()
    while not game.is_over and game.state.round < 3:
        seat = game.to_act[0]
        asked[kind := game.view(seat).question.kind] += 1
        if kind != "purchasing" or asked[kind] <= 2:  # Each of those may be searched.
            assert player.choose(game.sample(seat, 1).seat(seat), rng) in game.legal_actions(seat)
        game.apply(seat, rng.choice(game.legal_actions(seat)))


def test_easy_beats_a_random_player_and_ends_the_game():
    game = civ2002.new_game(players=2, seed=1, options=civ2002.Options(max_rounds=60))
    bots, rng = [create_bot(each, "civ2002") for each in ("easy", "random")], Random(1)
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, bots[seat].choose(game.seat(seat), rng))
    assert (game.result.winners, game.result.truncated) == ((0,), False)


class Undertaker:
    def choose(self, seat, rng):
        if BuyTechnology("ceremonial-burial") in seat.legal_actions():
            return BuyTechnology("ceremonial-burial")
        return create_bot("heuristic", "civ2002").choose(seat, rng)


class Teaching:
    @civcore.hookimpl
    def civcore_bots(self):
        yield BotSpec(name="heuristic", game="civ2002", create=Undertaker)


@both
def test_it_follows_what_an_expansion_teaches_heuristic(bot):
    choices = []
    for plugins in ((), (Teaching(),)):
        t = Table(plugins=plugins)
        t.set(0, gold=25)
        t.turn("purchase")
        choices.append(choice(t, bot=bot) == "buy-technology ceremonial-burial")
    assert choices == [False, True]


def armed(t, bot):
    t.know("bronze-working")
    leave_only(t)
    t.set(0, gold=10)
    t.turn("purchase")
    play_turn(t, bot)
    return t.pieces(0) == [(ARMY, "gaul")]


@pytest.mark.parametrize(
    ("rival_in", "expected"),
    [("germania", [False, True, True]), ("sarmatia", [False, False, True])],
)
def test_the_better_the_bot_the_farther_off_it_sees_an_open_settlement(rival_in, expected):
    def position():
        t = table()
        t.settle(0, "gaul")
        t.settle(1, rival_in, 2, "wine")
        return t

    assert [armed(position(), bot) for bot in ("easy", "heuristic", "strong")] == expected


@pytest.mark.parametrize(
    ("rival_in", "expected"),
    [("germania", [True, True, True]), ("sarmatia", [False, False, True])],
)
def test_only_strong_arms_before_an_army_is_at_the_gates(rival_in, expected):
    def position():
        t = table()
        t.settle(0, "gaul", 2, "wine")
        t.put(1, rival_in, ARMY)
        return t

    assert [armed(position(), bot) for bot in ("easy", "heuristic", "strong")] == expected


def test_strong_lends_several_cards_for_the_one_that_it_needs():
    leads = []
    for bot in ("heuristic", "strong"):
        t = neighbours()
        for region, resource in [
            ("andes", "oil"),
            ("bahia", "oil"),
            ("pampas", "coal"),
            ("amazon", "spices"),
        ]:
            t.settle(0, region, 1, resource)
        t.settle(1, "nile", 1, "oil")
        t.turn("trade")
        play_turn(t, bot)
        leads.append(sorted(loan.region for loan in t.state.loans))
    assert leads == [[], ["amazon", "nile", "pampas"]]


@pytest.mark.parametrize(
    ("army_in", "expected"),
    [("iberia", "recruit medieval-infantry"), ("britannia", "buy-technology alphabet-writing")],
)
def test_the_search_gives_up_a_technology_only_for_a_better_plan(army_in, expected):
    t = table(era="medieval")
    t.know("feudalism")
    for seat, regions in enumerate([("gaul", "italia", "germania"), ("andes", "bahia", "pampas")]):
        for region in regions:
            t.settle(seat, region, 3, ("oil", "coal")[seat])
    t.put(1, army_in, ARMY)
    leave_only(t)
    t.set(0, gold=15)
    t.phase("purchase")
    usual = BuyTechnology("alphabet-writing")
    assert str(reconsider(t.game.seat(0), Random(0), without_search(FITTED), usual)) == expected
