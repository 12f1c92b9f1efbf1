"""What the table refuses."""

import re
import sys

import pytest
from starlette.websockets import WebSocketDisconnect

from civcore import SetupError
from civcore.table.routes import ROUTES
from tests.table.serving import Hosted, refusal

NEW = {"game": "civ2010", "seats": [{}, {}]}


def test_tokens_are_long_distinct_and_not_stored(open_table, database):
    with open_table() as client:
        created = Hosted(client, None, "random", None).created
    first, bot, third = created["tokens"]
    tokens = {first, third, created["spectator"], created["host"]}
    assert bot is None
    assert len(tokens) == 4
    assert all(len(t) >= 32 and t.encode() not in database.read_bytes() for t in tokens)


@pytest.mark.parametrize(
    ("method", "route"),
    [(each.method, re.sub(r"{\w+}", "0", each.path[15:])) for each in ROUTES if each.needs_token],
)
def test_a_game_opens_only_to_its_own_tokens(client, method, route):
    mine, other = Hosted(client, None, None), Hosted(client, None, None)
    assert refusal(client.request(method, mine.path + route)) == (401, "no-token")
    mine.created = other.created
    assert refusal(mine.send(method, "host", route)) == (404, "unknown-game")


@pytest.mark.parametrize("who", ["spectator", "host"])
def test_onlookers_cannot_act(client, who):
    assert refusal(Hosted(client, None, None).post(who, 1, "done")) == (403, "not-seated")


def test_a_seat_cannot_act_or_look_for_another(client):
    table = Hosted(client, None, None)
    (due,) = table.get("host")["to_act"]
    action = table.get(due)["menu"][0]["action"]
    assert refusal(table.post(1 - due, 1, action)) == (409, "not-to-act")
    assert refusal(table.send("GET", 1 - due, params={"seat": due})) == (400, "bad-request")


@pytest.mark.parametrize("route", ["/", "/api/catalogue", "/page/main.js"])
@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "table.example"}, "foreign-host"),
        ({"Host": "localhost.example:8000"}, "foreign-host"),
        ({"Origin": "http://table.example"}, "foreign-origin"),
        ({"Origin": "http://127.0.0.1:8001"}, "foreign-origin"),
        ({"Origin": "null"}, "foreign-origin"),
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, route, headers, code):
    assert refusal(client.get(route, headers=headers)) == (403, code)


@pytest.mark.parametrize("host", ["localhost:8000", "[::1]:8000", "[::1]", "Table.example"])
def test_loopback_and_allowed_hosts_are_served(open_table, host):
    with open_table(hosts=["table.example"]) as client:
        reply = client.get("/", headers={"Host": host, "Origin": f"http://{host}"})
    assert reply.status_code == 200
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'self'")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seats": [{}, {"bot": "planted:Bot"}]}, "unknown bot"),
        ({"expansions": ["planted"]}, "unknown expansion"),
        ({"game": "planted"}, "unknown game"),
        ({"packs": ["planted.toml"]}, "unknown field `packs`"),
        ({"seats": [{}]}, "2 to 4 players"),
        ({"seats": [{"name": "x" * 61}, {}]}, "length <= 60"),
        ({"options": {"tradin": False}}, "did you mean 'trading'"),
        ({"options": {"max_rounds": 201}}, "at most 200"),
        ({"options": {"max_rounds": "many"}}, "max_rounds"),
        ({"seed": 2**200}, "seed"),
    ],
)
def test_a_new_game_names_only_what_is_installed(client, tmp_path, monkeypatch, change, words):
    (tmp_path / "planted.py").write_text("class Bot: ...")
    monkeypatch.syspath_prepend(tmp_path)
    reply = client.post("/api/games", json=NEW | change)
    assert reply.status_code == 400
    assert words in reply.json()["error"]["text"]
    assert "planted" not in sys.modules


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff\xfe", b'{"options":{"a":' + b"[" * 9000],
    ids=["empty", "cut", "array", "binary", "deep"],
)
def test_an_unreadable_body_is_refused(client, body):
    assert refusal(client.post("/api/games", content=body)) == (400, "bad-request")


