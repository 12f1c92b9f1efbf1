"""Whole games."""

import subprocess
import sys
from itertools import product
from random import Random

import pytest

from civ_expansions.fame_and_fortune.bot import HeuristicBot
from civcore import hookimpl, new_game
from civcore.civ2010 import Play, events, outcomes, toolkit
from civcore.engine import after
from civcore.plugins import registered_bots
from civcore.testing import check_game
from tests.fame_and_fortune.tables import EXPANSION, Meadows

OPTIONS = [
    {"great_person_deck": deck, "investments": investments, "relics": relics}
    for deck in (True, False)
    for investments, relics in ((True, True), (True, False), (False, False))
]


@pytest.mark.parametrize(("players", "own"), [*product(range(2, 6), OPTIONS)])
def test_the_contract_holds_under_each_combination_of_options(players, own):
    seed = 10 * players + OPTIONS.index(own)
    options = {EXPANSION: own, "rulings": ("rulebook", "faq")[(players + seed) % 2]}
    check_game(
        "civ2010",
        players=players,
        expansions=[EXPANSION],
        options=options,
        seeds=[seed],
        rounds=3,
        every=80,
    )


class GoldenAge:
    """Showers everyone with gifts, so that a short game reaches the late material."""

    @hookimpl
    def civcore_rules(self):
        gifts = (
            outcomes.GainGreatPerson(),
            outcomes.LearnTech(),
            outcomes.TakeResource(),
            outcomes.Gain(trade=9, culture=6, coins=1),
        )

        def shower(g, started):
            toolkit.perform(g, Play(seat=started.seat, source="government:despotism"), gifts)

        yield after(events.TurnStarted, shower)


@pytest.mark.parametrize("bot", [None, HeuristicBot()])
def test_the_contract_holds_in_a_game_full_of_great_people(bot):
    options = {"trading": False}
    expansions = [EXPANSION, GoldenAge]
    check_game(
        "civ2010",
        players=3,
        expansions=expansions,
        options=options,
        seeds=[1],
        rounds=6,
        every=60,
        bot=bot,
    )


PLAY = """
import hashlib, random, sys
import civcore
if sys.argv[1] == "absent":
    sys.modules["civ_expansions"] = None
else:
    civcore.new_game("civ2010", seed=1, expansions=["fame-and-fortune"])
game, rng = civcore.new_game("civ2010", seed=1, options={"max_rounds": 8}), random.Random(1)
while not game.is_over:
    game.apply(game.to_act[0], rng.choice(game.legal_actions(game.to_act[0])))
print(hashlib.sha256(game.save()).hexdigest(), len(game.rules.actions.all))
"""


def test_a_base_game_is_the_same_with_the_expansion_in_use_beside_it_or_absent():
    absent, present = (
        subprocess.check_output([sys.executable, "-c", PLAY, mode])
        for mode in ("absent", "present")
    )
    assert absent == present


def test_the_expansions_bot_takes_the_place_of_the_games():
    assert type(registered_bots("civ2010", [EXPANSION])["heuristic"].create()) is HeuristicBot
    assert type(registered_bots("civ2010")["heuristic"].create()) is not HeuristicBot


def test_the_bot_uses_the_new_material_and_wins():
    bot, taken = HeuristicBot(), set()
    for seed, civilizations in enumerate([("arabia", "greece"), ("rome", "spain")]):
        options = {"civilizations": civilizations, "max_rounds": 40}
        game, rng = (
            new_game("civ2010", players=2, seed=seed, expansions=[EXPANSION], options=options),
            Random(seed),
        )
        while not game.is_over:
            action = bot.choose(game.seat(game.to_act[0]), rng)
            game.apply(game.to_act[0], action)
            taken.add(
                str(action).partition(":")[0] if "use " in str(action) else str(action).split()[0]
            )
        assert game.result.winners
    assert {"grow", "invest", "turn-up", "use great-person-card"} <= taken


def bot_moves(t):
    bot, rng = HeuristicBot(), Random(0)
    t.at("movement")
    while t.state.phase == "movement" and t.game.to_act == (0,):
        t.play(0, bot.choose(t.game.seat(0), rng))


def test_the_bot_fortifies_a_city_that_an_army_nears():
    t = Meadows()
    t.figures(0, armies=["g4"])
    t.figures(1, armies=["d3"])
    bot_moves(t)
    assert t.state.cities[0].markers == ("city-marker:fortification",)


def test_the_bot_does_not_disband_by_ending_a_march_in_its_city():
    t = Meadows()
    t.figures(0, armies=["g5"])
    t.learn(0, "navigation")
    t.marker("g1", "hut:iron")
    bot_moves(t)
    assert len(t.squares()) == 1


def test_the_observation_shows_a_seats_own_card_and_city_markers_but_no_secret():
    def observed(card):
        t = Meadows()
        t.person(card)
        encode = t.game.rules.provided("civcore_observation")[-1]
        return t, encode, [encode(t.game.view(seat)) for seat in (0, 1)]

    t, encode, (own, other) = observed("hannibal")
    _, _, (own_then, other_then) = observed("leonidas")
    assert (own != own_then, other == other_then) == (True, True)
    assert (sum(own), sum(other)) == pytest.approx((1 + 1 / 3, 1 / 3))
    t.figures(0, armies=["g4"])
    t.at("movement")
    t.march(0, "g4", "g3")
    t.play(0, "place-city-marker fortification")
    assert sum(encode(t.game.view(1))) == pytest.approx(1 + 1 / 3)
