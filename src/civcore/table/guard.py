"""Keeping other sites out. A browser lets any page send requests to a local port."""

from collections.abc import Iterable

import msgspec
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .protocol import Refused

LOOPBACK = ("localhost", "127.0.0.1", "::1")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def respond(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, media_type="application/json")


class Guard:
    """Refuses a foreign Host or Origin, and confines the page to its own server."""

    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self._app = app
        self._hosts = {(f"[{h}]" if ":" in h else h).lower() for h in (*LOOPBACK, *hosts)}

    def _refusal(self, headers: Headers) -> Refused | None:
        host = headers.get("host", "").lower()
        name, _, port = host.rpartition(":")
        if (name if port.isdigit() else host) not in self._hosts:
            text = "This table does not answer to that host name. Its operator can allow it."
            return Refused(403, "foreign-host", text)
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return Refused(403, "foreign-origin", "This table serves only its own page.")
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_confined(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http" and (refused := self._refusal(Headers(scope=scope))):
            app = respond({"error": refused.reason}, refused.status)
        await app(scope, receive, send_confined)
