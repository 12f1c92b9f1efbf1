"""The parts of the training example that need no PyTorch."""

import numpy as np
import pytest

from examples import train_path


def test_an_episodes_rewards_add_up_to_the_result_and_the_lead_gained():
    env = train_path.make_env()
    env.reset(seed=3)
    game, seat = env.unwrapped.game, env.unwrapped.seat
    start, rewards, done = game.view(seat).scores, [], False
    while not done:
        # The way in which sb3-contrib finds the mask behind a wrapper.
        _, reward, done, *_ = env.step(np.argmax(env.get_wrapper_attr("action_masks")()))
        rewards.append(reward)
    end = game.result.scores
    gained = (end[seat] - end[1 - seat]) - (start[seat] - start[1 - seat])
    assert sum(rewards) == pytest.approx((1 if seat in game.result.winners else -1) + gained / 20)
    assert any(rewards[:-1])


def test_a_policy_plays_random_on_what_it_was_trained_on():
    space = train_path.make_env().observation_space

    def first_legal(observation, mask):
        assert observation in space
        return np.argmax(mask)

    rate = train_path.win_rate(first_legal, seed=0, games=2)
    assert rate.games == 2
    assert "of 2 games" in train_path.in_words(rate)


def test_a_policy_that_breaks_a_rule_gets_no_win_rate():
    with pytest.raises(RuntimeError, match="IllegalAction"):
        train_path.win_rate(lambda observation, mask: np.argmin(mask), seed=0, games=1)
