"""The items and rows that several panels share."""

from collections.abc import Iterable, Iterator

from civcore.engine import Item, Message, Phrase, Refusal, Row
from civcore.toolkit.panels import COMPONENT, SEAT

from ..general.labels import piece_message, piece_ref
from ..model.ruleset import Context
from ..model.state import Piece

SPACE = Phrase("space-name", "{space:name}")
HELD_BY = Phrase("row-held-by", "Held by")
_WITH_MARKER = Phrase("region-with-marker", "{space:name} ({marker:name})")
_ABOARD = Phrase("piece-aboard-fleet", "{passenger}, aboard fleet {fleet}")
_NOT_FOR_YOU = Phrase("row-cannot-buy", "You cannot buy it now. {reason}")
_FOR_YOU = Phrase("row-can-buy", "You could buy it now, in a purchase turn.")


def sentence(g: Context, phrase: Phrase, **params: object) -> Row:
    """Return a row that is a sentence by itself."""
    return Row(label=g.say(phrase, **params))


def listing(g: Context, label: Phrase | Message, items: Iterable[Item]) -> Iterator[Row]:
    """Yield a row of items, unless there are none."""
    if listed := tuple(items):
        yield Row(label=g.say(label) if isinstance(label, Phrase) else label, items=listed)


def component_item(g: Context, ref: str, phrase: Phrase = COMPONENT) -> Item:
    return Item(g.say(phrase, component=ref), ref)


def component_items(g: Context, kind: str, ids: Iterable[str]) -> list[Item]:
    return [component_item(g, f"{kind}:{each}") for each in ids]


def seat_items(g: Context, seats: Iterable[int]) -> list[Item]:
    return [Item(g.say(SEAT, seat=seat), f"seat:{seat}") for seat in seats]


def space_item(g: Context, space: str) -> Item:
    """Name a space, with the marker that lies face up there."""
    if marker := g.state.explored.get(space):
        return Item(g.say(_WITH_MARKER, space=space, marker=f"marker:{marker}"), f"space:{space}")
    return Item(g.say(SPACE, space=space), f"space:{space}")


def piece_item(g: Context, seat: int, piece: Piece) -> Item:
    label = piece_message(g, piece)
    if piece.aboard:
        label = g.say(_ABOARD, passenger=label, fleet=piece.aboard)
    return Item(label, piece_ref(seat, piece))


def worded(g: Context, reason: Phrase | Message) -> Message:
    return reason if isinstance(reason, Message) else g.say(reason)


def verdict(g: Context, reason: Refusal) -> Row:
    """Say whether the viewer could buy something, given the refusal of it."""
    return sentence(g, _NOT_FOR_YOU, reason=worded(g, reason)) if reason else sentence(g, _FOR_YOU)


def buyer(g: Context, seat: int | None) -> int | None:
    """Return the viewer's seat, or None for a viewer who will buy nothing more."""
    state = g.state
    if seat is None or state.result or seat in state.resigned or state.players[seat].eliminated:
        return None
    return seat
