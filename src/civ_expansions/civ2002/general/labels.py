"""Words for pieces, for cards, and for what changes hands."""

from collections.abc import Iterator
from functools import lru_cache

from civcore.engine import Fragment, Item, Itemised, Message, Phrase
from civcore.toolkit.panels import COMPONENT

from ..model.goods import PASSENGER, PIECE, Details, goods_in_words
from ..model.ruleset import Context, level_of
from ..model.state import Bundle, Piece, Settlement
from .pieces import piece_of
from .settlements import settlement_of

_CARD = Phrase("source-card", "{source:name}").under("component")
_NO_PIECE = Fragment("the-missing-piece", "piece {number}")
_GOLD = Phrase("amount-of-gold", "{amount} gold")
_PIECE_IN = Phrase("piece-in-space", "{unit:name} {piece} in {space:name}")
_SETTLEMENT_IN = Phrase("settlement-in-region", "{size:name} in {space:name}")
_LOAN = Phrase("loan-of-card", "The loan of the {marker:name} card of {space:name}")


def card_label(g: Context, ref: str) -> Message:
    """Name a card, given as ``"kind:id"``, as the source of a term in an itemised number."""
    return naming(_CARD, "source", ref, g.rules.names[ref])


def card_terms(number: Itemised) -> dict[str, int]:
    """Return what each card adds to an itemised number, by ``"kind:id"``."""
    added: dict[str, int] = {}
    for term in number.terms:
        if term.source.code == _CARD.code and (card := term.source.params.get("source")):
            added[str(card)] = added.get(str(card), 0) + term.amount
    return added


@lru_cache(maxsize=1024)
def naming(phrase: Phrase, parameter: str, key: str, name: str) -> Message:
    """Word a phrase that names one component. It is kept, as each production phase asks again."""
    return phrase.word({parameter: key}, lambda *_: name)


def the_piece(g: Context, piece: Piece) -> Message:
    """Word a piece for the middle of a sentence, where some languages give it an article."""
    return g.say(PIECE, level=level_of(g, piece.kind), number=piece.number, space=piece.space)


def numbered_piece(g: Context, seat: int, number: int) -> Message:
    """As :func:`the_piece`, by a player's number for it, and with the fleet that it is on."""
    piece = piece_of(g, seat, number)
    if piece is None:
        return g.say(_NO_PIECE, number=number)
    fleet = piece_of(g, seat, piece.aboard) if piece.aboard else None
    if fleet is None:
        return the_piece(g, piece)
    level, ship = level_of(g, piece.kind), level_of(g, fleet.kind)
    return g.say(
        PASSENGER, level=level, number=number, space=piece.space, ship=ship, fleet=fleet.number
    )


def piece_label(g: Context, phrase: Phrase, seat: int, number: int, **params: object) -> Message:
    """Word a phrase in which ``{unit}`` is one of a player's pieces. ``name`` is its English."""
    unit = numbered_piece(g, seat, number)
    return g.say(phrase, piece=number, unit=unit, name=unit.text, **params)


def piece_concerns(g: Context, seat: int, number: int) -> list[str]:
    """Return what an action on a piece points at: the space where it stands."""
    piece = piece_of(g, seat, number)
    return [] if piece is None else [f"space:{piece.space}"]


def details_of(g: Context, seat: int, bundle: Bundle) -> Details:
    """Return what is needed to word a player's bundle, even once it has changed hands."""
    resources = [str(g.state.explored[region]) for region in bundle.loans]
    pieces = filter(None, [piece_of(g, seat, number) for number in bundle.pieces])
    return tuple(resources), tuple([(level_of(g, p.kind), p.space, p.aboard) for p in pieces])


def goods_of(g: Context, seat: int, bundle: Bundle) -> tuple[Message, ...]:
    """Word each thing that a player would hand over, for the middle of a sentence."""
    return goods_in_words(g.say, bundle, details_of(g, seat, bundle))


def unit_ref(g: Context, kind: str) -> str:
    """Return the component by which players now call a type of piece, as ``"kind:id"``."""
    return f"unit-level:{level_of(g, kind)}" if g.rules.levels[kind] else f"piece-type:{kind}"


def gold_message(g: Context, amount: int) -> Message:
    """Word an amount of gold."""
    return g.say(_GOLD, amount=amount)


def piece_message(g: Context, piece: Piece) -> Message:
    """Word a piece as an item of a list, such as "Spearman 3 in Gaul"."""
    return g.say(_PIECE_IN, unit=unit_ref(g, piece.kind), piece=piece.number, space=piece.space)


def piece_ref(seat: int, piece: Piece) -> str:
    """Return the ref by which a piece is inspected."""
    return f"piece:{seat}-{piece.number}"


def settlement_message(g: Context, settlement: Settlement) -> Message:
    """Word a settlement, such as "Town in Gaul"."""
    return g.say(_SETTLEMENT_IN, size=g.rules.sizes[settlement.size].ref, space=settlement.region)


def loan_message(g: Context, region: str) -> Message:
    """Word the loan of a region's resource card."""
    return g.say(_LOAN, marker=f"marker:{g.state.explored[region]}", space=region)


def bundle_items(g: Context, seat: int, bundle: Bundle) -> Iterator[Item]:
    """Yield each thing that a player would hand over."""
    if bundle.gold:
        yield Item(gold_message(g, bundle.gold))
    for region in bundle.loans:
        yield Item(loan_message(g, region), f"space:{region}")
    for region in bundle.settlements:
        if settlement := settlement_of(g, seat, region):
            yield Item(settlement_message(g, settlement), f"space:{region}")
    for number in bundle.pieces:
        if piece := piece_of(g, seat, number):
            yield Item(piece_message(g, piece), piece_ref(seat, piece))
    for ref in bundle.titles:
        yield Item(g.say(COMPONENT, component=ref), ref)
