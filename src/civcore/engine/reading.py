"""Running a function on a stand-in for the state, to learn what it reads.

A set of inputs is an int with a bit for each, so that it is built and looked up at little cost.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Any, NoReturn

from msgspec import Struct

from .context import Context
from .shapes import Copier, copier_of, fields_of, holds_mutable_structs, per_class

Reader = Callable[[Context, Any], object]
"""Gives the values of a set of inputs, from a context and its state."""

_BITS: dict[tuple[str, Callable[..., Any] | None], int] = {}
"""The bit of each input met so far: a field's path and its copier, or "g" and a memoized fact."""
_NUMBERS = count()

_READER = """
def read(g, state):
    try:
{members}
        return ({values})
    except Exception:  # An input that can no longer be had has changed.
        return object()
"""


class Acted(BaseException):
    """A function tried to change the game. It is no Exception, so that no plugin swallows it."""


def _bit(path: str, function: Callable[..., Any] | None = None) -> int:
    return _BITS.setdefault((path, function), 1 << next(_NUMBERS))


@lru_cache(maxsize=1024)
def readers(bits: int) -> tuple[Reader, Reader]:
    """Compile two readers of a set of inputs. The second copies the mutable ones, to be kept."""
    names: dict[str, Any] = {}
    members: dict[str, str] = {}
    live = kept = ""
    for (path, function), bit in _BITS.copy().items():
        if bit & bits:
            member, bracket, field = path.partition("].")
            if bracket:  # Such as a player, which is then fetched once for all its fields.
                path = f"{members.setdefault(member + ']', f'member_{len(members)}')}.{field}"
            name = f"function_{len(names)}"
            names[name] = function
            call = f"{name}({path}), " if function else f"{path}, "
            live += call if path == "g" else f"{path}, "
            kept += call

    def compiled(values: str) -> Reader:
        fetched = "\n".join(f"        {name} = {path}" for path, name in members.items())
        exec(_READER.format(members=fetched, values=values), names)
        reader: Reader = names["read"]
        return reader

    read = compiled(live)
    return read, read if kept == live else compiled(kept)


def _refuse(*_: object) -> NoReturn:
    raise Acted


class Reading(Context):
    """A context that can only be read, and that notes what is. Close it after use."""

    __slots__ = ("bits", "lent", "real")

    # Every operation of a context touches one of these, or assigns a field of the state.
    _doing = _recording = _queue = _told = _revealed = unsettled = property(_refuse, _refuse)

    def __init__(self, real: Context) -> None:
        self.real = real
        self.rules, self._cache = real.rules, real._cache
        self.bits = 0
        self.lent: list[tuple[object, object]] = []
        """For each mutable field read, its value and the copy that the function was given."""
        self.state = _stand_in(real.state, "state", self)

    def value_of(self, fact: Callable[[Context], object]) -> object:
        """Note a fact about the whole table as one input, in place of the fields beneath it.

        So a figure's step that blockades nothing new is no change to whoever reads blockades.
        """
        self.bits |= _BITS.get(("g", fact)) or _bit("g", fact)
        return fact(self.real)

    def lend(self, value: object, copy: Copier) -> object:
        """Return a copy of a mutable value, for the function to read."""
        self.lent.append((value, lent := copy(value)))
        return lent

    def check_lent(self) -> None:
        """Raise Acted if the function has changed a list, a dict or the like in place."""
        for value, copy in self.lent:
            if value != copy:
                raise Acted

    def close(self) -> None:
        """Drop the stand-ins, which refer back to this reading."""
        self.lent.clear()
        del self.state


class _StandIn:
    """Stands for the state, or for a member of one of its lists, such as a player."""

    _real: Struct
    _reading: Reading

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise Acted

    def __eq__(self, other: object) -> bool:
        if other is self:
            return True
        raise TypeError("a stand-in cannot be compared as a whole")


def _stand_in(real: Struct, path: str, reading: Reading) -> Any:
    stand_in = _stand_in_class(type(real), path)()
    stand_in.__dict__.update(_real=real, _reading=reading)
    return stand_in


@per_class
def _stand_in_class(cls: Any, path: str) -> type[_StandIn]:
    members: dict[str, object] = {
        name: member
        for base in reversed(cls.__mro__)
        for name, member in vars(base).items()
        if not name.startswith("__")
    }
    for field in fields_of(cls):
        if path == "state" and holds_mutable_structs(field.type):
            members[field.name] = _Members(field.name, _bit(f"len(state.{field.name})"))
        else:
            copy = copier_of(field.type)
            members[field.name] = _Field(field.name, _bit(f"{path}.{field.name}", copy), copy)
    members["__class__"] = property(lambda _: cls)
    return type(cls.__name__, (_StandIn,), members)


class _Field:
    """Notes a field's first read. The stand-in then keeps the value, as a cached property does."""

    def __init__(self, name: str, bit: int, copy: Copier | None = None) -> None:
        self.name, self.bit, self.copy = name, bit, copy

    def __get__(self, stand_in: _StandIn, _: type) -> object:
        stand_in._reading.bits |= self.bit
        value = getattr(stand_in._real, self.name)
        if self.copy:
            value = stand_in._reading.lend(value, self.copy)
        stand_in.__dict__[self.name] = value
        return value


class _Members(_Field):
    """Gives each member a stand-in of its own, so that only the fields read of it are inputs."""

    def __get__(self, stand_in: _StandIn, _: type) -> object:
        reading, members = stand_in._reading, getattr(stand_in._real, self.name)
        reading.bits |= self.bit
        own = [_stand_in(it, f"state.{self.name}[{n}]", reading) for n, it in enumerate(members)]
        stand_in.__dict__[self.name] = lent = reading.lend(own, list.copy)
        return lent
