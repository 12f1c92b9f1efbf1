"""Why something was gained or lost. The engine tells it, from the step or the action under way."""

from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from .events import Event
from .messages import Message, Namer, Phrase, plain_name
from .tagged import SeatNumber, tag_of


class Cause(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """What brought a gain or a loss about, and the seat that acted, if one did."""

    what: Annotated[str, Meta(max_length=200)]
    """A component, as ``"kind:id"``, or else a rule's name, such as ``"research"``."""
    by: SeatNumber | None = None


class GainOrLoss(Event, kw_only=True):
    """An event whose sentence ends with its cause, which ``g.emit`` fills in.

    Two such events are equal if they say the same, whatever their causes.
    """

    abstract: ClassVar[bool] = True
    cause: Cause | None = None
    """None for what was arranged in an edit, or saved before causes were recorded."""

    def explains_itself(self) -> bool:
        """Say whether the sentence is better without the cause, since that is plain from it."""
        return False

    def message(self, namer: Namer = plain_name) -> Message:
        cause, template, params = self.cause, self.template(), asdict(self)
        if cause is not None:
            params |= {"cause": cause.what, "caused_by": cause.by}
            by_another = cause.by not in (None, getattr(self, "seat", cause.by))
            if by_another or not self.explains_itself():
                what = "{cause:name}" if ":" in cause.what else "{cause:words}"
                who = ", by {caused_by:seat}" if by_another else ""
                template = f"{template.removesuffix('.')} ({what}{who})."
        return Phrase(tag_of(type(self)), template).word(params, namer)

    def _uncaused(self) -> Self:
        return self if self.cause is None else replace(self, cause=None)

    def __eq__(self, other: Any) -> bool:
        return (
            isinstance(other, GainOrLoss)
            and Event.__eq__(self._uncaused(), other._uncaused()) is True
        )

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return Event.__hash__(self._uncaused())
