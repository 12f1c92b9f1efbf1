"""Any game as lines of text."""

from collections.abc import Iterator
from textwrap import wrap
from typing import Any

import msgspec

from civcore import Game

_WIDTH = 100
_TOLD_ELSEWHERE = {"seat", "decision", "question", "result", "players", "decks", "sealed"}


def board(game: Game, seat: int | None) -> list[str]:
    """The seat's view as the game writes it or, if it has no way of its own, as an outline."""
    if writers := game.rules.provided("civcore_text"):
        with game.rules.naming():
            text: str = writers[-1](game.view(seat))
        return text.split("\n")
    return [
        part
        for line in _outline(game, seat)
        for part in wrap(line, _WIDTH, subsequent_indent="      ", break_on_hyphens=False)
    ]


def standing(game: Game) -> Iterator[str]:
    """The final scores, or who is due to act."""
    if game.result is None:
        due = ", ".join(map(game.seat_name, game.to_act))
        yield f"Round {game.view(None).round}: waiting for {due}."
        return
    yield f"Final score ({game.result.reason}):"
    for seat, score in enumerate(game.result.scores):
        yield f"  {game.seat_name(seat)}: {score}{' (winner)' * (seat in game.result.winners)}"


def _outline(game: Game, seat: int | None) -> Iterator[str]:
    view = game.view(seat)
    fields = msgspec.json.decode(msgspec.json.encode(view))
    yield from _section({k: v for k, v in fields.items() if k not in _TOLD_ELSEWHERE}, "")
    if view.decks:
        yield "decks: " + ", ".join(f"{deck.name} {deck.size}" for deck in view.decks)
    players = fields.get("players")
    if isinstance(players, list) and all(isinstance(each, dict) for each in players):
        for number, player in enumerate(players):
            name = game.seat_name(number) if number < game.players else f"player {number}"
            yield f"{name}{' (you)' * (number == seat)}"
            yield from _section(player, "  ")
    else:
        yield from _section({"players": players}, "")
    if view.sealed:
        yield f"your sealed choices: {', '.join(map(str, view.sealed))}"


def _section(fields: dict[str, Any], indent: str) -> Iterator[str]:
    """The plain values on one line, then a line for each collection, or for each of its rows."""
    held = {key.replace("_", " "): value for key, value in fields.items() if _is_shown(value)}
    plain = {key: value for key, value in held.items() if not isinstance(value, list | dict)}
    if plain:
        yield indent + _brief(plain)
    for key, value in held.items():
        if key in plain:
            continue
        line = f"{indent}{key}: {_brief(value)}"
        rows = value.items() if isinstance(value, dict) else [("-", each) for each in value]
        if len(line) <= _WIDTH:
            yield line
        elif isinstance(value, list) and all(isinstance(row, dict) for row in value):
            yield f"{indent}{key}:"
            yield from (f"{indent}  {row}" for row in _table(value))
        elif all(isinstance(row, list | dict) for _, row in rows):
            yield f"{indent}{key}:"
            yield from (f"{indent}  {name} {_brief(row)}" for name, row in rows if _is_shown(row))
        else:
            yield line


def _table(rows: list[dict[str, Any]]) -> Iterator[str]:
    """Aligned columns, without those that are empty or zero throughout."""
    keys = dict.fromkeys(key for row in rows for key in row)
    columns = [
        [
            key.replace("_", " "),
            *(_brief(row[key]) if _is_shown(row.get(key)) else "-" for row in rows),
        ]
        for key in keys
        if any(row.get(key) for row in rows)
    ]
    widths = [max(map(len, column)) for column in columns]
    for cells in zip(*columns, strict=True):
        yield "  ".join(map(str.ljust, cells, widths)).rstrip()


def _is_shown(value: object) -> bool:
    return bool(value) or type(value) is int


def _brief(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(
            key.replace("_", " ") + ("" if each is True else f" {_inner(each)}")
            for key, each in value.items()
            if _is_shown(each)
        )
    if isinstance(value, list):
        return ", ".join(map(_inner, value))
    return "?" if value is None else "yes" if value is True else str(value)


def _inner(value: object) -> str:
    return f"({_brief(value)})" if isinstance(value, list | dict) else _brief(value)
