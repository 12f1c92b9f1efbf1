"""Wording that a front end can translate: a code, parameters, and English."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from functools import lru_cache
from string import Formatter
from typing import Any, Protocol

from msgspec import Struct

from .errors import PluginError, unknown
from .specs import parse

Namer = Callable[[str, Any], str]

FORM = "form_code"
_SMALL_WORDS = frozenset({"a", "and", "for", "from", "of", "the"})


class Naming(Protocol):
    """What wording asks of the game at hand."""

    templates: dict[str, str]
    """The template of each code worded so far; empty for a code that has had two."""

    def own_name(self, identifier: str) -> str | None:
        """The component's name, if that is not its id spelt out."""

    def description(self, ref: str) -> str:
        """What the component does."""

    def declared(self, domain: str, value: str) -> object:
        """The value as its domain was given it, which may be a key with words of its own."""

    def meant(self, field: str, params: Mapping[str, Any], identifier: str) -> str | None:
        """The ``"kind:id"`` that a template's field holds. Empty if it holds no component."""


NAMING: ContextVar[Naming | None] = ContextVar("naming", default=None)
"""Set while a game words something, since an effect's or a rule's words cannot be handed one."""


@lru_cache(maxsize=4096)
def spelt(identifier: str) -> str:
    first, *rest = identifier.rpartition(":")[2].split("-")
    return " ".join([first.capitalize(), *(w if w in _SMALL_WORDS else w.title() for w in rest)])


def title(identifier: str) -> str:
    """Spell an id as a name: ``"tech:code-of-laws"`` gives ``"Code of Laws"``.

    In a game's messages, descriptions and pictures, a component with a name of its own has that.
    """
    naming = NAMING.get()
    return (naming and naming.own_name(identifier)) or spelt(identifier)


def words(identifier: str) -> str:
    """As :func:`title`, for the middle of a sentence: ``"resource:iron"`` gives ``"iron"``."""
    naming = NAMING.get()
    own = naming and naming.own_name(identifier)
    return own or identifier.rpartition(":")[2].replace("-", " ")


def plain_name(spec: str, value: Any) -> str:
    """Name a seat or a component with no game at hand."""
    if spec == "described" and (naming := NAMING.get()):
        return naming.description(value)
    return f"seat {value}" if spec in ("seat", "player") else title(str(value))


class _Wording(Formatter):
    def __init__(self, namer: Namer, params: Mapping[str, Any]) -> None:
        self.namer, self.params, self.naming = namer, params, NAMING.get()
        self.field = ""
        self.worded: dict[str, Message] = {}
        """The fields whose values put themselves into words, as an effect does."""

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        self.field = str(key)
        return args[key] if isinstance(key, int) else kwargs[key]

    def format_field(self, value: Any, format_spec: str) -> str:
        spec = parse(format_spec)
        if spec.plurals:
            is_one = (len(value) if isinstance(value, tuple) else abs(value)) == 1
            return spec.plurals[0 if is_one else -1]
        if isinstance(value, tuple):
            return _joined([self.format_field(each, format_spec) for each in value], spec.join)
        if isinstance(value, Struct) and hasattr(value, "in_words") and self._is_whole(value):
            value = self.worded[self.field] = value.in_words()
        if isinstance(value, Message):
            return value.text.removesuffix(".") if spec.form == "clause" else value.text
        if self.naming and isinstance(value, str) and spec.kind in ("name", "words", ""):
            ref = self.naming.meant(self.field, self.params, value)
            if ref and (own := self.naming.own_name(ref)):
                return own
            if ref is not None and spec.kind == "name":
                return spelt(value)
        if spec.kind == "words":
            return words(value) if ":" in str(value) else str(value).replace("-", " ")
        return self.namer(spec.kind, value) if spec.kind else format(value, spec.python)

    def _is_whole(self, value: object) -> bool:
        """Say whether a value is all of its field, and has no sentence as an event has."""
        return value is self.params.get(self.field) and not hasattr(value, "message")


