"""Telling a type checker which game a step or an offer is written for."""

from typing import TYPE_CHECKING, Any, Generic

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from .context import Context
    from .steps import Question

    G = TypeVar("G", bound=Context[Any, Any], default=Context[Any, Any], contravariant=True)
    AnyQuestion = Question[Any]

    class InGame(Generic[G]):
        """``Step[toolkit.Context]`` is a step whose methods take that game's context."""

else:
    G = AnyQuestion = Any

    class InGame:
        """At run time the subscript is dropped, so the class stays a plain Struct."""

        __slots__ = ()

        def __class_getitem__(cls, context):
            return cls
