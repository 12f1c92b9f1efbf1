import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from distributed import LocalCluster

import civcore
from civcore.cli import batch
from tests.platforms import posix_only

STALLING = "simulate nim --players 2 --seed 0 --json --bots tests.arena.rogues:Stalling"


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def stalled(count):
    """The ids of that many processes, once each is waiting in the middle of its third game."""
    deadline = time.monotonic() + 120
    while len(waiting := list(Path("gate").iterdir())) < count:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return [int(each.name) for each in waiting]


def test_the_demo_says_who_won_and_how(run):
    status, out, err = run("simulate civ2010 --players 4 --games 1 --seed 1")
    assert (status, err) == (0, "")
    won = r"Seed 1: \w+ \(seat \d, heuristic\) won in round \d+ \((culture|economic|military|tech)"
    assert re.match(won, out)
    assert "Civilization" in out


def test_path_prints_final_scores(run):
    command = "simulate path --players 2 --games 1 --seed 1"
    [game] = lines(run(f"{command} --json").out)
    assert min(game["scores"]) > 0
    assert "Final scores: {}, {}.".format(*game["scores"]) in run(command).out


def test_json_is_one_line_a_game_and_nothing_else(run):
    status, out, err = run("simulate nim --players 2 --games 2 --seed 7 --option stones=3 --json")
    game = {"bots": ["heuristic"] * 2, "winners": [0], "scores": [0, 0], "reason": "last-stone"}
    assert lines(out) == [{"seed": n, **game, "rounds": 2, "decisions": 3} for n in (7, 8)]
    assert (status, err.splitlines()[0]) == (0, "2 games finished.")


def test_jobs_change_nothing(run):
    command = "simulate nim --games 20 --seed 1 --bots random,mcts --json"
    assert run(f"{command} --jobs 2") == run(command)


def test_a_bot_in_the_current_folder(run):
    Path("greedy_bot.py").write_text(
        "class Greedy:\n    def choose(self, seat, rng):\n        return seat.legal_actions()[-1]\n"
    )
    out = run("simulate nim --games 1 --option stones=9 --bots greedy_bot:Greedy").out
    assert "seat 2 (greedy_bot:Greedy) won in round 1" in out


def test_the_report(run):
    status, out, _ = run("simulate nim --games 3 --seed 4 --quiet --report out.html")
    assert (status, out.splitlines()[0]) == (0, "3 games finished.")
    page = Path("out.html").read_text(encoding="utf-8")
    assert all(text in page for text in ("Seeds 4 to 6.", "Wins by seat", "last-stone"))


def test_kept_games_replay_and_another_batch_overwrites_none(run):
    [game] = lines(run("simulate nim --games 1 --seed 3 --option stones=5 --keep a/b --json").out)
    assert civcore.load(Path(game["save"]).read_bytes()).result.winners == tuple(game["winners"])
    assert run("replay", game["save"]).status == 0
    assert (
        f"(saved as {Path('a/b/nim-3-')}" in run("simulate nim --games 1 --seed 3 --keep a/b").out
    )
    assert len([*Path("a/b").iterdir()]) == 2


def test_a_folder_that_cannot_be_kept_in_is_refused_before_play(run):
    Path("taken").touch()
    status, out, err = run("simulate nim --keep taken")
    assert (status, out, "taken" in err) == (2, "", True)


COMPARE = "simulate path --players 2 --games 2 --seed 1 --option max_rounds=2 --json"


def test_compare_plays_each_seed_without_the_pack_and_with_it(run):
    Path("dear.toml").write_text('game = "path"\n[[technology]]\nid = "tyranny"\ncost = 9\n')
    command = f"{COMPARE} --compare dear.toml --keep kept --report out.html"
    status, out, err = ran = run(command)
    assert (status, err.startswith("2 pairs of games finished.")) == (0, True)
    games = lines(out)
    saves = [civcore.load(Path(game.pop("save")).read_bytes()) for game in games]
    assert [len(each.rules.setup.packs) for each in saves] == [0, 1, 0, 1]
    assert [game.pop("changed") for game in games] == [False, True, False, True]
    assert games[::2] == lines(run(COMPARE).out)
    assert games[1::2] == lines(run(f"{COMPARE} --pack dear.toml").out)
    page = Path("out.html").read_text(encoding="utf-8")
    assert "Tyranny (technology): seats that took it" in page
    assert run(f"{command} --jobs 2") == ran
    assert Path("out.html").read_text(encoding="utf-8") == page


