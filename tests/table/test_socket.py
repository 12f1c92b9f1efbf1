"""Following a game, and playing it, over the WebSocket."""

from contextlib import contextmanager

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.table.serving import Hosted, is_over

FIRST = {"first_player": 0}


@contextmanager
def following(table, who, query=""):
    with table.client.websocket_connect(f"ws://127.0.0.1:8000{table.path}/follow{query}") as socket:
        socket.send_text(table.token(who))
        yield socket


def last_words(socket):
    code = socket.receive_json()["error"]["code"]
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    return code, closed.value.code


def test_a_whole_game_is_played_over_it_and_each_event_comes_once(client):
    table, story = Hosted(client, None, "heuristic", game="path"), []
    with following(table, 0, "?lang=fr&panels=true") as socket:
        answered = 0
        while True:
            now = socket.receive_json()
            story += now["events"]
            if is_over(now):
                break
            if now["menu"] and now["view"]["decision"] > answered:
                answered = now["view"]["decision"]
                socket.send_json({"decision": answered, "action": now["menu"][0]["action"]})
    assert now | {"events": story} == table.get(0, lang="fr", panels=True)


def test_a_refused_move_is_answered_and_the_socket_stays_open(client):
    table = Hosted(client, None, None, options=FIRST)
    with following(table, 0) as socket, following(table, "host") as onlooker:
        move = {"decision": 1, "action": socket.receive_json()["menu"][0]["action"]}
        onlooker.receive_json()
        onlooker.send_json(move)
        assert onlooker.receive_json()["error"]["code"] == "not-seated"
        for sent, code in [
            (b"\xff", "bad-request"),
            (b" " * 20_000, "too-large"),
            (b'{"decision": 9, "action": "done"}', "stale-decision"),
        ]:
            socket.send_bytes(sent)
            assert socket.receive_json()["error"]["code"] == code
        socket.send_json(move)
        assert socket.receive_json()["records"] == onlooker.receive_json()["records"] == 1


def test_after_a_take_back_the_story_comes_afresh(client):
    table = Hosted(client, None, None, options=FIRST)
    table.play(0)
    with following(table, 1) as socket:
        socket.receive_json()
        table.send("POST", 0, "/take-back")
        assert socket.receive_json() == table.get(1)


def test_it_closes_with_the_reason(client):
    table, other = Hosted(client, None, None), Hosted(client, None, None)
    with following(table, 0, "?lang=xx") as socket:
        assert last_words(socket) == ("unknown-language", 4400)
    with following(table, 0) as socket:
        socket.receive_json()
        table.send("DELETE", "host")
        assert last_words(socket) == ("unknown-game", 4404)
    other.created = table.created
    with following(other, 0) as socket:
        assert last_words(socket) == ("unknown-game", 4404)


def test_nothing_is_sent_before_a_token(client, monkeypatch):
    monkeypatch.setattr("civcore.table.following._TOKEN_SECONDS", 0.05)
    url = f"ws://127.0.0.1:8000{Hosted(client, None, None).path}/follow"
    with client.websocket_connect(url) as socket:
        assert last_words(socket) == ("no-token", 4401)
