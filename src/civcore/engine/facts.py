"""Facts derived from the state, each kept beside the inputs that it came from.

A fact is checked against its inputs when it is asked for. So no write can be missed, a failed
call leaves nothing to put right, and copies of a game share their facts.
"""

from collections.abc import Callable, Iterable, Iterator
from inspect import signature
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from .context import Context
from .errors import PluginError
from .reading import Reading

P = ParamSpec("P")
T = TypeVar("T")

# Written out with each fact's own parameters, since ``*args`` would double the cost of asking.
_LOOK_UP = """
def _look_up({g}, {arguments}):
    {diversion}
    _now = _inputs({g}, {arguments})
    _then, _value = {g}._cache.get({key}, _UNKNOWN)
    if _then == _now:
        return _value
    if _unchecked:
        _check({g}, {arguments})
    _value = _function(*_now)
    {g}._cache[{key}] = (_now, _value)
    return _value
"""
_DIVERSION = "if type({g}) is _Reading: return {g}.value_of(_look_up)"


def memoized(
    inputs: Callable[Concatenate[Any, P], tuple[object, ...]], /
) -> Callable[[Callable[..., T]], Callable[Concatenate[Any, P], T]]:
    """Keep a function's result for as long as its inputs stay equal.

    ``inputs`` takes a context, then a few small values such as a seat, and returns a tuple. The
    decorated function is given that tuple's items and nothing else, so it cannot read what is
    not listed. It is called as ``inputs`` is::

        @memoized(lambda g, seat: (g.state.players[seat].figures,))
        def armies(figures):
            return [figure for figure in figures if figure.kind == "army"]

        armies(g, 0)

    Callers share the result, so they may not change it. An input that the game changes in place,
    such as a whole player, raises PluginError.
    """
    parameters = signature(inputs).parameters
    if not parameters or any(p.kind != p.POSITIONAL_OR_KEYWORD for p in parameters.values()):
        raise PluginError("memoized takes a function of a context and plain named arguments")
    g, *arguments = parameters
    source = _LOOK_UP.format(
        g=g,
        arguments=", ".join(arguments),
        key=f"(_look_up, {', '.join(arguments)})" if arguments else "_look_up",
        diversion="" if arguments else _DIVERSION.format(g=g),
    )

    def decorate(function: Callable[..., T]) -> Callable[Concatenate[Any, P], T]:
        def check(g: Any, *arguments: Any) -> None:
            real = g.real if isinstance(g, Reading) else g
            _check_inputs(function, real, names["_inputs"](real, *arguments))
            names["_unchecked"] = False

        names: dict[str, Any] = {"_inputs": inputs, "_function": function, "_check": check}
        names |= {"_unchecked": True, "_Reading": Reading, "_UNKNOWN": (None, None)}
        exec(source, names)
        look_up = names["_look_up"]
        look_up.__defaults__ = inputs.__defaults__
        for name in ("__module__", "__name__", "__qualname__", "__doc__"):
            setattr(look_up, name, getattr(function, name))
        typed: Callable[Concatenate[Any, P], T] = look_up
        return typed

    return decorate


def _check_inputs(function: Callable[..., object], g: Context, inputs: object) -> None:
    """Refuse an input that is a mutable piece of the state, since it would always equal itself."""
    if not isinstance(inputs, tuple):
        raise PluginError(f"the inputs of memoized {function.__name__} must be a tuple")
    live = {id(g), *map(id, _mutable_in([g.state]))}
    for each in (*inputs, *_mutable_in(inputs)):
        if id(each) in live:
            raise PluginError(
                f"an input of memoized {function.__name__} is a {type(each).__name__} that changes "
                "in place: list the fields that it reads instead"
            )


def _mutable_in(values: Iterable[Any]) -> Iterator[object]:
    for value in values:
        if isinstance(value, Struct) and not value.__struct_config__.frozen:
            yield value
            yield from _mutable_in(astuple(value))
        elif isinstance(value, list | dict):
            yield value
            yield from _mutable_in(value.values() if isinstance(value, dict) else value)
        elif isinstance(value, tuple):
            yield from _mutable_in(value)
