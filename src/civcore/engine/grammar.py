"""Filling a translated template, with its names' articles, genders and plurals."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache
from string import Formatter
from typing import TYPE_CHECKING, Any, NamedTuple

from .specs import Spec, parse

if TYPE_CHECKING:
    from .catalogues import Language

_ARTICLE = re.compile(r"\[([^\]]*)\]")
_LAST_WORD = re.compile(r"\w+ \Z")
_VOWELS = "aeiouœæ"


class Noun(NamedTuple):
    """A name, as a catalogue writes it: ``[l']Égypte|f|many=Égyptes``."""

    bare: str
    article: str = ""
    traits: str = ""
    """A letter for each thing that other words agree with, such as ``f`` or ``p``."""
    forms: Mapping[str, str] = {}

    def in_form(self, form: str) -> str:
        """Return a form. Given as ``in=à``, it is "à" and the name for a name that lacks it."""
        form, _, word = form.partition("=")
        before = self.article if form == "the" else word and f"{word} "
        return self.forms.get(form) or before + self.bare

    def lowered(self) -> Noun:
        """Return it for the middle of a sentence, as the name of a common thing."""
        return self._replace(bare=self.forms.get("words") or self.bare[:1].lower() + self.bare[1:])


def noun(written: str) -> Noun:
    name, *details = written.split("|")
    article = _ARTICLE.match(name)
    forms = dict(each.split("=", 1) for each in details if "=" in each)
    traits = "".join(each for each in details if "=" not in each)
    return Noun(
        name[article.end() :] if article else name, article[1] if article else "", traits, forms
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=4096)
def pieces(template: str) -> tuple[tuple[str, str | None, str], ...]:
    """Return each run of a template's own words, with the field and the spec that follow it."""
    return tuple((text, field, spec or "") for text, field, spec, _ in Formatter().parse(template))


Resolve = Callable[[str, Any, Spec], Noun]
"""Gives the words for one value of a field."""


def filled(
    language: Language, template: str, params: Mapping[str, Any], resolve: Resolve, none: str
) -> str:
    """Return the template with its fields filled in. ``none`` stands for an empty list."""
    text = ""
    for literal, field, written in pieces(template):
        text += literal
        if field is None:
            continue
        spec, value = parse(written), params[field]
        members = value if isinstance(value, tuple | list) else (value,)
        if spec.plurals:
            count = len(value) if members is value else abs(value)
            text += spec.plurals[min(language.plural(count), len(spec.plurals) - 1)]
            continue
        nouns = [resolve(field, each, spec) for each in members]
        if spec.agreements:
            text += _agreeing(spec.agreements, nouns)
        else:
            words = _joined(language, [_in_form(each, spec) for each in nouns], spec.join, none)
            is_number = not spec.kind and not hasattr(members[0] if members else "", "code")
            text = text + words if is_number else _run_together(language, text, words)
    return text


def _in_form(name: Noun, spec: Spec) -> str:
    if spec.form == "clause":
        return name.bare.removesuffix(".")
    if spec.kind == "name" and not spec.form:
        return capitalised(name.bare)
    return name.in_form(spec.form or ("the" if spec.kind in ("seat", "player") else ""))


def _joined(language: Language, members: list[str], join: str, none: str) -> str:
    if join == "run":
        return " ".join(members)
    if not members:
        return none
    if join in ("and", "or"):
        return language.join(members, join)
    return (" + " if join == "plus" else ", ").join(members)


def _agreeing(choices: tuple[str, ...], nouns: list[Noun]) -> str:
    """Return the first choice whose traits all the nouns have. Several nouns are plural."""
    shared = set.intersection(*(set(each.traits) for each in nouns)) if nouns else set()
    shared |= {"p"} if len(nouns) > 1 else set()
    for choice in choices:
        traits, equals, words = choice.partition("=")
        if not equals or shared.issuperset(traits):
            return words if equals else choice
    return ""


def _run_together(language: Language, before: str, words: str) -> str:
    """Join a name to what comes before it, as "de" and "le Colosse" make "du Colosse"."""
    found = _LAST_WORD.search(before)
    start, last = (before[: found.start()], found[0]) if found else (before, "")
    cased = capitalised if last[:1].isupper() else str
    first, space, rest = words.partition(" ")
    for pair, contracted in language.contractions:
        if space and pair == last.lower() + first:
            return f"{start}{cased(contracted)} {rest}"
    if words and unicodedata.normalize("NFD", words[0].lower())[0] in _VOWELS:
        for word, elided in language.elisions:
            if f"{word} " == last.lower():
                return start + cased(elided) + words
    return before + words
