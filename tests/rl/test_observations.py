"""Observation version 2: its names, its planes, the question's context, and what it keeps back."""

import pickle
from collections import defaultdict
from functools import cache
from hashlib import blake2b
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import civcore
import civcore.rl
from civcore.testing import check_game
from civcore.testing.civ2010 import Table
from civcore.toolkit.features import NamedNumbers
from tests.arena import nim
from tests.arena.cast import every_game
from tests.civ2002.game.test_conformance import Crowded
from tests.plugins.making import plugin
from tests.rulesets import every_ruleset, start


def flat(game, seat):
    return civcore.rl.observe(game.seat(seat), observation_version=2)["observation"]


def named(game, seat, env):
    """The numbers that are not zero, by name."""
    return {k: v for k, v in zip(env.observation_names, flat(game, seat), strict=True) if v}


@cache
def env_2010():
    return civcore.rl.gym_env("civ2010", players=2, observation_version=2)


@every_game
def test_version_2_is_version_1_and_more_with_a_name_for_each(game, expansions):
    old, new = (
        civcore.rl.gym_env(game, players=2, expansions=expansions, **version)
        for version in ({}, {"observation_version": 2})
    )
    before, after = old.reset(seed=1)[0], new.reset(seed=1)[0]["observation"]
    assert np.array_equal(after[: len(before)], before)
    assert new.observation_names[: len(before)] == old.observation_names
    assert len(set(new.observation_names)) == len(after) > len(before)
    assert [name for name in new.observation_names if "#" in name or "unnamed" in name] == []
    assert (old.plane_names, bool(new.plane_names)) == ((), game == "civ2010")
    assert np.array_equal(civcore.rl.observe(old.game.seat(0)), before)
    assert np.array_equal(flat(new.game, 0), after)


@pytest.mark.parametrize("game", ["civ2010", "path"])
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask", "ignore:.*having a spec")
def test_the_libraries_own_checks(game):
    arguments = {"players": 2, "options": {"max_rounds": 1}, "observation_version": 2}
    api_test(civcore.rl.env(game, **arguments), num_cycles=20)
    check_env(civcore.rl.gym_env(game, **arguments))


def test_a_name_says_what_its_number_is_from_the_viewers_side():
    table = Table("rome", "china")
    table.set(1, trade=9)
    table.learn(1, "pottery")
    for viewer, china in ((0, "seat+1"), (1, "seat+0")):
        numbers = named(table.game, viewer, env_2010())
        assert numbers[f"{china}/trade"] == pytest.approx(9 / 27)
        assert numbers[f"{china}/tech/pottery"] == numbers[f"{china}/civilization/china"] == 1


def test_a_plane_has_each_squares_number_at_its_row_and_column():
    table = Table("rome", "china")
    table.figures(0, armies=["f2", "f2"], scouts=["e3"])
    seen = civcore.rl.observe(table.game.seat(0), observation_version=2)
    planes = dict(zip(env_2010().plane_names, seen["planes"], strict=True))
    expected, position = np.zeros((16, 8)), table.game.rules.grid.position
    expected[position["f2"]], expected[position["e3"]] = 2 / 8, 1 / 8
    assert np.array_equal(planes["figures/seat+0"], expected)
    numbers = named(table.game, 0, env_2010())
    for square, place in position.items():
        assert planes["terrain/forest"][place] == numbers.get(f"{square}/terrain/forest", 0)


def test_a_plane_tells_the_map_from_the_gaps_around_it():
    env = civcore.rl.env("civ2010", players=3, observation_version=2)
    env.reset(seed=0)
    plane = env.last()[0]["planes"][env.plane_names.index("on-map")]
    assert {*map(tuple, np.argwhere(plane))} == {*env.game.rules.grid.position.values()}
    assert not plane.all()


def test_the_item_being_placed_shows_to_the_seat_that_is_asked():
    table = Table("rome", "china")
    table.start("city-management")
    table.play(0, "produce 0 figure:army")
    asked = {k for k in named(table.game, 0, env_2010()) if k.startswith("asked/")}
    assert {"asked/kind/place-item", "asked/item/figure:army", "asked/city/0"} <= asked
    assert [k for k in named(table.game, 1, env_2010()) if k.startswith("asked/")] == []


def walk(game, rng):
    """The positions of a random game, each with two that another answer would have led to."""
    while not game.is_over:
        seat = game.to_act[0]
        menu = game.legal_actions(seat)
        for action in rng.choices(menu, k=2):
            other = game.copy()
            other.apply(seat, action)
            yield other
        yield game.copy()
        game.apply(seat, rng.choice(menu))


@cache
def positions(name):
    if name == "civ2002":  # On the whole map, random play seldom meets a rival.
        crowded = {"expansions": [Crowded()], "packs": [Crowded.pack], "options": {"max_rounds": 3}}
        games = [civcore.new_game("civ2002", players=3, seed=3, **crowded)]
    elif name == "path":
        games = [start(name, seed, players=seed) for seed in range(1, 6)]
    else:
        games = [start(name, players=2, max_rounds=14)]
    return [each for game in games for each in walk(game, Random(0)) if not each.is_over]


