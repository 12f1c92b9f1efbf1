"""The operator's packs, and the part of them that each game can use."""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

import tomli_w

from civcore import CivError, Pack, PackError
from civcore.engine import Ruleset
from civcore.plugins import ruleset

from .catalogue import expansions_of

Entry = tuple[str, str]
"""A component's kind and id."""


class HousePacks:
    """Read and checked once, so that no request opens a file."""

    def __init__(self, paths: Iterable[str | PathLike[str]]) -> None:
        self._packs: dict[str, list[Pack]] = {}
        for path in map(Path, paths):
            try:
                text = path.read_text("utf-8-sig")
                game = tomllib.loads(text).get("game")
            except (OSError, ValueError) as error:
                raise PackError(f"{path}: {error}") from None
            if not isinstance(game, str):
                raise PackError(f'{path}: a pack begins with game = "ID"')
            self._packs.setdefault(game, []).append(Pack(path.name, text))
        self._printed = {game: _printed(game) for game in self._packs}
        for game, packs in self._packs.items():
            _check(game, packs)

    def fitting(self, game: str, **setup: Any) -> list[Pack]:
        """Return a game's packs, less their entries that need what this set-up does not have."""
        packs = self._packs.get(game, [])
        if not packs:
            return []
        rules = ruleset(game, **setup)
        absent = self._printed[game] - _entries_of(rules)
        absent |= {each for pack in packs for each in _entries(pack) if each[0] not in rules.kinds}
        packs = [_without(pack, absent) for pack in packs]
        while True:
            try:
                ruleset(game, packs=packs, **setup)
            except PackError as error:
                # Such as a new card that uses an expansion's effect.
                fewer = [_without(pack, _blamed(pack, error)) for pack in packs]
                if fewer == packs:
                    raise
                packs = fewer
            else:
                return packs


def _lineups(game: str) -> list[list[str]]:
    ids = [each.id for each in expansions_of(game)]
    return [[], *([id] for id in ids), ids]


def _check(game: str, packs: Sequence[Pack]) -> None:
    """The packs must all fit the game with no expansion, with one, or with every one."""
    *fewer, every = _lineups(game)
    for expansions in fewer:
        with suppress(CivError):
            ruleset(game, packs=packs, expansions=expansions)
            return
    ruleset(game, packs=packs, expansions=every)


def _printed(game: str) -> set[Entry]:
    """Every component of the game and its expansions."""
    found: set[Entry] = set()
    for expansions in _lineups(game):
        with suppress(CivError):
            found |= _entries_of(ruleset(game, expansions=expansions))
    return found


def _entries_of(rules: Ruleset) -> set[Entry]:
    return {(kind, id) for kind, components in rules.components.items() for id in components}


def _entries(pack: Pack) -> Iterator[Entry]:
    for kind, tables in tomllib.loads(pack.text).items():
        yield from ((kind, table["id"]) for table in tables if kind != "game")


def _blamed(pack: Pack, error: PackError) -> set[Entry]:
    """A pack's fault begins by naming the file and the component."""
    starts = {f"{pack.name}: {kind} {id!r}": (kind, id) for kind, id in _entries(pack)}
    return {entry for start, entry in starts.items() if str(error).startswith(start)}


def _without(pack: Pack, entries: set[Entry]) -> Pack:
    if entries.isdisjoint(_entries(pack)):
        return pack
    tables = tomllib.loads(pack.text)
    kept = {"game": tables.pop("game")}
    for kind, listed in tables.items():
        if left := [table for table in listed if (kind, table["id"]) not in entries]:
            kept[kind] = left
    return Pack(pack.name, tomli_w.dumps(kept))