def test_a_bad_pack_to_compare_is_refused_before_play(run):
    status, out, err = run(f"{COMPARE} --compare missing.toml")
    assert (status, out, "missing.toml" in err) == (2, "", True)


def test_failures_are_saved_and_the_batch_goes_on(run):
    status, out, err = run(
        "simulate nim --games 12 --seed 0 --bots tests.arena.rogues:Moody --json"
    )
    failed = [game for game in lines(out) if game["reason"] == "error"]
    assert status == 1
    assert 0 < len(failed) < len(lines(out)) == 12
    for game in failed:
        save = Path(game["save"])
        assert civcore.load(save.read_bytes()).to_act == (game["seat"],)
        assert "rogues.py" in save.with_suffix(".txt").read_text()
        assert rf"ValueError: [bold]no\x1b[2J\nmood (saved as {save})" in err
    assert "\x1b" not in out + err


def test_a_failure_that_cannot_be_saved_does_not_stop_the_batch(run):
    Path("taken").touch()
    status, out, err = run("simulate nim --games 2 --option cursed=5 --failures taken")
    assert (status, err.count("cannot write")) == (1, 2)
    assert "0 games finished, and 2 failed." in out


def test_a_dead_worker_ends_the_batch_with_status_1(run):
    status, _, err = run("simulate nim --jobs 2 --bots tests.arena.rogues:Crashing")
    assert status == 1
    assert err.startswith("civcore: the workers could not go on")


@pytest.mark.parametrize("jobs", [1, 2])
@posix_only
def test_ctrl_c_keeps_what_is_finished(run, start, jobs):
    Path("gate").mkdir()
    process = start(
        f"civcore.cli {STALLING} --games 1000 --jobs {jobs} --report out.html",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    workers = stalled(jobs)
    time.sleep(0.2)  # For the last outcome to come through its pipe.
    for pid in {process.pid, *workers}:  # As a terminal signals its whole process group.
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGINT)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, len(lines(out))) == (130, 2 * jobs)
    assert err.startswith(f"Interrupted.\n{2 * jobs} games finished.")
    assert f"{2 * jobs} games finished." in Path("out.html").read_text(encoding="utf-8")


@posix_only
def test_a_terminal_shows_progress_and_the_data_stays_clean(start):
    screen, terminal = os.openpty()
    process = start("civcore.cli simulate nim --games 3 --json", stderr=terminal)
    os.close(terminal)
    shown = b""
    with open(screen, "rb", buffering=0) as reader, suppress(OSError):
        while chunk := reader.read(4096):
            shown += chunk
    assert len(lines(process.communicate()[0])) == 3
    assert b"2/3" in shown


def test_dask_gives_the_same_results_though_a_worker_is_killed(run, start):
    command = f"{STALLING} --games 30"
    expected = run(command).out
    Path("gate").mkdir()
    local = "127.0.0.1"
    with LocalCluster(
        n_workers=0,
        host=local,
        dashboard_address=f"{local}:0",
        scheduler_kwargs={"dashboard": False},
    ) as cluster:
        worker = (
            f"distributed.cli.dask_worker {cluster.scheduler_address} --host {local} --nthreads 1 "
            f"--no-nanny --no-dashboard --dashboard-address {local}:0 --local-directory scratch"
        )
        workers = [start(worker, stderr=subprocess.DEVNULL) for _ in range(2)]
        cluster.wait_for_workers(2, timeout=120)
        client = start(f"civcore.cli {command} --dask {cluster.scheduler_address}")
        assert set(stalled(2)) == {each.pid for each in workers}
        workers[0].kill()
        Path("gate").rename("open")
        out, err = client.communicate(timeout=120)
    assert (client.returncode, out) == (0, expected), err


def test_no_scheduler_is_a_mistake(run, monkeypatch):
    monkeypatch.setattr(batch, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, _, err = run(f"simulate nim --dask tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert (status, err.count("\n")) == (2, 1)
    assert "no Dask scheduler at" in err


def test_without_the_extra_dask_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install 'civcore[cluster]'" in run("simulate nim --dask nowhere").err
