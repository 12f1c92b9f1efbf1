from typing import Any

import pytest
from msgspec import Struct

import civcore
from civcore import engine
from civcore.engine.shapes import copier
from tests.engine import toy


class Inner(Struct):
    numbers: list[int] = []


class Outer(Struct):
    maybe: Inner | None
    nested: dict[str, list[Inner]]
    shared: tuple[int, ...]


def test_a_copy_shares_only_what_is_frozen():
    old = Outer(Inner([1]), {"a": [Inner([2])]}, (3,))
    new = copier(Outer)(old)
    assert new == old
    assert new.maybe.numbers is not old.maybe.numbers
    assert new.nested["a"][0].numbers is not old.nested["a"][0].numbers
    assert new.shared is old.shared


class WithSet(engine.Part):
    seen: set[int] = set()


class WithAny(engine.Part):
    thing: Any = None


class WithList(engine.Step):
    items: list[int]


class WithClosedBase(engine.Step):
    then: engine.Step


class Unbounded(engine.Action):
    amount: int


@pytest.mark.parametrize(
    ("cls", "cause"),
    [
        (WithSet, "WithSet.seen has a type that state cannot hold"),
        (WithAny, "WithAny.thing has a type that state cannot hold"),
        (WithList, "WithList.items is mutable inside something frozen"),
        (WithClosedBase, r"must be typed Open\[Step\]"),
        (Unbounded, "Unbounded.amount needs a finite domain"),
    ],
)
def test_what_could_not_be_copied_saved_or_numbered_is_refused_at_set_up(cls, cause):
    class Faulty:
        @civcore.hookimpl
        def civcore_types(self):
            return [cls]

    with pytest.raises(civcore.PluginError, match=cause):
        civcore.new_game("toy", expansions=[toy, Faulty()])
