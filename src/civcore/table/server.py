"""Running the table under uvicorn."""

import asyncio
import socket
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from os import PathLike

import uvicorn

from civcore import SetupError

from .app import create_app
from .hall import Hall
from .protocol import BOT_SECONDS, MAX_BODY_BYTES, MAX_GAMES

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}
_GRACE_SECONDS = 0.5


def serve(
    database: str | PathLike[str],
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    hosts: Iterable[str] = (),
    packs: Iterable[str | PathLike[str]] = (),
    max_games: int = MAX_GAMES,
    ready: Callable[[str], object] = print,
    origins: Iterable[str] = (),
    public_url: str | None = None,
    bot_processes: int | None = None,
    bot_seconds: float = BOT_SECONDS,
) -> None:
    """Serve :func:`create_app` until interrupted.

    :param port: 0 takes any free one.
    :param ready: called with the address that it listens on, once connections are accepted.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise SetupError(f"cannot listen on {host} port {port}: {error}") from None
    name = _EVERY_ADDRESS.get(host, host)
    with listener, suppress(KeyboardInterrupt):
        # Replies go out as headers and then a body, which must not wait for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = create_app(
            database,
            hosts=[name, *hosts],
            packs=packs,
            max_games=max_games,
            origins=origins,
            public_url=public_url,
            bot_processes=bot_processes,
            bot_seconds=bot_seconds,
        )
        config = uvicorn.Config(
            app, log_level="warning", lifespan="off", ws_max_size=2 * MAX_BODY_BYTES
        )
        address = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}/"
        with closing(app.state.hall):
            _Server(config, app.state.hall, lambda: ready(address)).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, hall: Hall, ready: Callable[[], object]) -> None:
        super().__init__(config)
        self._hall, self._ready = hall, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    def handle_exit(self, sig: int, frame: object) -> None:
        """It stops quickly anyway, so a second Ctrl-C need not cancel what is being answered."""
        super().handle_exit(sig, None)
        self.force_exit = False

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._hall.stop()  # Or uvicorn would sit out every request that follows a game.
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """Drop the clients that are slow to send or to read."""
        for connection in [*self.server_state.connections]:
            connection.transport.abort()
