"""JSON Schema for what a front end sends and receives."""

import re
from collections.abc import Container, Iterator
from typing import Any

import msgspec

from civcore import Action, Choice, Event, Panel
from civcore.engine import ExpansionOptions, Open, Ruleset, tag_of

__all__ = ["json_schema"]

_Schema = dict[str, Any]
_DEFS = "#/$defs/"


def json_schema(rules: Ruleset) -> dict[str, Any]:
    """One JSON Schema (draft 2020-12) for a ruleset, with all that its expansions add.

    It describes an object with any of the keys ``options``, ``view``, ``action``, ``event``,
    ``choice`` and ``panel``. Each of those is also under ``$defs``, for a ``$ref`` to name.
    All but ``options`` may hold fields that it does not list.
    """
    roots = {
        "options": type(rules.options),
        "view": rules.view_type,
        "action": Open[Action],
        "event": Open[Event],
        "choice": Choice,
    }
    expansions = [each.id for each in rules.setup.expansions]
    with_options = [name for name in expansions if name in rules.setup.options]
    own_options = dict(zip(with_options, map(type, rules.options.expansions), strict=True))
    refs, definitions = _describe(rules, [*roots.values(), *own_options.values()])

    # In their dict form, an expansion's options sit under its id.
    options = definitions.pop(refs[roots["options"]]["$ref"].removeprefix(_DEFS))
    del options["properties"]["expansions"]
    options["properties"] |= {name: refs[cls] for name, cls in own_options.items()}
    named = {name: refs[root] for name, root in roots.items()} | {"options": options}
    named["panel"] = _add_panel(definitions)
    definitions = named | definitions
    for name in _reached(definitions, [name for name in named if name != "options"]):
        definitions[name].pop("additionalProperties", None)
    _undot(definitions)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": " + ".join([rules.setup.game.id, *expansions]),
        "type": "object",
        "properties": {name: {"$ref": _DEFS + name} for name in named},
        "additionalProperties": False,
        "$defs": definitions,
    }


def _describe(rules: Ruleset, types: list[Any]) -> tuple[dict[Any, _Schema], dict[str, _Schema]]:
    """Each type's schema, and the definitions that they refer to."""
    families: dict[str, list[type[msgspec.Struct]]] = {}

    def open_field(field: Any) -> _Schema:
        if field.base is ExpansionOptions:
            return {"type": "object"}
        name = f"Any{field.base.__name__}"
        families[name] = rules.types(field.base)
        return {"$ref": _DEFS + name}

    # A member of one family may hold an open field of another.
    while True:
        schemas, definitions = msgspec.json.schema_components(types, schema_hook=open_field)
        refs = dict(zip(types, schemas, strict=True))
        found = [cls for members in families.values() for cls in members if cls not in refs]
        if not found:
            break
        types = [*types, *dict.fromkeys(found)]
    for name, members in families.items():
        definitions[name] = _one_of({tag_of(cls): refs[cls]["$ref"] for cls in members})
        for cls in members:
            # From an enum alone, generators make a class for each tag.
            properties = definitions[refs[cls]["$ref"].removeprefix(_DEFS)]["properties"]
            properties["type"] |= {"const": tag_of(cls)}
    return refs, definitions


def _one_of(mapping: dict[str, str]) -> _Schema:
    if not mapping:
        return {"not": {}}
    return {
        "anyOf": [{"$ref": ref} for ref in mapping.values()],
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }


def _add_panel(definitions: dict[str, _Schema]) -> _Schema:
    """Add a panel's definitions. A game's own ``Item`` or ``Row`` keeps its key."""
    [panel], added = msgspec.json.schema_components([Panel])
    for name in [name for name in added if definitions.get(name, added[name]) != added[name]]:
        _rename(added, name, _unused(f"Panel{name}", definitions), panel)
    definitions |= added
    return panel


def _undot(definitions: dict[str, _Schema]) -> None:
    """Rename the classes that msgspec tells apart by their modules, and keep each key as an alias.

    datamodel-code-generator takes a dotted key for a module, unless it is told to import the type.
    """
    for dotted in [name for name in definitions if "." in name]:
        words = re.findall(r"[A-Za-z0-9]+", dotted.removeprefix("civ_expansions."))
        spelt = "".join(dict.fromkeys(word[0].upper() + word[1:] for word in words))
        definition = definitions[dotted]
        _rename(definitions, dotted, _unused(spelt, definitions))
        definitions[dotted] = definition | {
            "deprecated": True,
            "x-python-import": {"module": "typing", "name": "Any"},
        }


def _unused(name: str, taken: Container[str]) -> str:
    return _unused(f"{name}_", taken) if name in taken else name


def _rename(definitions: dict[str, _Schema], old: str, new: str, *others: _Schema) -> None:
    definitions[new] = definitions.pop(old) | {"title": new}
    for holder, key in _references([definitions, *others]):
        if holder[key] == _DEFS + old:
            holder[key] = _DEFS + new


def _reached(definitions: dict[str, _Schema], roots: list[str]) -> list[str]:
    """The roots, and every definition that they lead to."""
    reached = [*roots]
    for name in reached:
        named = {holder[key].removeprefix(_DEFS) for holder, key in _references(definitions[name])}
        reached += named.difference(reached)
    return reached


def _references(node: object) -> Iterator[tuple[_Schema, str]]:
    """Each place that names a definition: a ``$ref``, or an entry of a discriminator."""
    if isinstance(node, list):
        for each in node:
            yield from _references(each)
    elif isinstance(node, dict):
        for key, value in node.items():
            if isinstance(value, str) and value.startswith(_DEFS):
                yield node, key
            yield from _references(value)
