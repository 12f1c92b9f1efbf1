"""Clocks and standing orders: what the server plays for people."""

import time

import pytest

import civcore
from tests.table.serving import (
    Hosted,
    before_a_window,
    eventually,
    execute,
    plain,
    refusal,
    uploaded,
)

FIRST = {"first_player": 0}


def devote(table):
    [action] = [
        c["action"] for c in table.get(0)["menu"] if c["action"]["type"].startswith("devote")
    ]
    return table.decide(0, action)


def test_a_clock_plays_the_default_action_and_then_starts_afresh(client):
    table = Hosted(client, None, None, options=FIRST, clock={"seconds": 1})
    first = table.get(0)
    twin = civcore.new_game("civ2010", players=2, seed=7, options=FIRST | {"max_rounds": 200})
    twin.apply(0, twin.default_action(0))
    table.until(0, lambda it: it["records"])
    assert time.time() >= first["deadline"]
    assert table.send("GET", 0, "/at/1").json()["view"] == plain(twin.view(0))


def test_each_decision_has_its_own_time_and_only_its_seat_is_told_of_it(client):
    table = Hosted(client, None, None, game="path", clock={"days": 2})
    first = [table.get(who) for who in (0, 1, "host")]
    assert first[0]["deadline"] == pytest.approx(time.time() + 2 * 86_400, abs=60)
    assert (first[2]["clock"], first[2]["deadline"]) == (2 * 86_400, None)
    assert table.play(0)["deadline"] > first[0]["deadline"]
    assert [table.get(who) for who in (1, "host")] == first[1:]
    assert table.put(1, "/seats/1", name="Bo").json()["deadline"] == first[1]["deadline"]


def test_a_clock_runs_on_after_a_restart_with_no_request(open_table, database, monkeypatch):
    with open_table() as client:
        table = Hosted(client, None, None, options=FIRST, clock={"days": 1})
        before = table.get(0)
    with open_table() as table.client:
        assert table.get(0) == before
    changed = execute(database, "SELECT changed FROM games")
    monkeypatch.setattr("time.time", lambda: before["deadline"] + 1)
    with open_table() as table.client:
        eventually(lambda: execute(database, "SELECT changed FROM games") != changed)
        assert table.get(0)["records"] == 1


@pytest.mark.parametrize(
    "clock",
    [
        {},
        {"seconds": 0.5},
        {"days": -1},
        {"days": 400},
        {"days": 365, "seconds": 1},
        {"hours": 1},
        5,
    ],
)
def test_a_bad_clock_is_refused(client, clock):
    body = {"game": "path", "seats": [{}], "clock": clock}
    assert refusal(client.post("/api/games", json=body)) == (400, "bad-request")


def test_a_standing_order_passes_windows_whatever_the_seat_holds(open_table):
    seen = []
    for marker in ("hut:spy", "hut:iron"):
        with open_table() as client:
            table = uploaded(client, before_a_window(marker))
            assert table.put(1, "/seats/1/standing-order", pass_windows=True).json()["pass_windows"]
        with open_table() as table.client:
            seen.append(devote(table))
    assert seen[0] == seen[1]
    assert seen[0]["events"][-1]["event"]["type"] != "city-action-declared"


def test_an_order_passes_an_open_window_and_lapses_at_the_seats_go(client):
    table = uploaded(client, before_a_window("hut:spy"))
    devote(table)
    assert table.get(1)["view"]["question"]["is_window"]
    now = table.put(1, "/seats/1/standing-order", pass_windows=True).json()
    while not now["menu"]:
        assert now["pass_windows"]
        table.decide(0, "done")
        now = table.get(1)
    assert not now["view"]["question"]["is_window"]
    assert not now["pass_windows"]


def test_an_order_can_be_given_in_ones_go_and_withdrawn_and_others_cannot_tell(client):
    table = uploaded(client, before_a_window("hut:spy"))
    others = table.get(1), table.get("host")
    assert table.put(0, "/seats/0/standing-order", pass_windows=True).json()["pass_windows"]
    assert (table.get(1), table.get("host")) == others
    for wanted in (True, False):
        table.put(1, "/seats/1/standing-order", pass_windows=wanted)
    assert devote(table)["to_act"] == [1]
    assert refusal(table.put(0, "/seats/1/standing-order", pass_windows=True))[0] == 403
