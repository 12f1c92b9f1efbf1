"""Why something was gained or lost. The engine tells it, from the step or the action under way."""

from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from .events import Event
from .messages import FORM, Message, Namer, Phrase, plain_name, recoded
from .tagged import SeatNumber


class Cause(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """What brought a gain or a loss about, and the seat that acted, if one did."""

    what: Annotated[str, Meta(max_length=200)]
    """A component, as ``"kind:id"``, or else a rule's name, such as ``"research"``."""
    by: SeatNumber | None = None


_WITH_CAUSE = {
    (True, False): Phrase("due-to-card", "{sentence:clause} ({cause:name})."),
    (True, True): Phrase(
        "due-to-card-by", "{sentence:clause} ({cause:name}, by {caused_by:seat})."
    ),
    (False, False): Phrase("due-to-rule", "{sentence:clause} ({cause:words})."),
    (False, True): Phrase(
        "due-to-rule-by", "{sentence:clause} ({cause:words}, by {caused_by:seat})."
    ),
}
"""By whether the cause is a component, and whether another seat acted."""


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
        cause, sentence = self.cause, super().message(namer)
        if cause is None:
            return sentence
        params = {**sentence.params, "cause": cause.what, "caused_by": cause.by}
        by_another = cause.by not in (None, getattr(self, "seat", cause.by))
        if not by_another and self.explains_itself():
            return replace(sentence, params=params)
        phrase = _WITH_CAUSE[":" in cause.what, by_another]
        params.pop(FORM, None)
        return recoded(phrase.word(params | {"sentence": sentence}, namer), sentence.code)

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
