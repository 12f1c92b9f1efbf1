"""Civilization (2002), registered as any plugin is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from civcore import hookimpl
from civcore.engine import Component, Panel
from civcore.plugins import BotSpec, GameSpec

from . import hooks
from .box import improvements, markers, tables, technologies, units, wonders, world
from .game.definition import Rules
from .game.entry import Game
from .game.types import TYPES
from .game.view import View
from .model.ruleset import Context
from .model.state import Options


@hookimpl
def civcore_games() -> Iterable[GameSpec]:
    yield GameSpec(
        id="civ2002",
        name="Sid Meier's Civilization: The Boardgame (2002)",
        version="1",
        players=range(2, 7),
        ruleset=Rules,
        options=Options,
        hooks=hooks,
    )


@hookimpl
def civcore_types() -> Iterable[type]:
    return TYPES


@hookimpl
def civcore_civ2002_technologies() -> Iterable[Component]:
    return technologies.TECHNOLOGIES


@hookimpl
def civcore_civ2002_wonders() -> Iterable[Component]:
    return wonders.WONDERS


@hookimpl
def civcore_civ2002_improvements() -> Iterable[Component]:
    return improvements.IMPROVEMENTS


@hookimpl
def civcore_civ2002_units(options: Options) -> Iterable[Component]:
    return units.units(carriers=options.carriers)


@hookimpl
def civcore_civ2002_markers() -> Iterable[Component]:
    return markers.MARKERS


@hookimpl
def civcore_civ2002_tables() -> Iterable[Component]:
    return (*tables.ERAS, *tables.SIZES)


@hookimpl
def civcore_civ2002_maps() -> Iterable[Component]:
    return (world.WORLD,)


@hookimpl
def civcore_domains() -> Mapping[str, Iterable[str]]:
    return {
        "draw": [
            "commander",
            "critical",
            "duel",
            "ending",
            "first-player",
            "minor-civilization",
            "technology",
        ],
        "word": [
            "building-an-improvement",
            "buying-a-technology",
            "buying-a-wonder",
            "founding-a-village",
            "recruiting",
            "upgrading-a-settlement",
        ],
    }


@hookimpl
def civcore_bots() -> Iterable[BotSpec]:
    from .bot import EasyBot, HeuristicBot, StrongBot

    yield BotSpec(name="easy", create=EasyBot, game="civ2002")
    yield BotSpec(name="heuristic", create=HeuristicBot, game="civ2002")
    yield BotSpec(name="strong", create=StrongBot, game="civ2002")


@hookimpl
def civcore_evaluation() -> Callable[[Game], Sequence[float]]:
    from .bot import prospects

    return prospects


@hookimpl
def civcore_observation(ruleset: Rules) -> Callable[[View], Sequence[float]]:
    from .game.observation import encoder

    return encoder(ruleset)


@hookimpl
def civcore_features(ruleset: Rules) -> Callable[[Game, View], Sequence[float]]:
    from .game.features import encoder

    return encoder(ruleset)


@hookimpl
def civcore_panels() -> Callable[[Context, View], Iterable[Panel]]:
    from .panels import panels

    return panels


@hookimpl
def civcore_inspect() -> Callable[[Context, View, str], Panel | None]:
    from .panels import inspect

    return inspect


@hookimpl
def civcore_map(ruleset: Rules) -> Callable[[View], str]:
    from .picture import World

    return World(ruleset).draw


@hookimpl
def civcore_picture(ruleset: Rules) -> Callable[[View], str]:
    from civcore.toolkit.sheets import painter

    return painter(ruleset)


@hookimpl
def civcore_text(ruleset: Rules) -> Callable[[View], str]:
    from civcore.toolkit.sheets import writer

    return writer(ruleset)


@hookimpl
def civcore_catalogues() -> Iterable[Path]:
    return (Path(__file__).parent / "locale").glob("*.po")
