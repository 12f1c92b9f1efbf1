"""`civcore play`."""

import os
from pathlib import Path

import pytest

import civcore
from civcore.cli.embedding.board import board
from civcore.testing.civ2010 import Table
from civcore.toolkit.sheets.writing import panel_lines
from tests.table.serving import LINEUPS, lineup_id

NEW = (
    "play civ2010 --players 2 --seed 1 --save g.json"
    " --option civilizations=rome,china --option first_player=0"
)


def saved(name="g.json"):
    return civcore.load(Path(name).read_bytes())


def answers(seat):
    return [str(record.action) for record in saved().history if record.seat == seat]


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_a_game_is_played_to_its_score_by_number(run, game, expansions):
    flags = "".join(f" --expansion {each}" for each in expansions)
    command = f"play {game} --players 2 --seed 2 --option max_rounds=1 --bots random{flags}"
    status, output, errors = run(command, *["1"] * 300)
    end = saved(f"{game}-1.json")
    assert (status, errors) == (0, "")
    start = civcore.new_game(game, players=2, seed=2, expansions=expansions)
    assert "    1. " in output
    assert board(start, 0)[0] in output
    assert output.splitlines()[-3] == "Final score (round-limit):"
    assert output.splitlines()[-1].startswith(f"  {end.seat_name(1)}: {end.result.scores[1]}")
    assert "\nResult\n  The round limit was reached, so nobody wins." in output
    assert os.listdir() == [f"{game}-1.json"]


def test_a_number_takes_that_line_of_the_menu_and_text_forms_work_too(run):
    run(NEW)
    menu = saved().menu(0)
    _, output, _ = run("play --resume g.json", " 2 ", "quit")
    assert f"2. {menu[1].label}" in output
    assert answers(0) == [str(menu[1].action)]
    last = saved().legal_actions(0)[-1]
    run("play --resume g.json", str(last).upper())
    assert answers(0)[-1] == str(last)


def test_bad_input_is_explained_and_plays_nothing(run):
    typed = (
        "0",
        "99",
        "²",
        "",
        "reserch x",
        "research writing",
        "undo",
        "info writting",
        "\x1b[2J",
    )
    status, output, _ = run(NEW, *typed, "info code of laws")
    assert status == 0
    assert not answers(0)
    for words in (
        "Choose from 1 to",
        "did you mean 'research'",
        "does not answer the pending question",
        "no choice to take back",
        "did you mean 'writing'",
        "Code of Laws (tech): Level 1.",
        "civcore play --resume g.json",
    ):
        assert words in output
    assert "\x1b" not in output


def test_undo_takes_back_a_choice_with_the_bots_replies(run):
    run(NEW, "1")
    after_one = saved()
    os.remove("g.json")
    run(NEW, *["1"] * 6, *["undo"] * 5)
    assert (saved().state, saved().history) == (after_one.state, after_one.history)


def test_only_the_panels_that_have_changed_are_shown_again(run):
    command = "play path --players 2 --humans 1 --seed 1 --option civilizations=rome,china"
    first, second, asked, _ = run(command, "1", "board")[1].split("> ")
    assert ["\nChina\n" in each for each in (first, second, asked)] == [True, False, True]
    assert "\nRome (you)\n" in second
    assert "\n".join(board(saved("path-1.json"), 0)) in asked


def test_back_unmakes_a_fair_choice_also_after_resuming(run):
    run(NEW)
    start = saved()
    run("play --resume g.json", "1")
    assert answers(0)
    assert "Taken back." in run("play --resume g.json", "back")[1]
    assert (saved().state, saved().history) == (start.state, start.history)


def test_back_is_refused_once_another_seat_has_acted(run):
    run(NEW, "1", "1", "1")
    before = saved().history
    assert before[-1].seat == 1
    assert "only if nobody has acted since" in run("play --resume g.json", "back")[1]
    assert saved().history == before


def test_undo_after_back_goes_one_choice_further(run):
    run(NEW, "1", "1", "back", "undo")
    assert not answers(0)


def test_resigning_asks_first_and_ends_a_game_of_two(run):
    _, output, _ = run(NEW, "resign", "no", "resign", "", "resign")
    assert output.count("You play on.") == 2
    assert not saved().state.resigned
    _, output, _ = run("play --resume g.json", "resign", "YES")
    assert (saved().result.reason, saved().result.winners) == ("resignation", (1,))
    assert "\nResult\n  Won by: China\n" in output
    assert output.splitlines()[-2].endswith("(resigned)")


def test_the_bots_play_on_for_a_person_who_has_resigned(run):
    _, output, _ = run("play path --players 3 --seed 1 --save g.json", "resign", "y")
    assert saved().result.reason != "resignation"
    assert 0 not in saved().result.winners
    told = [line.strip() for line in output.splitlines()]
    assert told.count(saved().describe(saved().events(0)[0]).text) == 1
    assert saved().describe(saved().events(0)[-1]).text in told


