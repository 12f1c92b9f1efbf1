"""Every code example in the README and the manual runs, and what they list matches the code."""

import doctest
import re
import shlex
import tomllib
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

import civcore.engine
from civcore.cli import main
from tests.rulesets import PACKAGES

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```(python|pycon)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ civcore ((?:simulate|components|plugins|schema)[^>\n]*)", re.MULTILINE)
PACK = re.compile(r"^```toml\n(.*?)^```$", re.MULTILINE | re.DOTALL)
MODULE = re.compile(r"[` ](\w+/[\w/]+\.py)\b")
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [page for page in MANUAL if BLOCK.search(page.read_text("utf-8"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(compile(code, page.name, "exec"), names)
        else:
            example = doctest.DocTestParser().get_doctest(code, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(example, clear_globs=False).failed == 0
            names.update(example.globs)


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_module_that_a_page_names_exists(page):
    folders = ("benchmarks", "examples", "src", "tests")
    modules = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.py")]
    named = MODULE.findall(page.read_text("utf-8"))
    assert [name for name in named if not any(m.endswith(f"/{name}") for m in modules)] == []


def test_the_hooks_page_lists_every_named_rule():
    page = (ROOT / "docs/hooks.md").read_text("utf-8")
    rules = {
        rule
        for package in ("civcore", *PACKAGES)
        if find_spec(f"{package}.toolkit")
        for rule in vars(import_module(f"{package}.toolkit")).values()
        if isinstance(rule, civcore.engine.rule)
    }
    listed = re.findall(r"^\| `(\w+)\(g\b", page, re.MULTILINE)
    assert sorted(listed) == sorted(rule.__name__ for rule in rules)


def test_the_guide_orders_the_chapters_as_the_contracts_do():
    page = (ROOT / "docs/contributing.md").read_text("utf-8")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    orders = [
        " > ".join(contract["layers"]).replace(" | ", ", ")
        for contract in project["tool"]["importlinter"]["contracts"]
        if contract["name"].startswith("The chapters")
    ]
    assert sorted(re.findall(r"\| ([^|]+ > [^|]+) \|", page)) == sorted(orders)


def shell_examples():
    """The commands that need no player at the keyboard, and no save of one."""
    for page in sorted(ROOT.glob("docs/*.md")):
        for command in COMMAND.findall(page.read_text("utf-8").replace("\\\n", "")):
            yield pytest.param(page, shlex.split(command, comments=True), id=command)


@pytest.mark.parametrize(("page", "arguments"), list(shell_examples()))
def test_the_commands_run(page, arguments, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for flag in {"--pack", "--compare"}.intersection(arguments):
        [pack] = PACK.findall(page.read_text("utf-8"))
        Path(arguments[arguments.index(flag) + 1]).write_text(pack, "utf-8")
    brief = ["--games", "1", "--option", "max_rounds=1"] if arguments[0] == "simulate" else []
    assert main([*arguments, *brief]) == 0
    assert capsys.readouterr().out
