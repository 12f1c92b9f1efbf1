"""A type checker catches a plugin's typical mistakes."""

import ast
import re
import subprocess
import sys
from pathlib import Path

from civcore.civ2010.model import key_types, keys
from civcore.engine import Offer, Question, Sealed, Step

PLANTED = Path(__file__).parent / "typing" / "planted.py"


def test_mypy_finds_every_planted_mistake_and_nothing_else():
    lines = dict(enumerate(PLANTED.read_text("utf-8").splitlines(), 1))
    command = [sys.executable, "-m", "mypy", "--strict", str(PLANTED)]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    found = {lines[int(n)] for n in re.findall(r"planted.py:(\d+): error", report)}
    assert found == {line for line in lines.values() if "# planted:" in line}
    assert len(found) == 16


def test_the_strings_that_type_check_are_the_games_keys():
    source = ast.parse(Path(key_types.__file__).read_text("utf-8"))
    [branch] = [node for node in source.body if isinstance(node, ast.If)]
    assert len(branch.body) == 4
    for alias in branch.body:
        family = getattr(keys, alias.value.left.left.id)
        assert set(ast.literal_eval(alias.value.right.slice)) == set(family)


def test_a_subscript_changes_nothing_at_run_time():
    assert [cls[object] for cls in (Offer, Question, Sealed, Step)] == [
        Offer,
        Question,
        Sealed,
        Step,
    ]
