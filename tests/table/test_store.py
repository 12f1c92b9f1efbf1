"""Games outlive the server."""

import gzip
import json
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from civcore import SetupError
from civcore.table.store import Store
from tests.table.serving import Hosted, running


def execute(database, sql):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(sql).fetchall()


def play(table):
    return table.play(table.get("host")["to_act"][0])


def test_a_killed_server_resumes_every_game_and_stops_when_asked(database):
    def connect(address):
        assert address.startswith("http://127.0.0.1:")
        return httpx.Client(base_url=address, trust_env=False, timeout=20)

    with running(database) as (server, address), connect(address) as client:
        tables = [Hosted(client, None, None, game=game) for game in ("civ2010", "path")]
        acknowledged = [[play(table) for _ in range(5)][-1] for table in tables]
        server.kill()
    with running(database) as (server, address), connect(address) as client:
        for table, last in zip(tables, acknowledged, strict=True):
            table.client = client
            assert table.get(last["view"]["seat"]) == last
            assert play(table) != last
        with ThreadPoolExecutor(1) as pool:
            waiting = pool.submit(table.get, "host", after=table.get("host")["version"])
            with pytest.raises(TimeoutError):
                waiting.result(0.5)
            server.send_signal(signal.SIGINT)
            assert waiting.result()["to_act"]
        assert server.wait(20) == 0


def test_an_action_that_cannot_be_stored_is_not_played(client, monkeypatch):
    def full(*arguments, **more):
        raise sqlite3.OperationalError("database or disk is full")

    table = Hosted(client, None, None)
    seat = table.get("host")["to_act"][0]
    before = table.get(seat)
    with monkeypatch.context() as patch:
        patch.setattr(Store, "update", full)
        reply = table.post(seat, before["view"]["decision"], before["menu"][0]["action"])
    assert (reply.status_code, reply.json()["error"]["code"]) == (503, "not-stored")
    assert table.get(seat) == before
    assert play(table) != before


def test_a_damaged_game_harms_no_other(open_table, database):
    with open_table() as client:
        damaged, sound = Hosted(client, None, None), Hosted(client, None, None)
    execute(
        database, f"UPDATE games SET save = '{{', bots_due = 1 WHERE id = '{damaged.path[11:]}'"
    )
    with open_table() as client:
        damaged.client = sound.client = client
        assert damaged.send("GET", 0).json()["error"]["code"] == "unreadable-game"
        assert damaged.send("DELETE", "host").status_code == 204
        play(sound)


def test_format_1_is_as_documented(open_table, database):
    with open_table():
        assert database.stat().st_mode & 0o077 == 0
    assert execute(database, "PRAGMA user_version") == [(1,)]
    columns = {
        name: [row[1] for row in execute(database, f"PRAGMA table_info({name})")]
        for name in ("games", "tokens")
    }
    assert columns == {
        "games": ["id", "seats", "bot_seed", "bots_due", "save"],
        "tokens": ["digest", "game", "role"],
    }


def test_a_second_server_cannot_share_the_database(open_table):
    for _ in ("new", "reopened"):
        with open_table(), pytest.raises(SetupError, match="another server is using it"):
            open_table()


@pytest.mark.parametrize("fault", ["upgrade civcore", "another program's", "not a database"])
def test_a_file_that_is_not_ours_is_refused_and_left_alone(open_table, database, fault):
    if fault == "upgrade civcore":
        Store(database).close()
        execute(database, "PRAGMA user_version = 2")
    elif fault == "another program's":
        execute(database, "CREATE TABLE recipes (name)")
    else:
        database.write_text("My notes on the game.\n" * 20)
    before = database.read_bytes()
    with pytest.raises(SetupError, match=fault):
        open_table()
    assert database.read_bytes() == before


@pytest.mark.parametrize("game", ["civ2010", "fame-and-fortune", "path", "civ2002"])
def test_a_format_1_database_opens_whole_and_plays_on(open_table, database, game):
    """Each game of the fixture has its name for an id, and ``NAME-ROLE`` for tokens."""
    database.write_bytes(gzip.decompress(Path(__file__).with_name("1.sqlite.gz").read_bytes()))
    (save,) = execute(database, f"SELECT save FROM games WHERE id = '{game}'")[0]
    old, seat = json.loads(save), {"Authorization": f"Bearer {game}-0"}
    with open_table() as client:
        snapshot = client.get(f"/api/games/{game}", headers=seat).json()
        assert [(each["name"], each["bot"]) for each in snapshot["seats"]] == [
            ("North", None),
            ("", "heuristic"),
        ]
        assert snapshot["event_count"] == sum(audience & 1 for audience, _ in old["events"])
        move = {"decision": old["decisions"][0], "action": snapshot["menu"][0]["action"]}
        assert client.post(f"/api/games/{game}/actions", headers=seat, json=move).status_code == 200
        host = {"Authorization": f"Bearer {game}-host"}
        assert client.delete(f"/api/games/{game}", headers=host).status_code == 204
