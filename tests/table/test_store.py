"""Games outlive the server."""

import gc
import gzip
import json
import signal
import socket
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import httpx2
import pytest
import websockets.sync.client

import civcore
from civcore import SetupError
from civcore.cli import main
from civcore.table.store import Store
from tests import rulesets
from tests.platforms import IS_POSIX, posix_only
from tests.table.serving import (
    Hosted,
    connect,
    eventually,
    execute,
    is_over,
    plain,
    running,
    uploaded,
)

FORMAT_1 = gzip.decompress(Path(__file__).with_name("1.sqlite.gz").read_bytes())


def play(table):
    return table.play(table.get("host")["to_act"][0])


@posix_only
def test_a_killed_server_resumes_every_game_and_stops_when_asked(database):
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


def test_format_2_is_as_documented(open_table, database):
    with open_table():
        assert database.stat().st_mode & 0o077 == 0 or not IS_POSIX
    assert execute(database, "PRAGMA user_version") == [(2,)]
    columns = {
        name: " ".join(row[1] for row in execute(database, f"PRAGMA table_info({name})"))
        for name in ("games", "pieces", "tokens")
    }
    assert columns == {
        "games": "id seats bot_seed bots_due save name round is_over changed",
        "pieces": "game part start data",
        "tokens": "digest game role",
    }


def test_a_second_server_cannot_share_the_database(open_table):
    for _ in ("new", "reopened"):
        with open_table(), pytest.raises(SetupError, match="another server is using it"):
            open_table()


@pytest.mark.parametrize("fault", ["upgrade civcore", "another program's", "not a database"])
def test_a_file_that_is_not_ours_is_refused_and_left_alone(open_table, database, fault):
    if fault == "upgrade civcore":
        Store(database).close()
        execute(database, "PRAGMA user_version = 3")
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
    database.write_bytes(FORMAT_1)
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


@rulesets.every_ruleset
def test_a_format_2_database_opens_whole_and_plays_on(open_table, database, name):
    """``2.json`` has each game's tokens, and what seat 0 saw. The deadlines are a century off."""
    database.write_bytes(gzip.decompress(Path(__file__).with_name("2.sqlite.gz").read_bytes()))
    old = json.loads(Path(__file__).with_name("2.json").read_bytes())[name]
    path, seats = f"/api/games/{old['id']}", [{"X-Civcore-Token": each} for each in old["tokens"]]
    with open_table() as client:
        now = client.get(path, headers=seats[0]).json()
        assert (now["seats"][0]["name"], now["resigned"]) == ("North", [2])
        assert (now["clock"], now["deadline"]) == (365 * 86_400, old["deadline"])
        assert (now["view"]["decision"], now["event_count"]) == (old["decision"], old["events"])
        assert now["records"] == old["records"]
        due = seats[now["to_act"][0]]
        now = client.get(path, headers=due).json()
        move = {"decision": now["view"]["decision"], "action": now["menu"][0]["action"]}
        assert client.post(f"{path}/actions", headers=due, json=move).status_code == 200
        assert client.delete(path, headers={"X-Civcore-Token": old["host"]}).status_code == 204


def test_migrating_keeps_every_byte_of_every_save(database):
    database.write_bytes(FORMAT_1)
    execute(database, "UPDATE games SET save = '{' WHERE id = 'path'")
    old = dict(execute(database, "SELECT id, save FROM games"))
    with closing(Store(database)) as store:
        assert store.get("path").save == old.pop("path").encode()
        assert {id: json.loads(store.get(id).save) for id in old} == {
            id: json.loads(save) for id, save in old.items()
        }


def test_a_migration_that_fails_half_way_leaves_format_1(database, monkeypatch):
    def full(db, id):
        if id == "path":
            raise sqlite3.OperationalError("database or disk is full")
        cut_up(db, id)

    def contents():
        return [execute(database, sql) for sql in ("SELECT * FROM games", "PRAGMA user_version")]

    database.write_bytes(FORMAT_1)
    before, cut_up = contents(), civcore.table.database._cut_up
    monkeypatch.setattr("civcore.table.database._cut_up", full)
    with pytest.raises(SetupError, match="disk is full"):
        Store(database)
    assert contents() == before


def test_a_read_only_database_says_so_at_once(open_table, database):
    Store(database).close()
    data = bytearray(database.read_bytes())
    data[18] = 3  # SQLite may only read such a file, which holds for root too.
    database.write_bytes(data)
    with pytest.raises(SetupError, match="read-only"):
        open_table()


@pytest.mark.parametrize("ending", ["", "-wal", "-shm", "-lock"])
def test_a_file_that_may_not_be_written_is_named_and_none_is_added(database, monkeypatch, ending):
    Store(database).close()
    file = Path(f"{database}{ending}")
    file.touch()
    before = {*database.parent.iterdir()}
    monkeypatch.setattr("os.access", lambda path, mode: path != file)  # Root may write any.
    with pytest.raises(SetupError, match=f": {file.name} is read-only"):
        Store(database)
    assert {*database.parent.iterdir()} == before


