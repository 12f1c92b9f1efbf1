"""Bots in the empty seats."""

import threading

import pytest

from civcore.plugins import BotSpec, registered_bots
from tests.table.serving import LINEUPS, Hosted, lineup_id


@pytest.fixture
def register(monkeypatch):
    def register(choose):
        spec = BotSpec(name="odd", create=type("Odd", (), {"choose": staticmethod(choose)}))
        for module in ("hall", "room"):
            monkeypatch.setattr(
                f"civcore.table.{module}.registered_bots",
                lambda *lineup: {**registered_bots(*lineup), "odd": spec},
            )

    return register


def is_over(snapshot):
    return snapshot["view"]["result"]


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_bots_play_a_game_out(client, caplog, game, expansions):
    setup = {"game": game, "expansions": expansions, "options": {"max_rounds": 2}}
    end = Hosted(client, "heuristic", "random", **setup).until("spectator", is_over)
    assert end["view"]["result"]["reason"] == "round-limit"
    assert not caplog.records


def test_a_seed_fixes_the_bots_too(client):
    tables = [Hosted(client, "random", "random", options={"max_rounds": 2}) for _ in range(2)]
    assert tables[0].until("host", is_over) == tables[1].until("host", is_over)


def test_thinking_bots_hold_up_no_request_and_no_other_game(client, register):
    release, thinking = threading.Event(), threading.Semaphore(0)

    def ponder(seat, rng):
        thinking.release()
        release.wait(30)
        return seat.legal_actions()[0]

    register(ponder)
    try:
        # More than the 40 threads that answer requests.
        stuck = [Hosted(client, "odd", "odd", options={"max_rounds": 1}) for _ in range(42)]
        assert all(thinking.acquire(timeout=10) for _ in stuck)
        assert stuck[0].get("host")["view"]["round"] == 0
        Hosted(client, "random", "random", options={"max_rounds": 1}).until("host", is_over)
        for table in stuck[1:]:
            table.send("DELETE", "host")
    finally:
        release.set()
    stuck[0].until("host", is_over)


def test_a_person_can_choose_while_a_bot_thinks_and_both_choices_land(client, register):
    release = threading.Event()
    register(lambda seat, rng: release.wait(30) and seat.legal_actions()[0])
    table = Hosted(client, None, "odd", game="path")
    decision = table.play(0)["view"]["decision"]
    release.set()
    assert table.until(0, lambda it: it["to_act"] == [0])["view"]["decision"] >= decision > 1


@pytest.mark.parametrize("choose", [lambda seat, rng: 1 / 0, lambda seat, rng: None])
def test_a_failing_bot_is_logged_and_played_for(client, register, caplog, choose):
    register(choose)
    Hosted(client, "odd", "random", options={"max_rounds": 1}).until("host", is_over)
    assert "the bot in seat 0" in caplog.text


def test_bots_that_were_due_go_on_after_a_restart(open_table, register):
    release, resumed = threading.Event(), threading.Event()
    register(lambda seat, rng: release.wait(30) and seat.legal_actions()[0])
    with open_table() as client:
        table = Hosted(client, "odd", "odd", options={"max_rounds": 1})
    register(lambda seat, rng: resumed.set() or seat.legal_actions()[0])
    with open_table() as table.client:
        assert resumed.wait(10)
        release.set()
        table.until("host", is_over)
