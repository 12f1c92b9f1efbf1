"""The table as an ASGI application."""

import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from os import PathLike
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from civcore import CivError, IllegalAction, MalformedAction, Message

from .catalogue import packs_by_game
from .guard import Guard, respond
from .hall import Hall
from .protocol import MAX_GAMES, Refused
from .room import log
from .routes import ROUTES
from .store import Store

_PAGE = Path(__file__).with_name("page")


def create_app(
    database: str | PathLike[str],
    *,
    hosts: Iterable[str] = (),
    packs: Iterable[str | PathLike[str]] = (),
    max_games: int = MAX_GAMES,
) -> Starlette:
    """The API and the page, for one process of any ASGI server.

    :param database: the SQLite file that keeps the games; it is created if need be.
    :param hosts: the names by which players reach the server, besides loopback's.
    :param packs: TOML files, each applied to every new game of the game that it names.
    :param max_games: how many games the database may hold, finished ones included.
    """
    by_game = packs_by_game(packs)
    store = Store(Path(database))
    hall = Hall(store, by_game, max_games)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        hall.resume()
        yield
        hall.close()
        store.close()

    expected = (Refused, CivError, HTTPException, ClientDisconnect, sqlite3.Error)
    app = Starlette(
        routes=[
            *ROUTES,
            Route("/", lambda request: FileResponse(_PAGE / "index.html")),
            Mount("/page", StaticFiles(directory=_PAGE)),
        ],
        middleware=[Middleware(Guard, hosts=tuple(hosts))],
        exception_handlers=dict.fromkeys((*expected, Exception), _answer_error),
        lifespan=lifespan,
    )
    app.state.hall = hall
    return app


def _answer_error(request: Request, error: Exception) -> Response:
    status, reason = _explain(request, error)
    return respond({"error": reason}, status)


def _explain(request: Request, error: Exception) -> tuple[int, Message]:
    match error:
        case Refused():
            return error.status, error.reason
        case IllegalAction():
            return 400 if isinstance(error, MalformedAction) else 409, error.reason
        case CivError() if "id" not in request.path_params:
            return 400, Message(code="bad-setup", text=str(error))
        case HTTPException():
            return error.status_code, Message(code="bad-route", text=f"{error.detail}.")
        case ClientDisconnect():
            return 400, Message(code="bad-request", text="The body was cut short.")
    # What fails inside a game may quote its secrets, so only the operator is told.
    if isinstance(error, sqlite3.Error | CivError):
        log.error("%s failed", request.url.path, exc_info=error)
    if isinstance(error, sqlite3.Error):
        return 503, Message(code="not-stored", text="The database failed, so nothing was changed.")
    return 500, Message(code="server-fault", text="The server failed. Its log says why.")
