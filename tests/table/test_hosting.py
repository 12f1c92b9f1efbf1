"""The operator's commands, and the table inside another application."""

import gc
import io

import pytest
from fastapi import FastAPI
from starlette.applications import Starlette
from starlette.testclient import TestClient

from civcore.cli import main
from civcore.table import create_app
from tests.platforms import IS_POSIX
from tests.table.serving import Hosted, eventually, execute, is_over, refusal
from tests.table.test_socket import following, last_words
from tests.table.test_store import FORMAT_1

DAY = 86_400


@pytest.fixture
def command(database, capsys, monkeypatch):
    def run(words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(["table", *words.split(), "--database", str(database)])
        return status, "".join(capsys.readouterr())

    return run


def test_a_backup_of_a_running_table_holds_every_game_and_token(client, command, tmp_path):
    tables = [Hosted(client, None, None, game="path") for _ in range(5)]
    shown = [table.play(0) for table in tables]
    copy = tmp_path / "copy.sqlite"
    assert command(f"backup {copy}") == (0, f"Backed up 5 games to {copy}.\n")
    assert [each.name for each in tmp_path.glob("copy*")] == ["copy.sqlite"]
    assert copy.stat().st_mode & 0o077 == 0 or not IS_POSIX
    with TestClient(create_app(copy), base_url="http://localhost") as restored:
        for table, last in zip(tables, shown, strict=True):
            table.client = restored
            assert table.get(0) == last


def test_a_backup_overwrites_nothing(client, command, database):
    table = Hosted(client, None, None)
    status, said = command(f"backup {database}")
    assert (status, "File exists" in said) == (2, True)
    assert table.get(0)


def test_games_are_listed_and_a_deleted_one_is_gone_for_those_who_follow_it(client, command):
    table = Hosted(client, None, "random", game="path")
    table.put(0, "/seats/0", name="Ana\x1b[2J")
    [line] = command("list")[1].splitlines()
    assert line.startswith(f"{table.created['id']}  path  unfinished, round 1  ")
    assert line.endswith(r"Ana\x1b[2J, random bot")
    table.until(0, lambda it: it["to_act"] == [0])
    with following(table, 0) as socket:
        socket.receive_json()
        assert command(f"delete {table.created['id']}")[0] == 0
        assert last_words(socket) == ("unknown-game", 4404)
    assert refusal(table.send("GET", 0)) == (404, "unknown-game")
    assert command(f"delete {table.created['id']}")[0] == 2
    assert command("list") == (0, "No games.\n")


@pytest.mark.parametrize(
    ("flags", "typed", "listed", "deleted"),
    [
        ("--finished --older-than 30d", "yes\n", [0], [0]),
        ("--abandoned --older-than 30 --yes", "", [2], [2]),
        ("--abandoned --finished --older-than 12h", "y\n", [0, 1, 2, 3], [0, 1, 2, 3]),
        ("--abandoned --finished --older-than 2w", "no\n", [0, 2], []),
        ("--abandoned --finished --older-than 2w", "", [0, 2], []),
    ],
)
def test_prune_lists_old_games_and_deletes_them_if_told_to(
    client, command, database, flags, typed, listed, deleted
):
    tables = [Hosted(client, None, None) for _ in range(4)]
    ids = [table.created["id"] for table in tables]
    for table in tables[:2]:
        table.send("POST", 0, "/resign")
    for id, days in zip(ids, (31, 1, 31, 1), strict=True):
        execute(database, f"UPDATE games SET changed = changed - {days * DAY} WHERE id = '{id}'")
    status, said = command(f"prune {flags}", typed)
    assert (status, [n for n, id in enumerate(ids) if id in said]) == (0, listed)
    assert [n for n, table in enumerate(tables) if table.send("GET", 0).is_error] == deleted


def test_prune_spares_a_game_that_is_played_while_it_asks(client, command, monkeypatch):
    table = Hosted(client, None, None, game="path")
    monkeypatch.setattr("civcore.cli.embedding.hosting._agrees", lambda _: table.play(0))
    assert command("prune --abandoned --older-than 0")[1].endswith("Deleted 0 games.\n")


@pytest.mark.parametrize("words", ["prune --older-than 1", "prune --finished --older-than soon"])
def test_prune_needs_an_age_and_a_kind(client, command, words):
    assert command(words)[0] == 2


@pytest.mark.parametrize("words", ["list", "delete x", "prune --finished --older-than 1"])
def test_no_command_makes_a_database(command, database, words):
    status, said = command(words)
    assert (status, "no such file" in said, database.exists()) == (2, True, False)


def test_looking_at_a_format_1_database_leaves_it_in_format_1(command, database, tmp_path):
    database.write_bytes(FORMAT_1)
    assert command("list")[1].count("North, heuristic bot") == 4
    assert command(f"backup {tmp_path / 'copy'}")[0] == command("delete path")[0] == 0
    assert execute(database, "PRAGMA user_version") == [(1,)]
    assert execute(tmp_path / "copy", "SELECT count(*) FROM games") == [(4,)]


@pytest.mark.parametrize("framework", [FastAPI, Starlette])
def test_a_mounted_table_resumes_its_bots_with_no_request(
    open_table, database, odd_bots, framework
):
    with open_table() as client:
        table = Hosted(client, "waits", "waits", options={"max_rounds": 1})
    (odd_bots / "release").touch()
    site = framework()
    site.mount("/civ", create_app(database))
    with TestClient(site, base_url="http://localhost") as table.client:
        eventually(lambda: execute(database, "SELECT is_over FROM games") == [(1,)])
        table.path = f"/civ{table.path}"
        with following(table, "host") as socket:
            assert is_over(socket.receive_json())
        assert table.client.get("/civ/api/openapi.json").json()["servers"] == [{"url": "/civ"}]


def test_a_table_that_is_dropped_lets_go_of_its_database(open_table, database):
    create_app(database)
    gc.collect()
    with open_table() as client:
        assert Hosted(client, None, None).get(0)


@pytest.mark.parametrize("is_mounted", [False, True])
def test_one_application_can_be_started_again(database, is_mounted):
    site = app = create_app(database)
    if is_mounted:
        site = FastAPI(lifespan=app.router.lifespan_context)
        site.mount("/", app)
    with TestClient(site, base_url="http://localhost") as client:
        table = Hosted(client, None, "random", options={"max_rounds": 1})
    with TestClient(site, base_url="http://localhost") as table.client:
        table.put(0, "/seats/0", bot="random")
        table.until(0, is_over)
