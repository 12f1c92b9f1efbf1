"""Which component an id in a sentence means, where two kinds may share it, and its name."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from msgspec import inspect as mi

from .components import Component
from .messages import NAMING, spelt
from .shapes import bare, domain_name, fields_of, members

if TYPE_CHECKING:
    from .ruleset import Ruleset


class Names:
    """One ruleset's names. A field of a template is read as the game's fields of that name are."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self.templates: dict[str, str] = {}
        for component in rules.catalogue.values():
            # A component knows no ruleset, yet its description names other components.
            # The collector cannot see a Struct's dict, so a cycle through it would never be freed.
            weak = weakref.ref(self), weakref.ref(component)
            vars(component)["describe"] = partial(_named, "describe", str, *weak)
            vars(component)["figures"] = partial(_named, "figures", _read_now, *weak)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = NAMING.set(self)
        try:
            yield
        finally:
            NAMING.reset(token)

    @cached_property
    def _own(self) -> dict[str, str]:
        """The names that are not an id spelt out: by ref, and by id where its kinds agree."""
        components = self._rules.catalogue.values()
        own = {c.ref: c.name for c in components if c.name != spelt(c.id)}
        by_id: dict[str, set[str | None]] = {}
        for each in components:
            by_id.setdefault(each.id, set()).add(own.get(each.ref))
        for identifier, (name, *others) in by_id.items():
            if name and not others:
                own[identifier] = name
        return own

    def description(self, ref: str) -> str:
        return self._rules.catalogue[ref].describe()

    def declared(self, domain: str, value: str) -> object:
        return next((each for each in self._rules.domains.get(domain, ()) if each == value), None)

    def ref_of(self, field: str, params: Mapping[str, Any], identifier: str) -> str | None:
        """The component that a template's field names, or None if it holds a plain word."""
        kind, _, bare_id = identifier.rpartition(":")
        if kind:
            found = self._rules.components.get(kind, {}).get(bare_id)
            return found.ref if found else None
        ref = self.meant(field, params, identifier)
        return self._refs.get(identifier) if ref is None else ref or None

    @cached_property
    def _refs(self) -> dict[str, str]:
        return {each.id: ref for ref, each in self._rules.catalogue.items()}

    def own_name(self, identifier: str) -> str | None:
        return self._own.get(identifier)

    @cached_property
    def _fields(self) -> tuple[dict[str, dict[str, None]], dict[str, set[object]]]:
        """For each field's name, the kinds whose ids it holds, and the other values it holds."""
        rules = self._rules
        kinds: dict[str, dict[str, None]] = {
            kind.replace("-", "_"): {kind: None} for kind in rules.kinds
        }
        others: dict[str, set[object]] = {}
        classes = [cls for family in rules._codec.families.values() for cls in family.values()]
        for field in (field for cls in classes for field in fields_of(cls)):
            for info in leaves(field.type):
                name = domain_name(info)
                if name and name in rules.kinds:
                    kinds.setdefault(field.name, {})[name] = None
                elif name != "deck":  # A deck often bears the id of what it is named after.
                    values = rules.domains.get(name, ()) if name else getattr(info, "values", ())
                    others.setdefault(field.name, set()).update(values)
        return kinds, others

    def meant(self, field: str, params: Mapping[str, Any], identifier: str) -> str | None:
        if ":" in identifier:
            return None
        kinds, others = self._fields
        components = self._rules.components
        for kind in kinds.get(field, ()):
            if found := components[kind].get(identifier):
                return found.ref
        return "" if identifier in others.get(field, ()) else None


def leaves(info: mi.Type) -> Iterator[mi.Type]:
    inner = () if domain_name(info) else members(bare(info))
    if not inner:
        yield info
    for each in inner:
        yield from leaves(each)


def _named(
    method: str,
    finish: Callable[[Any], Any],
    names: weakref.ref[Names],
    component: weakref.ref[Component],
) -> Any:
    """Call a component's method with its ruleset's names, if that ruleset is still there."""
    found, own = names(), component()
    with found.in_use() if found else nullcontext():
        return finish(getattr(type(own), method)(own))


def _read_now(sentences: Iterable[str]) -> Iterator[str]:
    return iter([*sentences])
