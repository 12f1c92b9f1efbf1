"""The components of a ruleset while it is assembled, with who put each one there."""

from collections.abc import Mapping
from typing import get_args

import msgspec

from civcore.engine import Component, Provenance, Ruleset
from civcore.engine.codec import Codec, split_path
from civcore.engine.errors import CivError, PackError, unknown
from civcore.engine.references import first_stray
from civcore.engine.ruleset import Pack

from .declarations import AddCopies, Patch, Remove, Replace
from .plugin import Plugin

Author = Plugin | Pack
Change = Component | Replace[Component] | AddCopies[Component] | Patch | Remove

_MAY_DIFFER_BETWEEN_COPIES = ("copies", "name", "source", "reconstructed")


def _blame(author: Author, text: str) -> CivError:
    return author.fault(text) if isinstance(author, Plugin) else PackError(f"{author.name}: {text}")


class Box:
    """Components by kind and id. A sub-kind shares its ids with the kind that it extends."""

    def __init__(self, kinds: Mapping[str, type[Component]], codec: Codec) -> None:
        self.kinds = kinds
        self._codec = codec
        self._as_added: dict[tuple[str, str], tuple[Component, Author]] = {}
        self._held: dict[tuple[str, str], tuple[Component, Author]] = {}
        self._removers: dict[str, Author] = {}
        self._authors: list[Author] = []
        self._packs: dict[str, Pack] = {}
        """By id, the last pack to have changed or removed a component."""
        self.names: dict[str, dict[str, str]] = {}
        """The names that packs give, by ref and then by language."""

    @property
    def components(self) -> list[Component]:
        return [component for component, _ in self._held.values()]

    def _key(self, kind: str, identifier: str) -> tuple[str, str]:
        lineage = [cls for cls in self.kinds[kind].__mro__ if cls in self.kinds.values()]
        return vars(lineage[-1])["kind"], identifier

    def find(self, kind: str, identifier: str) -> Component | None:
        held = self._held.get(self._key(kind, identifier))
        return held[0] if held else None

    def unknown(self, kind: str, identifier: str) -> str:
        return unknown(kind, identifier, [c.id for c in self.components if c.kind == kind])

    def put(self, component: Component, author: Author) -> None:
        key = self._key(component.kind, component.id)
        if key not in self._held:
            self._as_added[key] = (component, author)
        self._held[key] = (component, author)
        self._note(component, author)

    def remove(self, component: Component, author: Author) -> None:
        del self._held[self._key(component.kind, component.id)]
        self._removers[component.id] = self._removers[component.ref] = author
        self._note(component, author)

    def _note(self, component: Component, author: Author) -> None:
        self._authors.append(author)
        if isinstance(author, Pack):
            self._packs[component.id] = author

    def take(self, item: Change, plugin: Plugin) -> None:
        """Take in what a component hook returned."""
        if isinstance(item, Remove):
            self.remove(self._existing("remove", item.kind.kind, item.id, plugin), plugin)
        elif isinstance(item, Patch):
            old = self._existing("patch", item.kind.kind, item.id, plugin)
            self.put(self._checked(old, plugin, item.fields), plugin)
        elif isinstance(item, Replace):
            new = self._checked(item.component, plugin, {})
            self._existing("replace", new.kind, new.id, plugin)
            self.put(new, plugin)
        elif isinstance(item, AddCopies):
            self._add_copies(self._checked(item.component, plugin, {}), plugin)
        else:
            new = self._checked(item, plugin, {})
            if held := self._held.get(self._key(new.kind, new.id)):
                raise plugin.fault(
                    f"{new.kind} {new.id!r} is also defined by plugin {held[1].name!r}; "
                    "return Replace(...) to take its place, or AddCopies(...) to add to it"
                )
            self.put(new, plugin)

    def _existing(self, verb: str, kind: str, identifier: str, plugin: Plugin) -> Component:
        if (found := self.find(kind, identifier)) is None:
            raise plugin.fault(f"cannot {verb} {self.unknown(kind, identifier)}")
        return found

    def _checked(self, old: Component, plugin: Plugin, changes: Mapping[str, object]) -> Component:
        """Hold a component written in Python to the types and ranges that a pack must meet."""
        try:
            plain = msgspec.to_builtins(old) | msgspec.to_builtins(changes)
            return self._codec.convert(plain, type(old))
        except (msgspec.ValidationError, TypeError) as error:
            fault, path = split_path(error)
            field = f", field {path[1:]}" if path else ""
            raise plugin.fault(f"{old.kind} {old.id!r}{field}: {fault}") from None

    def _add_copies(self, new: Component, plugin: Plugin) -> None:
        old = self.find(new.kind, new.id)
        if old is None:
            self.put(new, plugin)
            return
        # What a Replace or a Patch has changed since is no disagreement between the two boxes.
        first, author = self._as_added[self._key(new.kind, new.id)]
        for field in ("kind", *new.__struct_fields__):
            theirs = [getattr(each, field, None) for each in (first, old)]
            if field not in _MAY_DIFFER_BETWEEN_COPIES and getattr(new, field) not in theirs:
                raise plugin.fault(
                    f"cannot add copies of {new.kind} {new.id!r}: its field {field} differs "
                    f"from that of plugin {author.name!r}"
                )
        weaker = max(old.source, new.source, key=get_args(Provenance).index)
        changes = {"copies": old.copies + new.copies, "source": weaker}
        self.put(self._checked(old, plugin, changes), plugin)

    def check(self, rules: Ruleset) -> None:
        """Catch references to unknown ids, and what each component finds wrong with itself."""

        def fault(component: Component, author: Author, field: str, text: str) -> CivError:
            return _blame(author, f"{component.kind} {component.id!r}, field {field}: {text}")

        for component, author in self._held.values():
            if stray := first_stray(component, rules.domains):
                if remover := self._removers.get(str(stray.value)):
                    raise fault(
                        component, remover, stray.path, f"it needs the removed {stray.value!r}"
                    )
                raise fault(component, author, stray.path, stray.fault)
            fields = component.__struct_fields__
            for name in component.reconstructed:
                if name not in fields:
                    raise fault(component, author, "reconstructed", unknown("field", name, fields))
        for component, author in self._held.values():
            for field, text in component.faults(rules):
                # What the game brought is sound by itself, so a later change has broken it.
                culprit = self._authors[-1] if author is self._authors[0] else author
                named = (pack for id, pack in self._packs.items() if repr(id) in text)
                raise fault(component, next(named, culprit), field, text)
