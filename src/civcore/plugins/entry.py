"""A game's typed way in."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar, cast

from civcore.engine import Options
from civcore.engine.errors import SaveError
from civcore.engine.game import Game

from .api import load, new_game
from .packs import PackSource

G = TypeVar("G", bound=Game)
OptionsT = TypeVar("OptionsT", bound=Options)


class Entry(Generic[G, OptionsT]):
    """``Entry[Game, Options](id)`` gives the ``new_game`` and ``load`` that a package exports."""

    def __init__(self, game: str) -> None:
        self._game = game

    def new_game(
        self,
        *,
        players: int | None = None,
        seed: int | None = None,
        expansions: Iterable[object] = (),
        options: OptionsT | Mapping[str, object] | None = None,
        packs: Iterable[PackSource] = (),
    ) -> G:
        """As :func:`civcore.new_game`, typed for this game."""
        game = new_game(
            self._game,
            players=players,
            seed=seed,
            expansions=expansions,
            options=options,
            packs=packs,
        )
        return cast(G, game)

    def load(self, data: bytes | str, *, expansions: Iterable[object] = ()) -> G:
        """As :func:`civcore.load`, typed for this game. Another game's save is a SaveError."""
        game = load(data, expansions=expansions)
        if (found := game.rules.setup.game.id) != self._game:
            raise SaveError(f"that is a save of {found}, not of {self._game}")
        return cast(G, game)
