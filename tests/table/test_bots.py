"""Bots in the empty seats, and in processes of their own."""

import os
from contextlib import closing
from types import SimpleNamespace

import pytest

import civcore
from civcore.table import thinking
from civcore.table.room import Room
from civcore.table.sitting import Place, Sitting
from civcore.table.stewards import Steward
from civcore.table.store import Store, Stored
from tests.platforms import IS_POSIX
from tests.table.serving import (
    LINEUPS,
    Hosted,
    before_a_window,
    eventually,
    is_over,
    lineup_id,
    plain,
    refusal,
    uploaded,
)

ONE_ROUND = {"max_rounds": 1, "first_player": 0}


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_bots_play_a_game_out(client, caplog, game, expansions):
    setup = {"game": game, "expansions": expansions, "options": {"max_rounds": 2}}
    end = Hosted(client, "heuristic", "random", **setup).until("spectator", is_over)
    assert end["view"]["result"]["reason"] == "round-limit"
    assert not caplog.records


def test_a_seed_fixes_the_bots_too(client):
    tables = [Hosted(client, "random", "random", options={"max_rounds": 2}) for _ in range(2)]
    assert tables[0].until("host", is_over) == tables[1].until("host", is_over)


def test_bots_alone_take_few_processes_of_low_priority_and_hold_up_no_person(open_table, odd_bots):
    with open_table(bot_processes=3) as client:
        stuck = [Hosted(client, "waits", "waits", options=ONE_ROUND) for _ in range(42)]
        eventually(lambda: len([*odd_bots.glob("thinking-*")]) == 2)
        assert stuck[0].get("host")["view"]["round"] == 0
        Hosted(client, "random", None, options=ONE_ROUND).until(1, lambda it: it["menu"])
        niceness = [int(each.read_text()) for each in odd_bots.glob("thinking-*")]
        assert not IS_POSIX or niceness == [min(19, os.nice(0) + 10)] * 2
        for table in stuck[1:]:
            table.send("DELETE", "host")
        (odd_bots / "release").touch()
        stuck[0].until("host", is_over)


def test_a_person_can_choose_while_a_bot_thinks_and_both_choices_land(client, odd_bots):
    table = Hosted(client, None, "waits", game="path")
    decision = table.play(0)["view"]["decision"]
    (odd_bots / "release").touch()
    assert table.until(0, lambda it: it["to_act"] == [0])["view"]["decision"] >= decision > 1


@pytest.mark.parametrize("bot", ["raises", "answers-nonsense"])
def test_a_failing_bot_is_logged_and_played_for(client, odd_bots, caplog, bot):
    Hosted(client, bot, "random", options=ONE_ROUND).until("host", is_over)
    assert "the bot in seat 0" in caplog.text


@pytest.mark.parametrize("bot", ["hangs-once", "forks-and-hangs-once", "dies-once"])
def test_a_bot_that_hangs_or_dies_costs_one_default_action(open_table, odd_bots, caplog, bot):
    twin = civcore.new_game("civ2010", players=2, seed=7, options=ONE_ROUND)
    assert twin.default_action(0) != twin.legal_actions(0)[-1]
    twin.apply(0, twin.default_action(0))
    while twin.to_act == (0,):
        twin.apply(0, twin.legal_actions(0)[-1])
    with open_table(bot_seconds=3) as client:
        table = Hosted(client, bot, None, options=ONE_ROUND)
        assert table.until(1, lambda it: it["menu"])["view"] == plain(twin.view(1))
        table.send("POST", 1, "/resign")
    assert len(caplog.records) == 1


def test_starting_a_process_and_loading_a_game_are_not_a_bots_time(open_table):
    game = civcore.new_game("civ2010", players=2, seed=7, options=ONE_ROUND)
    with open_table(bot_seconds=0.001) as client:
        uploaded(client, game, "random", None).until(1, lambda it: it["records"])


