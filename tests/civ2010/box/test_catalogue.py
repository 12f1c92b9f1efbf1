"""Every component of the base game has a test of its outcome."""

from importlib import import_module
from pathlib import Path

from civcore.plugins import ruleset


def covered():
    paths = Path(__file__).parent.glob("test_*.py")
    modules = [import_module(f"tests.civ2010.box.{path.stem}") for path in paths]
    tests = [test for m in modules for name, test in vars(m).items() if name.startswith("test_")]
    return {ref for test in tests for ref in getattr(test, "covers", ())}


def test_every_component_has_a_test():
    assert sorted(set(ruleset("civ2010").catalogue) - covered()) == []


def test_no_test_claims_a_component_that_is_not_in_the_box():
    assert sorted(covered() - set(ruleset("civ2010").catalogue)) == []
