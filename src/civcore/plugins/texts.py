"""Every English text that a line-up can show a player, under the key that catalogues give it."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from functools import cache
from pathlib import Path
from string import Formatter
from types import ModuleType
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect as mi

from civcore.engine import (
    Accept,
    Action,
    Decline,
    Described,
    Done,
    Event,
    Offer,
    Options,
    RoundBegan,
    Ruleset,
    SeatResigned,
    Step,
    tag_of,
)
from civcore.engine.described import code_of
from civcore.engine.errors import SetupError
from civcore.engine.names import leaves
from civcore.engine.shapes import bare, domain_name, fields_of
from civcore.engine.steps import Asking

from .api import ruleset
from .discovery import Lineup, line_up
from .plugin import Plugin

_CORE = Path(__file__).parents[1]
_CORE_SOURCES = [_CORE / name for name in ("engine", "toolkit", "cli", "table")]
_PAGE_TEXTS = _CORE / "table" / "page" / "texts.json"
_KEYWORDS: Any = {"Phrase": ((1, "c"), 2), "Fragment": ((1, "c"), 2), "Cause": (1,)}
_ENGINE_WORDS = ("round-limit", "resignation")
_ANSWERS = (Done, Accept, Decline)
_NO_WORDS = {"seat", "square", "draw", "component", "kind", "event-type", "step-type"}


class Text(NamedTuple):
    """An entry of a template. ``kind`` is ``phrase``, ``name``, ``word`` or ``grammar``."""

    key: str
    english: str
    kind: str
    where: str = ""


_GRAMMAR = [
    Text("grammar:contractions", "pairs such as: de le > du, de les > des", "grammar"),
    Text("grammar:elisions", "words cut short before a vowel, such as: de > d'", "grammar"),
]


def own_texts() -> list[Text]:
    """Return the texts of civcore itself, which every game shows."""
    found = [*_GRAMMAR, *map(_word, _ENGINE_WORDS)]
    for source in _CORE_SOURCES:
        found += _written_in(source)
    page = msgspec.json.decode(_PAGE_TEXTS.read_bytes(), type=dict[str, str])
    found += [Text(f"page:{key}", english, "phrase", "the page") for key, english in page.items()]
    found += _of_options(Options, "")
    for cls in (RoundBegan, SeatResigned, *_ANSWERS):
        found.append(Text(tag_of(cls), cls.text, "phrase", _where(cls)))
    return found + [_word(tag_of(cls), _where(cls)) for cls in _ANSWERS]


def texts_of(game: str, expansions: Iterable[object]) -> list[Text]:
    """Return each text once. A key occurs twice only if it has two English texts."""
    expansions = list(expansions)
    lineup = line_up(game, expansions)
    found = own_texts()
    for source in dict.fromkeys(map(_source_of, lineup.plugins)):
        found += _written_in(source) if source else ()
    found += _of_options(lineup.game.options, "")
    for each in lineup.expansions:
        if each.name and each.listed:
            found.append(Text(f"expansion:{each.id}", each.name, "phrase"))
        found += _of_options(each.options, f"{each.id}.") if each.options else ()
    for rules in _variants(lineup, expansions):
        found += _of_classes(rules)
        found += _of_components(rules)
        found += _of_domains(rules)
    unique: dict[tuple[str, str], Text] = {}
    for text in found:
        unique.setdefault((text.key, text.english), text)
    return [*unique.values()]


def _word(word: str, where: str = "") -> Text:
    return Text(f"word:{word}", word.replace("-", " "), "word", where)


def _of_options(cls: Any, prefix: str) -> Iterator[Text]:
    """Yield each option's title, description and choices, under the table's keys."""
    for field in fields_of(cls):
        told = getattr(field.type, "extra_json_schema", None) or {}
        for part in ("title", "description"):
            if part in told:
                yield Text(f"option-{part}:{prefix}{field.name}", told[part], "phrase", _where(cls))
        for leaf in leaves(field.type):
            for value in getattr(bare(leaf), "values", ()):
                yield from [_word(value, _where(cls))] if isinstance(value, str) else ()


def _source_of(plugin: Plugin) -> Path | None:
    """Return the folder of a plugin's package, or its file if it is in none."""
    target = plugin.target
    module = target if isinstance(target, ModuleType) else sys.modules[type(target).__module__]
    file = getattr(module, "__file__", None)
    if file is None:
        return None
    return Path(file).parent if (Path(file).parent / "__init__.py").exists() else Path(file)


