"""A route, declared once for both the server and its OpenAPI document."""

from collections.abc import Awaitable, Callable
from inspect import getdoc
from typing import Any, get_type_hints

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .guard import respond
from .protocol import Refused
from .reading import body_of, query_of, token_of
from .visits import Visit


class Endpoint(Route):
    """The handler's parameters say what it takes, and its return type what it answers.

    It may have ``request``, ``visit``, ``query``, ``body``, and those of the path.
    """

    def __init__(
        self,
        method: str,
        path: str,
        handler: Callable[..., Awaitable[Any]],
        *,
        status: int = 200,
        body: Any = None,
    ) -> None:
        super().__init__(path, self._answer, methods=[method], name=handler.__name__)
        self.method, self.handler = method, handler
        self.takes = get_type_hints(handler, include_extras=True)
        self.answers = self.takes.pop("return")
        self.summary, _, self.description = (getdoc(handler) or "").partition("\n\n")
        self.status = status
        self.body = body or self.takes.get("body")
        """Given apart where the handler reads it for itself."""
        self.needs_token = "{id}" in path

    async def _answer(self, request: Request) -> Response:
        given: dict[str, Any] = {"request": request}
        if "visit" in self.takes:
            given["visit"] = await Visit.begin(request, token_of(request))
        for name in self.takes.keys() & request.path_params.keys():
            given[name] = _converted(name, request.path_params[name], self.takes[name])
        if "query" in self.takes:
            given["query"] = query_of(request, self.takes["query"])
        if "body" in self.takes:
            given["body"] = await body_of(request, self.takes["body"])
        answer = await self.handler(**{name: given[name] for name in self.takes})
        return Response(status_code=self.status) if answer is None else respond(answer, self.status)


def _converted(name: str, text: str, type: Any) -> Any:
    try:
        return msgspec.convert(text, type, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(400, "bad-request", f"The path's {name} cannot be read: {error}") from None