def test_a_game_that_is_deleted_while_its_bot_thinks_is_no_fault(database, caplog):
    game = civcore.new_game("civ2010", players=2, seed=7, options=ONE_ROUND)
    stored = Stored.of(game, Sitting(places=(Place(bot="random"), Place(bot="random"))), "")
    here = SimpleNamespace(patience=20, run=lambda job, *args: job(*args))
    tasks = []
    with closing(Store(database)) as store:
        store.add("id", game, stored, {})
        pool = SimpleNamespace(submit=lambda rank, task: tasks.append(task))
        Steward(Room("id", game, stored, store), pool).wake_bots()
        store.delete("id")
        tasks.pop()(here)
    assert (caplog.records, tasks) == ([], [])


def test_a_bot_may_print(client, odd_bots, caplog):
    Hosted(client, "prints", "random", options=ONE_ROUND).until("host", is_over)
    assert not caplog.records


def test_bots_that_were_due_go_on_after_a_restart(open_table, odd_bots):
    with open_table() as client:
        table = Hosted(client, "waits", "waits", options=ONE_ROUND)
        [first] = eventually(lambda: [*odd_bots.glob("thinking-*")])
    first.unlink()
    with open_table() as table.client:
        eventually(lambda: [*odd_bots.glob("thinking-*")])
        (odd_bots / "release").touch()
        table.until("host", is_over)


@pytest.mark.parametrize("marker", ["hut:spy", "hut:iron"])
def test_a_bot_thinks_about_a_choice_in_a_window_whether_or_not_it_has_one(
    odd_bots, monkeypatch, marker
):
    pondered = []
    monkeypatch.setattr("time.sleep", pondered.append)
    game = before_a_window(marker)
    game.apply(0, next(a for a in game.legal_actions(0) if str(a).startswith("devote")))
    assert len(game.legal_actions(1)) == (2 if marker == "hut:spy" else 1)
    sitting = Sitting(places=(Place(), Place(bot="ponders-choices")))
    for seed in range(20):
        [*_, play] = thinking.think(game.save(), sitting, str(seed), 1)
        assert play.action == civcore.Done()
    assert pondered == [0.4] * 20


def test_a_holder_hands_a_seat_to_a_bot_and_takes_it_back(client, odd_bots):
    table = Hosted(client, None, None, options=ONE_ROUND)
    before = table.get(0)
    assert table.put(0, "/seats/0", bot="waits", name="Ana").json()["seats"][0]["bot"] == "waits"
    eventually(lambda: [*odd_bots.glob("thinking-*")])
    assert refusal(table.post(0, 1, before["menu"][0]["action"])) == (409, "bot-in-seat")
    back = table.put(0, "/seats/0").json()
    assert (back["seats"][0]["name"], back["seats"][0]["bot"]) == ("Ana", None)
    (odd_bots / "release").touch()
    assert table.get(0, after=back["version"], wait=0.5)["view"] == before["view"]

    for seat in (0, 1):
        table.put(seat, f"/seats/{seat}", bot="random")
    table.until(0, is_over)


def test_only_its_holder_changes_a_seat_and_only_to_a_known_bot(client):
    table = Hosted(client, None, None)
    assert refusal(table.put(1, "/seats/0", bot="random")) == (403, "not-your-seat")
    assert refusal(table.put("host", "/seats/0", bot="random")) == (403, "not-seated")
    assert refusal(table.put(0, "/seats/0", bot="os:system")) == (400, "bad-setup")


def test_bots_alone_stop_in_an_uploaded_game_with_no_round_limit(client):
    game = civcore.new_game("civ2010", players=2, seed=1, options={"max_rounds": None})
    with game.edit() as state:
        state.round = 200
    table = uploaded(client, game, "random", "random")
    now = table.until("host", lambda it: it["view"]["round"] > 200)
    assert table.get("host", after=now["version"], wait=0.5) == now
