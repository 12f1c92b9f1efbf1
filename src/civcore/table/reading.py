"""Reading a request: its token, its query string and its body."""

from typing import Any, TypeVar

import msgspec
from msgspec import Raw
from starlette.requests import HTTPConnection, Request

from .protocol import MAX_BODY_BYTES, MAX_SAVE_BYTES, NewGame, Refused

T = TypeVar("T")

TOKEN_HEADER = "X-Civcore-Token"

_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def token_of(request: Request) -> str:
    """Our own header counts first, since a proxy's login may be using ``Authorization``."""
    if token := request.headers.get(TOKEN_HEADER):
        return token
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        text = f"Send a token, as Authorization: Bearer TOKEN or as {TOKEN_HEADER}: TOKEN."
        raise Refused(401, "no-token", text)
    return token


def query_of(connection: HTTPConnection, type: type[T]) -> T:
    given: dict[str, Any] = dict(connection.query_params)
    try:
        if given.get("picture", "map") != "map":  # As text it would be held to be "map".
            given["picture"] = _as_flag(given["picture"])
        return msgspec.convert(given, type, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(400, "bad-request", f"The query cannot be read: {error}") from None


def _as_flag(text: str) -> bool:
    try:
        return msgspec.convert(text, bool, strict=False)
    except msgspec.ValidationError:
        raise msgspec.ValidationError("picture is true, false or map") from None


async def body_of(request: Request, type: type[T]) -> T:
    """No body at all reads as an empty object."""
    return decoded(await bytes_of(request, MAX_BODY_BYTES) or b"{}", type)


async def bytes_of(request: Request, limit: int) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:20]) > limit:
        raise _too_large()
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise _too_large()
    return bytes(body)


def decoded(data: bytes, type: type[T]) -> T:
    if len(data) > MAX_BODY_BYTES:
        raise _too_large()
    return _decoded(data, type)


def _decoded(data: bytes, type: type[T]) -> T:
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=type)
    except _UNREADABLE as error:
        raise Refused(400, "bad-request", f"The body cannot be read: {error}") from None


def new_game_in(body: bytes) -> tuple[NewGame, bytes | None]:
    """Return a request for a game, and apart from it any save, which is left unread."""
    if b'"save"' not in body:
        return decoded(body, NewGame), None
    fields = _decoded(body, dict[str, Raw])
    save = bytes(fields.pop("save", b"null"))
    return decoded(msgspec.json.encode(fields), NewGame), None if save == b"null" else save


def _too_large() -> Refused:
    text = f"A body may not exceed {MAX_BODY_BYTES} bytes, besides a save of {MAX_SAVE_BYTES}."
    return Refused(413, "too-large", text)
