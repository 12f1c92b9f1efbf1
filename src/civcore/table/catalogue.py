"""What can be played at this table."""

import tomllib
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from civcore import CivError, Pack, PackError
from civcore.engine import Ruleset
from civcore.plugins import Expansion, installed, registered_bots, ruleset


def _expansions(game: str) -> list[Expansion]:
    return [each for plugin in installed() for each in plugin.expansions if each.game == game]


def _unlisted(game: str) -> list[str]:
    return [each.id for each in _expansions(game) if not each.listed]


def games() -> list[dict[str, Any]]:
    """Each installed game, with its expansions and the bots that can play it."""
    return [
        {
            "id": game.id,
            "name": game.name,
            "players": list(game.players),
            "bots": list(registered_bots(game.id)),
            "expansions": [
                {
                    "id": each.id,
                    "name": each.name or each.id,
                    "requires": [id for id in each.requires if id not in _unlisted(game.id)],
                    "players": each.players,
                    "bots": [bot.name for bot in plugin.bots],
                }
                for plugin in installed()
                for each in plugin.expansions
                if each.game == game.id and each.listed
            ],
        }
        for plugin in installed()
        for game in plugin.games
    ]


def components(rules: Ruleset) -> dict[str, dict[str, str]]:
    """The name and description of each component, by the ``"kind:id"`` that menus use."""
    return {
        ref: {"name": each.name, "text": each.describe(), "source": each.source}
        for ref, each in rules.catalogue.items()
    }


def packs_by_game(paths: Iterable[str | PathLike[str]]) -> dict[str, list[Pack]]:
    """Read the operator's packs once, and check them, so that no request opens a file."""
    packs: dict[str, list[Pack]] = {}
    for path in map(Path, paths):
        try:
            text = path.read_text("utf-8-sig")
            game = tomllib.loads(text).get("game")
        except (OSError, ValueError) as error:
            raise PackError(f"{path}: {error}") from None
        if not isinstance(game, str):
            raise PackError(f'{path}: a pack begins with game = "ID"')
        packs.setdefault(game, []).append(Pack(path.name, text))
    for game, chosen in packs.items():
        try:
            ruleset(game, packs=chosen)
        except CivError:
            # They may correct an expansion's components.
            ruleset(game, packs=chosen, expansions=[each.id for each in _expansions(game)])
    return packs
