"""Calling the hooks, once, to make a ruleset."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from types import ModuleType, UnionType
from typing import Any

import msgspec
from msgspec import Struct

from civcore.engine import (
    Amendment,
    Assembly,
    Offer,
    Options,
    Part,
    PartView,
    Question,
    Ruleset,
    Sealed,
    Tagged,
    events,
)
from civcore.engine.codec import Codec, split_path
from civcore.engine.errors import SetupError, unknown
from civcore.engine.references import first_stray
from civcore.engine.ruleset import Pack, Release, Setup
from civcore.engine.shapes import shape_faults
from civcore.engine.steps import Because
from civcore.engine.tagged import family_of, tag_of

from .amendment_checks import amendment_fault
from .bots import bots_of
from .box import Box, Change
from .calling import Answer, call, collect
from .declarations import AddCopies, Patch, Remove, Replace
from .discovery import Lineup
from .hook_checks import check_hooks
from .languages import catalogues_of
from .packs import apply_pack
from .plugin import Plugin

GivenOptions = Options | Mapping[str, object] | None

_FORMER_BOX = "former box"
"""Names a migration's pack of a game's old figures, which expansions must still find and change."""


def plain_options(lineup: Lineup, given: GivenOptions) -> dict[str, Any]:
    """Options as a dict, with each expansion's under its id."""
    if isinstance(given, Options):
        if not isinstance(given, lineup.game.options) and type(given) is not Options:
            raise SetupError(f"options: those are not the options of {lineup.game.id!r}")
        plain = msgspec.structs.asdict(given)
        ids = {expansion.options: expansion.id for expansion in lineup.expansions}
        for each in plain.pop("expansions"):
            if type(each) not in ids:
                raise SetupError(f"options: the expansion of {type(each).__name__} is not named")
            plain[ids[type(each)]] = each
        given = plain
    if given is not None and not isinstance(given, Mapping):
        raise SetupError(f"options must be a dict or an Options, not {type(given).__name__}")
    try:
        built: dict[str, Any] = msgspec.to_builtins(dict(given or {}), str_keys=True)
    except (TypeError, RecursionError) as error:
        raise SetupError(f"options: {error}") from None
    return built


def _typed_options(lineup: Lineup, plain: Mapping[str, Any]) -> Options:
    classes = {each.id: each.options for each in lineup.expansions if each.options}
    known = [*(f for f in lineup.game.options.__struct_fields__ if f != "expansions"), *classes]
    for key in plain:
        if key not in known:
            raise SetupError(unknown("option", key, known))

    def convert(value: object, cls: type[Any], prefix: str = "") -> Any:
        try:
            return Codec(()).convert(value, cls)
        except msgspec.ValidationError as error:
            fault, path = split_path(error)
            raise SetupError(f"option {(prefix + path).lstrip('.')}: {fault}") from None

    own = convert({k: v for k, v in plain.items() if k not in classes}, lineup.game.options)
    parts = tuple(convert(plain.get(name, {}), cls, name) for name, cls in classes.items())
    options: Options = msgspec.structs.replace(own, expansions=parts)
    return options


def _classes_in(item: type | ModuleType) -> list[type]:
    if isinstance(item, type):
        return [item]
    return [
        each
        for each in vars(item).values()
        if isinstance(each, type)
        and issubclass(each, Tagged | Part)
        and each.__module__ == item.__name__
        and not vars(each).get("abstract")
    ]


def _gather_types(listed: list[Answer]) -> Codec:
    classes: dict[tuple[type, str], tuple[type[Struct], str]] = {}
    for cls in (*_classes_in(events), Because):
        classes[family_of(cls), tag_of(cls)] = (cls, "civcore")
    for _, plugin, item in listed:
        for cls in _classes_in(item):
            if not issubclass(cls, Tagged | Part):
                raise plugin.fault(f"civcore_types: {cls.__name__} is no step, action or the like")
            _check_shape(cls, plugin)
            if issubclass(cls, Offer):
                _check_offer(cls, plugin)
            other, owner = classes.setdefault((family_of(cls), tag_of(cls)), (cls, plugin.name))
            if other is not cls:
                raise plugin.fault(f"the tag {tag_of(cls)!r} is also used by plugin {owner!r}")
    return Codec(cls for cls, _ in classes.values() if family_of(cls) is not cls)


def _outlined(lineup: Lineup, listed: list[Answer]) -> Iterator[type]:
    """Yield the classes of view and part view whose plugins give no panels for them."""
    if "civcore_panels" not in lineup.plugins[0].hooks:
        yield lineup.game.ruleset.view_type
    for _, plugin, item in listed:
        if "civcore_panels" not in plugin.hooks:
            yield from (cls for cls in _classes_in(item) if issubclass(cls, PartView))


def _check_shape(cls: type[Struct], plugin: Plugin) -> None:
    try:
        fault = next(shape_faults(cls), None)
    except (TypeError, NameError) as error:
        fault = f"{cls.__name__}: {error}"
    if fault:
        raise plugin.fault(fault)


