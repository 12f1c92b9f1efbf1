"""Calling a hook across a line-up, with pluggy's ``tryfirst``, ``trylast`` and wrappers.

Pluggy's own call does not say which plugin gave which result, and every fault must name one.
"""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

import pluggy

from .discovery import Lineup
from .plugin import Plugin, is_wrapper, urgency


class Answer(NamedTuple):
    """One result of a hook, with who gave it and that plugin's place in the calling order."""

    place: int
    plugin: Plugin
    result: Any


def calling_order(lineup: Lineup, hook: str) -> list[Plugin]:
    """The loading order, with ``tryfirst`` as early and ``trylast`` as late as they can be.

    The game stays first, and an expansion stays behind those that it requires or comes after.
    """
    game, *plugins = dict.fromkeys(lineup.plugins)
    if hook == "civcore_types":  # Their order is save format, and decides nothing else.
        return [game, *plugins]
    owners = dict(zip((each.id for each in lineup.expansions), lineup.plugins[1:], strict=True))
    earlier: dict[Plugin, set[Plugin]] = {plugin: set() for plugin in lineup.plugins}
    for each in lineup.expansions:
        earlier[owners[each.id]] |= {
            owners[n] for n in (*each.requires, *each.after) if n in owners
        }
    rank = {game: 0}
    for plugin in plugins:
        own = [urgency(impl) for impl in plugin.hooks.get(hook, ()) if not is_wrapper(impl)]
        held_back = any(rank.get(each) == 1 for each in earlier[plugin])
        rank[plugin] = 1 if held_back else max(own, key=abs, default=0)
    for plugin in reversed(plugins):
        if rank[plugin] == -1:
            rank |= dict.fromkeys(earlier[plugin], -1)
    return [game, *sorted(plugins, key=rank.__getitem__)]


def call(lineup: Lineup, hook: str, **arguments: object) -> list[Answer]:
    """What the line-up's plugins give for a hook, in calling order."""
    return call_each(calling_order(lineup, hook), hook, arguments)


def collect(
    lineup: Lineup, hook: str, kinds: tuple[type, ...], **arguments: object
) -> list[Answer]:
    """As :func:`call`, for a hook that gives lists: an answer for each item of those kinds."""
    return [
        Answer(place, plugin, item)
        for place, plugin, result in call(lineup, hook, **arguments)
        for item in plugin.items(hook, kinds, result)
    ]


def call_each(
    plugins: Sequence[Plugin], hook: str, arguments: Mapping[str, object]
) -> list[Answer]:
    """What those plugins give. As in pluggy, a later or ``tryfirst`` wrapper goes outside."""

    def unwrapped() -> list[Answer]:
        return [
            Answer(place, plugin, result)
            for place, plugin in enumerate(plugins)
            for result in plugin.call(hook, arguments)
        ]

    wrappers = [(p, impl) for p in plugins for impl in p.hooks.get(hook, ()) if is_wrapper(impl)]
    run: Callable[[], list[Answer]] = unwrapped
    for plugin, impl in sorted(wrappers, key=lambda each: -urgency(each[1])):
        run = partial(_wrapped, run, hook, plugin, impl, arguments)
    return run()


def _wrapped(
    inner: Callable[[], list[Answer]],
    hook: str,
    plugin: Plugin,
    impl: pluggy.HookImpl,
    arguments: Mapping[str, object],
) -> list[Answer]:
    option = "wrapper" if impl.wrapper else "hookwrapper"
    misused = plugin.fault(f"{hook} is marked {option}=True, so it must yield once, with no value")
    answers: list[Answer] = []
    with plugin.blamed(hook):
        wrapper = impl.function(*(arguments[name] for name in impl.argnames))
        if not isinstance(wrapper, Generator) or next(wrapper, misused) is not None:
            raise misused
        try:
            answers = inner()
            outcome = pluggy.Result([each.result for each in answers], None)
        except Exception as error:
            outcome = pluggy.Result(None, error)
        try:
            if impl.hookwrapper:
                wrapper.send(outcome)
            elif outcome.exception:
                wrapper.throw(outcome.exception)
            else:
                wrapper.send(outcome.get_result())
        except StopIteration as stop:
            results = stop.value if impl.wrapper else outcome.get_result()
        else:
            raise misused
        if not isinstance(results, list) and (answers or results is not None):
            raise plugin.fault(f"{hook} is marked {option}=True, so it must give back a list")
        return list(_attributed(cast(list[object], results or []), answers, plugin))


def _attributed(results: list[object], before: list[Answer], wrapper: Plugin) -> Iterator[Answer]:
    """A result that passed through is still its giver's. Any other is the wrapper's."""
    givers = {id(each.result): each.plugin for each in before}
    for number, result in enumerate(results):
        place = before[min(number, len(before) - 1)].place if before else 1
        yield Answer(place, givers.get(id(result), wrapper), result)
