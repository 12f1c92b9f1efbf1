import multiprocessing
import sys
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice
from random import Random

import pytest

import civcore
from civcore.arena import Summary, simulate
from civcore.bots import RandomBot
from tests.arena import nim, rogues
from tests.arena.cast import every_game


def nims(games=8, **arguments):
    defaults = {"players": 2, "seed": 0, "bots": ["random"], "expansions": [nim]}
    return simulate("nim", games=games, **defaults | arguments)


class Eager(Executor):
    """Plays each game as it is submitted, but for one that is under way when Ctrl-C comes."""

    def __init__(self, unfinished=None):
        self.unfinished = unfinished
        self.futures = []

    def submit(self, play, seed):
        future = Future()
        if seed == self.unfinished:
            future.result = self.interrupt
        else:
            future.set_result(play(seed))
        self.futures.append(future)
        return future

    def interrupt(self):
        raise KeyboardInterrupt


@every_game
def test_every_game_is_played_by_its_heuristic(game, expansions):
    arguments = {"players": 2, "expansions": expansions, "options": {"max_rounds": 2}}
    [outcome] = simulate(game, games=1, seed=5, **arguments)
    assert outcome.failure is None, outcome.failure.traceback
    assert (outcome.seed, outcome.bots) == (5, ("heuristic", "heuristic"))
    assert (outcome.reason, outcome.rounds, len(outcome.scores)) == ("round-limit", 2, 2)


def test_an_outcome_is_what_happened():
    [outcome] = nims(1, bots=["heuristic"], options={"stones": 7})
    assert (outcome.winners, outcome.reason) == ((0,), "last-stone")
    assert (outcome.rounds, outcome.decisions, outcome.civilizations) == (4, 7, ())


def test_civilizations_are_recorded_by_seat():
    options = {"max_rounds": 1, "civilizations": ["rome", "china"]}
    [outcome] = simulate("civ2010", games=1, players=2, bots=["random"], options=options)
    assert outcome.civilizations == ("rome", "china")


def test_seats_rotate():
    outcomes = nims(3, players=3, bots=["random", nim.Timid(), "tests.arena.nim:Perfect"])
    a, b, c = "random", "Timid", "tests.arena.nim:Perfect"
    assert [each.bots for each in outcomes] == [(a, b, c), (b, c, a), (c, a, b)]


def test_wins_follow_the_bot_from_seat_to_seat():
    summary = Summary(nims(10, bots=[nim.Perfect, nim.Timid]))
    assert (summary.by_bot["Perfect"].wins, summary.by_bot["Timid"].wins) == (10, 0)
    assert [rate.wins for rate in summary.by_seat.values()] == [5, 5]


def test_one_game_can_be_played_again_by_its_seed():
    bots = ["random", rogues.Counting()]
    assert list(nims(1, seed=5, bots=bots)) == list(nims(8, bots=bots))[5:6]


def test_without_a_seed_batches_differ():
    assert len({next(nims(seed=None)).seed for _ in range(3)}) > 1


def test_there_is_always_a_round_limit():
    [outcome] = nims(1, options={"stones": 10_000})
    assert (outcome.reason, outcome.rounds, outcome.winners) == ("round-limit", 100, ())


def test_results_are_the_same_however_they_are_run():
    arguments = {"games": 100, "bots": ["random", rogues.Counting()]}
    expected = list(nims(**arguments))
    assert len({each.decisions for each in expected}) > 1
    assert list(nims(**arguments, jobs=2)) == expected
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(nims(**arguments, executor=pool)) == expected
    with ThreadPoolExecutor(3) as pool:
        assert list(nims(**arguments, executor=pool)) == expected
        assert pool.submit(int).result() == 0