def _check_offer(cls: type[Offer], plugin: Plugin) -> None:
    for each in cls.questions if isinstance(cls.questions, tuple) else (cls.questions,):
        named = f"{cls.__name__}.questions names {getattr(each, '__name__', each)!r}"
        if isinstance(each, type) and issubclass(each, Sealed):
            raise plugin.fault(f"{named}, which is sealed: an offer cannot join a sealed question")
        if not isinstance(each, type | UnionType) or (
            isinstance(each, type) and issubclass(each, Tagged) and not issubclass(each, Question)
        ):
            raise plugin.fault(f"{named}: it must be a tuple of question classes")


def _fill_box(
    lineup: Lineup,
    packs: tuple[Pack, ...],
    specs: Mapping[str, Any],
    codec: Codec,
    arguments: Mapping[str, object],
) -> Box:
    hooks = {n: spec.civcore_kinds for n, spec in specs.items() if hasattr(spec, "civcore_kinds")}
    box = Box({cls.kind: cls for kinds in hooks.values() for cls in kinds}, codec)
    changes = []
    for hook, kinds in hooks.items():
        for change in collect(
            lineup, hook, (*kinds, Replace, Remove, Patch, AddCopies), **arguments
        ):
            _check_kind(change.result, hook, kinds, change.plugin)
            changes.append(change)
    changes.sort(key=lambda change: change.place)
    for of_the_game in (True, False):
        for place, plugin, item in changes:
            if (place == 0) == of_the_game:
                box.take(item, plugin)
        for pack in packs:
            if (pack.name == _FORMER_BOX) == of_the_game:
                apply_pack(pack, lineup.game.id, box, codec)
    return box


def _check_kind(item: Change, hook: str, kinds: tuple[type, ...], plugin: Plugin) -> None:
    if isinstance(item, Remove | Patch) and item.kind not in kinds:
        raise plugin.fault(f"{hook} cannot {type(item).__name__.lower()} a {item.kind!r}")
    if isinstance(item, Replace | AddCopies) and not isinstance(item.component, kinds):
        verb = "replace" if isinstance(item, Replace) else "add copies of"
        raise plugin.fault(f"{hook} cannot {verb} a {type(item.component)!r}")


def _gather_domains(
    lineup: Lineup, arguments: Mapping[str, object]
) -> Iterator[tuple[Plugin, str, tuple[str | int, ...]]]:
    for _, plugin, result in call(lineup, "civcore_domains", **arguments):
        if not isinstance(result, Mapping) or not all(
            isinstance(v, Iterable) and not isinstance(v, str) for v in result.values()
        ):
            raise plugin.fault("civcore_domains must return a dict of lists")
        yield from ((plugin, name, tuple(values)) for name, values in result.items())


def _gather_amendments(
    lineup: Lineup, arguments: Mapping[str, object]
) -> Iterator[tuple[Amendment, str]]:
    for _, plugin, amendment in collect(lineup, "civcore_rules", (Amendment,), **arguments):
        if fault := amendment_fault(amendment):
            raise plugin.fault(fault)
        yield amendment, plugin.name


def _provide(lineup: Lineup, hook: str, rules: Ruleset) -> list[Any]:
    if hook == "civcore_bots":
        return [bots_of(lineup)]
    if hook == "civcore_catalogues":
        return catalogues_of(lineup)
    return [answer.result for answer in call(lineup, hook, ruleset=rules)]


def assemble(
    lineup: Lineup,
    players: int,
    plain: Mapping[str, Any],
    packs: tuple[Pack, ...],
    reload: Callable[[bytes], Any],
) -> Ruleset:
    game = lineup.game
    counts = sorted({*game.players, *(n for each in lineup.expansions for n in each.players)})
    if players not in counts:
        raise SetupError(f"{game.id} takes {counts[0]} to {counts[-1]} players here, not {players}")
    specs = check_hooks(lineup)
    options = _typed_options(lineup, plain)
    ids = tuple(each.id for each in lineup.expansions)
    arguments = {"options": options, "players": players, "expansions": ids}
    _check_shape(game.ruleset.state_type, lineup.plugins[0])
    listed = collect(lineup, "civcore_types", (type, ModuleType), **arguments)
    codec = _gather_types(listed)
    box = _fill_box(lineup, packs, specs, codec, arguments)
    domains = list(_gather_domains(lineup, arguments))
    required = {id for each in lineup.expansions for id in each.requires}
    recorded = [each for each in lineup.expansions if each.listed or each.id not in required]
    setup = Setup(
        game=Release(game.id, game.version),
        players=players,
        options=plain_options(lineup, options),
        expansions=tuple(Release(each.id, each.version) for each in recorded),
        packs=packs,
    )
    may_draw = {p for p in lineup.plugins if {"civcore_types", "civcore_rules"} & p.hooks.keys()}
    rules = game.ruleset(
        Assembly(
            setup=setup,
            options=options,
            codec=codec,
            kinds=box.kinds,
            components=box.components,
            domains=[(name, values) for _, name, values in domains],
            amendments=list(_gather_amendments(lineup, arguments)),
            provide=partial(_provide, lineup),
            reload=reload,
            names=box.names,
            outlined=frozenset(_outlined(lineup, listed)),
            lists_every_draw=may_draw <= {plugin for plugin, name, _ in domains if name == "draw"},
        )
    )
    box.check(rules)
    rules.provided("civcore_check")
    if stray := first_stray(options, rules.domains):
        raise SetupError(f"option {stray.path}: {stray.fault}")
    rules.check()
    rules.actions  # noqa: B018 - refuses, now, an action whose fields have no finite domain
    return rules
