"""The OpenAPI 3.1 document, made from the routes and their Structs."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from types import NoneType
from typing import Any

import msgspec

from .endpoints import Endpoint
from .protocol import Failure, Show
from .reading import TOKEN_HEADER

_Schema = dict[str, Any]
_REF = "#/components/schemas/{name}"

_ABOUT = "A table for civcore's games. Answers may gain fields in later releases."
_TAGGED = {
    "type": "object",
    "properties": {"type": {"type": "string"}},
    "required": ["type"],
    "additionalProperties": True,
    "description": "Its other fields are in the game's own schema, at /api/schema/{game}.",
}
_FOLLOW = (
    "A WebSocket. Send the token as the first message. The server sends a Snapshot at once and "
    "after each change, with the events since the last. Later messages are each a Move, and a "
    "Failure answers one that is refused."
)


def document(routes: Sequence[Endpoint], root: str) -> _Schema:
    """Return the document of a table that is served at ``root``."""
    types: list[Any] = [Failure, Show]
    for route in routes:
        types += [route.answers, route.body, route.takes.get("query")]
    types = [each for each in dict.fromkeys(types) if each not in (None, NoneType)]
    refs, schemas = msgspec.json.schema_components(
        types, schema_hook=lambda _: dict(_TAGGED), ref_template=_REF
    )
    writer = _Writer(dict(zip(types, refs, strict=True)), schemas)
    paths: dict[str, _Schema] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = writer.operation(route)
    paths["/api/games/{id}/follow"] = writer.socket()
    queries = {route.takes["query"].__name__ for route in routes if "query" in route.takes}
    return {
        "openapi": "3.1.0",
        "info": {"title": "civcore table", "version": version("civcore"), "description": _ABOUT},
        "servers": [{"url": root or "/"}],
        "paths": paths,
        "components": {
            "schemas": _opened({k: v for k, v in schemas.items() if k not in queries}),
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "header": {"type": "apiKey", "in": "header", "name": TOKEN_HEADER},
            },
        },
    }


def _opened(schemas: dict[str, _Schema]) -> dict[str, _Schema]:
    """Each game has its own views, actions and events, of which only the bases are here."""
    tagged = {name: {"title": name, **_TAGGED} for name in ("Action", "Event")}
    return schemas | tagged | {"View": schemas["View"] | {"additionalProperties": True}}


class _Writer:
    def __init__(self, refs: dict[Any, _Schema], schemas: dict[str, _Schema]) -> None:
        self._refs, self._schemas = refs, schemas

    def operation(self, route: Endpoint) -> _Schema:
        answer = {} if route.answers is NoneType else self._content(route.answers)
        refused = {"description": "Refused.", **self._content(Failure)}
        operation = {
            "operationId": route.name,
            "summary": route.summary,
            "parameters": [*_in_path(route), *self._in_query(route.takes.get("query"))],
            "responses": {
                str(route.status): {"description": "Done.", **answer},
                "4XX": refused,
                "5XX": refused,
            },
            "security": [{"bearer": []}, {"header": []}] if route.needs_token else [],
        }
        if route.description:
            operation["description"] = route.description
        if route.body:
            is_required = "body" not in route.takes or any(
                field.required for field in msgspec.structs.fields(route.body)
            )
            operation["requestBody"] = {"required": is_required, **self._content(route.body)}
        return operation

    def socket(self) -> _Schema:
        """OpenAPI has no operation for a WebSocket, so the path only tells of it."""
        game = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
        return {"description": _FOLLOW, "parameters": [game, *self._in_query(Show)]}

    def _content(self, type: Any) -> _Schema:
        return {"content": {"application/json": {"schema": self._refs[type]}}}

    def _in_query(self, query: Any) -> Iterator[_Schema]:
        schema = self._schemas[query.__name__] if query else {}
        for name, each in schema.get("properties", {}).items():
            # A query string has no null: the parameter is left out.
            kept = [one for one in each.get("anyOf", ()) if one != {"type": "null"}]
            is_required = name in schema["required"]
            own = kept[0] if len(kept) == 1 else each
            yield {"name": name, "in": "query", "required": is_required, "schema": own}


def _in_path(route: Endpoint) -> Iterator[_Schema]:
    for name in route.param_convertors:
        schema = msgspec.json.schema(route.takes.get(name, str))
        yield {"name": name, "in": "path", "required": True, "schema": schema}
