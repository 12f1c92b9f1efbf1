"""Decoding with a ruleset's own families of tagged classes."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec import inspect as mi

from .errors import unknown
from .shapes import bare, members
from .tagged import OpenField, family_of, tag_of

T = TypeVar("T")

UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
"""What decoding JSON from outside can raise."""


class Codec:
    """Reads the values of one ruleset. Faults are ``msgspec.ValidationError`` with a path."""

    def __init__(self, classes: Iterable[type[Struct]]) -> None:
        self.families: dict[type[Struct], dict[str, type[Struct]]] = {}
        for cls in classes:
            self.families.setdefault(family_of(cls), {})[tag_of(cls)] = cls

    def subclasses(self, base: type[T]) -> list[type[T]]:
        """The registered classes that ``Open[base]`` admits, in the order registered."""
        assert issubclass(base, Struct)
        family = self.families.get(family_of(base), {})
        return [cls for cls in family.values() if issubclass(cls, base)]

    def decode(self, data: bytes | str | msgspec.Raw, type: type[T]) -> T:
        """Read JSON as that type."""
        try:
            return msgspec.json.decode(data, type=type, dec_hook=self._open)
        except msgspec.ValidationError as error:
            raise _explained(error, type) from None

    def convert(self, plain: object, type: type[T]) -> T:
        """Read dicts, lists and scalars as that type."""
        try:
            return msgspec.convert(plain, type, dec_hook=self._open, str_keys=True)
        except msgspec.ValidationError as error:
            raise _explained(error, type) from None

    def _open(self, field: type, plain: object) -> object:
        if not isinstance(field, OpenField):
            raise NotImplementedError(field)
        if isinstance(plain, field.base):
            return plain
        what = field.base.__name__.lower()
        if not isinstance(plain, Mapping) or not isinstance(tag := plain.get("type"), str):
            raise ValueError(f"expected an object whose `type` names the {what}")
        cls = self.families.get(family_of(field.base), {}).get(tag)
        if cls is None or not issubclass(cls, field.base):
            raise ValueError(unknown(what, tag, map(tag_of, self.subclasses(field.base))))
        try:
            return self.convert(plain, cls)
        except msgspec.ValidationError as error:
            raise ValueError(str(error)) from None


def split_path(error: Exception) -> tuple[str, str]:
    """A validation error's fault and path. An open field's inner path is joined to the outer."""
    fault, *paths = str(error).split(" - at `$")
    return fault, "".join(path.removesuffix("`") for path in reversed(paths))


def _explained(error: msgspec.ValidationError, type: Any) -> msgspec.ValidationError:
    fault, path = split_path(error)
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", fault, re.DOTALL):
        known = [f.name for info in _types_at(type, path) for f in getattr(info, "fields", ())]
        fault = unknown("field", found[1], known)
    elif found := re.fullmatch(r"Invalid enum value '(.*)'", fault, re.DOTALL):
        known = [value for info in _types_at(type, path) for value in getattr(info, "values", ())]
        fault = unknown("value", found[1], known)
    return msgspec.ValidationError(f"{fault} - at `${path}`" if path else fault)


def _types_at(type: Any, path: str) -> list[mi.Type]:
    def spread(infos: Iterable[mi.Type]) -> list[mi.Type]:
        plain = [bare(info) for info in infos]
        return [bare(t) for i in plain for t in (i.types if isinstance(i, mi.UnionType) else [i])]

    infos = spread([mi.type_info(type)])
    for name in re.findall(r"\.(\w+)|\[[^\]]*\]", path):
        if name:
            fields = [field for info in infos for field in getattr(info, "fields", ())]
            infos = spread(field.type for field in fields if field.name == name)
        else:
            infos = spread(member for info in infos for member in members(info))
    return infos
