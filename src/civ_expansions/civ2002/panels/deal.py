"""The terms of the deal on the table."""

from civcore.engine import Item, Panel, Phrase, Row

from ..general.labels import bundle_items
from ..model.ruleset import Context
from ..model.state import Deal
from ..rules.trade.deals import AnswerDeal
from .items import sentence

_DEAL = Phrase("panel-deal-between", "Deal: {proposer:seat} to {partner:seat}")
_GIVES = Phrase("row-deal-gives", "{seat:seat} gives")
_NOTHING = Phrase("item-nothing", "Nothing")
_DRAFT = Phrase("row-deal-is-draft", "The offer has not been made yet.")
_MADE = Phrase("row-deal-awaits-answer", "The offer awaits the answer of {partner:seat}.")
_LOANS_RETURN = Phrase("row-loans-return", "A lent card goes home after this round's production.")


def deal_panel(g: Context, deal: Deal) -> Panel:
    """Return what each side gives, and whether the offer has been made."""
    rows = [
        Row(
            label=g.say(_GIVES, seat=seat),
            items=tuple(bundle_items(g, seat, bundle)) or (Item(g.say(_NOTHING)),),
        )
        for seat, bundle in ((deal.proposer, deal.gives), (deal.partner, deal.asks))
    ]
    if deal.gives.loans or deal.asks.loans:
        rows.append(sentence(g, _LOANS_RETURN))
    is_made = g.pending(AnswerDeal) is not None
    rows.append(sentence(g, _MADE, partner=deal.partner) if is_made else sentence(g, _DRAFT))
    title = g.say(_DEAL, proposer=deal.proposer, partner=deal.partner)
    return Panel(id="deal", title=title, rows=tuple(rows))
