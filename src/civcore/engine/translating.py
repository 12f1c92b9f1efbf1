"""A game's messages and names, in one language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from .cleaning import plain_text
from .context import Context
from .errors import IllegalAction, PluginError, SetupError, brief, unknown
from .grammar import Noun, capitalised, filled, noun
from .messages import Fragment, Message, Phrase, key_of, spelt
from .panels import DESCRIPTION, SEAT
from .specs import Spec
from .views import View

if TYPE_CHECKING:
    from .catalogues import Language
    from .ruleset import Ruleset

T = TypeVar("T")
Names = Mapping[int, str] | Sequence[str | None]

ENGLISH = "en"
_HOOK = "civcore_catalogues"
NO_SUCH_NAME = Phrase("unknown-name", "That names nothing: {fault}.")
_NUMBERED_SEAT = Fragment("seat-number", "seat {seat}")
_NONE = Fragment("empty-list", "none")

_MISFIT = (LookupError, TypeError, ValueError, PluginError)
"""What a template raises if a message lacks what it needs, as one from an old save may."""


def code_of(catalogue: Path) -> str:
    """Return the language that a catalogue's file is named for."""
    return catalogue.stem.replace("_", "-")


def known_languages(catalogues: Iterable[Path]) -> tuple[str, ...]:
    return (ENGLISH, *sorted({*map(code_of, catalogues)} - {ENGLISH}))


def _language(rules: Ruleset, lang: object) -> Language | None:
    """Return the language asked for, with that of its country first if there is one."""
    wanted = lang.replace("_", "-").lower() if isinstance(lang, str) else ""
    base = wanted.partition("-")[0]
    if base == ENGLISH:
        return None
    catalogues: Sequence[Path] = rules.provided(_HOOK)
    if {base, wanted}.isdisjoint(code_of(each).lower() for each in catalogues):
        catalogues = rules._assembly.provide(_HOOK, rules)  # It may have been installed since.
    paths = [
        p
        for code in dict.fromkeys((base, wanted))
        for p in catalogues
        if code_of(p).lower() == code
    ]
    if not paths:
        known = ", ".join(known_languages(catalogues))
        raise SetupError(f"unknown language {brief(lang)} (known: {known})")
    code = code_of(paths[-1])
    if code not in rules._languages:
        from .catalogues import Language

        rules._languages[code] = Language(code, paths)
    return rules._languages[code]


def _by_seat(names: Names, players: int) -> dict[int, str]:
    if isinstance(names, str) or not isinstance(names, Mapping | Sequence):
        raise SetupError(f"names must be a list or a dict by seat, not {brief(names)}")
    given = dict(names.items() if isinstance(names, Mapping) else enumerate(names))
    for seat, name in given.items():
        if seat not in range(players) or not isinstance(name, str | None):
            raise SetupError(f"names: {brief(seat)} is no seat, or {brief(name)} is no name")
    return {seat: plain_text(name) for seat, name in given.items() if name}


