"""Bots that misbehave, in a module that worker processes can import."""

import os
import time
from pathlib import Path


class Moody:
    """Raises at one decision in ten."""

    def choose(self, seat, rng):
        if rng.random() < 0.1:
            raise ValueError("[bold]no\x1b[2J\nmood")
        return rng.choice(seat.legal_actions())


class Crashing:
    def choose(self, seat, rng):
        os._exit(3)


class Counting:
    """Plays by how often it has been asked, so a shared one would play differently."""

    def __init__(self):
        self.asked = 0

    def choose(self, seat, rng):
        self.asked += 1
        menu = seat.legal_actions()
        return menu[self.asked % len(menu)]


class Stalling:
    """Plays at random. While the folder `gate` exists, its process waits from its third game."""

    games = 0

    def __init__(self):
        self.started = False

    def choose(self, seat, rng):
        Stalling.games += not self.started and seat.number == 0
        self.started = True
        gate = Path("gate")
        if Stalling.games >= 3 and gate.exists():
            (gate / str(os.getpid())).touch()
            while gate.exists():
                time.sleep(0.02)
        return rng.choice(seat.legal_actions())
