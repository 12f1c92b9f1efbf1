"""A real `civcore serve` on a free loopback port, and a client for one of its games."""

import subprocess
import sys
from contextlib import contextmanager

from tests.rulesets import RULESETS

LINEUPS = [(game, tuple(expansions)) for game, expansions in RULESETS.values()]


def lineup_id(value):
    return value if isinstance(value, str) else "+".join(value) or "alone"


@contextmanager
def running(database, *flags, port=0):
    """Yield the server's process and its address."""
    main = "import sys, civcore.cli; sys.exit(civcore.cli.main())"
    command = [sys.executable, "-c", main, "serve", f"--port={port}", f"--database={database}"]
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, text=True) as process:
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
