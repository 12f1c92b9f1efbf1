"""Component packs: TOML that adds components or overrides their fields."""

import re
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from civcore.engine import Component, Ruleset
from civcore.engine.cleaning import plain_text
from civcore.engine.codec import Codec, split_path
from civcore.engine.errors import PackError, unknown
from civcore.engine.ruleset import Pack

from .box import Box

MAX_PACK_CHARACTERS = 1_000_000
_CLEAR = "clear"

_NAMES = "names"
_Language = Annotated[str, msgspec.Meta(pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?\Z")]
_Name = Annotated[str, msgspec.Meta(min_length=1, max_length=300)]

PackSource = str | PathLike[str] | Pack


def read_pack(source: PackSource) -> Pack:
    if isinstance(source, Pack):
        return source
    if not isinstance(source, str | PathLike):
        raise PackError(f"a pack is a path or a civcore.Pack, not {type(source).__name__}")
    try:
        with open(source, encoding="utf-8-sig") as file:
            return Pack(str(source), file.read(MAX_PACK_CHARACTERS + 1))
    except UnicodeError:
        raise PackError(f"{source}: not UTF-8 text; save it as UTF-8") from None
    except (OSError, ValueError) as error:
        raise PackError(f"{source}: {getattr(error, 'strerror', error)}") from None


def apply_pack(pack: Pack, game: str, box: Box, codec: Codec) -> None:
    import tomllib  # Only games with packs pay for the import.

    if len(pack.text) > MAX_PACK_CHARACTERS:
        raise PackError(f"{pack.name}: a pack may not exceed {MAX_PACK_CHARACTERS:,} characters")
    try:
        tables = _with_plain_text(tomllib.loads(pack.text.removeprefix("\ufeff")))
    except (ValueError, RecursionError) as error:
        raise PackError(f"{pack.name}: not valid TOML: {error}") from None
    if (named := tables.pop("game", None)) != game:
        found = "it names no game" if named is None else f"it is for {named!r:.40}"
        raise PackError(f'{pack.name}: {found}; its first line should be game = "{game}"')
    for kind, entries in tables.items():
        if kind not in box.kinds:
            raise PackError(f"{pack.name}: {unknown('kind of component', kind, box.kinds)}")
        if not isinstance(entries, list) or not all(isinstance(e, dict) for e in entries):
            raise PackError(f"{pack.name}: write each {kind} under a heading [[{kind}]]")
        seen = set()
        for number, fields in enumerate(entries, 1):
            identifier = fields.get("id")
            if not isinstance(identifier, str):
                raise PackError(f"{pack.name}: {kind} number {number} needs an id, in quotes")
            if identifier in seen:
                raise PackError(f"{pack.name}: {kind} {identifier!r} is listed twice")
            seen.add(identifier)
            _apply_entry(pack, kind, fields, box, codec)


def _with_plain_text(value: Any, *, is_name: bool = False) -> Any:
    if isinstance(value, dict):
        return {
            key: _with_plain_text(each, is_name=is_name or key in ("name", _NAMES))
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [*map(_with_plain_text, value)]
    if not isinstance(value, str):
        return value
    # A plugin's field may hold lines or columns, such as a map.
    return plain_text(value) if is_name else re.sub(r"[^\n\t]+", lambda m: plain_text(m[0]), value)


def _apply_entry(pack: Pack, kind: str, fields: dict[str, Any], box: Box, codec: Codec) -> None:
    identifier = fields["id"]
    old = box.find(kind, identifier)
    where = f"{pack.name}: {kind} {identifier!r:.80}"
    if isinstance(fields.get("remove"), bool) and fields.pop("remove"):
        if old is None:
            raise PackError(f"{pack.name}: cannot remove {box.unknown(kind, identifier)}")
        box.remove(old, pack)
        return
    base = msgspec.to_builtins(old) if old else {}
    cls = type(old) if old else box.kinds[kind]
    names = {} if _NAMES in cls.__struct_fields__ else _names(fields.pop(_NAMES, {}), where)
    try:
        fields = _with_nones(fields, cls, codec)
        new = codec.convert(base | fields, cls)
    except (msgspec.ValidationError, RecursionError) as error:
        fault, path = split_path(error)
        if path == ".id":
            fault = f"ids are lower-case words and hyphens; {box.unknown(kind, identifier)}"
        elif "got `null`" in fault:
            fault = "it is not optional, so it cannot be cleared"
        elif old is None and "missing required field" in fault and not path:
            fault += (
                f", which a new {kind} needs, since it overrides an {box.unknown(kind, identifier)}"
            )
        raise PackError(f"{where}{f', field {path[1:]}' if path else ''}: {fault}") from None
    if old is not None and "source" not in fields:
        new = _marked(old, new, fields)
    if old and new.name != old.name:
        box.names.pop(new.ref, None)
    if names:
        box.names[new.ref] = box.names.get(new.ref, {}) | names
    if new != old:
        box.put(new, pack)


def _names(given: object, where: str) -> dict[str, str]:
    try:
        return msgspec.convert(given, dict[_Language, _Name])
    except msgspec.ValidationError as error:
        fault = split_path(error)[0]
        raise PackError(f'{where}, field names: {fault}; write names = {{fr = "Nom"}}') from None


def _with_nones(plain: Any, cls: type[Struct] | None, codec: Codec) -> Any:
    """TOML has no null, so a table lists under ``clear`` the fields that are None."""
    if isinstance(plain, list):
        return [_with_nones(each, None, codec) for each in plain]
    if not isinstance(plain, dict):
        return plain
    table = {key: _with_nones(value, None, codec) for key, value in plain.items()}
    tagged = (family.get(str(table.get("type"))) for family in codec.families.values())
    classes = [cls] if cls else filter(None, tagged)
    if _CLEAR not in table or any(_CLEAR in each.__struct_fields__ for each in classes):
        return table
    names = table.pop(_CLEAR)
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise msgspec.ValidationError('clear takes a list of fields, as in clear = ["field"]')
    for name in names:
        if name in table:
            raise msgspec.ValidationError(f"{name} has a value, so take it out of clear")
    return table | dict.fromkeys(names)


def _marked(old: Component, new: Component, fields: Mapping[str, Any]) -> Component:
    """A changed figure is no longer the printed one, unless the pack says where it is from."""
    figures = [name for name in fields if name not in ("name", "reconstructed")]
    changed = [name for name in figures if getattr(old, name) != getattr(new, name)]
    if not changed:
        return new
    unverified = tuple(dict.fromkeys([*new.reconstructed, *changed]))
    return msgspec.structs.replace(new, source="reconstructed", reconstructed=unverified)


def export_pack(rules: Ruleset, components: Iterable[Component] | None = None) -> str:
    """A pack with every field of those components, by default all, which loads back unchanged."""
    import tomli_w

    tables: dict[str, list[Any]] = {}
    for component in rules.catalogue.values() if components is None else components:
        names = rules._assembly.names.get(component.ref)
        table = _without_nones(component) | ({_NAMES: dict(names)} if names else {})
        tables.setdefault(component.kind, []).append(table)
    return tomli_w.dumps({"game": rules.setup.game.id, **tables})


def _without_nones(value: object) -> Any:
    """A value as TOML can hold it."""
    if isinstance(value, dict):
        return {key: _without_nones(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nones(each) for each in value]
    plain = msgspec.to_builtins(value)
    if not isinstance(value, Struct) or not isinstance(plain, dict):
        return plain
    cleared = []
    for field in msgspec.structs.fields(value):
        if (held := getattr(value, field.name)) is not None:
            plain[field.encode_name] = _without_nones(held)
            continue
        plain.pop(field.encode_name, None)
        # A component's field that is left out keeps its old value; any other takes its default.
        if isinstance(value, Component) or field.default is not None:
            cleared.append(field.encode_name)
    return plain | {_CLEAR: cleared} if cleared and _CLEAR not in plain else plain
