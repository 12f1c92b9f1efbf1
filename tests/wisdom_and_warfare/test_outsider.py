"""The expansion and the relics are written as a stranger's plugin would have to be."""

import ast
import copy
from importlib import import_module
from pathlib import Path

import pytest

from tests.games import surface

PACKAGES = ("civ_expansions.wisdom_and_warfare", "civ_expansions.relics")
PUBLIC = {name for name, _ in surface.exported()} | {*surface.MODULES}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SMALLEST_COPY = 25
"""In nodes of the syntax tree. A body below it, such as one call, is an idiom and not a copy."""


def modules(package):
    root = Path(import_module(package).__file__).parent
    return {path.relative_to(root).as_posix(): _parse(path) for path in root.rglob("*.py")}


def _parse(path):
    return ast.parse(path.read_text("utf-8"))


def private_imports(tree):
    """Yield what is imported from civcore or another plugin, or read from a module of theirs."""
    bound = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            bound |= {each.asname or each.name: each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            bound |= {each.asname or each.name: f"{node.module}.{each.name}" for each in node.names}
    names = [*bound.values()]
    for node in ast.walk(tree):
        if (
            isinstance(node, ast.Attribute)
            and bound.get(ast.unparse(node.value)) in surface.MODULES
        ):
            names.append(f"{bound[ast.unparse(node.value)]}.{node.attr}")
    return sorted(
        n for n in names if n.startswith(("civcore", "civ_expansions")) and n not in PUBLIC
    )


def private_attributes(tree):
    """Return each private attribute that is used, other than a method that the module defines."""
    own = {f"self.{node.name}" for node in ast.walk(tree) if isinstance(node, FUNCTIONS)}
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and ast.unparse(node) not in own:
            found.append(node.attr)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("getattr", "setattr"):
            found.append(str(getattr(node.args[1], "value", "")))
    return [name for name in found if name.startswith("_") and not name.endswith("__")]


def shape(function):
    """Return a body without its docstring, with its own variables numbered. None if it is small."""
    body = copy.deepcopy(function.body[bool(ast.get_docstring(function)) :])
    nodes = [node for statement in body for node in ast.walk(statement)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    own |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    numbers = {}
    for name in names:
        if name.id in own:
            name.id = numbers.setdefault(name.id, f"v{len(numbers)}")
    return "".join(map(ast.dump, body)) if len(nodes) >= SMALLEST_COPY else None


def shapes(trees):
    return {
        shape(node): f"{path}: {node.name}"
        for path, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, FUNCTIONS)
    }


@pytest.fixture(scope="module")
def copies():
    originals = shapes(modules("civcore")) | shapes(modules("civ_expansions.fame_and_fortune"))
    return lambda trees: [
        (name, originals[body])
        for body, name in shapes(trees).items()
        if body and body in originals
    ]


@pytest.mark.parametrize("package", PACKAGES)
@pytest.mark.parametrize("check", [private_imports, private_attributes])
def test_it_uses_nothing_private(package, check):
    assert {path: found for path, tree in modules(package).items() if (found := check(tree))} == {}


@pytest.mark.parametrize("package", PACKAGES)
def test_it_copies_no_function(package, copies):
    assert copies(modules(package)) == []


@pytest.mark.parametrize(
    ("check", "planted"),
    [
        (private_imports, "from civcore.civ2010.rules.exploration import lay_tile"),
        (private_imports, "import civcore.civ2010.general.map"),
        (private_imports, "from civcore import civ2010\nciv2010.rules.exploration.lay_tile"),
        (private_attributes, "g.rules._starts"),
        (private_attributes, "self._markers"),
        (private_attributes, "getattr(g, '_cache')"),
    ],
)
def test_a_planted_private_name_is_found(check, planted):
    assert len(check(ast.parse(planted))) == 1


def test_a_planted_copy_is_found_under_other_names(copies):
    (original,) = [
        node
        for node in modules("civcore.civ2010")["rules/research.py"].body
        if getattr(node, "name", "") == "has_slot"
    ]
    disguised = ast.unparse(original).replace("has_slot", "fits").replace("seat", "who")
    planted = ast.parse(disguised.replace("below", "under").replace("Say whether", "Tell if"))
    assert copies({"mine.py": planted}) == [
        ("mine.py: fits", "civ2010/rules/research.py: has_slot")
    ]