def _joined(members: list[str], join: str) -> str:
    if join == "run":
        return " ".join(members)
    if join in ("and", "or") and len(members) > 1:
        return f"{', '.join(members[:-1])} {join} {members[-1]}"
    return (" + " if join == "plus" else ", ").join(members) or "none"


class Message(Struct, frozen=True, kw_only=True):
    """A refusal, prompt, label or source. ``str()`` gives English."""

    code: str
    params: Mapping[str, "Param"] = {}
    text: str

    def __hash__(self) -> int:
        return hash((self.code, self.text))

    def __str__(self) -> str:
        return self.text


Param = str | int | bool | Message | tuple[str | int | Message, ...] | None


class Phrase(Struct, frozen=True):
    """A constant that stands for a message until someone asks for the words.

    The template is a format string with more specs, such as ``{x:seat}`` to name a seat and
    ``{x:name}`` a component; the manual's page on languages lists them. Call a phrase with its
    parameters to get the message, or pass it to ``g.say`` for this game's names. Give each phrase
    a code of its own, under which catalogues translate it.
    """

    code: str
    template: str

    def __call__(self, **params: Param) -> Message:
        return self.word(params)

    def word(self, params: Mapping[str, Any], namer: Namer = plain_name) -> Message:
        wording = _Wording(namer, params)
        try:
            text = wording.vformat(self.template, (), params)
        except KeyError:
            if wording.field in params:
                raise
            fault = unknown("field", wording.field, params)
            raise PluginError(f"the text {self.template!r} has an {fault}") from None
        plain = {key: value for key, value in params.items() if _is_param(value)}
        plain.update(wording.worded)
        if (
            wording.naming
            and wording.naming.templates.setdefault(self.code, self.template) != self.template
        ):
            wording.naming.templates[self.code] = ""
        return self._message(plain, text)

    def _message(self, params: dict[str, Param], text: str) -> Message:
        return Message(code=self.code, params=params, text=text[:1].upper() + text[1:])

    def under(self, code: str) -> "Phrase":
        """Return it as one of several forms of a message. Its own code goes in ``form_code``."""
        return _Form(code, self.template, form=self.code)


class Fragment(Phrase, frozen=True):
    """A phrase for the middle of a sentence, whose first letter is left as it is."""

    def _message(self, params: dict[str, Param], text: str) -> Message:
        return Message(code=self.code, params=params, text=text)


class _Form(Phrase, frozen=True, kw_only=True):
    form: str

    def word(self, params: Mapping[str, Any], namer: Namer = plain_name) -> Message:
        return recoded(Phrase(self.form, self.template).word(params, namer), self.code)


def key_of(message: Message) -> str:
    """Return the code of a message's template."""
    form = message.params.get(FORM)
    return form if isinstance(form, str) else message.code


def recoded(message: Message, code: str, params: Mapping[str, Any] = {}) -> Message:
    """Return a message under another code, with more parameters."""
    form = {} if key_of(message) == code else {FORM: key_of(message)}
    plain = {key: value for key, value in params.items() if _is_param(value)}
    return Message(code=code, params={**plain, **message.params, **form}, text=message.text)


def _is_param(value: object) -> bool:
    if isinstance(value, tuple):
        return all(isinstance(each, str | int | Message) for each in value)
    return value is None or isinstance(value, str | int | Message)


class Term(Struct, frozen=True):
    """One source's share of a number."""

    source: Message
    amount: int


class Itemised(Struct, frozen=True):
    """A number, and the terms that add up to it."""

    total: int
    terms: tuple[Term, ...]

    @classmethod
    def of(cls, terms: Iterable[tuple[Message, int]]) -> "Itemised":
        """Add up (source, amount) pairs, leaving out those that give nothing."""
        kept = tuple(Term(source, amount) for source, amount in terms if amount)
        return cls(sum(term.amount for term in kept), kept)

    def __int__(self) -> int:
        return self.total

    def __str__(self) -> str:
        terms = ", ".join(f"{term.source} {term.amount}" for term in self.terms)
        return f"{self.total}: {terms}" if terms else str(self.total)
