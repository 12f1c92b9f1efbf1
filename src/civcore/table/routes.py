"""The HTTP API. All work on games is done in threads, so the event loop only waits."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool as in_thread
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from civcore.plugins import ruleset
from civcore.schema import json_schema

from . import catalogue
from .guard import respond
from .hall import Hall
from .protocol import MAX_BODY_BYTES, MAX_ROUNDS, Follow, Move, NewGame, Refused
from .room import Room

T = TypeVar("T")


class _Lineup(msgspec.Struct, forbid_unknown_fields=True):
    expansions: str = ""
    players: int | None = None


def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def _body(request: Request, type: type[T]) -> T:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise Refused(413, "too-large", f"A body may not exceed {MAX_BODY_BYTES} bytes.")
    try:
        return msgspec.json.decode(body.decode("utf-8-sig"), type=type)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(400, "bad-request", f"The body cannot be read: {error}") from None


def _query(request: Request, type: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query_params), type, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(400, "bad-request", f"The query cannot be read: {error}") from None


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refused(401, "no-token", "Send a token, as Authorization: Bearer TOKEN.")
    return token


async def _enter(request: Request) -> tuple[Room, int | None]:
    room, role = await in_thread(_hall(request).enter, request.path_params["id"], _token(request))
    return room, role if isinstance(role, int) else None


def list_catalogue(request: Request) -> Response:
    limits = {
        "body_bytes": MAX_BODY_BYTES,
        "games": _hall(request).max_games,
        "rounds": MAX_ROUNDS,
    }
    return respond({"games": catalogue.games(), "limits": limits})


def show_schema(request: Request) -> Response:
    lineup = _query(request, _Lineup)
    expansions = [name for name in lineup.expansions.split(",") if name]
    rules = ruleset(request.path_params["game"], players=lineup.players, expansions=expansions)
    return respond(json_schema(rules))


async def create_game(request: Request) -> Response:
    return respond(await in_thread(_hall(request).create, await _body(request, NewGame)), 201)


def delete_game(request: Request) -> Response:
    _hall(request).delete(request.path_params["id"], _token(request))
    return Response(status_code=204)


async def show_game(request: Request) -> Response:
    """A snapshot. With ``after``, it is held back until it differs from that version."""
    room, seat = await _enter(request)
    follow = _query(request, Follow)
    loop, changed = asyncio.get_running_loop(), asyncio.Event()
    deadline = loop.time() + follow.wait
    room.listeners.add(listener := partial(loop.call_soon_threadsafe, changed.set))
    try:
        while True:
            changed.clear()
            snapshot = await in_thread(room.snapshot, seat, follow)
            if snapshot.version != follow.after or room.closed or loop.time() >= deadline:
                return respond(snapshot)
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), deadline - loop.time())
    finally:
        room.listeners.discard(listener)


async def act(request: Request) -> Response:
    room, seat = await _enter(request)
    if seat is None:
        raise Refused(403, "not-seated", "That token is an onlooker's, and cannot act.")
    follow, move = _query(request, Follow), await _body(request, Move)
    if isinstance(move.action, str):
        action = room.parse_action(move.action)
    else:
        action = room.decode_action(msgspec.json.encode(move.action))
    await in_thread(room.play, [(seat, move.decision, action)])
    return respond(await in_thread(room.snapshot, seat, follow))


async def list_components(request: Request) -> Response:
    room, _ = await _enter(request)
    return respond(await in_thread(catalogue.components, room.rules))


ROUTES = [
    Route("/api/catalogue", list_catalogue),
    Route("/api/schema/{game}", show_schema),
    Route("/api/games", create_game, methods=["POST"]),
    Route("/api/games/{id}", show_game),
    Route("/api/games/{id}", delete_game, methods=["DELETE"]),
    Route("/api/games/{id}/actions", act, methods=["POST"]),
    Route("/api/games/{id}/components", list_components),
]
