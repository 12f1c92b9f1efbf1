"""Keeping other sites out. A browser lets any page send requests to a local port."""

from collections.abc import Iterable
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from civcore import SetupError

from .protocol import Failure, Refused

LOOPBACK = ("localhost", "127.0.0.1", "::1")

_USUAL_PORTS = {"http": 80, "https": 443}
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


def origin_of(address: str, what: str) -> str:
    """Return an address's origin as browsers send it, or raise SetupError about ``what``."""
    try:
        url = urlsplit(address)
        if url.scheme not in _USUAL_PORTS or not url.hostname or url.query or url.fragment:
            raise ValueError("write it as https://example.org")
        name = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
        port = "" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}"
    except ValueError as error:
        raise SetupError(f"{what} {address!r:.80} is no web address: {error}") from None
    return f"{url.scheme}://{name}{port}"


def host_headers(hosts: Iterable[str]) -> set[str]:
    """Return each ``NAME`` or ``NAME:PORT`` as a Host header would have it."""
    found = set()
    for host in map(str.lower, (*LOOPBACK, *hosts)):
        if "/" in host:
            raise SetupError(f"the allowed host {host!r:.80} should be NAME or NAME:PORT")
        is_bare_ipv6 = host.count(":") > 1 and not host.startswith("[")
        found.add(f"[{host}]" if is_bare_ipv6 else host)
    return found


class Guard:
    """Refuses a foreign Host or Origin, and confines the page to its own server."""

    def __init__(self, app: ASGIApp, *, hosts: set[str], origins: set[str]) -> None:
        self._app, self._hosts, self._origins = app, hosts, origins

    def _refusal(self, headers: Headers) -> Refused | None:
        host = headers.get("host", "").lower()
        name, _, port = host.rpartition(":")
        others = [name] if port.isdigit() else [f"{host}:{n}" for n in _USUAL_PORTS.values()]
        if self._hosts.isdisjoint([host, *others]):
            text = "This table does not answer to that host name. Its operator can allow it."
            return Refused(403, "foreign-host", text)
        allowed = {f"http://{host}", f"https://{host}", *self._origins}
        if "origin" in headers and allowed.isdisjoint([headers["origin"].lower(), "*"]):
            text = "This table does not serve pages of that origin. Its operator can allow it."
            return Refused(403, "foreign-origin", text)
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_confined(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (refused := self._refusal(Headers(scope=scope))):
            answer = respond(Failure(error=refused.reason), refused.status)
            app = answer if scope["type"] == "http" else WebSocketClose(1008, refused.reason.code)
        await app(scope, receive, send_confined)
