"""The PettingZoo environment, in which agents play every seat."""

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from civcore import Action, Game
from civcore.arena.recipe import GivenOptions, Recipe
from civcore.plugins import PackSource

from .episode import RENDER_MODES, Episodes

Observation = dict[str, NDArray[Any]]


def env(
    game: str,
    *,
    players: int | None = None,
    expansions: Iterable[object] = (),
    options: GivenOptions = None,
    packs: Iterable[PackSource] = (),
    illegal_reward: float | None = -1.0,
    render_mode: str | None = None,
    observation_version: int = 1,
) -> "GameEnv":
    """A PettingZoo AEC environment. Seat ``n`` is the agent ``player_n``.

    Arguments are as for ``new_game``, but ``max_rounds`` is 100 unless the options set it.

    :param illegal_reward: what an agent gets for an illegal action, which ends the episode.
        With None, such an action raises ``IllegalAction`` and changes nothing.
    :param render_mode: with ``"ansi"``, ``render()`` tells what has happened since its last call.
    :param observation_version: 2 adds the pending question's context, and the map as ``planes``.
    """
    recipe = Recipe(game, players, expansions, options, packs)
    return GameEnv(Episodes(recipe, illegal_reward, render_mode, observation_version), render_mode)


class GameEnv(AECEnv[str, Observation, SupportsIndex | None]):  # type: ignore[misc]
    """Get one from :func:`env`. In a simultaneous step, agents answer one after another, unseen."""

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        super().__init__()
        self._episodes = episodes
        self._seats = {f"player_{seat}": seat for seat in range(episodes.recipe.players)}
        self.metadata = {
            "name": f"civcore_{episodes.recipe.game}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        count = len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                [
                    *episodes.encoding.arrays.boxes().items(),
                    ("action_mask", spaces.Box(0, 1, (count,), np.int8)),
                ]
            )
            for agent in self._seats
        }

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

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dict of ``observation``, numbers from 0 to 1, ``action_mask``, and any ``planes``."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The numbers of all the ruleset's actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game that ``new_game`` gives for that seed. ``options`` is unused."""
        self._episodes.begin(seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._update()

    def observe(self, agent: str) -> Observation:
        """What that agent's view and menu hold. The mask is empty unless it is due to act."""
        seat, encoding = self._seats[agent], self._episodes.encoding
        legal = () if self._episodes.is_over else self.game.legal_actions(seat)
        return {**encoding.arrays.of(self.game.seat(seat)), "action_mask": encoding.mask(legal)}

    def step(self, action: SupportsIndex | None) -> None:
        """Act for the selected agent; once the episode is over, None retires it."""
        if not self._episodes.is_over:
            self._episodes.act(self._seats[self.agent_selection], action)
            self._update()
        elif self.agents:
            self._was_dead_step(action)

    def _update(self) -> None:
        episodes = self._episodes
        self.rewards = {agent: episodes.reward(seat) for agent, seat in self._seats.items()}
        self.infos = {agent: episodes.info(seat) for agent, seat in self._seats.items()}
        self.truncations = dict.fromkeys(self.agents, episodes.truncated)
        self.terminations = dict.fromkeys(self.agents, episodes.is_over and not episodes.truncated)
        self.agent_selection = self.agents[0 if episodes.is_over else self.game.to_act[0]]
        self._accumulate_rewards()

    def render(self) -> str | None:
        """In ``"ansi"`` mode, what a spectator has seen happen since the last call."""
        return self._episodes.story(None) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
