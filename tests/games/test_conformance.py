"""Seeds, and the contract, for every game. Each game's own tests cover its options."""

import os
import subprocess
import sys

import pytest

import civcore
from civcore import engine
from civcore.bots import create_bot
from civcore.testing import check_game
from tests.engine import toy
from tests.rulesets import RULESETS

STORY = """
import hashlib
from civcore.bots import create_bot
from tests.rulesets import RULESETS, play, start
for name, (game, expansions) in RULESETS.items():
    for bot in (None, create_bot("heuristic", game, expansions)):
        played = play(start(name), 250, bot=bot)
        numbers = str(played.rules.actions.all[::97]).encode()
        print(hashlib.sha256(played.save() + played.sample(0, 1).save() + numbers).hexdigest())
"""


def test_a_seed_gives_the_same_game_in_every_process():
    stories = [
        subprocess.check_output(
            [sys.executable, "-c", STORY], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    ]
    assert stories[0] == stories[1]
    assert len(set(stories[0].split())) == 2 * len(RULESETS)


@pytest.mark.parametrize(
    ("players", "options", "bot"),
    [
        (2, {"rulings": "faq"}, "random"),
        (2, {"learning_game": True}, "heuristic"),
        (3, {"trading": False}, "random"),
        (4, {}, "heuristic"),
    ],
)
def test_civ2010_conforms(players, options, bot):
    bot = create_bot(bot, "civ2010", [])
    check_game(
        "civ2010", players=players, options=options, seeds=[players], rounds=14, every=80, bot=bot
    )


def patched(monkeypatch, cls, name, function):
    monkeypatch.setattr(toy.Trade, "actions", lambda self, g, seat: [toy.Keep(), toy.Swap()])
    monkeypatch.setattr(cls, name, function)
    check_game("toy", expansions=[toy], every=1, rounds=4)


def test_the_suite_passes_a_sound_game(monkeypatch):
    patched(monkeypatch, toy.Keep, "text", "Keep it")


def test_the_suite_catches_a_view_that_leaks(monkeypatch):
    def view(self, g, seat, common):
        return toy.View(
            **common, gold=(), gems=tuple(s.view(n) for n, s in enumerate(g.state.gems))
        )

    with pytest.raises(AssertionError, match="a sample changes the view"):
        patched(monkeypatch, toy.Rules, "view", view)


def test_the_suite_catches_a_menu_that_leaks(monkeypatch):
    def actions(self, g, seat):
        return [toy.Keep(), toy.Swap()][:: 1 if g.state.gems[seat - 1].face < "gem-4" else -1]

    with pytest.raises(AssertionError, match="depends on a secret"):
        patched(monkeypatch, toy.Trade, "actions", actions)


def test_the_suite_catches_chance_from_outside(monkeypatch):
    def answer(self, g, action):
        g.state.of(toy.Purse).spent.append(int.from_bytes(os.urandom(4)))

    with pytest.raises(AssertionError, match="went another way"):
        patched(monkeypatch, toy.Trade, "answer", answer)


def test_the_suite_catches_a_stale_cache(monkeypatch):
    def prompt(self, g, seat):
        return engine.Phrase("round", "Round {n}")(
            n=g.derived("round", (), lambda g, _: g.state.round, 0)
        )

    with pytest.raises(AssertionError, match=r"cached value .*round.* differs from a fresh one"):
        patched(monkeypatch, toy.Trade, "prompt", prompt)


def test_a_game_that_never_asks_is_stopped(monkeypatch):
    monkeypatch.setattr(toy.Round, "run", lambda self, g: g.then(self))
    with pytest.raises(civcore.PluginError, match="without a decision"):
        civcore.new_game("toy", expansions=[toy])
