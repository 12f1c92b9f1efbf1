from random import Random

import pytest

import civcore
from civcore.arena import Summary, simulate
from civcore.bots import MctsBot, RandomBot, mcts, portable
from tests.arena import nim
from tests.arena.cast import every_game


def pile(stones, *plugins):
    options = {"stones": stones}
    return civcore.new_game("nim", players=2, expansions=[nim, *plugins], options=options).seat(0)


class Judge:
    """Prefers, for seat 0, to leave a given number of stones."""

    def __init__(self, best):
        self.best = best
        self.calls = 0

    @civcore.hookimpl
    def civcore_evaluation(self):
        return self.evaluate

    def evaluate(self, game):
        self.calls += 1
        liked = game.state.stones == self.best
        return [liked, not liked]


def test_it_beats_the_policy_that_it_searches_with():
    bots = [MctsBot(iterations=12, rounds=20), "heuristic"]
    outcomes = simulate("nim", games=10, players=2, seed=0, bots=bots, expansions=[nim])
    assert Summary(outcomes).by_bot["mcts"].wins == 10


@pytest.mark.parametrize(("stones", "take"), [(6, 2), (7, 3)])
def test_the_tree_finds_the_win_that_the_policy_hides(stones, take):
    # Between timid players any take that leaves an even pile wins; only leaving four is safe.
    bot = MctsBot(iterations=1500, rounds=20)
    assert bot.choose(pile(stones), Random(0)) == nim.Take(take)


@pytest.mark.parametrize("take", [1, 2, 3])
def test_the_last_plugins_evaluation_judges_cut_off_playouts(take):
    seat = pile(50, Judge(best=0), type("Later", (Judge,), {})(best=50 - take - 1))
    assert MctsBot(iterations=6, rounds=1).choose(seat, Random(0)) == nim.Take(take)


@pytest.mark.parametrize("policy", [nim.Perfect(), nim.Perfect, "tests.arena.nim:Perfect"])
def test_with_nothing_to_tell_actions_apart_the_policy_decides(policy):
    assert MctsBot(policy=policy).choose(pile(51), Random(0)) == nim.Take(3)


def test_a_policy_can_be_a_registered_name():
    def choices(policy):
        return [MctsBot(policy=policy).choose(pile(51), Random(seed)) for seed in range(20)]

    assert choices("random") == choices(RandomBot())
    assert {action.stones for action in choices("random")} == {1, 2, 3}
    assert set(choices("heuristic")) == {nim.Take(1)}


def test_a_policy_that_is_no_bot_is_a_named_error():
    with pytest.raises(civcore.SetupError, match=r"bot 'randon'.*random"):
        MctsBot(policy="randon").choose(pile(51), Random(0))
    with pytest.raises(civcore.SetupError, match="is no bot"):
        MctsBot(policy=3)


def test_the_portable_arithmetic_gives_the_nearest_floats():
    assert [portable.log(n) for n in (1, 2, 10)] == [0, 0.6931471805599453, 2.302585092994046]
    assert portable.power(16, 0.75) == pytest.approx(8, rel=1e-15)


@pytest.mark.parametrize("iterations", [1, 2, 7, 100])
def test_a_budget_in_iterations_is_exact(iterations):
    judge = Judge(best=0)
    MctsBot(iterations=iterations).choose(pile(50, judge), Random(0))
    assert judge.calls == iterations


def test_a_budget_in_seconds_follows_the_clock(monkeypatch):
    judge = Judge(best=0)
    monkeypatch.setattr(mcts, "perf_counter", lambda: judge.calls / 100)
    MctsBot(seconds=0.75).choose(pile(50, judge), Random(0))
    assert judge.calls == 75


@pytest.mark.parametrize("budget", [0, -1, float("nan"), float("inf"), "9"])
def test_a_budget_must_be_positive_and_finite(budget):
    with pytest.raises(civcore.SetupError, match="seconds must be"):
        MctsBot(seconds=budget)


@every_game
def test_it_plays_every_game_and_no_secret_changes_its_choice(game, expansions):
    game = civcore.new_game(game, players=2, seed=3, expansions=expansions)
    assert game.rules.provided("civcore_evaluation")
    rng, bot = Random(1), MctsBot(iterations=5, depth=8)
    for decision in range(90):
        seat = game.to_act[-1]
        if decision % 30 == 29:
            saved, other_world = game.save(), game.sample(seat, decision)
            action = bot.choose(game.seat(seat), Random(7))
            assert action == bot.choose(other_world.seat(seat), Random(7))
            assert game.save() == saved
        else:
            action = RandomBot().choose(game.seat(seat), rng)
        game.apply(seat, action)
