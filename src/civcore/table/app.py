"""The table as an ASGI application."""

import weakref
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from os import PathLike
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Match, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from civcore import SetupError

from .faults import EXPECTED, explain
from .following import follow
from .guard import Guard, host_headers, origin_of, respond
from .hall import Hall, Settings
from .house_packs import HousePacks
from .protocol import BOT_SECONDS, MAX_GAMES, Failure
from .reading import TOKEN_HEADER
from .routes import ROUTES

_PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class _PageFiles(StaticFiles):
    """Windows may give ``.js`` a type with which browsers refuse a module, so we set the types."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Content-Type"] = _TYPES.get(Path(path).suffix, "application/json")
        return response


def create_app(
    database: str | PathLike[str],
    *,
    hosts: Iterable[str] = (),
    packs: Iterable[str | PathLike[str]] = (),
    max_games: int = MAX_GAMES,
    origins: Iterable[str] = (),
    public_url: str | None = None,
    bot_processes: int | None = None,
    bot_seconds: float = BOT_SECONDS,
) -> Starlette:
    """The API and the page, for one process of any ASGI server, or to mount in an application.

    Its bots and clocks run from now until its lifespan ends, and again whenever one begins.

    :param database: the SQLite file that keeps the games; it is created if need be.
    :param hosts: each ``NAME`` or ``NAME:PORT`` by which players reach it, besides loopback's.
    :param packs: TOML files, each applied to every new game of the game that it names.
    :param max_games: how many games the database may hold, finished ones included.
    :param origins: other sites whose pages may call it, as ``https://NAME``; ``*`` is any.
    :param public_url: the address of its page, for links. Its host and origin are allowed.
    :param bot_processes: how many bots think at once; by default one a core, from 2 to 4.
    :param bot_seconds: how long a bot may think before its default action is played.
    """
    if (bot_processes is not None and bot_processes < 1) or not 0 < bot_seconds <= 86_400:
        raise SetupError("bots need at least 1 process, and from over 0 to 86400 seconds")
    foreign = {each if each == "*" else origin_of(each, "the origin") for each in origins}
    own = set() if public_url is None else {origin_of(public_url, "the public URL")}
    guard = Middleware(
        Guard,
        hosts=host_headers([*hosts, *(each.partition("://")[2] for each in own)]),
        origins=foreign | own,
    )
    cors = Middleware(
        CORSMiddleware,
        allow_origins=sorted(foreign),
        allow_methods=["GET", "POST", "PUT", "DELETE"],
        allow_headers=["Authorization", TOKEN_HEADER],
        allow_credentials="*" not in foreign,  # For a proxy's login.
    )
    settings = Settings(
        database=Path(database),
        packs=HousePacks(packs),
        max_games=max_games,
        public_url=public_url and public_url.rstrip("/") + "/",
        bot_processes=bot_processes,
        bot_seconds=bot_seconds,
    )

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        if app.state.hall.closed.is_set():
            _open(app, settings)
        try:
            yield
        finally:
            app.state.hall.close()

    app = Starlette(
        routes=[
            *ROUTES,
            WebSocketRoute("/api/games/{id}/follow", follow),
            Route("/", lambda request: FileResponse(_PAGE / "index.html")),
            Mount("/page", _PageFiles(directory=_PAGE)),
        ],
        middleware=[guard, cors] if foreign else [guard],
        exception_handlers=dict.fromkeys((*EXPECTED, Exception), _answer_error),
        lifespan=lifespan,
    )
    _open(app, settings)
    return app


def _open(app: Starlette, settings: Settings) -> None:
    """An application that is mounted in another hears of no lifespan, so it cannot wait for one."""
    app.state.hall = Hall(settings)
    weakref.finalize(app, app.state.hall.close)


def _answer_error(request: Request, error: Exception) -> Response:
    status, reason = explain(request, error)
    response = respond(Failure(error=reason), status)
    if isinstance(error, HTTPException) and status == 405:
        routes = [each for each in ROUTES if each.matches(request.scope)[0] is Match.PARTIAL]
        response.headers["Allow"] = ", ".join([each.method for each in routes] or ["GET"])
    return response
