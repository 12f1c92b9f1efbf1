"""Finding and replacing the Secrets in any state, guided by its annotations."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec import inspect as mi
from msgspec.structs import replace

from .secrets import Secret
from .shapes import bare, fields_of, reaches


def _is_secret(info: mi.Type) -> bool:
    return getattr(bare(info), "cls", None) is Secret


def _is_pile(info: mi.Type) -> bool:
    return isinstance(info := bare(info), mi.VarTupleType) and _is_secret(info.item_type)


def _is_single(info: mi.Type) -> bool:
    """Whether it is a Secret, or else None."""
    options = info.types if isinstance(info := bare(info), mi.UnionType) else (info,)
    return all(_is_secret(each) or isinstance(each, mi.NoneType) for each in options)


def secrets_in(value: object) -> list[Secret]:
    """Every Secret in the value, in a fixed order."""
    found: list[Secret] = []
    _collect([value], found)
    return found


def _collect(values: Iterable[Any], found: list[Secret]) -> None:
    for value in values:
        if collect := _WALKERS[type(value)][0]:
            collect(value, found)


def with_secrets(value: Any, secrets: Iterator[Secret]) -> Any:
    """The value with those in the places of its Secrets, in the order of :func:`secrets_in`."""
    return _refilled([value], secrets)[0]


def _refilled(values: Iterable[Any], secrets: Iterator[Secret]) -> list[Any]:
    return [fill(v, secrets) if (fill := _WALKERS[type(v)][1]) else v for v in values]


_Walker = Callable[[Any, Any], Any] | None

# How a field is collected, and how it is filled, by its shape.
_PILE = ("found += {held}", "tuple(islice(secrets, len({held})))")
_SINGLE = ("{held} and found.append({held})", "{held} and next(secrets)")
_OTHER = ("{held} and _collect(({held},), found)", "{held} and with_secrets({held}, secrets)")


class _Walkers(dict[type, tuple[_Walker, _Walker]]):
    """For each class, what collects its Secrets and what fills their places, if it can hold any."""

    def __missing__(self, cls: type) -> tuple[_Walker, _Walker]:
        # Written out field by field, since a search takes a sample for every playout.
        collecting, filling = [], []
        for field in fields_of(cls) if issubclass(cls, Struct) else ():
            if reaches(info := field.type, _is_secret, set()):
                collect, fill = _PILE if _is_pile(info) else _SINGLE if _is_single(info) else _OTHER
                collecting.append(collect.format(held=f"value.{field.name}"))
                filling.append(f"{field.name}={fill.format(held=f'value.{field.name}')}")
        names: dict[str, Any] = {"replace": replace, "islice": islice}
        names |= {"_collect": _collect, "with_secrets": with_secrets}
        if collecting:
            exec(f"def collect(value, found): {'; '.join(collecting)}", names)
            exec(f"def fill(value, secrets): return replace(value, {', '.join(filling)})", names)
        walkers = self[cls] = names.get("collect"), names.get("fill")
        return walkers


_WALKERS = _Walkers(
    {
        Secret: (lambda secret, found: found.append(secret), lambda _, secrets: next(secrets)),
        list: (_collect, _refilled),
        tuple: (_collect, lambda values, secrets: tuple(_refilled(values, secrets))),
        dict: (
            lambda values, found: _collect(values.values(), found),
            lambda old, secrets: dict(zip(old, _refilled(old.values(), secrets), strict=True)),
        ),
    }
)
