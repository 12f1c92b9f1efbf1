"""The base game, registered as any plugin is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from civcore import Panel, hookimpl
from civcore.engine import Amendment
from civcore.plugins import BotSpec, GameSpec
from civcore.toolkit import warnings_about

from . import hooks
from .box import cities, civilizations, culture, forces, techs, world
from .game.definition import Rules
from .game.entry import Game
from .game.types import TYPES
from .game.view import View
from .model.components import Card
from .model.ruleset import Context
from .model.state import Options
from .rules.reminders import add_reminders


@hookimpl
def civcore_games() -> Iterable[GameSpec]:
    yield GameSpec(
        id="civ2010",
        name="Sid Meier's Civilization: The Board Game (2010)",
        version="1",
        players=range(2, 5),
        ruleset=Rules,
        options=Options,
        hooks=hooks,
    )


@hookimpl
def civcore_domains() -> Mapping[str, Iterable[str]]:
    return {"draw": ["battle-hand", "civilization", "first-player", "killed-unit", "loot"]}


@hookimpl
def civcore_types() -> Iterable[type]:
    return TYPES


@hookimpl
def civcore_rules() -> Iterable[Amendment]:
    yield warnings_about.wrap(add_reminders)


@hookimpl
def civcore_civilizations() -> Iterable[Card]:
    return civilizations.CIVILIZATIONS


@hookimpl
def civcore_techs() -> Iterable[Card]:
    return techs.TECHS


@hookimpl
def civcore_governments() -> Iterable[Card]:
    return civilizations.GOVERNMENTS


@hookimpl
def civcore_buildings() -> Iterable[Card]:
    return cities.BUILDINGS


@hookimpl
def civcore_wonders() -> Iterable[Card]:
    return cities.WONDERS


@hookimpl
def civcore_great_people() -> Iterable[Card]:
    return cities.GREAT_PEOPLE


@hookimpl
def civcore_city_kinds() -> Iterable[Card]:
    return cities.CITY_KINDS


@hookimpl
def civcore_units() -> Iterable[Card]:
    return (*forces.FIGURES, *forces.UNIT_TYPES, *forces.UNITS)


@hookimpl
def civcore_culture_events() -> Iterable[Card]:
    return culture.CULTURE_EVENTS


@hookimpl
def civcore_culture_track() -> Iterable[Card]:
    return culture.TRACK


@hookimpl
def civcore_resources() -> Iterable[Card]:
    return world.RESOURCES


@hookimpl
def civcore_markers() -> Iterable[Card]:
    return (*world.MARKERS, *world.HUTS, *world.VILLAGES, *world.DISASTERS)


@hookimpl
def civcore_tiles() -> Iterable[Card]:
    return (*world.TERRAINS, *world.TILES)


@hookimpl
def civcore_layouts() -> Iterable[Card]:
    return world.LAYOUTS


# A game that is only played never loads what follows.


@hookimpl
def civcore_bots() -> Iterable[BotSpec]:
    from .bot import HeuristicBot
    from .bot.easy import EasyBot
    from .bot.strong import StrongBot

    yield BotSpec(name="easy", game="civ2010", create=EasyBot)
    yield BotSpec(name="heuristic", game="civ2010", create=HeuristicBot)
    yield BotSpec(name="strong", game="civ2010", create=StrongBot)


@hookimpl
def civcore_evaluation() -> Callable[[Game], Sequence[float]]:
    from .bot.evaluation import prospects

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
    from .picture import map_painter

    return map_painter(ruleset)


@hookimpl
def civcore_picture(ruleset: Rules) -> Callable[[View], str]:
    from .picture import painter

    return painter(ruleset)


@hookimpl
def civcore_text(ruleset: Rules) -> Callable[[View], str]:
    from .picture import writer

    return writer(ruleset)


@hookimpl
def civcore_catalogues() -> Iterable[Path]:
    return (Path(__file__).parent / "locale").glob("*.po")
