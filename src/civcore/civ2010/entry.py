"""The typed way in."""

from collections.abc import Iterable, Mapping

import civcore
from civcore.plugins import PackSource

from .query import Query
from .state import Options, State
from .view import View

Game = civcore.Game[State, View, Query]
Seat = civcore.Seat[State, View, Query]


def new_game(
    *,
    players: int = 4,
    seed: int | None = None,
    expansions: Iterable[object] = (),
    options: Options | Mapping[str, object] | None = None,
    packs: Iterable[PackSource] = (),
) -> Game:
    """As :func:`civcore.new_game`, typed for this game."""
    return civcore.new_game(
        "civ2010", players=players, seed=seed, expansions=expansions, options=options, packs=packs
    )


def load(data: bytes | str, *, expansions: Iterable[object] = ()) -> Game:
    """As :func:`civcore.load`, typed for this game."""
    game = civcore.load(data, expansions=expansions)
    if not isinstance(game.state, State):
        raise civcore.SaveError(f"that is a save of {game.rules.setup.game.id}, not of civ2010")
    return game
