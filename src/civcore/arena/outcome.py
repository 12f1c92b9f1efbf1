"""What is kept of one game."""

from msgspec import Struct

from civcore.engine import title

from .details.model import Details


class Failure(Struct, frozen=True, kw_only=True):
    """Why a game stopped short: a bot or a plugin raised, or a bot chose an illegal action."""

    error: str
    traceback: str
    seat: int | None
    """The seat that was to act; None if set-up failed."""
    action: str | None
    """The text of the action that raised when applied; None if the bot itself raised."""
    save: bytes | None
    """The game just before, for ``civcore.load``; None if there was none to save."""

    def __repr__(self) -> str:
        return f"<Failure at seat {self.seat}: {self.error}>"


class GameOutcome(Struct, frozen=True, kw_only=True):
    """One game of a batch. ``bots``, ``civilizations`` and ``scores`` are by seat."""

    seed: int
    bots: tuple[str, ...]
    civilizations: tuple[str, ...] = ()
    """Empty in a game whose seats have none."""
    winners: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    reason: str
    """The result's reason, or ``"error"`` with a failure."""
    rounds: int
    decisions: int
    failure: Failure | None = None
    save: bytes | None = None
    """With ``keep``, the finished game, for ``civcore.load``."""
    details: Details | None = None
    """With ``details``, what a report needs for its components and its plots."""

    def __str__(self) -> str:
        if self.failure:
            seat = self.failure.seat
            when = "at set-up" if seat is None else f"in round {self.rounds} at {self._who(seat)}"
            return f"Seed {self.seed}: failed {when}: {self.failure.error}"
        winners = " and ".join(map(self._who, self.winners)) or "nobody"
        scores = ", ".join(map(str, self.scores))
        return (
            f"Seed {self.seed}: {winners} won in round {self.rounds} ({self.reason}). "
            f"Final scores: {scores}."
        )

    def _who(self, seat: int) -> str:
        if self.civilizations:
            return f"{title(self.civilizations[seat])} (seat {seat}, {self.bots[seat]})"
        return f"seat {seat} ({self.bots[seat]})"
