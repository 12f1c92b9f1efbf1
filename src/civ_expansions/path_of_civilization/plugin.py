"""Path of Civilization, registered as any plugin is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from civcore import Panel, hookimpl
from civcore.plugins import BotSpec, GameSpec

from . import hooks
from .box import battles, boards, challenges, leaders, markets, solo, technologies, tracks, wonders
from .game.definition import Rules
from .game.entry import Game
from .game.types import TYPES
from .game.view import View
from .model.components import Component
from .model.ruleset import Context
from .model.state import Options


@hookimpl
def civcore_games() -> Iterable[GameSpec]:
    yield GameSpec(
        id="path",
        name="Path of Civilization",
        version="2",
        players=range(1, 6),
        ruleset=Rules,
        options=Options,
        hooks=hooks,
    )


@hookimpl
def civcore_types() -> Iterable[type]:
    return TYPES


@hookimpl
def civcore_path_components() -> Iterable[Component]:
    cards = (technologies, leaders, wonders, challenges, battles)
    for module in (*cards, boards, tracks, markets, solo):
        yield from module.COMPONENTS


# A game that is only played never loads what follows.


@hookimpl
def civcore_migrate(save: dict[str, Any], version: str) -> None:
    from .game.migration import from_version_1

    if version == "1":
        from_version_1(save)


@hookimpl
def civcore_domains() -> Mapping[str, Iterable[str]]:
    return {
        "draw": [
            "automa",
            "automa-action",
            "automa-action-plan",
            "battle",
            "challenge",
            "challenge-plan",
            "civilization",
        ],
        "word": ["points"],
    }


@hookimpl
def civcore_bots() -> Iterable[BotSpec]:
    from .bot import HeuristicBot
    from .bot.easy import EasyBot
    from .bot.strong import StrongBot

    yield BotSpec(name="easy", game="path", create=EasyBot)
    yield BotSpec(name="heuristic", game="path", create=HeuristicBot)
    yield BotSpec(name="strong", game="path", create=StrongBot)


@hookimpl
def civcore_evaluation() -> Callable[[Game], Sequence[float]]:
    from .bot.evaluation import prospects

    return prospects


@hookimpl
def civcore_observation(ruleset: Rules) -> Callable[[View], Sequence[float]]:
    from .game.observation import encoder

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
