"""The items and numbers that several panels have in common."""

from collections import Counter
from collections.abc import Iterable

from civcore.engine import Item, Itemised, Message, Phrase, Refusal, Row, SecretView
from civcore.toolkit import Terms, total
from civcore.toolkit.panels import COMPONENT, SEAT, number

from ..game.reading import face_ref
from ..general.modifiers import BASE, itemise_by_source
from ..model.components import Reward
from ..model.ruleset import Context

_COUNTED = Phrase("item-counted", "{item} x{count}")
_ON_SQUARE = Phrase("item-on-square", "{component:name} on {square}")
_SQUARE = Phrase("item-at-square", "On {square}")
_OF_KIND = Phrase("item-of-kind", "{component:name} ({kind:words})")
_FACE_DOWN = Phrase("item-face-down", "Face-down {deck:words}")
_FACE_DOWN_WITH_BACK = Phrase("item-face-down-with-back", "Face-down {deck:words} ({back:words})")
_OTHER = Phrase("term-other-rules", "Other rules and cards")


def listed(g: Context, label: Phrase | Message, items: Iterable[Item]) -> Row:
    """Return a row of items, in which like ones are counted, as in "Iron x2"."""
    merged = [
        item if count == 1 else Item(g.say(_COUNTED, item=item.label, count=count), item.ref)
        for item, count in Counter(items).items()
    ]
    return Row(label=g.say(label) if isinstance(label, Phrase) else label, items=tuple(merged))


def filled(*rows: Row) -> list[Row]:
    """Return those of the lists that have something in them."""
    return [row for row in rows if row.items]


def card(g: Context, ref: str, phrase: Phrase = COMPONENT, **more: object) -> Item:
    """Return a component as an item: by default its name, or else a phrase about it."""
    return Item(g.say(phrase, component=ref, **more), ref)


def card_on(g: Context, ref: str, square: str) -> Item:
    """Return a component with the square that it is on."""
    return card(g, ref, _ON_SQUARE, square=square)


def token(g: Context, ref: str) -> Item:
    """Return what can be spent or handed over. A hut's iron is told from the market's."""
    found = g.rules.cards[ref]
    return card(g, ref, _OF_KIND, kind=found.kind) if isinstance(found, Reward) else card(g, ref)


def secret(g: Context, held: SecretView) -> Item:
    """Return a face-down card by its face if the seat knows it, and else by its back."""
    if held.face is not None:
        return token(g, face_ref(g.rules, held.deck, held.face))
    phrase = _FACE_DOWN_WITH_BACK if held.back else _FACE_DOWN
    return Item(g.say(phrase, deck=held.deck, back=held.back), f"deck:{held.deck}")


def square_item(g: Context, square: str) -> Item:
    """Return a square as an item."""
    return Item(g.say(_SQUARE, square=square), f"square:{square}")


def seat_item(g: Context, seat: int) -> Item:
    """Return a seat as an item."""
    return Item(g.say(SEAT, seat=seat), f"seat:{seat}")


def by_source(
    g: Context, label: Phrase | Message, value: Terms | Itemised, limit: int | None = None
) -> Row:
    """Return a number with each source once, or with none if nothing has changed its base."""
    if isinstance(value, list):
        value = itemise_by_source(g, value)
    is_plain = all(term.source.code == BASE.code for term in value.terms)
    return number(g, label, value.total if is_plain else value, limit)


def adding_up(value: int, terms: Terms) -> Terms:
    """Return the known sources of a rule's value, and one more for whatever they leave out."""
    return [*terms, (_OTHER, value - total(terms))]


def verdict(g: Context, refusal: Refusal, allowed: Phrase, **named: object) -> Row:
    """Return a sentence: why a rule refuses, or else that it does not."""
    said = refusal or allowed
    return Row(label=said if isinstance(said, Message) else g.say(said, **named))
