"""All the games of one server, and who may enter each."""

import hashlib
import secrets
import threading
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import civcore
from civcore import Game, SaveError, SetupError

from .house_packs import HousePacks
from .pool import Pool, log
from .protocol import (
    MAX_ROUNDS,
    Created,
    NewGame,
    Refused,
    Role,
    Sitter,
    closing,
    unknown_game,
)
from .room import Room, require_known_bots
from .sitting import Place, Sitting
from .stewards import Steward
from .store import Store, Stored
from .uploads import Uploads

_TICK_SECONDS = 0.2


class Settings(NamedTuple):
    database: Path
    packs: HousePacks
    max_games: int
    public_url: str | None
    bot_processes: int | None
    bot_seconds: float


class Hall:
    """Open from when it is made until ``close``. Any thread may call it.

    A stored game is loaded when it is first needed, or at once if it is running.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.closed = threading.Event()
        self._store = Store(settings.database)
        self._pool = Pool(settings.bot_processes, settings.bot_seconds)
        self._uploads = Uploads(self._pool)
        self._stewards: dict[str, Steward] = {}
        self._lock = threading.RLock()
        threading.Thread(target=self._keep_time, name="civcore-clock", daemon=True).start()

    def create(self, request: NewGame, upload: bytes | None) -> Created:
        self._require_room()
        game = self._set_up(request) if upload is None else self._go_on_from(upload, request)
        sitters = request.seats or (Sitter(),) * game.players
        require_known_bots(game, [sitter.bot for sitter in sitters])
        places = tuple(Place(name=sitter.name, bot=sitter.bot) for sitter in sitters)
        sitting = Sitting(places=places, clock=request.clock.in_seconds if request.clock else None)
        source = secrets.token_hex() if request.seed is None else str(request.seed)
        bot_seed = hashlib.sha256(source.encode()).hexdigest()
        stored = Stored.of(game, sitting.with_deadlines(game, time.time()), bot_seed)

        id = secrets.token_hex(6)
        roles: list[Role] = [n for n, sitter in enumerate(sitters) if sitter.bot is None]
        roles += ["spectator", "host"]
        tokens = {role: secrets.token_urlsafe(24) for role in roles}
        with self._lock:
            self._require_open()
            self._require_room()
            self._store.add(id, game, stored, tokens)
            self._open_room(id, game, stored)
        return Created(
            id=id,
            tokens=tuple(tokens.get(seat) for seat in range(game.players)),
            spectator=tokens["spectator"],
            host=tokens["host"],
            public_url=self.settings.public_url,
        )

    def _require_open(self) -> None:
        if self.closed.is_set():
            raise closing()

    def _require_room(self) -> None:
        if len(self._store.ids()) >= (most := self.settings.max_games):
            text = f"This table keeps at most {most} games: delete one first."
            raise Refused(409, "too-many-games", text)

    def _set_up(self, request: NewGame) -> Game:
        if request.game is None or request.seats is None:
            raise Refused(400, "bad-request", "A new game needs `game` and `seats`, or a `save`.")
        # Bots left to themselves must come to an end.
        rounds = request.options.get("max_rounds")
        if isinstance(rounds, int) and rounds > MAX_ROUNDS:
            raise SetupError(f"option max_rounds: at most {MAX_ROUNDS} at this table")
        options = {**request.options, "max_rounds": MAX_ROUNDS if rounds is None else rounds}
        name, players, expansions = request.game, len(request.seats), request.expansions
        packs = self.settings.packs.fitting(
            name, players=players, expansions=expansions, options=options
        )
        return civcore.new_game(
            name,
            players=players,
            seed=request.seed,
            expansions=expansions,
            options=options,
            packs=packs,
        )

    def _go_on_from(self, upload: bytes, request: NewGame) -> Game:
        if request.expansions or request.options or request.seed is not None:
            text = "A save has its own set-up: leave out `expansions`, `options` and `seed`."
            raise Refused(400, "bad-request", text)
        save, setup = self._uploads.checked(upload)
        if request.game not in (None, setup.game.id):
            raise Refused(400, "bad-save", f"That save is a game of {setup.game.id}.")
        if request.seats is not None and len(request.seats) != setup.players:
            raise Refused(400, "bad-save", f"That save has {setup.players} seats.")
        if setup.packs:
            own = self.settings.packs.fitting(
                setup.game.id,
                players=setup.players,
                expansions=[each.id for each in setup.expansions],
                options=setup.options,
            )
            if not {pack.text for pack in setup.packs} <= {pack.text for pack in own}:
                raise Refused(400, "bad-save", "That save has a pack that this table does not use.")
        return civcore.load(save)

    def enter(self, id: str, token: str) -> tuple[Room, Role]:
        """The game, and whom the token stands for in it."""
        role = self._store.role(id, token)
        if role is None:
            raise unknown_game()
        return self._room(id), role

    def _room(self, id: str) -> Room:
        if steward := self._stewards.get(id):
            return steward.room
        with self._lock:
            if steward := self._stewards.get(id):
                return steward.room
            if (stored := self._store.get(id)) is None:
                raise unknown_game()
            try:
                game = civcore.load(stored.save)
            except (SaveError, zlib.error) as error:
                # The fault may quote the position, so only the operator is told.
                log.error("game %s: %s", id, error)
                text = "This game cannot be opened. The server's log says why."
                raise Refused(500, "unreadable-game", text) from None
            return self._open_room(id, game, stored)

    def _open_room(self, id: str, game: Game, stored: Stored) -> Room:
        self._require_open()
        steward = self._stewards[id] = Steward(Room(id, game, stored, self._store), self._pool)
        steward.wake_bots()
        return steward.room

    def delete(self, id: str, token: str) -> None:
        role = self._store.role(id, token)
        if role is None:
            raise unknown_game()
        if role != "host":
            raise Refused(403, "not-the-host", "Only the host's token can delete a game.")
        self._store.delete(id)
        self._close_deleted_rooms()

    def _close_deleted_rooms(self) -> None:
        """The operator's commands delete games too, from another process."""
        with self._lock:
            for id in self._stewards.keys() - self._store.ids():
                self._stewards.pop(id).room.close(unknown_game())

    def _keep_time(self) -> None:
        to_resume = None
        while not self.closed.wait(0 if to_resume is None else _TICK_SECONDS):
            try:
                to_resume = self._store.running() if to_resume is None else to_resume
                while to_resume:
                    with suppress(Refused):
                        self._room(to_resume.pop())
                self._close_deleted_rooms()
                for steward in [*self._stewards.values()]:
                    steward.tick()
            except Exception:
                if not self.closed.is_set():
                    log.exception("the table's clock failed")
                    self.closed.wait(5)

    def stop(self) -> None:
        """Stop the bots and the clocks, and answer every request that is waiting."""
        with self._lock:
            self.closed.set()
            for steward in self._stewards.values():
                steward.room.close(closing())
        self._uploads.close()
        self._pool.close()

    def close(self) -> None:
        """Stop, and let go of the database. It can be called twice."""
        self.stop()
        self._store.close()
