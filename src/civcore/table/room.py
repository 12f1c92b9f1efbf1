"""One game at the table: its actions, its bots, and what each seat is shown."""

import hashlib
import logging
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from random import Random

import msgspec

from civcore import Action, Bot, Game, IllegalAction
from civcore.plugins import registered_bots

from .protocol import Follow, Refused, SeatInfo, Sitter, Snapshot, Told
from .store import Store

log = logging.getLogger("civcore.table")

_BATCH_SECONDS = 0.05
"""Quick bots' actions are stored and shown together, as each store writes a whole save."""

Play = tuple[int, int, Action]
"""A seat, the decision that it answers, and its action."""


def bots_due(game: Game, seats: Sequence[Sitter]) -> list[int]:
    return [seat for seat in game.to_act if seats[seat].bot is not None]


class Room:
    """Any thread may call it. What it shows of the game is always already stored."""

    def __init__(
        self, id: str, game: Game, seats: Sequence[Sitter], bot_seed: str, store: Store
    ) -> None:
        self.id = id
        self.rules = game.rules
        self.decode_action = game.decode_action
        self.parse_action = game.parse_action
        self.listeners: set[Callable[[], object]] = set()
        """Called after each change, from the thread that made it."""
        self.closed = False
        self._game = game
        self._seats = seats
        self._bot_seed = bot_seed
        self._store = store
        self._lock = threading.RLock()
        self._bots: dict[int, Bot] = {}
        self._thinking = False

    def snapshot(self, seat: int | None, follow: Follow) -> Snapshot:
        with self._lock:
            game = self._game
            view, story = game.view(seat), game.events(seat)
            menu = () if seat is None else game.menu(seat)
            # A count of actions would tell how many sealed answers the others have given.
            seen = msgspec.json.encode((view, menu, game.to_act, len(story)))
            drawn = follow.picture and self.rules.provided("civcore_picture")
            return Snapshot(
                game=self.rules.setup.game.id,
                expansions=tuple(each.id for each in self.rules.setup.expansions),
                version=hashlib.sha256(seen).hexdigest()[:20],
                seats=tuple(
                    SeatInfo(title=game.seat_name(number), name=sitter.name, bot=sitter.bot)
                    for number, sitter in enumerate(self._seats)
                ),
                to_act=game.to_act,
                view=view,
                menu=menu,
                events=tuple(
                    Told(number=number, event=event, message=game.describe(event))
                    for number, event in enumerate(story[follow.since :], follow.since)
                ),
                event_count=len(story),
                picture=self.rules.picture(view) if drawn else None,
            )

    def play(self, plays: Iterable[Play]) -> None:
        """Take all those actions and store the game, or raise and change nothing."""
        with self._lock:
            if self.closed:
                raise Refused(404, "unknown-game", "This game has been closed.")
            game = self._game.copy()
            for seat, decision, action in plays:
                game.apply(seat, action, decision=decision)
            self._store.update(self.id, game.save(), bots_due=bool(bots_due(game, self._seats)))
            self._game = game
        self._announce()
        self.wake_bots()

    def close(self) -> None:
        with self._lock:
            self.closed = True
        self._announce()

    def _announce(self) -> None:
        for listener in self.listeners.copy():
            listener()

    def wake_bots(self) -> None:
        """Have the bots that are due think, in a thread that is this game's alone."""
        with self._lock:
            if not self._thinking and bots_due(self._game, self._seats):
                self._thinking = True
                threading.Thread(target=self._run_bots, name=f"bots-{self.id}", daemon=True).start()

    def _run_bots(self) -> None:
        try:
            while game := self._for_bots():
                plays = self._think(game)
                try:
                    self.play(plays)
                except IllegalAction:
                    log.info("game %s moved on while its bots were thinking", self.id)
        except Exception:
            if not self.closed:
                log.exception("the bots of game %s stopped, until its next request", self.id)
            self._thinking = False

    def _for_bots(self) -> Game | None:
        with self._lock:
            self._thinking = not self.closed and bool(bots_due(self._game, self._seats))
            return self._game.copy() if self._thinking else None

    def _think(self, game: Game) -> list[Play]:
        plays: list[Play] = []
        deadline = time.monotonic() + _BATCH_SECONDS
        while (due := bots_due(game, self._seats)) and not (plays and time.monotonic() > deadline):
            seat = due[0]
            decision = game.view(seat).decision
            rng = Random(f"{self._bot_seed}/{seat}/{decision}")
            try:
                action = self._bot(seat).choose(game.seat(seat), rng)
                game.apply(seat, action)
            except Exception:
                log.exception("the bot in seat %d of game %s failed: playing for it", seat, self.id)
                game.apply(seat, action := rng.choice(game.legal_actions(seat)))
            plays.append((seat, decision, action))
        return plays

    def _bot(self, seat: int) -> Bot:
        if seat not in self._bots:
            setup = self.rules.setup
            specs = registered_bots(setup.game.id, [each.id for each in setup.expansions])
            self._bots[seat] = specs[str(self._seats[seat].bot)].create()
        return self._bots[seat]
