"""The components of a ruleset while it is assembled, with who put each one there."""

from collections.abc import Mapping

from civcore.engine import Component, Ruleset
from civcore.engine.errors import CivError, PackError, unknown
from civcore.engine.references import first_stray
from civcore.engine.ruleset import Pack

from .declarations import Remove, Replace
from .discovery import Plugin

Author = Plugin | Pack


def _blame(author: Author, text: str) -> CivError:
    return author.fault(text) if isinstance(author, Plugin) else PackError(f"{author.name}: {text}")


class Box:
    """Components by kind and id. A sub-kind shares its ids with the kind that it extends."""

    def __init__(self, kinds: Mapping[str, type[Component]]) -> None:
        self.kinds = kinds
        self._held: dict[tuple[str, str], tuple[Component, Author]] = {}
        self._removers: dict[str, Author] = {}
        self._authors: list[Author] = []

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
        self._held[self._key(component.kind, component.id)] = (component, author)
        self._authors.append(author)

    def remove(self, component: Component, author: Author) -> None:
        del self._held[self._key(component.kind, component.id)]
        self._removers[component.id] = self._removers[component.ref] = author
        self._authors.append(author)

    def take(self, item: Component | Replace[Component] | Remove, plugin: Plugin) -> None:
        """Take in what a component hook returned."""
        named = item.component if isinstance(item, Replace) else item
        kind = named.kind.kind if isinstance(named, Remove) else named.kind
        held = self._held.get(self._key(kind, named.id))
        if isinstance(item, Component):
            if held:
                raise plugin.fault(
                    f"{kind} {item.id!r} is also defined by plugin {held[1].name!r}; "
                    "return Replace(...) to take its place"
                )
            self.put(item, plugin)
        elif held is None:
            raise plugin.fault(
                f"cannot {type(item).__name__.lower()} {self.unknown(kind, named.id)}"
            )
        elif isinstance(item, Replace):
            self.put(item.component, plugin)
        else:
            self.remove(held[0], plugin)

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
                raise fault(component, culprit, field, text)
