"""What a component or an effect does: as a message for any language, and as English."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from msgspec.structs import asdict

from .messages import Message, Phrase
from .tagged import family_of, tag_of

_UNTRANSLATED = "untranslated"
_SENTENCES = Phrase("sentences", "{sentences:run}")


def as_written(text: str) -> Message:
    """Return English that has no phrase behind it, as a message that stays English."""
    return Message(code=_UNTRANSLATED, params={"text": text}, text=text)


def in_a_row(sentences: Iterable[Message]) -> Message:
    """Return the sentences, one after another, as one message."""
    kept = tuple([each for each in sentences if each.text])
    return kept[0] if len(kept) == 1 else _SENTENCES(sentences=kept)


def pair(
    cls: type, english: str, worded: str, convert: Callable[[Callable[[Any], Any], Any], Any]
) -> None:
    """Give a class that defines one of two such methods the other, so that they never disagree.

    Each new method calls the class's own, so that either may call ``super()``.
    """
    own = vars(cls)
    if worded in own and english not in own:
        setattr(cls, english, lambda self: convert(str, own[worded](self)))
    elif english in own and worded not in own:
        setattr(cls, worded, lambda self: convert(as_written, own[english](self)))


def one(function: Callable[[Any], Any], value: Any) -> Any:
    return function(value)


def code_of(cls: Any) -> str:
    """Return the code of the message that a described class's ``text`` makes."""
    return f"{tag_of(family_of(cls))}-{tag_of(cls)}"


class Described:
    """A mix-in for a tagged value that says what it does, as an effect does."""

    __slots__ = ()

    text: ClassVar[str] = ""
    """The description's template, filled from the fields."""

    def __init_subclass__(cls, **arguments: Any) -> None:
        super().__init_subclass__(**arguments)
        pair(cls, "describe", "in_words", one)

    def in_words(self) -> Message:
        """What it does, as a message. Override this where one ``text`` will not do."""
        fields: Any = self
        return Phrase(code_of(type(self)), self.text).word(asdict(fields))

    def describe(self) -> str:
        """What it does, in English. If you override this instead, it is never translated."""
        return Described.in_words(self).text
