"""``Scenario`` and ``Table`` name a test's mistake at once."""

import re
from importlib import import_module
from pathlib import Path

import pytest

import civcore
from civcore import SetupError
from civcore.testing import Scenario
from civcore.testing.civ2010 import Table
from tests.plugins.making import plugin
from tests.rulesets import every_ruleset, start


@pytest.mark.parametrize(
    ("method", "arguments", "fault"),
    [
        ("fix", ("ancient-evnt", "drought"), "draw 'ancient-evnt' .*'ancient-event'"),
        ("fix", ("ancient-event", "draught"), "'draught' .*'drought'"),
        ("learn", (0, "writting"), "tech 'writting' .*'writing'"),
        ("learn", (2, "writing"), "seat 2"),
        ("give", (0, "resource:irn"), "'resource:iron'"),
        ("give", (0, "hut:spi"), "'hut:spy'"),
        ("give", (2, "hut:spy"), "seat 2"),
        ("forces", (0, "infantri-2"), "unit 'infantri-2' .*'infantry-2'"),
        ("reveal", ("e5", "home-roma"), "tile 'home-roma' .*'home-rome'"),
        ("reveal", ("e55", "home-rome"), "square 'e55' .*'e5'"),
        ("reveal", ("e5", "home-rome", "nort"), "facing 'nort' .*'north'"),
        ("marker", ("e2", "hut:irn"), "'hut:iron'"),
        ("marker", ("e22", "hut:iron"), "'e22' .*'e2'"),
        ("city", (0, "f77"), "'f77' .*'f7'"),
        ("build", ("wonder:oracel", "e2"), "'wonder:oracle'"),
        ("build", ("building:libary", "e2"), "'building:library'"),
        ("build", ("building:library", "e22"), "square 'e22' .*'e2'"),
        ("build", ("building:library", "e5"), "e5 is part of no city"),
        ("start", ("movment",), "phase 'movment' .*'movement'"),
        ("pass_until", (0, "city-managment"), "question 'city-managment' .*'city-management'"),
    ],
)
def test_a_misspelt_name_gets_the_nearest_and_changes_nothing(method, arguments, fault):
    table = Table("germany", "china")
    saved = table.game.save()
    with pytest.raises(SetupError, match=fault):
        getattr(table, method)(*arguments)
    assert table.game.save() == saved


def test_a_misspelt_field_gets_the_nearest():
    with pytest.raises(SetupError, match=r"'cultur' .*'culture'"):
        Table("germany", "china").set(0, cultur=3)


def test_an_impossible_outcome_is_named_once_and_blocks_nothing():
    table = Table("germany", "china")
    table.set(0, culture=3)
    table.fix("ancient-event", table.state.decks["modern-event"].pool[0], "drought")
    table.start("city-management")
    with pytest.raises(SetupError, match="unknown outcome of the draw 'ancient-event'"):
        table.play(0, "advance-culture")
    table.play(0, "advance-culture")
    assert [card.face for card in table.state.players[0].hand] == ["drought"]


def path_with(**hooks):
    return Scenario(civcore.new_game("path", expansions=[plugin("Mod", rules=lambda: (), **hooks)]))


def test_a_plugin_that_lists_its_draws_is_held_to_them():
    scenario = path_with(domains=lambda: {"draw": ["find"]})
    scenario.fix("find", 3)
    with pytest.raises(SetupError, match=r"draw 'fnid' .*'find'"):
        scenario.fix("fnid", 3)


def test_a_plugin_that_does_not_may_fix_any_but_a_near_miss():
    scenario = path_with()
    scenario.fix("lost-benefit", 3)
    assert scenario.state.chance.script == (("lost-benefit", "3"),)
    with pytest.raises(SetupError, match=r"draw 'benfit' .*'benefit'"):
        scenario.fix("benfit", "benefit-sage")


@every_ruleset
def test_our_plugins_list_their_draws(name):
    rules = start(name).rules
    assert rules._assembly.lists_every_draw
    packages = {".".join(cls.__module__.split(".")[:2]) for cls in rules.types(civcore.Action)}
    for package in packages:
        for path in Path(import_module(package).__file__).parent.rglob("*.py"):
            drawn = re.findall(r'g\.(?:choose|pick|roll)\(\s*"(.*?)"', path.read_text("utf-8"))
            assert set(drawn) - {"sample"} <= set(rules.domains["draw"]), path
