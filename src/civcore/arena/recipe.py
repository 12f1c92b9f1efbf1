"""A set-up that is checked once and can then start games in any process."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

import civcore
from civcore.engine import Options, Ruleset
from civcore.plugins import PackSource, ruleset

MAX_ROUNDS = 100
"""The round limit where the options set none: random play might never end."""

GivenOptions = Options | Mapping[str, object] | None


class Recipe:
    """The arguments of ``new_game`` but the seed, with packs read and a round limit set."""

    def __init__(
        self,
        game: str,
        players: int | None,
        expansions: Iterable[object],
        options: GivenOptions,
        packs: Iterable[PackSource],
    ) -> None:
        # A lone id goes on as it is, for ``ruleset`` to refuse.
        self.expansions = expansions if isinstance(expansions, str) else list(expansions)
        setup = ruleset(
            game, players=players, expansions=self.expansions, options=options, packs=packs
        ).setup
        self.game = game
        self.players = setup.players
        self._arguments: dict[str, Any] = {
            "players": setup.players,
            "options": setup.options | {"max_rounds": setup.options["max_rounds"] or MAX_ROUNDS},
            "packs": setup.packs,
        }

    def rules(self) -> Ruleset:
        return ruleset(self.game, expansions=self.expansions, **self._arguments)

    def start(self, seed: int) -> civcore.Game:
        return civcore.new_game(self.game, seed=seed, expansions=self.expansions, **self._arguments)

    def __getstate__(self) -> dict[str, Any]:
        portable = [
            _Import(e.__name__) if isinstance(e, ModuleType) else e for e in self.expansions
        ]
        return vars(self) | {"expansions": portable}


class _Import(str):
    """Unpickles as the module of that name."""

    def __reduce__(self) -> tuple[Any, ...]:
        return import_module, (str(self),)
