"""The Gymnasium environment, in which one agent plays against bots."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, Literal, SupportsIndex, overload

import gymnasium
import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypeVar

from civcore import Action, Bot, CivError, Game, SetupError
from civcore.arena.batch import checked_bots
from civcore.arena.match import bot_rng, seated
from civcore.arena.recipe import GivenOptions, Recipe
from civcore.bots import BotSource
from civcore.plugins import PackSource

from .encoding import Numbers
from .episode import RENDER_MODES, Episodes

Observation = TypeVar("Observation", default=Numbers)


@overload
def gym_env(
    game: str,
    *,
    players: int | None = None,
    seat: int | None = 0,
    bots: Sequence[BotSource] = ("heuristic",),
    expansions: Iterable[object] = (),
    options: GivenOptions = None,
    packs: Iterable[PackSource] = (),
    illegal_reward: float | None = -1.0,
    render_mode: str | None = None,
    observation_version: Literal[1] = 1,
) -> "SeatEnv[Numbers]": ...
@overload
def gym_env(
    game: str,
    *,
    players: int | None = None,
    seat: int | None = 0,
    bots: Sequence[BotSource] = ("heuristic",),
    expansions: Iterable[object] = (),
    options: GivenOptions = None,
    packs: Iterable[PackSource] = (),
    illegal_reward: float | None = -1.0,
    render_mode: str | None = None,
    observation_version: int,
) -> "SeatEnv[Any]": ...
def gym_env(
    game: str,
    *,
    players: int | None = None,
    seat: int | None = 0,
    bots: Sequence[BotSource] = ("heuristic",),
    expansions: Iterable[object] = (),
    options: GivenOptions = None,
    packs: Iterable[PackSource] = (),
    illegal_reward: float | None = -1.0,
    render_mode: str | None = None,
    observation_version: int = 1,
) -> "SeatEnv[Any]":
    """A Gymnasium environment for one seat. Other arguments are as for :func:`env`.

    :param seat: the agent's seat; with None, one drawn anew for each episode.
    :param bots: who plays the other seats, in order, repeated as needed.
    :param observation_version: with 2, an observation is a dict of ``observation``, the flat
        numbers, and ``planes`` if the map is a grid.
    """
    recipe = Recipe(game, players, expansions, options, packs)
    if seat is not None and (type(seat) is not int or not 0 <= seat < recipe.players):
        raise SetupError(f"there is no seat {seat!r:.20}: seats are 0 to {recipe.players - 1}")
    rivals = checked_bots(bots, recipe, recipe.players - 1) if recipe.players > 1 else ()
    episodes = Episodes(recipe, illegal_reward, render_mode, observation_version)
    return SeatEnv(episodes, seat, rivals, render_mode)


class SeatEnv(gymnasium.Env[Observation, Any]):
    """Get one from :func:`gym_env`. A step runs on to the agent's next decision."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        episodes: Episodes,
        seat: int | None,
        bots: Sequence[BotSource],
        render_mode: str | None,
    ) -> None:
        self._episodes = episodes
        self._fixed_seat = seat
        self._bots = bots
        self._rivals: dict[int, tuple[Bot, Random]] = {}
        self.seat = seat or 0
        """The agent's seat in this episode."""
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = episodes.encoding.arrays.gymnasium_space()

    @property
    def game(self) -> Game:
        """The game in play, secrets included."""
        return self._episodes.game

    @property
    def actions(self) -> Sequence[Action]:
        """The action that each number stands for."""
        return self._episodes.encoding.actions

    @property
    def observation_names(self) -> Sequence[str]:
        """The name of each number of the flat observation, such as ``"seat+1/trade"``."""
        return self._episodes.encoding.arrays.names

    @property
    def plane_names(self) -> Sequence[str]:
        """The name of each of the map's planes. Only version 2 has any, where the map is a grid."""
        return self._episodes.encoding.arrays.plane_names

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as the booleans that sb3-contrib asks for."""
        legal = () if self._episodes.is_over else self.game.legal_actions(self.seat)
        return self._episodes.encoding.mask(legal).view(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start the game that ``new_game`` gives for that seed. ``options`` is unused."""
        super().reset(seed=seed)
        recipe = self._episodes.recipe
        seed = self._episodes.begin(int(self.np_random.integers(2**63)) if seed is None else seed)
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(recipe.players))
        others = [seat for seat in range(recipe.players) if seat != self.seat]
        self._rivals = {
            seat: (seated(self._bots[n % len(self._bots)], recipe), bot_rng(seed, seat))
            for n, seat in enumerate(others)
        }
        return self._run_on()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Act, then let the bots play."""
        episodes = self._episodes
        if episodes.is_over:
            raise CivError("the episode is over: call reset()")
        episodes.act(self.seat, action)
        observation, info = self._run_on()
        terminated = episodes.is_over and not episodes.truncated
        return observation, episodes.reward(self.seat), terminated, episodes.truncated, info

    def _run_on(self) -> tuple[Observation, dict[str, Any]]:
        episodes, game = self._episodes, self.game
        while not episodes.is_over and self.seat not in game.to_act:
            seat = game.to_act[0]
            bot, rng = self._rivals[seat]
            game.apply(seat, bot.choose(game.seat(seat), rng))
        info = episodes.info(self.seat) | {"action_mask": self.action_masks().view(np.int8)}
        return episodes.encoding.arrays.for_gymnasium(game.seat(self.seat)), info

    def render(self) -> Any:
        """In ``"ansi"`` mode, what the agent's seat has seen happen since the last call."""
        return self._episodes.story(self.seat) if self.render_mode else None