def test_packs_are_read_once_so_workers_need_no_files(tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_text('game = "nim"')
    outcomes = nims(2, packs=[pack], jobs=2)
    pack.unlink()
    assert Summary(outcomes).games == 2


def test_an_endless_batch_streams():
    assert [each.seed for each in islice(nims(10**12), 3)] == [0, 1, 2]
    executor = Eager()
    assert len(list(islice(nims(10**12, executor=executor), 200))) == 200
    assert len(executor.futures) < 300


def test_closing_a_batch_ends_its_processes():
    before = set(multiprocessing.active_children())
    outcomes = nims(10**12, jobs=2)
    next(outcomes)
    assert len(set(multiprocessing.active_children()) - before) == 2
    outcomes.close()
    assert set(multiprocessing.active_children()) == before


def test_ctrl_c_first_yields_the_games_that_finished_out_of_turn():
    executor, kept = Eager(unfinished=2), []
    with pytest.raises(KeyboardInterrupt):
        kept.extend(nims(5, executor=executor))
    assert [each.seed for each in kept] == [0, 1, 3, 4]
    assert executor.futures[2].cancelled()


def test_a_plugin_that_raises_leaves_a_save_that_reproduces_it():
    outcomes = list(nims(20, options={"cursed": 5}))
    failed = [each for each in outcomes if each.failure]
    assert 0 < len(failed) < len(outcomes) == 20
    failure = failed[0].failure
    assert (failed[0].reason, failure.error) == ("error", "ZeroDivisionError: the curse")
    assert "nim.py" in failure.traceback
    game = civcore.load(failure.save, expansions=[nim])
    with pytest.raises(ZeroDivisionError, match="the curse"):
        game.apply(failure.seat, game.parse_action(failure.action))


def test_a_bot_that_raises_leaves_the_position_that_it_was_given():
    class Superstitious(nim.Timid):
        def choose(self, seat, rng):
            return sys.exit("four") if seat.view().stones == 4 else super().choose(seat, rng)

    [outcome] = nims(1, bots=[Superstitious], options={"stones": 9})
    assert (outcome.failure.seat, outcome.failure.action, outcome.decisions) == (1, None, 5)
    game = civcore.load(outcome.failure.save, expansions=[nim])
    with pytest.raises(SystemExit, match="four"):
        Superstitious().choose(game.seat(1), Random())


@pytest.mark.parametrize("answer", [nim.Take(3), None, "take 1"])
def test_an_illegal_answer_is_a_failure(answer):
    class Stubborn:
        def choose(self, seat, rng):
            return answer

    [outcome] = nims(1, bots=[Stubborn], options={"stones": 2})
    assert outcome.failure.error.startswith("IllegalAction")


def test_a_plugin_that_raises_at_set_up_is_a_failure_with_no_save():
    class Broken:
        @civcore.hookimpl
        def civcore_rules(self):
            yield civcore.engine.instead(nim.Round, lambda g, step: 1 / 0)

    outcomes = list(nims(2, expansions=[nim, Broken()]))
    assert [(each.failure.seat, each.failure.save) for each in outcomes] == [(None, None)] * 2
    assert str(outcomes[1]) == "Seed 1: failed at set-up: ZeroDivisionError: division by zero"


def test_a_worker_that_dies_is_a_clear_error():
    with pytest.raises(civcore.CivError, match="workers could not go on"):
        list(nims(bots=[rogues.Crashing], jobs=2))


def locked_bot():
    bot = RandomBot()
    bot.lock = threading.Lock()
    return bot


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ({"games": -1}, "games must be"),
        ({"jobs": 0}, "jobs must be"),
        ({"bots": []}, "list of one or more"),
        ({"bots": "random"}, "list of one or more"),
        ({"bots": ["random"] * 3}, "3 for 2 seats"),
        ({"bots": ["randon"]}, "did you mean 'random'"),
        ({"bots": [locked_bot()]}, "cannot be copied"),
        ({"bots": [lambda: RandomBot()], "jobs": 2}, "must pickle.*for a lambda, pass the bot"),
        ({"players": 9}, "1 to 4 players"),
        ({"seed": "x"}, "a seed is an integer"),
        ({"expansions": "nim"}, "must be a list"),
    ],
)
def test_mistakes_are_refused_before_any_game(arguments, fault):
    with pytest.raises(civcore.SetupError, match=fault):
        nims(**arguments)
