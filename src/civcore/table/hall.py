"""All the games of one server, and who may enter each."""

import hashlib
import secrets
import threading
from collections.abc import Mapping, Sequence

import civcore
from civcore import Pack, SaveError, SetupError
from civcore.engine import unknown
from civcore.plugins import registered_bots

from .protocol import MAX_ROUNDS, Created, NewGame, Refused, Role
from .room import Room, bots_due, log
from .store import Store, Stored

_UNKNOWN = (404, "unknown-game", "There is no such game, or that token is not one of its own.")


class Hall:
    """Any thread may call it. A stored game is loaded when it is first needed."""

    def __init__(self, store: Store, packs: Mapping[str, Sequence[Pack]], max_games: int) -> None:
        self.max_games = max_games
        self.packs = packs
        self._store = store
        self._rooms: dict[str, Room] = {}
        self._lock = threading.Lock()

    def create(self, request: NewGame) -> Created:
        game = self._set_up(request)
        id = secrets.token_hex(6)
        roles: list[Role] = [n for n, sitter in enumerate(request.seats) if sitter.bot is None]
        roles += ["spectator", "host"]
        tokens = {role: secrets.token_urlsafe(24) for role in roles}
        source = secrets.token_hex() if request.seed is None else str(request.seed)
        stored = Stored(request.seats, hashlib.sha256(source.encode()).hexdigest(), game.save())
        with self._lock:
            if self._store.count() >= self.max_games:
                text = f"This table keeps at most {self.max_games} games: delete one first."
                raise Refused(409, "too-many-games", text)
            self._store.add(id, stored, tokens, bots_due=bool(bots_due(game, request.seats)))
            room = self._rooms[id] = Room(id, game, stored.seats, stored.bot_seed, self._store)
        room.wake_bots()
        return Created(
            id=id,
            tokens=tuple(tokens.get(seat) for seat in range(game.players)),
            spectator=tokens["spectator"],
            host=tokens["host"],
        )

    def _set_up(self, request: NewGame) -> civcore.Game:
        known = registered_bots(request.game, request.expansions)
        for sitter in request.seats:
            if sitter.bot is not None and sitter.bot not in known:
                raise SetupError(unknown("bot", sitter.bot, known))
        # Bots left to themselves must come to an end.
        rounds = request.options.get("max_rounds")
        if isinstance(rounds, int) and rounds > MAX_ROUNDS:
            raise SetupError(f"option max_rounds: at most {MAX_ROUNDS} at this table")
        return civcore.new_game(
            request.game,
            players=len(request.seats),
            seed=request.seed,
            expansions=request.expansions,
            options={**request.options, "max_rounds": MAX_ROUNDS if rounds is None else rounds},
            packs=self.packs.get(request.game, ()),
        )

    def enter(self, id: str, token: str) -> tuple[Room, Role]:
        """The game, and whom the token stands for in it."""
        role = self._store.role(id, token)
        if role is None:
            raise Refused(*_UNKNOWN)
        return self._room(id), role

    def _room(self, id: str) -> Room:
        with self._lock:
            if id not in self._rooms:
                if (stored := self._store.get(id)) is None:
                    raise Refused(*_UNKNOWN)
                try:
                    game = civcore.load(stored.save)
                except SaveError as error:
                    # The fault may quote the position, so only the operator is told.
                    log.error("game %s: %s", id, error)
                    text = "This game cannot be opened. The server's log says why."
                    raise Refused(500, "unreadable-game", text) from None
                self._rooms[id] = Room(id, game, stored.seats, stored.bot_seed, self._store)
            room = self._rooms[id]
        room.wake_bots()
        return room

    def delete(self, id: str, token: str) -> None:
        role = self._store.role(id, token)
        if role is None:
            raise Refused(*_UNKNOWN)
        if role != "host":
            raise Refused(403, "not-the-host", "Only the host's token can delete a game.")
        with self._lock:
            self._store.delete(id)
            if room := self._rooms.pop(id, None):
                room.close()

    def resume(self) -> None:
        """Let the bots that were due when the server stopped go on."""
        for id in self._store.waiting_on_bots():
            try:
                self._room(id)
            except Refused:
                continue

    def close(self) -> None:
        """Stop the bots and answer every waiting request. It can be called twice."""
        with self._lock:
            for room in self._rooms.values():
                room.close()
