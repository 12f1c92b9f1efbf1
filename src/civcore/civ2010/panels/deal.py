"""The terms of the deal on the table."""

from collections.abc import Iterable

from civcore.engine import Item, Panel, Phrase, Row, SecretView

from ..game.view import DealView
from ..model.ruleset import Context
from ..model.state import Bundle
from .shorthand import listed, secret, token

_TITLE = Phrase("panel-deal-between", "Deal: {proposer:seat} to {partner:seat}")
_GIVES = Phrase("row-deal-gives", "{seat:seat} gives")
_TRADE = Phrase("item-trade-amount", "{amount} trade")
_CULTURE = Phrase("item-culture-amount", "{amount} culture")
_NOTHING = Phrase("item-nothing", "Nothing")


def panel(g: Context, deal: DealView) -> Panel:
    """Return the panel ``deal``."""
    title = g.say(_TITLE, proposer=deal.proposer, partner=deal.partner)
    halves = (_half(g, deal.proposer, deal.gives, deal.cards), _half(g, deal.partner, deal.asks))
    return Panel(id="deal", title=title, rows=halves)


def _half(g: Context, giver: int, bundle: Bundle, cards: Iterable[SecretView] = ()) -> Row:
    amounts = ((_TRADE, bundle.trade), (_CULTURE, bundle.culture))
    items = [Item(g.say(phrase, amount=amount)) for phrase, amount in amounts if amount]
    items += [token(g, ref) for ref in bundle.tokens]
    items += [secret(g, each) for each in cards]
    return listed(g, g.say(_GIVES, seat=giver), items or [Item(g.say(_NOTHING))])
