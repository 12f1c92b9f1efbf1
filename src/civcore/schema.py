"""JSON Schema for what a front end sends and receives."""

from typing import Any

import msgspec

from civcore import Action, Choice, Event
from civcore.engine import ExpansionOptions, Open, Ruleset, tag_of

__all__ = ["json_schema"]

_Schema = dict[str, Any]


def json_schema(rules: Ruleset) -> dict[str, Any]:
    """One JSON Schema (draft 2020-12) for a ruleset, with all that its expansions add.

    It describes an object with any of the keys ``options``, ``view``, ``action``, ``event`` and
    ``choice``. Each of those is also under ``$defs``, for a ``$ref`` to name.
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
    options = definitions.pop(refs[roots["options"]]["$ref"].rpartition("/")[2])
    del options["properties"]["expansions"]
    options["properties"] |= {name: refs[cls] for name, cls in own_options.items()}
    named = {name: refs[root] for name, root in roots.items()} | {"options": options}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": " + ".join([rules.setup.game.id, *expansions]),
        "type": "object",
        "properties": {name: {"$ref": f"#/$defs/{name}"} for name in roots},
        "additionalProperties": False,
        "$defs": named | definitions,
    }


def _describe(rules: Ruleset, types: list[Any]) -> tuple[dict[Any, _Schema], dict[str, _Schema]]:
    """Each type's schema, and the definitions that they refer to."""
    families: dict[str, list[type[msgspec.Struct]]] = {}

    def open_field(field: Any) -> _Schema:
        if field.base is ExpansionOptions:
            return {"type": "object"}
        name = f"Any{field.base.__name__}"
        families[name] = rules.types(field.base)
        return {"$ref": f"#/$defs/{name}"}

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
    return refs, definitions


def _one_of(mapping: dict[str, str]) -> _Schema:
    if not mapping:
        return {"not": {}}
    return {
        "anyOf": [{"$ref": ref} for ref in mapping.values()],
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }
