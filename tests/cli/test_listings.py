import json
import re
from pathlib import Path

from civcore.plugins import ruleset
from tests.arena.cast import every_game


def flags(game, expansions):
    return " ".join([game, *(f"--expansion {each}" for each in expansions)])


def test_games_lists_games_with_their_expansions(run):
    status, out, err = run("games")
    rows = [line.split()[:3] for line in out.splitlines()]
    assert status == 0
    for row in ("civ2010 2-4 players", "+ fame-and-fortune 2-5", "path 1-5 players"):
        assert row.split() in rows
    assert ["civ2002", "2-6", "players"] in rows
    assert "wreck" in err


def test_plugins_says_what_each_adds_or_why_it_is_broken(run):
    status, out, _ = run("plugins")
    sections = dict(re.findall(r"^(\S+)\n((?:  .*\n)*)", out, re.MULTILINE))
    assert status == 0
    assert "6 civilization," in sections["civ2010"]
    assert "4 civilization," in sections["fame-and-fortune"]
    assert "3 relic" in sections["fame-and-fortune"]
    assert "random, mcts" in sections["civcore-bots"]
    assert "No module named 'tests.no_such_module'" in sections["wreck"]


@every_game
def test_components_as_json(run, game, expansions):
    records = json.loads(run(f"components {flags(game, expansions)} --json").out)
    catalogue = ruleset(game, expansions=expansions).catalogue
    assert [f"{each['kind']}:{each['id']}" for each in records] == list(catalogue)
    assert all({"name", "copies", "source", "text"} <= set(each) for each in records)


@every_game
def test_components_as_toml_load_back_unchanged(run, game, expansions):
    command = f"components {flags(game, expansions)}"
    Path("all.toml").write_text(run(f"{command} --toml").out, encoding="utf-8")
    assert run(f"{command} --pack all.toml --json") == run(f"{command} --json")


def test_a_terminal_that_lacks_a_letter_still_gets_the_list(start, monkeypatch):
    pack = 'game = "civ2010"\n[[tech]]\nid = "writing"\nname = "文字"\n'
    Path("mine.toml").write_text(pack, encoding="utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    out, _ = start("civcore.cli components civ2010 --pack mine.toml").communicate()
    assert r"\u6587\u5b57" in out


def test_a_pack_shows_and_its_text_stays_text(run):
    pack = 'game = "civ2010"\n[[tech]]\nid = "writing"\nname = "[red]Écriture\\u001b[2J"\n'
    Path("mine.toml").write_text(pack, encoding="utf-8-sig", newline="\r\n")
    out = run("components civ2010 --pack mine.toml --kind tech").out
    assert "[red]Écriture [2J" in out
    assert "\x1b" not in out
    assert len(out.splitlines()) == 1 + 36 + 1  # The heading, the techs and Space Flight.
