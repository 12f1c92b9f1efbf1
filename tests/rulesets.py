"""The games that ship, and seeded play, for the tests that hold all of them to one standard."""

from random import Random

import pytest

import civcore

RULESETS = {
    "civ2010": ("civ2010", []),
    "fame-and-fortune": ("civ2010", ["fame-and-fortune"]),
    "wisdom-and-warfare": ("civ2010", ["wisdom-and-warfare"]),
    "both-expansions": ("civ2010", ["fame-and-fortune", "wisdom-and-warfare"]),
    "path": ("path", []),
    "civ2002": ("civ2002", []),
}
PACKAGES = [
    "civcore.civ2010",
    "civ_expansions.civ2002",
    "civ_expansions.fame_and_fortune",
    "civ_expansions.path_of_civilization",
    "civ_expansions.wisdom_and_warfare",
]

every_ruleset = pytest.mark.parametrize("name", RULESETS)


def start(name, seed=1, players=3, **options):
    game, expansions = RULESETS[name]
    return civcore.new_game(
        game,
        players=players,
        seed=seed,
        expansions=expansions,
        options={"max_rounds": 12} | options,
    )


def play(game, decisions=None, seed=0, bot=None):
    """Play on, at random unless given a bot, for so many decisions or to the end."""
    rng = Random(seed)
    while not game.is_over and decisions != 0:
        seat = game.to_act[0]
        game.apply(
            seat, bot.choose(game.seat(seat), rng) if bot else rng.choice(game.legal_actions(seat))
        )
        decisions = None if decisions is None else decisions - 1
    return game
