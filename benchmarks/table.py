"""How long a person's action takes at a real table: idle, and beside games of bots."""

import argparse
import json
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.table.serving import running

LOADS = {"idle": (0, ""), "8 games of mcts": (8, "mcts"), "20 of heuristic": (20, "heuristic")}
PAUSE_SECONDS = 0.02


@contextmanager
def table():
    """Start a server of our own on loopback, and yield a function that calls it."""
    with (
        TemporaryDirectory() as folder,
        running(Path(folder) / "games.sqlite", "--max-games=9999") as (_, address),
    ):
        connection = HTTPConnection(urlsplit(address).netloc)

        def call(method, path, token="", body=None):
            headers = {"Authorization": f"Bearer {token}"}
            connection.request(method, f"/api/{path}", body and json.dumps(body), headers)
            reply = connection.getresponse()
            answer = reply.read()
            assert reply.status < 300, answer
            return answer and json.loads(answer)

        yield call


def create(call, bots, seed):
    body = {"game": "civ2010", "seats": [{"bot": bot} for bot in bots], "seed": seed}
    return call("POST", "games", body=body)


def waits(call, bots, seed, actions):
    """Yield the seconds from each action until it is answered, and until a person is due."""
    game, rng = create(call, bots, seed), Random(seed)
    path, tokens = f"games/{game['id']}", game["tokens"]

    def until_a_person_is_due(now):
        while not any(tokens[seat] for seat in now["to_act"]):
            query = f"after={now['version']}&since={now['event_count']}"
            now = call("GET", f"{path}?{query}", tokens[now["view"]["seat"]])
        return now

    now = until_a_person_is_due(call("GET", path, tokens[0]))
    for _ in range(actions):
        token = next(tokens[seat] for seat in now["to_act"] if tokens[seat])
        now = call("GET", f"{path}?since={now['event_count']}", token)
        move = {"decision": now["view"]["decision"], "action": rng.choice(now["menu"])["action"]}
        time.sleep(PAUSE_SECONDS)
        began = time.perf_counter()
        now = call("POST", f"{path}/actions?since={now['event_count']}", token, move)
        answered, was_bots = time.perf_counter(), not any(tokens[s] for s in now["to_act"])
        now = until_a_person_is_due(now)
        yield answered - began, time.perf_counter() - began if was_bots else None
    call("DELETE", path, game["host"])


def measure(call, count, bot, seed, actions):
    """Return the waits for an answer and for a bot's reply, and the events that the load made."""
    load = [create(call, [bot] * 4, seed * 100 + n) for n in range(count)]
    answers = [answer for answer, _ in waits(call, [None, None], seed, actions)]
    replies = [reply for _, reply in waits(call, [None, "heuristic"], seed, actions) if reply]
    seen = [call("GET", f"games/{game['id']}?since=99999", game["host"]) for game in load]
    assert not load or any(each["to_act"] for each in seen), "the load ran out"
    for game in load:
        call("DELETE", f"games/{game['id']}", game["host"])
    return answers, replies, sum(each["event_count"] for each in seen)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=5)
    parser.add_argument("--actions", type=int, default=40)
    arguments = parser.parse_args()
    found = {name: ([], [], []) for name in LOADS}
    with table() as call:
        measure(call, 1, "mcts", 99, arguments.actions)
        for seed in range(arguments.passes):
            for name, load in LOADS.items():
                time.sleep(2)  # For the last load's thinking to end.
                answers, replies, events = measure(call, *load, seed, arguments.actions)
                for kept, new in zip(found[name], (answers, replies, [events]), strict=True):
                    kept += new
    print(f"{'ms (÷ idle)':16}{'median':>15}{'95th centile':>15}{'bot replies':>15}{'events':>9}")
    idle = None
    for name, (answers, replies, events) in found.items():
        figures = median(answers), quantiles(answers, n=20)[-1], median(replies)
        idle = idle or figures
        cells = [f"{x * 1e3:.1f} ({x / base:.2f})" for x, base in zip(figures, idle, strict=True)]
        print(f"{name:16}{''.join(f'{cell:>15}' for cell in cells)}{sum(events):9}")


if __name__ == "__main__":
    main()