@pytest.mark.parametrize("query", [{"since": -1}, {"since": "x"}, {"wait": 31}, {"wait": "nan"}])
def test_a_bad_query_is_refused(client, query):
    assert refusal(Hosted(client, None, None).send("GET", 0, params=query)) == (400, "bad-request")


def test_a_body_may_reach_the_limit_but_not_pass_it(client):
    limit = client.get("/api/catalogue").json()["limits"]["body_bytes"]
    body = b'{"game": "civ2010", "seats": [{}, {}]}'.ljust(limit)
    assert client.post("/api/games", content=body).status_code == 201
    assert refusal(client.post("/api/games", content=iter([body, b" "]))) == (413, "too-large")


def test_the_host_makes_room_by_deleting_a_game(open_table):
    with open_table(max_games=1) as client:
        table = Hosted(client, None, None)
        assert refusal(client.post("/api/games", json=NEW)) == (409, "too-many-games")
        assert refusal(table.send("DELETE", 0)) == (403, "not-the-host")
        assert table.send("DELETE", "host").status_code == 204
        assert refusal(table.send("GET", 0)) == (404, "unknown-game")
        assert client.post("/api/games", json=NEW).status_code == 201


@pytest.mark.parametrize("route", ["/api/nothing", "/page/%2e%2e/store.py", "/page/nothing.js"])
def test_nothing_else_is_served(client, route):
    assert refusal(client.get(route)) == (404, "bad-route")


@pytest.mark.parametrize(
    ("allowed", "host", "status"),
    [
        ("table.example:8443", "table.example:8443", 200),
        ("table.example:8443", "table.example:8000", 403),
        ("table.example:8443", "table.example", 403),
        ("table.example:443", "table.example", 200),
        ("[fd00::1]:8443", "[fd00::1]:8443", 200),
        ("fd00::1", "[fd00::1]:8443", 200),
    ],
)
def test_an_allowed_host_may_name_its_port(open_table, allowed, host, status):
    with open_table(hosts=[allowed]) as client:
        assert client.get("/", headers={"Host": host}).status_code == status


def test_a_page_of_an_allowed_origin_can_call_and_read_errors(open_table):
    with open_table(origins=["https://Club.example:443/"]) as client:
        table = Hosted(client, None, None)
        asked = {
            "Access-Control-Request-Method": "PUT",
            "Access-Control-Request-Headers": "content-type, x-civcore-token",
        }
        client.headers["Origin"] = "https://club.example"
        replies = client.options(table.path, headers=asked), client.get(table.path)
        assert [each.status_code for each in replies] == [200, 401]
        for reply in replies:
            assert reply.headers["Access-Control-Allow-Origin"] == "https://club.example"
        client.headers["Origin"] = "https://other.example"
        assert refusal(client.options(table.path, headers=asked)) == (403, "foreign-origin")


@pytest.mark.parametrize("headers", [{"Origin": "http://other.example"}, {"Host": "other.example"}])
def test_a_foreign_page_cannot_open_the_socket(client, headers):
    url = f"ws://127.0.0.1:8000{Hosted(client, None, None).path}/follow"
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(url, headers=headers):
        pass


def test_the_token_can_leave_authorization_to_a_proxy(client):
    table = Hosted(client, None, None)
    reply = client.get(
        table.path, auth=("me", "secret"), headers={"X-Civcore-Token": table.token(1)}
    )
    assert reply.json()["view"]["seat"] == 1


def test_the_public_url_is_told_to_clients_and_is_allowed(open_table):
    with open_table(public_url="https://club.example:8443/civ") as client:
        client.headers["Origin"] = "https://club.example:8443"
        assert Hosted(client, None, None).created["public_url"] == "https://club.example:8443/civ/"
        document = client.get("/api/openapi.json", headers={"Host": "club.example:8443"}).json()
        assert document["servers"] == [{"url": "https://club.example:8443/civ"}]


@pytest.mark.parametrize(
    "settings",
    [
        {"origins": ["club.example"]},
        {"public_url": "https://club.example:port/"},
        {"public_url": "javascript:alert(1)"},
        {"hosts": ["https://club.example"]},
        {"bot_processes": 0},
        {"bot_seconds": float("nan")},
    ],
)
def test_a_bad_setting_is_refused_before_a_database_is_made(open_table, database, settings):
    with pytest.raises(SetupError):
        open_table(**settings)
    assert not database.exists()
