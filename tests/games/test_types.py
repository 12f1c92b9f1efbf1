"""A game's list of tagged classes is complete, so that no action or event is left out unseen."""

import pkgutil
from importlib import import_module

import pytest

from civcore.engine import Part, Tagged
from tests.rulesets import PACKAGES


def tagged_classes(package):
    for found in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        for value in vars(import_module(found.name)).values():
            defined_here = isinstance(value, type) and value.__module__ == found.name
            if defined_here and issubclass(value, Tagged | Part):
                yield value


@pytest.mark.parametrize("package", PACKAGES)
def test_every_tagged_class_is_listed_once(package):
    listed = [*import_module(f"{package}.plugin").civcore_types()]
    needed = {
        cls
        for cls in tagged_classes(package)
        if not vars(cls).get("abstract") and Tagged not in cls.__bases__
    }
    assert needed - set(listed) == set()
    assert len(listed) == len(set(listed))