def test_an_action_writes_no_more_late_in_a_game_than_early(client, database):
    def bytes_for_an_action(decisions):
        game = rulesets.start("civ2010", players=4, max_rounds=200)
        rulesets.play(game, decisions)
        table = uploaded(client, game)
        execute(database, "PRAGMA wal_checkpoint(TRUNCATE)")
        for _ in range(20):
            seat = game.to_act[0]
            move = {
                "decision": game.view(seat).decision,
                "action": plain(game.default_action(seat)),
            }
            table.send("POST", seat, "/actions?since=999999", json=move).raise_for_status()
            game.apply(seat, game.default_action(seat))
        return len(game.save()), Path(f"{database}-wal").stat().st_size / 20

    (short, early), (long, late) = bytes_for_an_action(100), bytes_for_an_action(4000)
    assert long > 10 * short
    assert late < 1.5 * early


def test_what_is_stored_piece_by_piece_is_the_games_own_save(open_table, database):
    rng = Random(3)
    twin = civcore.new_game("path", players=2, seed=7, options={"max_rounds": 200})
    taken_back = 0
    with open_table() as client:
        table = Hosted(client, None, None, game="path")
        for _ in range(80):
            seat = rng.choice([*twin.to_act, 0])
            if twin.can_take_back(seat) and rng.random() < 0.5:
                table.send("POST", seat, "/take-back").raise_for_status()
                twin.take_back(seat)
                taken_back += 1
            elif actions := twin.legal_actions(seat):
                table.decide(seat, plain(action := rng.choice(actions)))
                twin.apply(seat, action)
    assert taken_back > 5
    with closing(Store(database)) as store:
        assert json.loads(store.get(table.created["id"]).save) == json.loads(twin.save())


def test_kills_while_bots_think_lose_no_acknowledged_action(database):
    def play_until_killed(table):
        try:
            while True:
                now = table.until(0, lambda it: it["menu"] or is_over(it))
                reply = table.post(0, now["view"]["decision"], now["menu"][-1]["action"])
                acknowledged[table.path] = reply.raise_for_status().json()
        except httpx2.TransportError:
            return

    acknowledged, tables, rng = {}, [], Random(1)
    for _ in range(4):
        with running(database) as (server, address), connect(address) as client:
            tables = tables or [Hosted(client, None, bot) for bot in ("heuristic", "random")]
            Hosted(client, "mcts", "mcts")
            for table in tables:
                table.client = client
                if last := acknowledged.pop(table.path, None):
                    now = table.get(0)
                    assert now["events"][: last["event_count"]] == last["events"]
                    assert now["records"] >= last["records"]
                    assert now["view"]["decision"] >= last["view"]["decision"]
            with ThreadPoolExecutor() as pool:
                playing = [pool.submit(play_until_killed, table) for table in tables]
                eventually(lambda: len(acknowledged) == 2)
                time.sleep(0.2 + rng.random() / 2)
                server.kill()
            assert [each.result() for each in playing] == [None, None]


@posix_only
def test_ctrl_c_stops_a_busy_server_quietly_and_its_workers_with_it(database, odd_bots):
    with running(database, stderr=subprocess.PIPE) as (server, address), connect(address) as client:
        table = Hosted(client, "waits", None, options={"first_player": 0})
        eventually(lambda: [*odd_bots.glob("thinking-*")])
        slow = socket.create_connection(("127.0.0.1", client.base_url.port))
        follow = f"{address.replace('http', 'ws')}{table.path[1:]}/follow"
        with slow, websockets.sync.client.connect(follow, proxy=None) as following:
            slow.sendall(
                b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
            )
            following.send(table.token(1))
            following.recv()
            server.send_signal(signal.SIGINT)
            # A worker that lived on would hold the pipe open.
            assert server.communicate(timeout=20) == ("", "")
            assert server.returncode == 0


def test_a_stopped_server_does_not_collect_its_games_before_it_exits(database, monkeypatch):
    at_exit = []
    monkeypatch.setattr("atexit.register", at_exit.append)
    monkeypatch.setattr("civcore.table.serve", lambda *args, **more: None)
    assert main(["serve", f"--database={database}"]) == 0
    assert gc.freeze in at_exit


def test_a_killed_servers_workers_end_even_if_a_bot_hangs(database, odd_bots):
    with running(database, stderr=subprocess.PIPE) as (server, address), connect(address) as client:
        Hosted(client, "waits", "waits")
        eventually(lambda: [*odd_bots.glob("thinking-*")])
        server.kill()
        assert server.communicate(timeout=20) == ("", "")
