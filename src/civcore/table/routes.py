"""The HTTP API. Each handler's docstring goes into the OpenAPI document."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Raw
from starlette.concurrency import run_in_threadpool as in_thread
from starlette.requests import Request

import civcore
from civcore import Panel
from civcore.plugins import ruleset
from civcore.schema import json_schema

from . import catalogue, lobby, protocol
from .endpoints import Endpoint
from .openapi import document
from .protocol import MAX_BODY_BYTES, MAX_SAVE_BYTES, Refused, Show, Snapshot, Wording
from .reading import bytes_of, new_game_in, token_of
from .room import Room
from .sight import Sight
from .visits import Visit, hall_of

Number = Annotated[int, Meta(ge=0, le=2**31)]


async def show_openapi(request: Request) -> dict[str, Any]:
    """This document."""
    root = hall_of(request).settings.public_url or request.scope.get("root_path", "")
    return await in_thread(document, ROUTES, root.rstrip("/"))


async def list_catalogue(request: Request) -> protocol.Catalogue:
    """The installed games, expansions, bots and languages, and the limits."""
    settings = hall_of(request).settings
    return protocol.Catalogue(
        games=await in_thread(catalogue.games),
        limits=protocol.Limits(games=settings.max_games),
        languages=await in_thread(civcore.languages),
        public_url=settings.public_url,
    )


async def show_schema(game: str, query: protocol.Lineup) -> dict[str, Any]:
    """JSON Schema for one game's options, views, actions and events."""
    rules = await in_thread(ruleset, game, players=query.players, expansions=query.ids)
    return await in_thread(json_schema, rules)


async def show_setup(
    request: Request, game: str, query: protocol.WordedLineup
) -> protocol.SetupInfo:
    """The options of a line-up, described for players."""
    return await in_thread(lobby.setup_info, game, query, hall_of(request).settings.packs)


async def show_texts(query: protocol.Language) -> dict[str, str]:
    """The page's own texts, by key."""
    return await in_thread(lobby.page_texts, query.lang)


async def create_game(request: Request) -> protocol.Created:
    """Create a game, or go on from a save."""
    body = await bytes_of(request, MAX_BODY_BYTES + MAX_SAVE_BYTES)
    return await in_thread(lambda: hall_of(request).create(*new_game_in(body)))


async def delete_game(request: Request, id: str) -> None:
    """Delete the game, with the host's token."""
    await in_thread(hall_of(request).delete, id, token_of(request))


async def show_game(visit: Visit, query: protocol.Follow) -> Snapshot:
    """A snapshot, for whomever the token stands for.

    With `after`, it is held back until it has another version, or for `wait` seconds.
    """
    loop = asyncio.get_running_loop()
    deadline = loop.time() + query.wait
    with visit.watching() as changed:
        while True:
            changed.clear()
            snapshot = await visit.snapshot(query)
            if snapshot.version != query.after or visit.room.closed or loop.time() >= deadline:
                return snapshot
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), deadline - loop.time())


async def act(visit: Visit, query: protocol.Follow, body: protocol.Move) -> Snapshot:
    """Take an action. It is on the disk before it is acknowledged."""
    await visit.do(query, Room.act, body.decision, body.action)
    return await visit.snapshot(query)


async def list_components(visit: Visit, query: Wording) -> dict[str, protocol.ComponentInfo]:
    """Every component, by its ref."""
    return await visit.look(query, Sight.components)


async def inspect(visit: Visit, query: protocol.Inspect) -> Panel:
    """A panel about any ref of a picture, a choice or a panel."""
    return await visit.look(query, lambda sight: sight.inspect(query.ref))


async def why_not(visit: Visit, query: Wording, body: protocol.Candidate) -> protocol.Verdict:
    """The rule that forbids an action, if any."""
    seat = visit.seat
    return await visit.look(query, lambda sight: sight.why_not(seat, body.action))


async def preview(visit: Visit, query: Wording, body: protocol.Candidate) -> protocol.Foreseen:
    """What would follow an action, up to the first draw, reveal or other seat's answer."""
    seat = visit.seat
    return await visit.look(query, lambda sight: sight.preview(seat, body.action))


async def take_back(visit: Visit, query: Show, body: protocol.TakeBack) -> Snapshot:
    """Unmake the seat's last action, if the snapshot says that it can."""
    await visit.do(query, Room.take_back, body.decision)
    return await visit.snapshot(query)


async def resign(visit: Visit, query: Show) -> Snapshot:
    """Give the game up."""
    await visit.do(query, Room.resign)
    return await visit.snapshot(query)


async def show_earlier(visit: Visit, records: Number, query: Show) -> Snapshot:
    """The token's own snapshot at an earlier point, from 0 to the present snapshot's `records`."""
    return await visit.look(query, lambda sight: sight.at(records, query))


async def show_save(visit: Visit) -> Raw:
    """The save, once the game is over."""
    return await visit.look(Wording(), Sight.save)


async def change_seat(
    visit: Visit, seat: Number, query: Show, body: protocol.SeatChange
) -> Snapshot:
    """Hand one's seat to a bot, take it back, or change its name."""
    _require_own(visit, seat)
    await visit.do(query, Room.change_seat, body)
    return await visit.snapshot(query)


async def give_order(
    visit: Visit, seat: Number, query: Show, body: protocol.StandingOrder
) -> Snapshot:
    """Have the server pass one's windows until one's next go, whatever one holds."""
    _require_own(visit, seat)
    await visit.do(query, Room.order, body.pass_windows)
    return await visit.snapshot(query)


def _require_own(visit: Visit, seat: int) -> None:
    if seat != visit.seat:
        raise Refused(403, "not-your-seat", "Only a seat's own token can change it.")


ROUTES = [
    Endpoint("GET", "/api/openapi.json", show_openapi),
    Endpoint("GET", "/api/catalogue", list_catalogue),
    Endpoint("GET", "/api/schema/{game}", show_schema),
    Endpoint("GET", "/api/setup/{game}", show_setup),
    Endpoint("GET", "/api/texts", show_texts),
    Endpoint("POST", "/api/games", create_game, status=201, body=protocol.NewGame),
    Endpoint("GET", "/api/games/{id}", show_game),
    Endpoint("DELETE", "/api/games/{id}", delete_game, status=204),
    Endpoint("POST", "/api/games/{id}/actions", act),
    Endpoint("GET", "/api/games/{id}/components", list_components),
    Endpoint("GET", "/api/games/{id}/inspect", inspect),
    Endpoint("POST", "/api/games/{id}/why-not", why_not),
    Endpoint("POST", "/api/games/{id}/preview", preview),
    Endpoint("POST", "/api/games/{id}/take-back", take_back),
    Endpoint("POST", "/api/games/{id}/resign", resign),
    Endpoint("GET", "/api/games/{id}/at/{records}", show_earlier),
    Endpoint("GET", "/api/games/{id}/save", show_save),
    Endpoint("PUT", "/api/games/{id}/seats/{seat}", change_seat),
    Endpoint("PUT", "/api/games/{id}/seats/{seat}/standing-order", give_order),
]
