"""Finding and replacing the Secrets in any state, guided by its annotations."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec import inspect as mi
from msgspec.structs import replace

from .secrets import Secret
from .shapes import bare, fields_of, per_class, reaches


def _is_secret(info: mi.Type) -> bool:
    return getattr(bare(info), "cls", None) is Secret


@per_class
def _holders(cls: type) -> tuple[str, ...]:
    """The fields of a class that could hold a Secret."""
    fields = fields_of(cls) if issubclass(cls, Struct) else ()
    return tuple(field.name for field in fields if reaches(field.type, _is_secret, set()))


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
            for name in _holders(cls):
                held = getattr(value, name)
                if type(held) is Secret:
                    found.append(held)
                elif held:
                    _collect(held if type(held) is tuple else (held,), found)


def map_secrets(value: Any, change: Callable[[Secret], Secret]) -> Any:
    """The value with ``change`` applied to each Secret, in the order of :func:`secrets_in`."""
    cls = type(value)
    if cls is tuple or cls is list:
        return cls([change(v) if type(v) is Secret else map_secrets(v, change) for v in value])
    if cls is Secret:
        return change(value)
    if cls is dict:
        return {key: map_secrets(each, change) for key, each in value.items()}
    changed = {}
    for name in _holders(cls):
        if held := getattr(value, name):
            changed[name] = change(held) if type(held) is Secret else map_secrets(held, change)
    return replace(value, **changed) if changed else value
