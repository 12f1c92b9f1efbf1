"""What a page shows before there is a game: its own texts, and a line-up's options."""

from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import Any

import msgspec

from civcore import Message, Words
from civcore.engine import Ruleset, title
from civcore.plugins import ruleset
from civcore.schema import json_schema
from civcore.toolkit.sheets.wording import TITLE

from . import catalogue
from .house_packs import HousePacks
from .protocol import MAX_ROUNDS, OptionInfo, SetupInfo, Value, WordedLineup

_Schema = dict[str, Any]
_TEXTS = Path(__file__).with_name("page") / "texts.json"


def page_texts(lang: str) -> dict[str, str]:
    """Return them with their placeholders left in, for the page to fill."""
    words, texts = ruleset(catalogue.games()[0].id).words(lang), {}
    for key, english in msgspec.json.decode(_TEXTS.read_bytes(), type=dict[str, str]).items():
        fields = {field: f"{{{field}}}" for _, field, _, _ in Formatter().parse(english) if field}
        texts[key] = words.say(Message(code=f"page:{key}", params=fields, text=english))
    return texts


def setup_info(game: str, lineup: WordedLineup, packs: HousePacks) -> SetupInfo:
    setup: dict[str, Any] = {"players": lineup.players, "expansions": lineup.ids}
    rules = ruleset(game, packs=packs.fitting(game, **setup), **setup)
    words, definitions = rules.words(lineup.lang), json_schema(rules)["$defs"]
    return SetupInfo(
        expansions={
            each.id: _said(words, f"expansion:{each.id}", each.name or each.id)
            for each in catalogue.expansions_of(game)
            if each.listed
        },
        options=tuple(_Options(rules, words, definitions).under(definitions["options"], ())),
    )


def _said(words: Words, key: str, english: str) -> str:
    return english and words.say(Message(code=key, text=english))


class _Options:
    """Reads the options from their JSON Schema."""

    def __init__(self, rules: Ruleset, words: Words, definitions: _Schema) -> None:
        self._rules, self._words, self._definitions = rules, words, definitions

    def under(self, table: _Schema, path: tuple[str, ...]) -> Iterator[OptionInfo]:
        for name, schema in table["properties"].items():
            named = self._definitions.get(schema.get("$ref", "").rpartition("/")[2], {})
            if "properties" in named:
                yield from self.under(named, (*path, name))
            else:
                yield self._option(named | schema, (*path, name))

    def _option(self, schema: _Schema, path: tuple[str, ...]) -> OptionInfo:
        key, own = ".".join(path), _without_null(schema)
        is_list = own.get("type") == "array"
        values = self._values(_without_null(own.get("items", {})) if is_list else own)
        kind: Any = "json"
        if is_list and values:
            kind = "each-seat" if "anyOf" in own["items"] else "many"
        elif own.get("x-domain") == "seat":
            kind = "seat"
        elif schema.get("type") == "boolean":
            kind = "flag"
        elif values:
            kind = "one"
        elif own.get("type") in ("integer", "number"):
            kind = "number"
        spelt = title(path[-1].replace("_", "-"))
        return OptionInfo(
            path=path,
            title=_said(self._words, f"option-title:{key}", schema.get("title", spelt)),
            description=_said(
                self._words, f"option-description:{key}", schema.get("description", "")
            ),
            kind=kind,
            default=MAX_ROUNDS if key == "max_rounds" else schema.get("default"),
            values=values,
            minimum=own.get("minimum"),
            maximum=MAX_ROUNDS if key == "max_rounds" else own.get("maximum"),
        )

    def _values(self, schema: _Schema) -> tuple[Value, ...]:
        words, domain = self._words, schema.get("x-domain", "")
        if schema.get("type") == "boolean":
            yes, no = _said(words, "page:yes", "Yes"), _said(words, "page:no", "No")
            return Value(value=True, name=yes), Value(value=False, name=no)
        if domain in self._rules.domains:
            refs: dict[Any, str] = {
                value: f"{domain}:{value}" for value in self._rules.domains[domain]
            }
            return tuple(
                Value(value=value, name=words.name(ref), text=words.describe(ref))
                for value, ref in refs.items()
            )
        listed = [each for each in schema.get("enum", ()) if each is not None]
        return tuple(Value(value=v, name=words.say(TITLE, word=v)) for v in listed)


def _without_null(schema: _Schema) -> _Schema:
    others = [each for each in schema.get("anyOf", ()) if each != {"type": "null"}]
    return others[0] if len(others) == 1 else schema
