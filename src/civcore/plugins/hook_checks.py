"""Holding each plugin's functions to the hooks that the line-up declares."""

from typing import Any

import pluggy

from civcore.engine.errors import unknown

from . import hooks
from .discovery import Lineup
from .plugin import GROUP, Plugin, is_wrapper

_UNDECLARED = (
    "; a hook of your own needs Expansion(hooks=...), "
    "and one of an expansion that may be absent needs optionalhook=True"
)


def check_hooks(lineup: Lineup) -> dict[str, Any]:
    """Hold every implementation to a declared hook, and return the declarations by name."""
    specs = _declared_hooks(lineup)
    for plugin in dict.fromkeys(lineup.plugins):
        for name, impls in plugin.hooks.items():
            for impl in impls:
                if name in specs:
                    _check_arguments(plugin, name, impl, specs[name])
                    _check_wrapper(plugin, name, impl)
                elif not (impl.optionalhook and _may_lack_a_hook(plugin, lineup)):
                    remedy = "" if impl.optionalhook else _UNDECLARED
                    raise plugin.fault(unknown("hook", name, specs) + remedy)
        for name in dir(plugin.target):
            if name in specs and name not in plugin.hooks:
                raise plugin.fault(f"{name} is not marked @civcore.hookimpl")
    return {name: spec.function for name, spec in specs.items()}


def _declared_hooks(lineup: Lineup) -> dict[str, Any]:
    specs = _specs_in(hooks)
    owners = dict.fromkeys(specs, "civcore")
    for declared, plugin in zip(lineup.declared, lineup.plugins, strict=True):
        try:
            own = {} if declared.hooks is None else _specs_in(declared.hooks)
        except ValueError as error:
            raise plugin.fault(str(error)) from None
        for name, spec in own.items():
            # The last to declare a hook gives it its place, so that a hook can move to a
            # required plugin and leave the components in the order that they had.
            if specs.pop(name, spec).function is not spec.function:
                raise plugin.fault(f"the hook {name} is also declared by plugin {owners[name]!r}")
            specs[name], owners[name] = spec, plugin.name
    return specs


def _specs_in(namespace: Any) -> dict[str, Any]:
    manager = pluggy.PluginManager(GROUP)
    manager.add_hookspecs(namespace)
    return {name: caller.spec for name, caller in vars(manager.hook).items()}


def _may_lack_a_hook(plugin: Plugin, lineup: Lineup) -> bool:
    """False once all that the plugin loads after is there, and has declared its hooks."""
    played = zip(lineup.expansions, lineup.plugins[1:], strict=True)
    awaited = {name for each, owner in played if owner == plugin for name in each.after}
    return not awaited or not awaited <= {each.id for each in lineup.expansions}


def _check_arguments(plugin: Plugin, hook: str, impl: pluggy.HookImpl, spec: Any) -> None:
    given = [*spec.argnames, *spec.kwargnames]
    if "options" in given:
        given.append("expansions")
    for name in impl.argnames:
        if name not in given:
            raise plugin.fault(f"{hook} takes an {unknown('argument', name, given)}")


def _check_wrapper(plugin: Plugin, hook: str, impl: pluggy.HookImpl) -> None:
    if impl.wrapper and impl.hookwrapper:
        raise plugin.fault(f"{hook} cannot be both a wrapper and a hookwrapper")
    if is_wrapper(impl) and hook in ("civcore_games", "civcore_expansions"):
        raise plugin.fault(f"{hook} cannot be a wrapper or hookwrapper: each plugin is asked alone")
