"""Words for pieces and for what changes hands, from data that an event can keep."""

from collections.abc import Sequence

from civcore.engine import Fragment, Message, Say

from .ids import MarkerId, PieceNumber, SpaceId
from .state import Bundle

Details = tuple[tuple[MarkerId, ...], tuple[tuple[str, SpaceId, PieceNumber | None], ...]]
"""What a bundle does not say: each loan's resource, and each piece's level, space and fleet."""

SETTLEMENT = Fragment("goods-settlement", "the settlement in {region:name}")
TITLE = Fragment("goods-title", "{title:name}")
PIECE = Fragment("the-piece", "{level:name} {number} in {space:name}")
PASSENGER = Fragment(
    "the-passenger", "{level:name} {number} in {space:name}, aboard {ship:name} {fleet}"
)
_GOLD = Fragment("goods-gold", "{amount} gold")
_LOAN = Fragment("goods-loan", "the loan of the {resource:name} card of {region:name}")
_NOTHING = Fragment("goods-nothing", "nothing")


def goods_in_words(say: Say, bundle: Bundle, details: Details) -> tuple[Message, ...]:
    """Word each thing in a bundle, for the middle of a sentence."""
    resources, pieces = details
    goods = [say(_GOLD, amount=bundle.gold)] if bundle.gold else []
    for region, resource in zip(bundle.loans, resources, strict=True):
        goods.append(say(_LOAN, resource=resource, region=region))
    goods += [say(SETTLEMENT, region=region) for region in bundle.settlements]
    standing = dict(zip(bundle.pieces, pieces, strict=True))
    for number, (level, space, fleet) in standing.items():
        if fleet in standing:
            ship, _, _ = standing[fleet]
            goods.append(
                say(PASSENGER, level=level, number=number, space=space, ship=ship, fleet=fleet)
            )
        else:
            goods.append(say(PIECE, level=level, number=number, space=space))
    goods += [say(TITLE, title=ref) for ref in bundle.titles]
    return tuple(goods or [say(_NOTHING)])


def in_english(goods: Sequence[Message]) -> str:
    """List goods as the English parameters of a deal's prompts and events hold them."""
    return "; ".join([each.text for each in goods])
