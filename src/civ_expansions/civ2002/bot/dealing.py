"""The bot's deals: it proposes swaps of resource cards that pay both sides."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from civcore import Action
from civcore.toolkit import ACCEPT, DECLINE, DONE

from ..actions import AddLoan, ForceSwap, PickSpace, ProposeDeal, SendOffer, Withdraw
from ..model.state import Bundle
from ..rules.production import VARIETY_GOLD, CityCard, monopoly_gold
from .outlook import Outlook

_GOLD_PER_LASTING_ITEM = 150
"""What the bot wants, in gold, for a settlement, a technology or a wonder."""
_GOLD_PER_PIECE = 30


def _resource_income(outlook: Outlook, cards: Collection[CityCard]) -> int:
    """Return the gold of some resource cards, leaving points and the critical resource aside."""
    counts = Counter(card.resource for card in cards)
    gold = sum(outlook.rules.sizes[card.size].resource[0] for card in cards)
    gold += sum(map(monopoly_gold, counts.values()))
    return gold + VARIETY_GOLD * len(counts) * outlook.rules.options.variety_bonus


def _resource_cards(outlook: Outlook, seat: int) -> list[CityCard]:
    return [card for card in outlook.query.city_cards(seat) if card.resource]


def _swap_gain(
    outlook: Outlook, held: list[CityCard], out: list[CityCard], got: list[CityCard]
) -> int:
    return _resource_income(
        outlook, [card for card in held if card not in out] + got
    ) - _resource_income(outlook, held)


def _best_swap(outlook: Outlook, partner: int, *, fair: bool) -> tuple[int, str, str]:
    """Return the bot's gain, the card it lends and the card it borrows; with no swap, no gain."""
    ours, theirs = _resource_cards(outlook, outlook.seat), _resource_cards(outlook, partner)
    lent = {loan.region for loan in outlook.view.loans}
    swaps = [
        (_swap_gain(outlook, ours, [own], [other]), own.region, other.region)
        for own in ours
        for other in theirs
        if lent.isdisjoint((own.region, other.region))
        and (not fair or _swap_gain(outlook, theirs, [other], [own]) > 0)
    ]
    return max(swaps, default=(0, "", ""))


def trade(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    gains: dict[Action, int] = {DONE: 0}
    for action in menu:
        if isinstance(action, ForceSwap):
            gains[action] = _best_swap(outlook, action.partner, fair=False)[0]
        elif isinstance(action, ProposeDeal) and not outlook.view.offers_made:
            gains[action] = _best_swap(outlook, action.partner, fair=True)[0]
    return max(gains, key=gains.__getitem__)


def draft(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    deal = outlook.view.deal
    assert deal is not None
    gain, own, other = _best_swap(outlook, deal.partner, fair=True)
    if gain <= 0:
        return Withdraw()
    if (deal.gives, deal.asks) == (Bundle(loans=(own,)), Bundle(loans=(other,))):
        return SendOffer()
    missing = [each for each in (AddLoan("give", own), AddLoan("ask", other)) if each in menu]
    return missing[0] if missing else Withdraw()


def answer(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Accept what pays, valuing what it would part with above what it would get."""
    deal = outlook.view.deal
    assert deal is not None

    def lasting(bundle: Bundle) -> int:
        kept = len(bundle.settlements) + len(bundle.titles)
        return _GOLD_PER_LASTING_ITEM * kept + _GOLD_PER_PIECE * len(bundle.pieces)

    held = _resource_cards(outlook, outlook.seat)
    out = [card for card in held if card.region in deal.asks.loans]
    got = [
        card for card in _resource_cards(outlook, deal.proposer) if card.region in deal.gives.loans
    ]
    gain = _swap_gain(outlook, held, out, got) + deal.gives.gold - deal.asks.gold
    return ACCEPT if gain + lasting(deal.gives) // 3 - lasting(deal.asks) > 0 else DECLINE


def swap(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Take, then lend, the cards of the best swap."""
    for partner in outlook.rivals:
        for region in _best_swap(outlook, partner, fair=False)[1:]:
            if PickSpace(region) in menu:
                return PickSpace(region)
    return menu[0]
