"""What the table adds to a game: who sits where, their clocks and their standing orders."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from civcore import Game

from .protocol import MAX_ROUNDS


class Place(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One seat."""

    name: str = ""
    bot: str | None = None
    passing_since: int | None = None
    """The seat's decision when it gave a standing order that still holds."""
    timed: int | None = None
    """The decision that the deadline is for."""
    deadline: float | None = None


class Sitting(Struct, frozen=True, kw_only=True, omit_defaults=True):
    places: tuple[Place, ...]
    clock: float | None = None
    rewinds: dict[int, int] = {}
    """How often events have been taken out of each seat's story. Spectators are -1."""

    def with_place(self, seat: int, **changes: Any) -> Self:
        places = [*self.places]
        places[seat] = replace(places[seat], **changes)
        return replace(self, places=tuple(places))

    def has_people(self, game: Game) -> bool:
        """Say whether a person is still playing."""
        resigned = game.state.resigned
        return any(p.bot is None and seat not in resigned for seat, p in enumerate(self.places))

    def bots_due(self, game: Game) -> list[int]:
        """An uploaded game may have no round limit, yet bots left to themselves must stop."""
        if game.state.round > MAX_ROUNDS and not self.has_people(game):
            return []
        return [seat for seat in game.to_act if self.places[seat].bot is not None]

    def out_of_time(self, now: float) -> list[int]:
        return [n for n, p in enumerate(self.places) if p.deadline and p.deadline <= now]

    def is_running(self, game: Game) -> bool:
        """Say whether the game would go on if no request came."""
        return bool(self.bots_due(game)) or any(place.deadline for place in self.places)

    def rewinds_of(self, seat: int | None) -> int:
        return self.rewinds.get(-1 if seat is None else seat, 0)

    def rewound(self, before: Game, after: Game) -> Self:
        """Count a take-back for those whose story it shortened, and for nobody else."""
        counts = {
            -1 if seat is None else seat: self.rewinds_of(seat) + 1
            for seat in (None, *range(before.players))
            if before.events(seat) != after.events(seat)
        }
        return replace(self, rewinds=self.rewinds | counts)

    def obeyed(self, game: Game) -> Self:
        """Pass the windows that standing orders cover, and drop the orders whose go has come."""
        sitting = self
        while passing := self._passing_now(game):
            game.apply(passing[0], game.default_action(passing[0]))
        for seat in game.to_act:
            since = self.places[seat].passing_since
            if since is not None and since != game.view(seat).decision:
                sitting = sitting.with_place(seat, passing_since=None)
        return sitting

    def _passing_now(self, game: Game) -> list[int]:
        ordered = [seat for seat in game.to_act if self.places[seat].passing_since is not None]
        return [seat for seat in ordered if is_in_window(game, seat)]

    def with_deadlines(self, game: Game, now: float) -> Self:
        """Start the clock of each person who faces a new decision, and stop the others'."""
        sitting = self
        for seat, place in enumerate(self.places if self.clock else ()):
            if seat not in game.to_act or place.bot or game.state.round > MAX_ROUNDS:
                sitting = sitting.with_place(seat, timed=None, deadline=None)
            elif place.timed != (decision := game.view(seat).decision) and self.clock:
                sitting = sitting.with_place(seat, timed=decision, deadline=now + self.clock)
        return sitting


def is_in_window(game: Game, seat: int) -> bool:
    question = game.view(seat).question
    return question is not None and question.is_window
