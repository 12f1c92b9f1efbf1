"""Whole games."""

import subprocess
import sys
from itertools import product

import pytest

from civ_expansions.fame_and_fortune.bot import HeuristicBot
from civcore import hookimpl
from civcore.civ2010 import Play, events, outcomes, toolkit
from civcore.engine import after
from civcore.testing import check_game
from tests.fame_and_fortune.tables import EXPANSION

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