def look_alikes(games, size=None):
    """The sets of decisions that differ in prompt or menu, but not in the first numbers."""
    decisions = defaultdict(set)
    for game in games:
        seat = game.to_act[0]
        question = game.view(seat).question.prompt.text, frozenset(game.legal_actions(seat))
        decisions[blake2b(flat(game, seat)[:size].tobytes()).digest()].add(question)
    return [alike for alike in decisions.values() if len(alike) > 1]


@pytest.mark.parametrize("name", ["both-expansions", "path", "civ2002"])
def test_decisions_that_looked_the_same_no_longer_do(name):
    games = positions(name)
    assert look_alikes(games, size=len(civcore.rl.observe(games[0].seat(0))))
    assert look_alikes(games) == []


@every_ruleset
def test_games_that_a_seat_cannot_tell_apart_look_the_same(name):
    by_kind = defaultdict(list)
    for game in positions(name):
        by_kind[game.view(game.to_act[0]).question.kind].append(game)
    rng = Random(0)
    for game in [each for games in by_kind.values() for each in rng.choices(games, k=3)]:
        for seat in range(game.players):
            other = game.sample(seat, rng.getrandbits(32))
            assert np.array_equal(flat(other, seat), flat(game, seat))


def test_a_hook_that_reads_the_game_still_tells_no_secret():
    def spy(game, view):
        return [card.face == "drought" for card in game.state.players[1].hand] or [0]

    seen = []
    for card in ("culture-event:drought", "culture-event:sabotage"):
        table = Table("rome", "china", expansions=[plugin("Spy", features=lambda: spy)])
        table.give(1, card)
        seen.append([flat(table.game, seat).tolist() for seat in (0, 1)])
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] != seen[1][1]


def check(*plugins):
    check_game("civ2010", players=2, expansions=plugins, seeds=[1], rounds=1, every=1)


def test_check_game_catches_an_observation_that_tells_a_secret():
    def peek(view):
        return [int(view._g.state.chance.seed.isdecimal())]

    with pytest.raises(AssertionError, match=r"unnamed/0 tells seat \d a secret"):
        check(plugin("Mod", observation=lambda: peek))


def test_check_game_catches_a_number_out_of_range():
    with pytest.raises(AssertionError, match="unnamed/1 is 2, not from 0 to 1"):
        check(plugin("Mod", features=lambda: lambda game, view: [1, 2]))


def nim_env(*plugins, version=2):
    return civcore.rl.gym_env(
        "nim", players=2, expansions=[nim, *plugins], observation_version=version
    )


def test_plain_numbers_are_numbered_and_a_name_used_twice_is_told_apart():
    def own():
        return NamedNumbers([(("luck",), 4)], lambda view: [(("luck",), 1)])

    plain = plugin("C", observation=lambda: lambda view: [0.5])
    env = nim_env(plugin("A", observation=own), plugin("B", observation=own), plain)
    assert env.observation_names[:5] == ("unnamed/0", "unnamed/1", "luck", "luck#2", "unnamed/2")
    assert env.reset(seed=0)[0]["observation"][1:5].tolist() == [1, 0.25, 0.25, 0.5]


@pytest.mark.parametrize(
    ("encode", "fault"),
    [
        (
            lambda game, view: [0] * len(game.state.stack),
            r"civcore_features gave \d+ numbers, then",
        ),
        (lambda game, view: [float("nan")], "civcore_features .* not from 0 to 1: unnamed/2"),
    ],
)
def test_the_numbers_that_a_plugin_adds_are_checked(encode, fault):
    env = civcore.rl.env(
        "nim",
        players=2,
        expansions=[nim, plugin("Mod", features=lambda: encode)],
        observation_version=2,
    )
    env.reset(seed=0)
    env.step(0)
    with pytest.raises(civcore.PluginError, match=fault):
        env.last()


@pytest.mark.parametrize("version", [0, 3, "2", True, 2.0])
def test_an_unknown_version_is_refused(version):
    with pytest.raises(civcore.SetupError, match="observation_version is 1 or 2"):
        nim_env(version=version)


def test_a_pickled_environment_keeps_its_version():
    env = nim_env()
    env.reset(seed=0)
    twin = pickle.loads(pickle.dumps(env))
    assert np.array_equal(twin.step(0)[0]["observation"], env.step(0)[0]["observation"])


@pytest.mark.parametrize("version", [1, 2])
def test_each_mask_has_the_type_that_its_reader_documents(version):
    """``Discrete.sample`` takes only int8, as PettingZoo gives. sb3-contrib asks for bool."""
    env = nim_env(version=version)
    _, info = env.reset(seed=0)
    assert (info["action_mask"].dtype, env.action_masks().dtype) == (np.int8, np.bool_)
    assert info["action_mask"].shape == env.action_masks().shape == (env.action_space.n,)
    assert env.action_masks()[env.action_space.sample(info["action_mask"])]
    every = civcore.rl.env("nim", players=2, expansions=[nim], observation_version=version)
    every.reset(seed=0)
    seen, space = every.last()[0], every.observation_space("player_0")
    assert seen["action_mask"].dtype == space["action_mask"].dtype == np.int8
    assert seen in space
