"""No bot's choice rests on arithmetic whose last digit varies between Pythons or platforms.

A last digit seldom changes a choice, so comparing whole games would miss most such slips.
"""

import ast
import builtins
from pathlib import Path

import pytest

import civcore
from civcore.bots import MctsBot, create_bot
from tests.rulesets import RULESETS, every_ruleset, play, start

SOURCE = Path(civcore.__file__).parent.parent
EXACT = {"ceil", "comb", "floor", "fmean", "fsum", "inf", "isqrt", "prod", "sqrt"}
WHOLE_POWERS = {"(7 * dice + 2 * modifier + 6) ** 4"}


@every_ruleset
@pytest.mark.parametrize(
    ("bot", "decisions"), [("heuristic", 600), ("easy", 150), ("strong", 25), ("mcts", 12)]
)
def test_no_bot_adds_floats_with_sum(name, bot, decisions, monkeypatch):
    """It rounds differently from Python 3.12 on."""
    usual = builtins.sum

    def whole_sum(*arguments, **more):
        total = usual(*arguments, **more)
        assert not isinstance(total, float)
        return total

    bot = MctsBot(iterations=3) if bot == "mcts" else create_bot(bot, *RULESETS[name])
    game = start(name)
    with monkeypatch.context() as patch:
        patch.setattr(builtins, "sum", whole_sum)
        play(game, decisions, bot=bot)


def inexact(tree):
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module="math" | "statistics"):
                yield from (each.name for each in node.names if each.name not in EXACT)
            case ast.Attribute(value=ast.Name(id="math" | "statistics")) if node.attr not in EXACT:
                yield node.attr
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()) | ast.Name(id="pow"):
                yield ast.unparse(node)


def test_no_bot_uses_the_c_librarys_maths():
    files = [path for path in SOURCE.rglob("*.py") if {"bot", "bots"} & {*path.parts[-4:]}]
    found = {each for path in files for each in inexact(ast.parse(path.read_text("utf-8")))}
    assert len(files) > 50
    assert found == WHOLE_POWERS
