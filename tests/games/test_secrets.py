"""Two games that differ only in what a seat may not know give that seat the same of everything."""

import inspect
from functools import cache
from itertools import product
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

import civcore
import civcore.rl
from civcore.bots import create_bot
from tests.rulesets import RULESETS, every_ruleset, start

PLAYERS = 3


@cache
def positions(name):
    """Moments of one game, in which bots that gather secrets now and then act at random."""
    game, rng = start(name, players=PLAYERS), Random(0)
    bot = create_bot("heuristic", *RULESETS[name])
    seen = []
    while not game.is_over:
        seen.append(game.copy())
        seat = rng.choice(game.to_act)
        wild = rng.random() < 0.15
        game.apply(
            seat, rng.choice(game.legal_actions(seat)) if wild else bot.choose(game.seat(seat), rng)
        )
    return seen


def answers(query, rules):
    """The answer to each question, for the first few values of each of its arguments."""
    for name, method in inspect.getmembers(query, inspect.ismethod):
        if not name.startswith("_"):
            needed = [
                p for p in inspect.signature(method).parameters.values() if p.default is p.empty
            ]
            values = [list(rules.domains.get(p.name, (0, 1)))[:PLAYERS] for p in needed]
            for arguments in product(*values):
                try:
                    yield name, method(*arguments)
                except civcore.IllegalAction as error:
                    yield name, error.reason


def everything(game, number):
    seat, rules = game.seat(number), game.rules
    view = seat.view()
    return {
        "view": msgspec.json.encode(view),
        "menu": seat.menu(),
        "refusals": [seat.why_not(action) for action in Random(0).sample(rules.actions.all, 60)],
        "queries": list(answers(seat.query, rules)),
        "picture": game.picture(number),
        "observation": civcore.rl.observe(seat, observation_version=2)["observation"].tobytes(),
        "sample": seat.sample(5).state,
    }


@every_ruleset
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(moment=st.randoms(use_true_random=True), seat=st.integers(0, PLAYERS - 1))
def test_a_secret_changes_nothing_that_another_seat_receives(name, moment, seat):
    game = moment.choice(positions(name))
    # Reloaded, so that nothing is carried over from the game that was sampled.
    other = civcore.load(game.sample(seat, moment.getrandbits(32)).save())
    assert other.state != game.state
    assert everything(other, seat) == everything(game, seat)


@every_ruleset
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(moment=st.randoms(use_true_random=True), seat=st.integers(0, PLAYERS - 1))
def test_a_fair_move_tells_the_same_story_whatever_the_secrets(name, moment, seat):
    """With no draw and no reveal, an action's events and what follows it cannot differ."""
    real = moment.choice(positions(name))
    one, other = real.sample(seat, 1), real.sample(seat, 2)
    actor = one.to_act[0]
    assert actor in other.to_act
    shared = [action for action in one.legal_actions(actor) if action in other.legal_actions(actor)]
    if shared:
        action = moment.choice(shared)
        one.apply(actor, action)
        other.apply(actor, action)
        if not (one._g._revealed or other._g._revealed):
            assert one.events(seat) == other.events(seat)
            assert one.to_act == other.to_act
            assert one.view(seat) == other.view(seat)
