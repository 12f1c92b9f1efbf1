"""Panels made from a view's fields, for a game or an expansion that gives none of its own."""

from collections.abc import Iterator
from typing import Any

import msgspec

from .context import Context
from .messages import Message, Phrase
from .panels import SEAT, Item, Panel, Row
from .state import PartView
from .views import View

_TOLD_ELSEWHERE = {"seat", "decision", "question", "result", "sealed", "resigned", "parts"}

_MARKET = Phrase("panel-table", "Table")
_FIELD = Phrase("field", "{field:words}")
_PLAIN = Phrase("plain-value", "{value}")


def outline(view: View, g: Context | None = None) -> Iterator[Panel]:
    """Yield the table's fields, then each player's."""
    fields = msgspec.to_builtins(view)
    fields["decks"] = {deck.name: deck.size for deck in view.decks}
    players = fields.get("players")
    is_by_seat = isinstance(players, list | tuple) and all(type(p) is dict for p in players)
    apart = _TOLD_ELSEWHERE | ({"players"} if is_by_seat else set())
    table = {name: value for name, value in fields.items() if name not in apart}
    yield Panel(id="market", title=_MARKET(), rows=_rows(table, g))
    for seat, player in enumerate(players if is_by_seat else ()):
        title = g.say(SEAT, seat=seat) if g and seat < g.rules.players else SEAT(seat=seat)
        yield Panel(id=f"seat:{seat}", title=title, seat=seat, rows=_rows(player, g))
    for part in view.parts if g is None else ():
        yield outline_of_part(part, None)


def outline_of_part(part: PartView, g: Context | None) -> Panel:
    """Return a plugin's part of the view, as more rows for the market."""
    fields = {name: msgspec.to_builtins(getattr(part, name)) for name in part.__struct_fields__}
    return Panel(id="market", title=_MARKET(), rows=_rows(fields, g))


def _rows(fields: dict[str, Any], g: Context | None) -> tuple[Row, ...]:
    rows = []
    for name, value in fields.items():
        label = _FIELD(field=name.replace("_", "-"))
        if type(value) is int:
            rows.append(Row(label=label, value=value))
        elif value:
            rows.append(Row(label=label, items=tuple([_item(each, g) for each in _members(value)])))
    return tuple(rows)


def _members(value: object) -> list[object]:
    if isinstance(value, dict):
        return [{key: each} for key, each in value.items() if _is_shown(each)]
    return [*value] if isinstance(value, list | tuple) else [value]


def _item(value: object, g: Context | None) -> Item:
    is_ref = g is not None and isinstance(value, str) and value in g.rules.catalogue
    words = _in_words(value, g)
    return Item(
        Message(code=_PLAIN.code, params={"value": words}, text=words),
        str(value) if is_ref else None,
    )


def _is_shown(value: object) -> bool:
    return bool(value) or type(value) is int


def _in_words(value: object, g: Context | None) -> str:
    """Return plain data as a list of words, with components by their names."""
    if isinstance(value, dict):
        return ", ".join(
            str(key).replace("_", " ") + ("" if each is True else f" {_in_words(each, g)}")
            for key, each in value.items()
            if _is_shown(each)
        )
    if isinstance(value, list | tuple):
        return ", ".join(_in_words(each, g) for each in value) or "none"
    if isinstance(value, str):
        name: str = g.rules.names.get(value, value) if g else value
        return name
    return "?" if value is None else "yes" if value is True else str(value)
