"""Train MaskablePPO to beat ``random`` at two-player Path: python examples/train_path.py FOLDER

It needs ``pip install sb3-contrib``, and runs on one core. Stop it at any time: given the same
folder, it goes on from its last checkpoint.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, SupportsFloat

import gymnasium

import civcore.rl
from civcore import Action, Seat
from civcore.arena import Summary, WinRate, simulate

TARGET = 0.9
ENVIRONMENTS = 16
STEPS_A_CHECKPOINT = 2048
MOST_STEPS = 200_000
GAMES_A_CHECK = 200
GAMES_AT_THE_END = 1000

Policy = Callable[[Any, Any], Any]
"""From an observation and a mask to an action's number."""


class ScoreLead(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Adds each change in the agent's lead to its reward, since a win comes fifty steps late."""

    POINTS = 20
    """The lead that is worth as much as a win."""
    env: civcore.rl.SeatEnv[Any]

    def _lead(self) -> float:
        scores: tuple[int, ...] = self.env.game.view(self.env.seat).scores
        return (scores[self.env.seat] - scores[1 - self.env.seat]) / self.POINTS

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        started = self.env.reset(**arguments)
        self._last = self._lead()
        return started

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        before, self._last = self._last, self._lead()
        return observation, reward + self._last - before, terminated, truncated, info


def make_env() -> ScoreLead:
    return ScoreLead(
        civcore.rl.gym_env("path", players=2, seat=None, bots=["random"], observation_version=2)
    )


class Trained:
    """A policy as a bot."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    def choose(self, seat: Seat, rng: Random) -> Action:
        actions, legal = seat.rules.actions.all, set(seat.legal_actions())
        observation = civcore.rl.observe(seat, observation_version=2)
        return actions[int(self.policy(observation, [each in legal for each in actions]))]


def win_rate(policy: Policy, seed: int, games: int) -> WinRate:
    """Play ``random`` from each seat in turn. Training draws its seeds from 2**63, so not these."""
    bots = [Trained(policy), "random"]
    summary = Summary()
    for outcome in simulate("path", players=2, games=games, seed=seed, bots=bots):
        if outcome.failure:
            raise RuntimeError(outcome.failure)
        summary.add(outcome)
    return summary.by_bot["Trained"]


def in_words(rate: WinRate) -> str:
    low, high = rate.interval
    return f"{rate.rate:.1%} of {rate.games} games ({low:.1%} to {high:.1%})"


def train(folder: Path) -> None:
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.vec_env import DummyVecEnv

    torch.set_num_threads(1)
    folder.mkdir(parents=True, exist_ok=True)
    saved, draft = folder / "model.zip", folder / "draft.zip"
    env = DummyVecEnv([make_env] * ENVIRONMENTS)
    if saved.exists():
        model = MaskablePPO.load(saved, env, device="cpu")
    else:
        settings = {"n_steps": 128, "batch_size": 256, "n_epochs": 4, "learning_rate": 1e-3}
        model = MaskablePPO("MultiInputPolicy", env, gamma=1, seed=0, device="cpu", **settings)

    def policy(observation: Any, mask: Any) -> Any:
        return model.predict(observation, action_masks=mask, deterministic=True)[0]

    def report(line: str) -> None:
        print(line, flush=True)
        with (folder / "curve.txt").open("a", encoding="utf-8") as curve:
            print(line, file=curve)

    while True:
        steps = model.num_timesteps
        rate = win_rate(policy, 10**6 + steps, GAMES_A_CHECK)
        report(
            f"{steps:>7} steps, {time.process_time():4.0f} s of CPU this run: wins {in_words(rate)}"
        )
        if rate.interval[0] >= TARGET:
            break
        if steps >= MOST_STEPS:
            sys.exit(f"The policy has not reached {TARGET:.0%}.")
        model.set_random_seed(steps)  # Or a run that is resumed would replay its first games.
        model.learn(STEPS_A_CHECKPOINT, reset_num_timesteps=False)
        model.save(draft)
        draft.replace(saved)
    # The check that stopped the training may have been lucky, so it is not the result.
    report(f"On fresh seeds it wins {in_words(win_rate(policy, 10**9, GAMES_AT_THE_END))}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    train(Path(sys.argv[1]))
