"""Families of tagged Structs that plugins can add to, and fields with named domains."""

import re
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar, dataclass_transform

import msgspec
from msgspec import Struct

T = TypeVar("T")


def kebab(qualified_name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", qualified_name.rpartition(".")[2]).lower()


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Tagged(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True, gc=False):
    """A frozen value tagged with its class name in kebab case, which saves then hold.

    Each direct subclass starts a family, within which tags are unique.
    """

    abstract: ClassVar[bool] = True
    """Set in a class's own body, keeps that class out of the ruleset."""


def tag_of(cls: type[Struct]) -> str:
    """The name under which a tagged class is written."""
    return str(cls.__struct_config__.tag)


def family_of(cls: type[Struct]) -> type[Struct]:
    return next(
        base for base in cls.__mro__ if Tagged in base.__bases__ or Struct in base.__bases__
    )


class OpenField(type):
    """The run-time face of ``Open[Base]``: a class that msgspec hands to a decoding hook."""

    base: type[Struct]

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, cls.base)


@cache
def _open_field(base: type[Struct]) -> OpenField:
    return OpenField(base.__name__, (), {"base": base})


if TYPE_CHECKING:
    Open = Annotated[T, "any registered subclass"]
else:

    class Open:
        """``Open[Step]`` types a field that holds any registered subclass of ``Step``."""

        def __class_getitem__(cls, base):
            return _open_field(base)


def domain(name: str) -> Any:
    """Mark a field as holding one of a ruleset's values: ``Annotated[str, domain("tech")]``.

    Every kind of component is a domain of its ids. Domains number the actions, name what an
    action concerns, and catch unknown ids in packs, edits and saves.
    """
    return msgspec.Meta(extra={"domain": name}, extra_json_schema={"x-domain": name})


SeatNumber = Annotated[int, domain("seat")]
