"""The OpenAPI document is valid, and the server keeps to it whatever it is sent."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openapi_spec_validator import OpenAPIV31SpecValidator
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from civcore.table.routes import ROUTES
from tests.table.serving import LINEUPS, Hosted, lineup_id

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def answer_to(client, case):
    sent = case.as_transport_kwargs(base_url="http://127.0.0.1:8000")
    sent.pop("cookies", None)
    if isinstance(sent.get("data"), bytes | str):
        sent["content"] = sent.pop("data")
    return client.request(**sent)


def test_the_document_is_valid_and_has_every_route(client):
    document = client.get("/api/openapi.json").json()
    OpenAPIV31SpecValidator(document).validate()
    served = {route.path for route in client.app.routes if route.path.startswith("/api/")}
    assert document["paths"].keys() == served


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_generated_requests_get_documented_answers_and_refused_ones_change_nothing(client, route):
    schema = schemathesis.openapi.from_dict(client.get("/api/openapi.json").json())
    operation = schema[route.path][route.method]
    table = Hosted(client, None, None, None, options={"first_player": 0})
    modes = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]

    @settings(
        max_examples=40, derandomize=True, database=None, deadline=None,
        suppress_health_check=list(HealthCheck),
    )  # fmt: skip
    @given(st.one_of(modes), st.booleans())
    def check(case, is_own):
        if route.needs_token and is_own:
            own = {"id": table.created["id"], "seat": 0, "records": 0}
            case.path_parameters = {name: own[name] for name in route.param_convertors}
            case.headers = {"X-Civcore-Token": table.token(0)}
        if "after" in (case.query or ()):
            case.query["wait"] = 0
        before = table.get(0)["version"]
        reply = answer_to(client, case)
        case.validate_response(reply, checks=CHECKS)
        assert reply.is_success or table.get(0)["version"] == before

    check()


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_a_real_games_answers_are_as_documented(client, game, expansions):
    schema = schemathesis.openapi.from_dict(client.get("/api/openapi.json").json())
    table = Hosted(client, None, None, game=game, expansions=expansions, clock={"days": 1})
    for _ in range(12):
        now = table.play(table.get(0)["to_act"][0])
    now = table.get(seat := now["to_act"][0])
    action = {"json": {"action": now["menu"][0]["action"]}}
    for method, path, more in [
        ("GET", "", {"params": {"panels": True, "picture": True}}),
        ("GET", "/components", {}),
        ("GET", "/inspect", {"params": {"ref": "seat:0"}}),
        ("POST", "/why-not", action),
        ("POST", "/preview", action),
        ("POST", "/resign", {}),
        ("GET", "/save", {}),
    ]:
        reply = table.send(method, seat, path, **more).raise_for_status()
        schema[f"/api/games/{{id}}{path}"][method].validate_response(reply)