class Words:
    """Words a game's messages in one language. What no catalogue has stays in English."""

    def __init__(
        self, rules: Ruleset, lang: str, names: Names, context: Callable[[], Context] | None
    ) -> None:
        self._rules, self._context = rules, context
        self._language = _language(rules, lang)
        self._players = _by_seat(names, rules.players)
        self.lang = self._language.code if self._language else ENGLISH
        """The language in use: ``"fr"`` where ``"fr-CA"`` was asked for and has no catalogue."""

    def say(self, message: Message | Phrase, /, **params: object) -> str:
        """Any message, or a phrase with its parameters, with this game's names in it."""
        if isinstance(message, Phrase):
            message = self._english(message, params)
        elif params:
            raise TypeError("only a Phrase takes parameters")
        text = self._text(message)
        return text if message.text[:1].islower() or self._is_plain else capitalised(text)

    def name(self, ref: str) -> str:
        """What a component, a seat or another ref is called."""
        kind, value = self._checked(ref)
        if kind == "seat":
            return self.say(SEAT, seat=int(value))
        if component := self._rules.components.get(kind, {}).get(value):
            return (
                capitalised(self._component(component.ref).bare)
                if self._language
                else component.name
            )
        return value if any(map(str.isdigit, value)) else capitalised(self._word(value).bare)

    def describe(self, ref: str) -> str:
        """What a component does. It is empty for any other ref."""
        kind, value = self._checked(ref)
        component = self._rules.components.get(kind, {}).get(value)
        return self.say(DESCRIPTION, component=component.ref) if component else ""

    def translate(self, value: T) -> T:
        """A menu, a panel or the like, with the ``text`` of each message in it in this language."""
        result: Any = value
        if self._is_plain:
            return value
        if isinstance(value, Message):
            result = replace(value, text=self.say(value))
        elif isinstance(value, tuple | list):
            result = type(value)(map(self.translate, value))
        elif isinstance(value, Struct):
            fields = {name: getattr(value, name) for name in value.__struct_fields__}
            result = replace(value, **{name: self.translate(each) for name, each in fields.items()})
        translated: T = result
        return translated

    @property
    def _is_plain(self) -> bool:
        return self._language is None and not self._players

    def _checked(self, ref: str) -> tuple[str, str]:
        kind, _, value = ref.partition(":") if isinstance(ref, str) else ("", "", "")
        values = self._rules.domains.get(kind, {})
        if value not in values and value not in map(str, values):
            known = [f"{kind}:{each}" for each in values] or self._rules.catalogue
            raise IllegalAction(NO_SUCH_NAME(fault=unknown("ref", ref, known)))
        return kind, value

    def _text(self, message: Message) -> str:
        if self._is_plain:
            return message.text
        key, language = key_of(message), self._language
        english = self._rules._names.templates.get(key)
        if language and (template := language.find(key, english)):
            with suppress(*_MISFIT):
                resolve = partial(self._resolve, message.params)
                none = language.find(_NONE.code, None) or _NONE.template
                return filled(language, template, message.params, resolve, none)
        if english and self._players:
            with suppress(*_MISFIT):
                params = {name: self._with_players(each) for name, each in message.params.items()}
                phrase = Fragment if message.text[:1].islower() else Phrase
                return self._english(phrase(key, english), params).text
        return message.text

    def _with_players(self, value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(self._with_players, value))
        return replace(value, text=self._text(value)) if isinstance(value, Message) else value

    def _english(self, phrase: Phrase, params: Mapping[str, object]) -> Message:
        def name(spec: str, value: Any) -> str:
            if spec in ("seat", "player") and value in self._players:
                return self._players[value]
            return self._rules._name(self._context and self._context(), spec, value)

        with self._rules.naming():
            return phrase.word(params, name)

    def _resolve(self, params: Mapping[str, Any], field: str, value: Any, spec: Spec) -> Noun:
        if isinstance(value, Message):
            text = self._text(value)
            return Noun(capitalised(text) if value.text.endswith((".", "?", "!")) else text)
        if spec.kind == "seat":
            return self._seat(value)
        if spec.kind == "player":
            return self._player(value)
        if spec.kind == "described":
            return Noun(self._description(value))
        if not spec.kind or not isinstance(value, str):
            return Noun(format(value, spec.python))
        ref = self._rules._names.ref_of(field, params, value)
        if ref is None:
            return self._word(value.rpartition(":")[2], is_name=spec.kind == "name")
        return self._component(ref).lowered() if spec.kind == "words" else self._component(ref)

    def _description(self, ref: str) -> str:
        with self._rules.naming():
            description = self._rules.catalogue[ref].in_words()
        return capitalised(self._text(description))

    def _seat(self, seat: int) -> Noun:
        if seat in self._players:
            return Noun(self._players[seat])
        rules, g = self._rules, self._context and self._context()
        if g and (ref := rules.seat_component(g, seat)):
            return self._component(ref)
        english = rules._name(g, "seat", seat)
        if english != _NUMBERED_SEAT(seat=seat).text:
            return Noun(english)
        return self._player(seat)

    def _player(self, seat: int) -> Noun:
        if seat in self._players:
            return Noun(self._players[seat])
        return noun(self._text(_NUMBERED_SEAT(seat=seat)))

    def _component(self, ref: str) -> Noun:
        english, given = self._rules.catalogue[ref].name, self._rules._assembly.names.get(ref, {})
        written = given.get(self.lang) or given.get(self.lang.partition("-")[0])
        if self._language and not written:
            written = self._language.find(ref, english)
        return noun(written) if written else Noun(english, forms={"words": english})

    def _word(self, word: str, *, is_name: bool = False) -> Noun:
        written = self._language and self._language.find(f"word:{word}", None)
        if written:
            return noun(written)
        return Noun(spelt(word) if is_name else word.replace("-", " "))


def words_of(rules: Ruleset, view: View) -> Words:
    """Return the words in which a view is to be drawn or written."""
    asked: Words | None = view.__dict__.get("_words")
    g = view.__dict__.get("_g")
    return asked or Words(rules, ENGLISH, (), g and (lambda: g))
