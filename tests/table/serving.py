"""A real `civcore serve` on a free loopback port, and a client for one of its games."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import httpx2
import msgspec

from civcore.testing.civ2010 import Table
from tests.rulesets import RULESETS

LINEUPS = [(game, tuple(expansions)) for game, expansions in RULESETS.values()]


def lineup_id(value):
    return value if isinstance(value, str) else "+".join(value) or "alone"


@contextmanager
def running(database, *flags, port=0, **more):
    """Yield the server's process and its address."""
    main = "import sys, civcore.cli; sys.exit(civcore.cli.main())"
    command = [sys.executable, "-c", main, "serve", f"--port={port}", f"--database={database}"]
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, text=True, **more) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()


class Hosted:
    """A game created through the API. ``who`` is a seat, ``"spectator"`` or ``"host"``."""

    def __init__(self, client, *bots, game="civ2010", seed=7, **more):
        body = {"game": game, "seats": [{"bot": bot} for bot in bots], "seed": seed, **more}
        response = client.post("/api/games", json=body)
        assert response.status_code == 201, response.text
        self.client = client
        self.created = response.json()
        self.path = f"/api/games/{self.created['id']}"

    def token(self, who):
        return self.created[who] if isinstance(who, str) else self.created["tokens"][who]

    def send(self, method, who, route="", **more):
        headers = {"Authorization": f"Bearer {self.token(who)}"}
        return self.client.request(method, self.path + route, headers=headers, **more)

    def get(self, who, **query):
        response = self.send("GET", who, params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, seat, decision, action):
        return self.send("POST", seat, "/actions", json={"decision": decision, "action": action})

    def decide(self, seat, action):
        response = self.post(seat, self.get(seat)["view"]["decision"], action)
        assert response.status_code == 200, response.text
        return response.json()

    def play(self, seat, index=0):
        snapshot = self.get(seat)
        response = self.post(seat, snapshot["view"]["decision"], snapshot["menu"][index]["action"])
        assert response.status_code == 200, response.text
        return response.json()

    def until(self, who, wanted):
        """Follow the game until a snapshot is as wanted."""
        snapshot = self.get(who)
        while not wanted(snapshot):
            version = snapshot["version"]
            snapshot = self.get(who, after=version, wait=20)
            assert snapshot["version"] != version, "the game is stuck"
        return snapshot

    def put(self, who, route, **body):
        return self.send("PUT", who, route, json=body)


def uploaded(client, game, *bots, **more):
    """A game that goes on from a save of that one."""
    save, name = json.loads(game.save()), game.rules.setup.game.id
    return Hosted(client, *(bots or [None] * game.players), game=name, seed=None, save=save, **more)


def before_a_window(marker):
    """Seat 0 is about to take a city action, which seat 1 could cancel if its marker is a spy.

    China begins with Writing.
    """
    table = Table("rome", "china")
    table.give(1, marker)
    table.start("city-management")
    return table.game


def plain(value):
    return json.loads(msgspec.json.encode(value))


def refusal(reply):
    return reply.status_code, reply.json()["error"]["code"]


def is_over(snapshot):
    return snapshot["view"]["result"]


def connect(address):
    assert address.startswith("http://127.0.0.1:")
    return httpx2.Client(base_url=address, trust_env=False, timeout=30)


def eventually(condition, seconds=30):
    """Wait until a function gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def execute(database, sql):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(sql).fetchall()
