"""Great person cards, face up and face down."""

from collections.abc import Iterator

from civcore.civ2010 import PlayerView, View
from civcore.civ2010.toolkit import Context, unblockaded_pieces
from civcore.engine import Item, Phrase, Row, SecretView
from civcore.toolkit.panels import components

from ..model.components import NO_MARKER, GreatPersonCard
from ..rules.great_people.abilities import card_ref
from ..rules.great_people.deck import CARDS, ChooseCard

_FACE_UP = Phrase("row-great-person-cards-up", "Great person cards, face up")
_FACE_DOWN = Phrase("row-great-person-cards-down", "Great person cards, face down")
_DRAWN = Phrase("row-great-person-cards-drawn", "Drawn, to keep one")
_CARD = Phrase("item-great-person-card", "{component:name} ({great_person:name})")
_IDLE = Phrase("item-great-person-card-idle", "{component:name} (idle: no {great_person:name})")
_BACK = Phrase("item-great-person-card-back", "{great_person:name} card")
_HAS_MARKER = Phrase("row-has-great-person", "You have a great person of its type on the map.")


def _has_marker(g: Context, seat: int, card: GreatPersonCard) -> bool:
    return f"great-person:{card.person}" in unblockaded_pieces(g, seat)


def _face(g: Context, seat: int, card: GreatPersonCard) -> Item:
    phrase = _CARD if _has_marker(g, seat, card) else _IDLE
    return Item(g.say(phrase, component=card.ref, great_person=card.person), card.ref)


def _face_down(g: Context, seat: int, held: SecretView) -> Item:
    if held.face:
        return _face(g, seat, g.rules.all(GreatPersonCard)[held.face])
    return Item(g.say(_BACK, great_person=held.back), f"deck:{CARDS}")


def rows(g: Context, seat: int, player: PlayerView, viewer: int | None) -> Iterator[Row]:
    """Yield a seat's cards as the viewer knows them, and any among which the viewer is choosing."""
    tableau = [g.rules.cards[card.ref] for card in player.tableau]
    piles = {
        _FACE_UP: [_face(g, seat, card) for card in tableau if isinstance(card, GreatPersonCard)],
        _FACE_DOWN: [_face_down(g, seat, held) for held in player.face_down if held.deck == CARDS],
    }
    yield from (Row(label=g.say(name), items=tuple(pile)) for name, pile in piles.items() if pile)
    choice = g.pending(ChooseCard)
    if choice and choice.seat == seat == viewer:
        yield components(g, _DRAWN, sorted(card_ref(card.face) for card in choice.drawn))


def details(g: Context, view: View, card: GreatPersonCard) -> Iterator[Row]:
    """Yield whether the viewer has the marker without which a card does nothing."""
    if view.seat is not None:
        yield Row(label=g.say(_HAS_MARKER if _has_marker(g, view.seat, card) else NO_MARKER))
