"""What a client is told when a request fails."""

import sqlite3

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from civcore import CivError, IllegalAction, MalformedAction, Message

from .pool import log
from .protocol import Refused

EXPECTED = (Refused, CivError, HTTPException, ClientDisconnect, sqlite3.Error)


def explain(request: HTTPConnection, error: Exception) -> tuple[int, Message]:
    """Return the status and the reason."""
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
