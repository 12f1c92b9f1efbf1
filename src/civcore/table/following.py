"""The WebSocket: snapshots as they change, and actions in return."""

import asyncio
from contextlib import suppress

import msgspec
from msgspec.structs import replace
from starlette.types import Message as Frame
from starlette.websockets import WebSocket, WebSocketDisconnect

from .faults import EXPECTED, explain
from .protocol import Failure, Move, Refused, Show, Snapshot
from .reading import decoded, query_of
from .room import Room
from .visits import Visit

_TOKEN_SECONDS = 10
_FIRST_CLOSE_CODE = 4000


async def follow(socket: WebSocket) -> None:
    """Follow a game. A refusal that ends it closes the socket with 4000 plus its HTTP status."""
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            show = query_of(socket, Show)
            await _serve(socket, await Visit.begin(socket, await _token(socket)), show)
        except EXPECTED as error:
            # Before 0.50, a stopping uvicorn raises this for a socket that it has closed itself.
            with suppress(RuntimeError):
                status = await _refuse(socket, error)
                await socket.close(_FIRST_CLOSE_CODE + status)


async def _token(socket: WebSocket) -> str:
    """It is a message, since a browser can set no header and an address gets into logs."""
    try:
        frame = await asyncio.wait_for(socket.receive(), _TOKEN_SECONDS)
    except TimeoutError:
        raise Refused(401, "no-token", "Send a token as the first message.") from None
    return _data(frame).decode(errors="replace").strip()


def _data(frame: Frame) -> bytes:
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("bytes") or (frame.get("text") or "").encode(errors="replace")


async def _serve(socket: WebSocket, visit: Visit, show: Show) -> None:
    last: Snapshot | None = None
    receiving = asyncio.ensure_future(socket.receive())
    try:
        with visit.watching() as changed:
            changed.set()
            while True:
                if changed.is_set():
                    changed.clear()
                    last = await _send_news(socket, visit, show, last)
                if receiving.done():
                    await _act(socket, visit, show, _data(receiving.result()))
                    receiving = asyncio.ensure_future(socket.receive())
                waiting = asyncio.ensure_future(changed.wait())
                try:
                    await asyncio.wait([waiting, receiving], return_when=asyncio.FIRST_COMPLETED)
                finally:
                    waiting.cancel()
    finally:
        receiving.cancel()


async def _send_news(
    socket: WebSocket, visit: Visit, show: Show, last: Snapshot | None
) -> Snapshot:
    """Send a snapshot with the events since the last, if the seat has anything new to see."""
    if closed := visit.room.closed:
        raise Refused(*closed.args)
    now = await visit.snapshot(replace(show, since=last.event_count) if last else show)
    if last and now.rewinds != last.rewinds:
        now = await visit.snapshot(replace(show, since=0))
    if last is None or now.version != last.version:
        await _send(socket, now)
    return now


async def _act(socket: WebSocket, visit: Visit, show: Show, data: bytes) -> None:
    try:
        move = decoded(data, Move)
        await visit.do(show, Room.act, move.decision, move.action)
    except EXPECTED as error:
        await _refuse(socket, error)


async def _refuse(socket: WebSocket, error: Exception) -> int:
    status, reason = explain(socket, error)
    await _send(socket, Failure(error=reason))
    return status


async def _send(socket: WebSocket, value: object) -> None:
    await socket.send_text(msgspec.json.encode(value).decode())
