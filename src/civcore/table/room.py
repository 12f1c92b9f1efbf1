"""One game at the table, and every way in which it changes."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from civcore import Action, Game, Words
from civcore.engine import unknown

from .catalogue import bots_for
from .protocol import Refused, SeatChange, WireAction, Wording
from .sight import Sight, action_of, words_for
from .sitting import Sitting
from .store import Store, Stored
from .thinking import Play

T = TypeVar("T")


@dataclass
class _Draft:
    """A copy of the game, which replaces it once it has been stored."""

    game: Game
    sitting: Sitting
    upsets_bots: bool = False
    """Whether what the bots are now thinking of may no longer follow."""

    def play(self, seat: int, decision: int | None, action: Action | None) -> None:
        self.game.apply(seat, action or self.game.default_action(seat), decision=decision)
        self.sitting = self.sitting.obeyed(self.game)

    def require_holder_to_play(self, seat: int) -> None:
        if self.sitting.places[seat].bot is not None:
            raise Refused(409, "bot-in-seat", "A bot is playing this seat. Take it back first.")


class Room:
    """Any thread may call it. What it shows of the game is always already stored."""

    def __init__(self, id: str, game: Game, stored: Stored, store: Store) -> None:
        self.id = id
        self.listeners: set[Callable[[], object]] = set()
        """Called after each change, from the thread that made it."""
        self.closed: Refused | None = None
        """Why it takes no more changes."""
        self.game, self.stored = game, stored
        """Replaced together, under the lock. Neither is changed once it is here."""
        self.upsets = 0
        self.lock = threading.RLock()
        self._store = store

    def look(self, seat: int | None, wording: Wording, at: Callable[[Sight], T]) -> T:
        with self.lock:
            return at(Sight(self.game, self.stored.sitting, seat, wording))

    def words(self, wording: Wording) -> Words:
        return words_for(self.game, self.stored.sitting, wording)

    # What a seat's holder does

    def act(self, seat: int, decision: int, action: WireAction) -> None:
        with self._changing() as draft:
            draft.require_holder_to_play(seat)
            draft.play(seat, decision, action_of(draft.game, action))

    def take_back(self, seat: int, decision: int | None) -> None:
        with self._changing() as draft:
            draft.require_holder_to_play(seat)
            if decision not in (None, draft.game.view(seat).decision):
                raise Refused(409, "stale-decision", "This seat has moved on since that decision.")
            draft.game.take_back(seat)
            sitting = draft.sitting.rewound(self.game, draft.game)
            draft.sitting, draft.upsets_bots = sitting.with_place(seat, passing_since=None), True

    def resign(self, seat: int) -> None:
        with self._changing() as draft:
            draft.game.resign(seat)
            draft.sitting = draft.sitting.with_place(seat, passing_since=None).obeyed(draft.game)
            draft.upsets_bots = True

    def change_seat(self, seat: int, change: SeatChange) -> None:
        require_known_bots(self.game, [change.bot])
        with self._changing() as draft:
            place = draft.sitting.places[seat]
            if isinstance(change.name, str):
                draft.sitting = draft.sitting.with_place(seat, name=change.name)
            if change.bot != place.bot:
                draft.sitting = draft.sitting.with_place(seat, bot=change.bot, passing_since=None)
                draft.upsets_bots = True

    def order(self, seat: int, pass_windows: bool) -> None:
        with self._changing() as draft:
            draft.require_holder_to_play(seat)
            since = draft.game.view(seat).decision if pass_windows else None
            draft.sitting = draft.sitting.with_place(seat, passing_since=since).obeyed(draft.game)

    # What the table does

    def play_for_bots(self, plays: Iterable[Play], upsets: int) -> None:
        """Take the bots' actions, unless the game has gone another way while they thought."""
        with self._changing() as draft:
            for play in plays if upsets == self.upsets else ():
                draft.play(*play)

    def play_for_the_late(self, now: float) -> None:
        """Play the default action of a seat whose time is up."""
        if self.stored.sitting.out_of_time(now):
            with self._changing() as draft:
                for seat in draft.sitting.out_of_time(now)[:1]:
                    draft.play(seat, None, None)

    @contextmanager
    def _changing(self) -> Iterator[_Draft]:
        """Store and then show what is done to the draft; or raise, and change nothing."""
        with self.lock:
            if self.closed:
                raise Refused(*self.closed.args)
            draft = _Draft(self.game.copy(), self.stored.sitting)
            yield draft
            sitting = draft.sitting.with_deadlines(draft.game, time.time())
            stored = Stored.of(draft.game, sitting, self.stored.bot_seed)
            if stored != self.stored:
                self._store.update(self.id, draft.game, self.stored, stored)
                self.game, self.stored = draft.game, stored
                self.upsets += draft.upsets_bots
        self._announce()

    def close(self, why: Refused) -> None:
        self.closed = self.closed or why
        self._announce()

    def _announce(self) -> None:
        for listener in self.listeners.copy():
            listener()


def require_known_bots(game: Game, names: Iterable[str | None]) -> None:
    known = bots_for(game)
    for name in names:
        if name is not None and name not in known:
            raise Refused(400, "bad-setup", unknown("bot", name, known))
