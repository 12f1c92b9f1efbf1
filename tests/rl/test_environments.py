import copy
import importlib
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import civcore
import civcore.rl
from tests.arena import nim
from tests.arena.cast import every_game

TAKE_1, TAKE_2, TAKE_3 = range(3)


def started(make, stones, **arguments):
    options = {"stones": stones, "max_rounds": arguments.pop("max_rounds", None)}
    defaults = {"players": 2, "expansions": [nim], "options": options}
    env = make("nim", **defaults | arguments)
    env.reset(seed=0)
    return env


def endings(env):
    """Each agent's (reward, terminated, truncated), as the usual loop retires it."""
    seen = []
    for _ in env.agent_iter():
        seen.append(env.last()[1:4])
        env.step(None)
    return seen


@every_game
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoos_own_checks(game, expansions):
    arguments = {"players": 2, "expansions": expansions, "options": {"max_rounds": 1}}
    api_test(civcore.rl.env(game, **arguments), num_cycles=60)
    seed_test(lambda: civcore.rl.env(game, **arguments), num_cycles=15)


@every_game
@pytest.mark.filterwarnings("ignore:.*not having a spec")
def test_gymnasiums_own_check(game, expansions):
    check_env(civcore.rl.gym_env(game, players=2, expansions=expansions, render_mode="ansi"))


@every_game
def test_an_observation_is_the_view_and_the_menu_and_nothing_secret(game, expansions):
    env = civcore.rl.env(game, players=3, expansions=expansions)
    env.reset(seed=2)
    for decision, agent in enumerate(env.agent_iter(60)):
        seat, seen = env.possible_agents.index(agent), env.observe(agent)
        legal = np.flatnonzero(seen["action_mask"])
        assert {env.actions[n] for n in legal} == set(env.game.legal_actions(seat))
        if decision % 10 == 9:
            view = env.game.sample(seat, decision).view(seat)
            encoders = env.game.rules.provided("civcore_observation")
            expected = [number for encode in encoders for number in encode(view)]
            assert np.array_equal(seen["observation"], np.float32(expected))
        env.step(legal[decision % len(legal)])


def test_action_numbers_are_the_same_in_another_process():
    program = (
        "from civcore.plugins import ruleset\n"
        "print(*ruleset('civ2010', expansions=['fame-and-fortune']).actions.all, sep='\\n')"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    env = civcore.rl.env("civ2010", expansions=["fame-and-fortune"])
    assert printed.splitlines() == list(map(str, env.actions))


def test_a_win_and_a_loss():
    env = started(civcore.rl.env, 4)
    env.step(TAKE_1)
    assert env.last()[1:4] == (0, False, False)
    assert not env.observe("player_0")["action_mask"].any()
    env.step(TAKE_3)
    assert env.infos["player_1"] == {"reason": "last-stone", "score": 0}
    assert endings(env) == [(-1, True, False), (1, True, False)]


def test_the_round_limit_is_truncation():
    env = started(civcore.rl.env, 9, max_rounds=1)
    env.step(TAKE_1)
    env.step(TAKE_1)
    assert endings(env) == [(0, False, True)] * 2
    assert started(civcore.rl.gym_env, 9, max_rounds=1).step(TAKE_1)[1:4] == (0, False, True)


def test_an_illegal_action_ends_the_episode_with_a_penalty():
    env = started(civcore.rl.env, 3, illegal_reward=-5)
    env.step(TAKE_1)
    env.step(TAKE_3)
    assert env.infos["player_1"]["illegal_action"].startswith("take 3: ")
    assert endings(env) == [(0, True, False), (-5, True, False)]
    env = started(civcore.rl.gym_env, 2)
    assert env.step(TAKE_3)[1:4] == (-1, True, False)
    assert not env.action_masks().any()
    with pytest.raises(civcore.CivError, match="call reset"):
        env.step(TAKE_1)


def test_an_illegal_action_can_raise_instead():
    env = started(civcore.rl.gym_env, 2, illegal_reward=None)
    with pytest.raises(civcore.IllegalAction):
        env.step(TAKE_3)
    assert env.step(TAKE_2)[1:4] == (1, True, False)


@pytest.mark.parametrize("number", [-1, 3, 1.0, None, "1"])
def test_what_is_no_action_number_raises(number):
    with pytest.raises(civcore.MalformedAction, match="from 0 to 2"):
        started(civcore.rl.env, 9).step(number)


def test_bots_play_the_other_seats():
    env = started(civcore.rl.gym_env, 9, players=3, seat=1, bots=["heuristic", nim.Perfect])
    assert env.game.state.stones == 8
    observation, *_, info = env.step(np.int64(TAKE_2))
    assert [record.action.stones for record in env.game.history] == [1, 2, 2, 1]
    assert observation == pytest.approx([3 / 20, 1])
    assert env.action_masks().tolist() == info["action_mask"].tolist() == [True] * 3


def test_the_seat_can_be_drawn_for_each_episode():
    env, seats = started(civcore.rl.gym_env, 9, seat=None), set()
    for _ in range(20):
        env.reset()
        seats.add(env.seat)
        assert env.game.to_act == (env.seat,)
    assert seats == {0, 1}


def test_a_solo_game_needs_no_bots():
    assert started(civcore.rl.gym_env, 3, players=1).step(TAKE_3)[1:4] == (1, True, False)


@pytest.mark.parametrize("make", [civcore.rl.env, civcore.rl.gym_env])
def test_a_seed_fixes_the_episodes_that_follow(make):
    def seeds():
        env = started(make, 9)
        first = env.game.state.chance.seed
        env.reset()
        return first, env.game.state.chance.seed

    assert seeds() == seeds()
    assert seeds()[0] == "0" != seeds()[1]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_an_environment_is_copied_with_its_game(clone):
    env = started(civcore.rl.gym_env, 9)
    twin = clone(env)
    twin.step(TAKE_3)
    assert (env.game.state.stones, twin.game.state.stones) == (9, 5)


def test_rendering_tells_what_is_new():
    env = started(civcore.rl.env, 9, render_mode="ansi")
    assert "1" in env.render()
    assert env.render() == ""


@pytest.mark.parametrize(
    ("encode", "fault"),
    [(lambda view: [0] * view.stones, "11 numbers, then 10"), (lambda view: [2], "from 0 to 1")],
)
def test_a_plugins_numbers_are_appended_and_checked(encode, fault):
    class Extra:
        @civcore.hookimpl
        def civcore_observation(self):
            return encode

    env = started(civcore.rl.env, 9, expansions=[nim, Extra()])
    env.step(TAKE_1)
    with pytest.raises(civcore.PluginError, match=fault):
        env.last()


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [({"seat": 2}, "no seat 2"), ({"render_mode": "rgb"}, "render mode"), ({"bots": ["x"]}, "bot")],
)
def test_mistakes_are_refused_at_once(arguments, fault):
    with pytest.raises(civcore.SetupError, match=fault):
        civcore.rl.gym_env("nim", players=2, expansions=[nim], **arguments)


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("civcore.rl")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r"pip install 'civcore\[rl\]'"):
        importlib.import_module("civcore.rl")
