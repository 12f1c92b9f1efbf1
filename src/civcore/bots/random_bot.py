"""The baseline."""

from random import Random

from civcore import Action, Seat


class RandomBot:
    """Takes any legal action, all equally likely."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        return rng.choice(seat.legal_actions())
