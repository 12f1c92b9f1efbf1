"""The deals of ``strong``: of all the loans of cards that would pay a partner, the best."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from civcore import Action
from civcore.toolkit import DECLINE

from ...actions import AddLoan, ProposeDeal, SendOffer, Withdraw
from ...model.state import Bundle
from .. import dealing
from ..dealing import Hand, least_for_partner
from ..outlook import Outlook

_Terms = tuple[float, float, tuple[AddLoan, ...]]
"""The bot's gain, its partner's, and the loans that bring them."""


def _ways_to_lend(outlook: Outlook, partner: int) -> tuple[tuple[_Terms, ...], ...]:
    """Return, for each resource, what comes of lending or borrowing each number of its cards."""
    ours, theirs = Hand(outlook, outlook.seat), Hand(outlook, partner)
    ways: dict[str | None, list[_Terms]] = {}
    for lender in (ours, theirs):
        cards = sorted(lender.lendable(), key=lambda card: card.size)
        for last, card in enumerate(cards):
            lent = [each for each in cards[: last + 1] if each.resource == card.resource]
            out, got = (lent, []) if lender is ours else ([], lent)
            loans = tuple(AddLoan("give" if out else "ask", each.region) for each in lent)
            terms = (ours.gain(out, got), theirs.gain(got, out), loans)
            ways.setdefault(card.resource, []).append(terms)
    return tuple(map(tuple, ways.values()))


@lru_cache(maxsize=64)
def _best_of(ways: tuple[tuple[_Terms, ...], ...], rivals: int) -> _Terms:
    """Combine the resources, keeping for each gain of the partner's the terms best for the bot."""
    nothing: _Terms = (0, 0, ())
    deals = {0: nothing}
    for choices in ways:
        for own, other, loans in list(deals.values()):
            for more_own, more_other, more in choices:
                key = round(other + more_other)
                if key not in deals or own + more_own > deals[key][0]:
                    deals[key] = (own + more_own, other + more_other, loans + more)
    fair = [each for each in deals.values() if each[1] >= least_for_partner(each[0], rivals)]
    return max([nothing, *fair], key=lambda each: each[0] - each[1] / rivals)


def _best_deal(outlook: Outlook, partner: int) -> _Terms:
    return _best_of(_ways_to_lend(outlook, partner), len(outlook.rivals))


def trade(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    offers = [
        action
        for action in menu
        if isinstance(action, ProposeDeal)
        and dealing.worth_asking(outlook, action.partner)
        and _best_deal(outlook, action.partner)[2]
    ]
    if offers:
        return max(offers, key=lambda action: _best_deal(outlook, action.partner)[0])
    return dealing.trade(outlook, [e for e in menu if not isinstance(e, ProposeDeal)], rng)


def draft(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    deal = outlook.view.deal
    assert deal is not None
    _, _, loans = _best_deal(outlook, deal.partner)
    gives, asks = (
        Bundle(loans=tuple(e.region for e in loans if e.way == w)) for w in ("give", "ask")
    )
    if loans and (deal.gives, deal.asks) == (gives, asks):
        return SendOffer()
    return next((each for each in loans if each in menu), Withdraw())


def answer(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Accept only what puts the bot further ahead than its own offer, if yet to be made, would."""
    view, rivals = outlook.view, len(outlook.rivals)
    assert view.deal is not None
    own, other = dealing.gains(outlook, view.deal)
    order = outlook.rules.clockwise[view.first_player]
    best_own, best_other = 0.0, 0.0
    if order.index(outlook.seat) > order.index(view.deal.proposer):
        best_own, best_other, _ = _best_deal(outlook, view.deal.proposer)
    if own - other / rivals < best_own - best_other / rivals:
        return DECLINE
    return dealing.answer(outlook, menu, rng)
