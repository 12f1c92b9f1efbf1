"""Finding values that lie outside their fields' domains."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec import inspect as mi

from .errors import unknown
from .shapes import bare, domain_name, fields_of, members, per_class, reaches

Domains = Mapping[str, Mapping[object, None]]
Check = Callable[[Any, Domains], None]


class Stray(Exception):
    """A value outside its domain. Each level that it passes through adds to its path."""

    def __init__(self, name: str, value: object, domains: Domains) -> None:
        self.value = value
        self.fault = unknown(name, value, domains.get(name, ()))
        self.path = ""


def first_stray(value: Struct, domains: Domains) -> Stray | None:
    """The first value in a Struct that is outside its field's domain."""
    try:
        _check_struct(value, domains)
    except Stray as stray:
        stray.path = stray.path.removeprefix(".")
        return stray
    return None


def _check_struct(value: Any, domains: Domains) -> None:
    cls = type(value)
    for name, domain, check in _plan(cls):
        held = getattr(value, name)
        if held in domains.get(domain, ()) if domain else held is None or held == ():
            continue
        try:
            check(held, domains)
        except Stray as stray:
            stray.path = f".{name}{stray.path}"
            raise


@per_class
def _plan(cls: type) -> tuple[tuple[str, str | None, Check], ...]:
    fields = fields_of(cls) if issubclass(cls, Struct) else ()
    checks = [(field.name, domain_name(field.type), _check(field.type)) for field in fields]
    return tuple((name, domain, check) for name, domain, check in checks if check)


def _check(info: mi.Type) -> Check | None:
    if not reaches(info, lambda each: domain_name(each) is not None, set()):
        return None
    if name := domain_name(info):

        def check_value(value: Any, domains: Domains) -> None:
            if value is not None and value not in domains.get(name, ()):
                raise Stray(name, value, domains)

        return check_value
    info = bare(info)
    inner = [_check(each) for each in members(info)]
    if isinstance(info, mi.UnionType):
        real = [each for each in info.types if not isinstance(each, mi.NoneType)]
        return _check(real[0]) if len(real) == 1 else _check_struct
    if isinstance(info, mi.DictType):
        pair = _check_items(inner)
        return lambda value, domains: _check_items([pair])(value.items(), domains)
    return _check_items(inner) if inner else _check_struct


def _check_items(checks: list[Check | None]) -> Check:
    """Check a sequence: with one check for all its items, or with one for each place."""

    def check_items(values: Any, domains: Domains) -> None:
        for index, value in enumerate(values or ()):
            try:
                if check := checks[index % len(checks)]:
                    check(value, domains)
            except Stray as stray:
                stray.path = f"[{index}]{stray.path}"
                raise

    return check_items
