"""Component packs: TOML that adds components or overrides their fields."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any

import msgspec

from civcore.engine import Component, Ruleset
from civcore.engine.codec import Codec, split_path
from civcore.engine.errors import PackError, unknown
from civcore.engine.ruleset import Pack

from .box import Box

MAX_PACK_CHARACTERS = 1_000_000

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
        tables = tomllib.loads(pack.text.removeprefix("\ufeff"))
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
    try:
        new = codec.convert(base | fields, type(old) if old else box.kinds[kind])
    except (msgspec.ValidationError, RecursionError) as error:
        fault, path = split_path(error)
        if path == ".id":
            fault = f"ids are lower-case words and hyphens; {box.unknown(kind, identifier)}"
        elif old is None and "missing required field" in fault and not path:
            fault += (
                f", which a new {kind} needs, since it overrides an {box.unknown(kind, identifier)}"
            )
        raise PackError(f"{where}{f', field {path[1:]}' if path else ''}: {fault}") from None
    if old is not None and "source" not in fields:
        new = _marked(old, new, fields)
    if new != old:
        box.put(new, pack)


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
        tables.setdefault(component.kind, []).append(_without_none(msgspec.to_builtins(component)))
    return tomli_w.dumps({"game": rules.setup.game.id, **tables})


def _without_none(plain: object) -> object:
    """TOML has no null: such a field is left to its default."""
    if isinstance(plain, dict):
        return {key: _without_none(value) for key, value in plain.items() if value is not None}
    return [_without_none(each) for each in plain] if isinstance(plain, list | tuple) else plain
