"""`civcore replay`, `render` and `serve`."""

import socket
import sys
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import civcore
from tests.table.serving import LINEUPS, lineup_id


def play_out(game, **setup):
    played, rng = civcore.new_game(game, players=2, seed=3, **setup), Random(3)
    while not played.is_over:
        played.apply(played.to_act[0], rng.choice(played.legal_actions(played.to_act[0])))
    Path("g.json").write_bytes(played.save())
    return played


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_replay_and_render_show_a_save_as_one_seat_knows_it(run, game, expansions):
    played = play_out(game, expansions=expansions, options={"max_rounds": 2})
    for flag, seat in (("", None), (" --seat 1", 1)):
        story = [line for line in run(f"replay g.json{flag}")[1].splitlines() if line]
        assert story[:-3] == [played.describe(event).text for event in played.events(seat)]
        assert story[-3] == "Final score (round-limit):"
        assert run(f"render g.json{flag}")[1] == played.picture(seat) + "\n"
    assert run("render g.json -o g.svg") == (0, "", "")
    assert ElementTree.parse("g.svg").getroot().tag == "{http://www.w3.org/2000/svg}svg"
    assert played._repr_svg_() == played.view(None)._repr_svg_() == played.picture()


def test_render_draws_an_earlier_point(run):
    game, pictures = civcore.new_game("civ2010", players=2, seed=3), []
    for _ in range(5):
        pictures.append(game.picture(1) + "\n")
        game.apply(game.to_act[0], game.legal_actions(game.to_act[0])[0])
    Path("g.json").write_bytes(game.save())
    drawn = [run(f"render g.json --seat 1 --at {n}")[1] for n in range(6)]
    assert drawn == [*pictures, game.picture(1) + "\n"]
    assert drawn[0] != drawn[5]


def test_replay_and_render_cope_with_resignations(run):
    game = civcore.new_game("path", players=3, seed=3)
    names = [game.seat_name(seat) for seat in range(3)]
    [resigned, *_] = game.resign(0)
    Path("g.json").write_bytes(game.save())
    story = run("replay g.json")[1].splitlines()
    assert game.describe(resigned).text in story
    assert story[-1] == f"Resigned: {names[0]}."
    then = game.picture()
    game.resign(2)
    Path("g.json").write_bytes(game.save())
    heading, *scores = run("replay g.json")[1].splitlines()[-4:]
    assert heading == "Final score (resignation):"
    assert [line.split()[-1] for line in scores] == ["(resigned)", "(winner)", "(resigned)"]
    assert run("render g.json --at 1")[1] == then + "\n"


def test_a_packs_names_cannot_drive_the_terminal(run):
    text = 'game = "civ2010"\n[[civilization]]\nid = "rome"\nname = "\\u001b[31m[bold]Roma"'
    options = {"max_rounds": 1, "civilizations": ["rome"]}
    play_out("civ2010", packs=[civcore.Pack("names", text)], options=options)
    for command in ("replay g.json", "play --resume g.json"):
        output = run(command)[1]
        assert "[bold]Roma" in output
        assert "\x1b" not in output


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("replay lost.json", "lost.json"),
        ("replay notes.txt", "notes.txt: not a civcore save"),
        ("replay g.json --seat 2", "no seat 2"),
        ("render g.json --seat -1", "no seat -1"),
        ("render g.json --at 1", "has 0 records, so it cannot stop at 1"),
        ("render g.json --at -1", "cannot stop at -1"),
        ("render g.json --at last", "Invalid value for '--at'"),
        ("render g.json -o g.json", "would overwrite the save"),
        ("schema civ2010 --expansion fame", "unknown expansion"),
        ("serve --port 0 --database notes.txt", "not a database"),
        ("serve --port 0 --database nowhere/t.sqlite", "cannot open nowhere"),
    ],
)
def test_a_mistake_is_one_line(run, command, words):
    Path("g.json").write_bytes(civcore.new_game("civ2010", players=2).save())
    Path("notes.txt").write_text("My notes on the game.\n" * 20)
    status, output, errors = run(command)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert words in errors


def test_serve_reports_a_port_in_use(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = run(f"serve --port {taken.getsockname()[1]}")
    assert status == 2
    assert "cannot listen on 127.0.0.1" in errors


def test_serve_without_the_extra_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "starlette", None)
    monkeypatch.delitem(sys.modules, "civcore.table", raising=False)
    monkeypatch.delattr(civcore, "table", raising=False)
    assert run("serve") == (
        2,
        "",
        "civcore: the table needs starlette: pip install 'civcore[table]'\n",
    )
