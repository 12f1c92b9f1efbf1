"""The public surface, read from the modules that the API reference lists."""

import dis
import inspect
import re
from functools import cached_property
from importlib import import_module
from pathlib import Path

from msgspec import Struct

from civcore import engine

API_PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
MODULES = re.findall(r"automodule:: (\S+)", API_PAGE)
# Users are handed these, and never build them.
NOT_BUILT = {
    "GameEnv",
    "SeatEnv",
    "ActionSpace",
    "Board",
    "Context",
    "Game",
    "Grid",
    "Position",
    "Query",
    "Routes",
    "Seat",
    "Words",
}
OPAQUE = {"Assembly", "Chance", "Details"}


def exported():
    """Each public value, after its full name."""
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)


def is_ours(value):
    return inspect.isclass(value) and value.__module__.startswith("civ")


def _declared(cls):
    """The attributes that a class annotates, or that its ``__init__`` sets."""
    yield from inspect.get_annotations(cls)
    if inspect.isfunction(init := vars(cls).get("__init__")):
        yield from (i.argval for i in dis.get_instructions(init) if i.opname == "STORE_ATTR")


def members(cls, public):
    """A class's own members: not its fields, nor what a public base has declared."""
    inherited = {name for base in cls.__mro__[1:] if base in public for name in dir(base)}
    own = [base for base in cls.__mro__ if base is cls or (is_ours(base) and base not in public)]
    held = {name: value for base in reversed(own) for name, value in vars(base).items()}
    inherited |= {name for base in cls.__mro__[1:] if base in public for name in _declared(base)}
    for base in own:
        held = dict.fromkeys(_declared(base)) | held
    fields = getattr(cls, "__struct_fields__", getattr(cls, "_fields", ()))
    hidden = {*inherited, *fields, "abstract"}
    return {name: value for name, value in held.items() if name[0] != "_" and name not in hidden}


def call_form(function):
    """The parameters' names and kinds, and which are optional."""
    bare = [
        p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...)
        for p in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "...")


def public_classes():
    return {value for _, value in exported() if is_ours(value)}


def lines():
    """One line for each promise. A class has its members listed once for each of its names."""
    public, listed = public_classes(), set()
    for name, value in exported():
        known_as = (id(value), name.rpartition(".")[2])
        if isinstance(value, engine.rule):
            yield f"{name}{call_form(value.printed)} is a rule"
        elif inspect.isroutine(value):
            yield name + call_form(value)
        elif is_ours(value) and known_as not in listed and value.__name__ not in OPAQUE:
            listed.add(known_as)
            built = issubclass(value, Struct | tuple) or "__init__" in vars(value)
            yield name + (call_form(value) if built and value.__name__ not in NOT_BUILT else "")
            for member, held in members(value, public).items():
                held = getattr(held, "__func__", held)
                yield f"{name}.{member}" + (call_form(held) if inspect.isfunction(held) else "")
        else:
            yield name


def _named_in(owner):
    """The classes that a function's or a class's own annotations name."""
    scope = vars(inspect.getmodule(owner))
    for annotation in inspect.get_annotations(owner).values():
        if isinstance(annotation, str):
            yield from (scope.get(word) for word in re.findall(r"\w+", annotation))
        else:
            yield from _inside(annotation)


def _inside(annotation):
    yield getattr(annotation, "base", annotation)
    for each in getattr(annotation, "__args__", ()):
        yield from _inside(each)


def leaks():
    """The private classes that a public signature or field names, each with where."""
    public = public_classes()
    for name, value in exported():
        owners = [getattr(value, "printed", value)]
        if is_ours(value) and value.__name__ in OPAQUE:
            continue
        if is_ours(value):
            for held in members(value, public).values():
                owners.append(held.fget if isinstance(held, property) else held)
                owners.append(held.func if isinstance(held, cached_property) else None)
        for owner in owners:
            if is_ours(owner) or inspect.isfunction(owner):
                for cls in _named_in(owner):
                    if is_ours(cls) and cls not in public and cls.__name__ not in OPAQUE:
                        yield f"{name}: {cls.__module__}.{cls.__name__}"