@pytest.mark.parametrize(
    ("typed", "ref"),
    [
        ("f2", "square:f2"),
        ("Square F2", "square:f2"),
        ("square:f2", "square:f2"),
        ("seat:1", "seat:1"),
        ("seat 1", "seat:1"),
        ("market", "market"),
        ("1", "square:f2"),
    ],
)
def test_info_inspects_whatever_is_named(run, typed, ref):
    answer = run(NEW, f"info {typed}")[1].split("> ")[1]
    assert "\n".join(panel_lines(saved().words(), saved().inspect(0, ref), 0)) in answer
    assert not answers(0)


@pytest.mark.parametrize("typed", ["writing", "tech:writing", "WRITING"])
def test_info_describes_a_component_once(run, typed):
    answer = run(NEW, f"info {typed}")[1].split("> ")[1]
    assert answer.startswith("Writing (tech): Level 1.")
    assert answer.count("Level 1.") == 1


def test_info_on_a_number_foretells_that_choice(run):
    output = run(NEW, "info 1", "info 99", "info z99", f"info {'x' * 9999}")[1]
    assert "  Then: Rome places the capital on f2." in output
    assert "Choose from 1 to" in output
    assert "unknown name 'z99'" in output
    assert "x" * 200 not in output


def test_hot_seat_shows_each_their_own_and_resumes_as_hot_seat(run):
    _, output, _ = run(f"{NEW} --humans 2", *["", "1"] * 6)
    turns = output.split("Pass the keyboard to ")[1:]
    assert {turn[:4] for turn in turns} == {"Rome", "Chin"}
    for turn in turns:
        assert ("China (you)" if turn.startswith("Rome") else "Rome (you)") not in turn
    before = saved().history
    assert "Pass the keyboard" in run("play --resume g.json")[1]
    assert saved().history == before


def save_at_chinas_window(village):
    """China has Writing, so it is asked about Rome's city action: its village may be a spy."""
    table = Table("rome", "china")
    table.give(1, f"village:{village}")
    table.start("city-management")
    table.game.apply(0, table.game.legal_actions(0)[1])
    assert table.game.view(1).question.is_window
    assert (len(table.game.legal_actions(1)) > 1) == (village == "spy")
    Path("g.json").write_bytes(table.game.save())
    return len(table.game.history)


def test_the_keyboard_is_handed_over_alike_with_or_without_a_card_to_play(run):
    seen_by_all = []
    for village in ("spy", "iron"):
        records = save_at_chinas_window(village)
        seen_by_all.append(run("play --resume g.json --humans 2")[1])
        assert len(saved().history) == records
        assert "Pass the keyboard to Rome" in run("play --resume g.json", "", "done")[1]
    assert seen_by_all[0] == seen_by_all[1]
    assert "Pass the keyboard to China" in seen_by_all[0]


def test_a_pass_in_a_hot_seat_is_undone_like_any_choice(run):
    records = save_at_chinas_window("iron")
    run("play --resume g.json --humans 2", "", "done", "", "undo")
    assert len(saved().history) == records


@pytest.mark.parametrize(("village", "is_passed_for"), [("spy", False), ("iron", True)])
def test_a_lone_person_with_nothing_to_play_is_passed_for(run, village, is_passed_for):
    records = save_at_chinas_window(village)
    run("play --resume g.json --bots random,human")
    assert (len(saved().history) > records) == is_passed_for


def test_bots_can_be_named_by_seat(run):
    _, output, _ = run("play civ2010 --seed 1 --bots random,human,random --save g.json")
    assert saved().players == 3
    assert f"{saved().seat_name(1)} (you)" in output


def test_a_failed_save_leaves_the_last_one_whole(run, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    run(NEW, "1")
    before = Path("g.json").read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    status, _, errors = run("play --resume g.json", "1")
    assert (status, errors) == (2, "civcore: cannot save to g.json: No space left on device\n")
    assert Path("g.json").read_bytes() == before
    assert os.listdir() == ["g.json"]


def test_a_new_game_never_overwrites_a_save(run):
    run("play path")
    run("play path")
    assert sorted(os.listdir()) == ["path-1.json", "path-2.json"]


def test_a_save_cannot_name_a_module_to_import(run):
    game = civcore.new_game("path", players=2)
    game.notes["seats"] = "human,planted:Bot"
    Path("g.json").write_bytes(game.save())
    assert "no registered bot" in run("play --resume g.json")[2]
    assert run("play --resume g.json --bots random")[0] == 0


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("play", "name a game"),
        ("play civ2001", "did you mean"),
        ("play civ2010 --save g.json", "g.json exists"),
        ("play civ2010 --save nowhere/g.json", "cannot save to nowhere"),
        ("play civ2010 --humans 5", "more than the 4 seats"),
        ("play civ2010 --players 2 --bots random,random", "2 bots for 1 free"),
        ("play civ2010 --players 3 --bots human,random", "all 3 seats"),
        ("play civ2010 --bots randon", "did you mean 'random'"),
        ("play --resume lost.json", "lost.json"),
        ("play --resume g.json --seed 1", "set-up from the save"),
        ("play path --resume g.json", "is a game of civ2010"),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(run, command, words):
    data = civcore.new_game("civ2010").save()
    Path("g.json").write_bytes(data)
    status, _, errors = run(command)
    assert (status, errors.count("\n")) == (2, 1)
    assert words in errors
    assert (os.listdir(), Path("g.json").read_bytes()) == (["g.json"], data)
