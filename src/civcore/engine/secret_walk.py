"""Finding and replacing the Secrets in any state, guided by its annotations."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec import inspect as mi
from msgspec.structs import replace

from .secrets import Secret
from .shapes import bare, fields_of, per_class, reaches


def _is_secret(info: mi.Type) -> bool:
    return getattr(bare(info), "cls", None) is Secret


def _is_pile(info: mi.Type) -> bool:
    return isinstance(info := bare(info), mi.VarTupleType) and _is_secret(info.item_type)


@per_class
def _holders(cls: type) -> tuple[tuple[str, bool], ...]:
    """The fields of a class that could hold a Secret, and whether each is a plain pile of them."""
    fields = fields_of(cls) if issubclass(cls, Struct) else ()
    return tuple((f.name, _is_pile(f.type)) for f in fields if reaches(f.type, _is_secret, set()))


def secrets_in(value: object) -> list[Secret]:
    """Every Secret in the value, in a fixed order."""
    found: list[Secret] = []
    _collect([value], found)
    return found


def _collect(values: Any, found: list[Secret]) -> None:
    for value in values:
        cls = type(value)
        if cls is Secret:
            found.append(value)
        elif cls is tuple or cls is list:
            _collect(value, found)
        elif cls is dict:
            _collect(value.values(), found)
        else:
            for name, is_pile in _holders(cls):
                held = getattr(value, name)
                if is_pile:
                    found += held
                elif type(held) is Secret:
                    found.append(held)
                elif held:
                    _collect((held,), found)


def with_secrets(value: Any, secrets: Iterator[Secret]) -> Any:
    """The value with those in the places of its Secrets, in the order of :func:`secrets_in`."""
    cls = type(value)
    if cls is tuple or cls is list:
        return cls([with_secrets(each, secrets) for each in value])
    if cls is Secret:
        return next(secrets)
    if cls is dict:
        return {key: with_secrets(each, secrets) for key, each in value.items()}
    changed: dict[str, object] = {}
    for name, is_pile in _holders(cls):
        if held := getattr(value, name):
            if is_pile:
                changed[name] = tuple(islice(secrets, len(held)))
            else:
                changed[name] = (
                    next(secrets) if type(held) is Secret else with_secrets(held, secrets)
                )
    return replace(value, **changed) if changed else value
