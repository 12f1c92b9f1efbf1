"""Running the table under uvicorn."""

import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from os import PathLike

import uvicorn

from civcore import SetupError

from .app import create_app
from .protocol import MAX_GAMES

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}


def serve(
    database: str | PathLike[str],
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    hosts: Iterable[str] = (),
    packs: Iterable[str | PathLike[str]] = (),
    max_games: int = MAX_GAMES,
    ready: Callable[[str], object] = print,
) -> None:
    """Serve :func:`create_app` until interrupted.

    :param port: 0 takes any free one.
    :param ready: called with the page's address, once connections are accepted.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise SetupError(f"cannot listen on {host} port {port}: {error}") from None
    name = _EVERY_ADDRESS.get(host, host)

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.hall.close()  # Or uvicorn would sit out every request that follows a game.
            await super().shutdown(sockets)

    with listener, suppress(KeyboardInterrupt):
        # Replies go out as headers and then a body, which must not wait for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = create_app(database, hosts=[name, *hosts], packs=packs, max_games=max_games)
        config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=5)
        ready(f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}/")
        Server(config).run([listener])