@cache
def _written_in(source: Path) -> list[Text]:
    """Return the phrases and the causes that are spelt out in Python source."""
    from babel.messages.extract import extract_from_file

    found = []
    for path in sorted(source.rglob("*.py")) if source.is_dir() else [source]:
        for line, english, _, key in extract_from_file("python", path, _KEYWORDS):
            where = f"{path.relative_to(source.parent).as_posix()}:{line}"
            if isinstance(english, str) and key:
                found.append(Text(key, english, "phrase", where))
            elif isinstance(english, str) and ":" not in english and "{" not in english:
                found += [_word(english, where)] if " " not in english else []
    return found


def _variants(lineup: Lineup, expansions: list[object]) -> Iterator[Ruleset]:
    """Yield the ruleset of each player count, and with each switch thrown."""
    game = lineup.game.id
    for players in sorted(
        {*lineup.game.players, *(n for e in lineup.expansions for n in e.players)}
    ):
        yield ruleset(game, players=players, expansions=expansions)
    for thrown in _thrown(dict(ruleset(game, expansions=expansions).setup.options)):
        for players in (lineup.game.players[0], None):
            with suppress(SetupError):
                yield ruleset(game, players=players, expansions=expansions, options=thrown)


def _thrown(options: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for name, value in options.items():
        if isinstance(value, bool):
            yield {name: not value}
        elif isinstance(value, dict):
            yield from ({name: each} for each in _thrown(value))


def _of_classes(rules: Ruleset) -> Iterator[Text]:
    for family in rules._codec.families.values():
        for cls in family.values():
            yield from _of_class(rules, cls)


def _where(cls: type) -> str:
    return f"{cls.__module__}.{cls.__name__}"


def _of_class(rules: Ruleset, cls: Any) -> Iterator[Text]:
    where, text = _where(cls), getattr(cls, "text", "")
    is_unused = issubclass(cls, Asking) and text == Asking.text and cls.prompt is not Asking.prompt
    if text and isinstance(text, str) and not is_unused:
        yield Text(
            code_of(cls) if issubclass(cls, Described) else tag_of(cls), text, "phrase", where
        )
    if issubclass(cls, Action):
        yield _word(cls.group or tag_of(cls), where)
    if issubclass(cls, Step | Offer) and (cls.known_as or issubclass(cls, Offer)):
        yield _word(cls.known_as or tag_of(cls), where)
    if issubclass(cls, Action | Event | Asking | Described):
        for info in (leaf for field in fields_of(cls) for leaf in leaves(field.type)):
            yield from (_word(each, where) for each in _words_of(rules, info))


def _words_of(rules: Ruleset, info: mi.Type) -> Iterator[str]:
    """Yield the ids that a field can hold, other than components', squares' and keys'."""
    name = domain_name(info)
    if name not in (*_NO_WORDS, *rules.kinds):
        for value in rules.domains.get(name, ()) if name else getattr(info, "values", ()):
            if type(value) is str and ":" not in value:
                yield value


def _of_components(rules: Ruleset) -> Iterator[Text]:
    yield from map(_word, rules.kinds)
    for ref, component in rules.catalogue.items():
        yield Text(ref, component.name, "name")
    for cls in rules.kinds.values():
        for info in (leaf for field in fields_of(cls) for leaf in leaves(field.type)):
            if isinstance(info, mi.LiteralType) and "reconstructed" not in info.values:
                yield from map(_word, _words_of(rules, info))


def _of_domains(rules: Ruleset) -> Iterator[Text]:
    yield from (_word(str(word)) for word in rules.domains.get("word", ()))
    # Two plugins may each declare a key of one value, of which the domain keeps the first.
    for values in (*rules.domains.values(), *(each for _, each in rules._assembly.domains)):
        for key in values:
            if isinstance(key, Enum) and hasattr(key, "in_words"):
                message = key.in_words()
                yield Text(message.code, message.text, "phrase", type(key).__name__)


def fields_in(template: str) -> set[str]:
    """Return the names of a template's fields. Raises ValueError if its braces do not match."""
    return {field for _, field, _, _ in Formatter().parse(template) if field is not None}
