"""Every action that a ruleset could offer: text form, wire form and numbering."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from msgspec import inspect as mi

from .actions import Action, word_of
from .codec import UNREADABLE, Codec
from .errors import MalformedAction, PluginError, unknown
from .messages import Message, Phrase
from .shapes import bare, domain_name, fields_of
from .tagged import Open, tag_of

MAX_ACTION_LENGTH = 4096
_MAX_RANGE = 1000

MALFORMED = Phrase("malformed-action", "That is no action of this game: {fault}.")


class _Field(NamedTuple):
    name: str
    domain: str | None
    values: dict[str, object]
    required: bool


class ActionSpace:
    """The actions of a ruleset. Their numbers are fixed by the ruleset alone."""

    def __init__(self, codec: Codec, domains: Mapping[str, Iterable[object]]) -> None:
        self._codec = codec
        self._domains = domains
        self._classes = {tag_of(cls): cls for cls in codec.subclasses(Action)}
        self._fields = {cls: self._describe(cls) for cls in self._classes.values()}

    def _describe(self, cls: type[Action]) -> list[_Field]:
        fields = []
        for field in fields_of(cls):
            kinds = field.type.types if isinstance(field.type, mi.UnionType) else (field.type,)
            where = f"{cls.__module__}.{cls.__name__}.{field.name}"
            values = {word_of(v): v for kind in kinds for v in self._values(kind, where)}
            name = next(filter(None, map(domain_name, kinds)), None)
            fields.append(_Field(field.name, name, values, field.required))
        return fields

    def _values(self, info: mi.Type, where: str) -> Iterable[object]:
        if name := domain_name(info):
            if name not in self._domains:
                raise PluginError(f"{where}: {unknown('domain', name, self._domains)}")
            return self._domains[name]
        match bare(info):
            case mi.NoneType():
                return (None,)
            case mi.BoolType():
                return (False, True)
            case mi.LiteralType(values=values):
                return values
            case mi.IntType(ge=int(low), le=int(high)) if high - low <= _MAX_RANGE:
                return range(low, high + 1)
        raise PluginError(f"{where} needs a finite domain: use domain(...), Literal, or ge and le")

    @cached_property
    def all(self) -> Sequence[Action]:
        """Every action, legal or not. An action's number is its index here."""
        return [
            cls(**{field.name: value for field, value in zip(fields, values, strict=True)})
            for cls, fields in self._fields.items()
            for values in product(*(field.values.values() for field in fields))
        ]

    @cached_property
    def numbers(self) -> Mapping[Action, int]:
        """Each action's index in :attr:`all`."""
        return {action: number for number, action in enumerate(self.all)}

    def values(self, cls: type[Action], field: str) -> list[object]:
        """The values that one field of an action can take."""
        return next([*each.values.values()] for each in self._fields[cls] if each.name == field)

    def fault(self, action: object) -> Message | None:
        """Why this is none of the ruleset's actions."""
        if not isinstance(action, Action) or type(action) not in self._fields:
            return MALFORMED(fault=f"{action!r:.80}")
        for field in self._fields[type(action)]:
            value = getattr(action, field.name)
            if not any(
                value == each and type(value) is type(each) for each in field.values.values()
            ):
                return MALFORMED(fault=unknown(field.name, value, field.values))
        return None

    def concerns(self, action: Action) -> list[str]:
        """The action's values that have a domain, each as ``"domain:value"``."""
        return [
            value if isinstance(value, str) and ":" in value else f"{field.domain}:{value}"
            for field in self._fields[type(action)]
            if field.domain and (value := getattr(action, field.name)) is not None
        ]

    def parse(self, text: str) -> Action:
        """Read an action's text form: its tag, then its fields' values in order."""
        _check_input(text, str)
        tag, *words = text.split() or [""]
        cls = self._classes.get(tag)
        if cls is None:
            raise MalformedAction(MALFORMED(fault=unknown("action", tag, self._classes)))
        fields = self._fields[cls]
        if len(words) > len(fields) or any(field.required for field in fields[len(words) :]):
            form = " ".join([tag, *(f.name if f.required else f"[{f.name}]" for f in fields)])
            raise MalformedAction(MALFORMED(fault=f"expected {form!r}"))
        values = {}
        for field, word in zip(fields, words, strict=False):
            if word not in field.values:
                raise MalformedAction(MALFORMED(fault=unknown(field.name, word, field.values)))
            values[field.name] = field.values[word]
        return cls(**values)

    def decode(self, data: bytes | str) -> Action:
        """Read an action's wire form, which is JSON."""
        _check_input(data, bytes, str)
        try:
            action: Action = self._codec.decode(data, Open[Action])
        except UNREADABLE as error:
            raise MalformedAction(MALFORMED(fault=str(error))) from None
        if fault := self.fault(action):
            raise MalformedAction(fault)
        return action


def _check_input(data: bytes | str, *kinds: type) -> None:
    if not isinstance(data, kinds):
        expected = " or ".join(kind.__name__ for kind in kinds)
        raise MalformedAction(MALFORMED(fault=f"expected {expected}, got {type(data).__name__}"))
    if len(data) > MAX_ACTION_LENGTH:
        raise MalformedAction(MALFORMED(fault=f"it is longer than {MAX_ACTION_LENGTH} characters"))
