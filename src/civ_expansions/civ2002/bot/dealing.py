"""The bot's deals: it proposes swaps of resource cards that pay both sides."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from civcore import Action
from civcore.toolkit import ACCEPT, DECLINE, DONE

from ..actions import AddLoan, ForceSwap, PickSpace, ProposeDeal, SendOffer, Withdraw
from ..model.state import Bundle
from ..rules.production import MONOPOLY_GOLD, VARIETY_GOLD, CityCard
from .outlook import Outlook

_LASTING_ITEM = 150
"""What the bot wants, in gold, for a settlement, a technology or a wonder."""
_PIECE = 30


def _yield(o: Outlook, cards: Collection[CityCard]) -> int:
    """The gold of some resource cards, leaving points and the critical resource aside."""
    counts = Counter(card.resource for card in cards)
    gold = sum(o.rules.sizes[card.size].resource[0] for card in cards)
    gold += sum(MONOPOLY_GOLD[min(n, len(MONOPOLY_GOLD) - 1)] for n in counts.values())
    return gold + VARIETY_GOLD * len(counts) * o.rules.options.variety_bonus


def _resource_cards(o: Outlook, seat: int) -> list[CityCard]:
    return [card for card in o.query.city_cards(seat) if card.resource]


def _gain(o: Outlook, held: list[CityCard], out: list[CityCard], got: list[CityCard]) -> int:
    return _yield(o, [card for card in held if card not in out] + got) - _yield(o, held)


def _best_swap(o: Outlook, partner: int, *, fair: bool) -> tuple[int, str, str]:
    """The bot's gain, the card it lends and the card it borrows; no gain if there is none."""
    ours, theirs = _resource_cards(o, o.number), _resource_cards(o, partner)
    lent = {loan.region for loan in o.view.loans}
    swaps = [
        (_gain(o, ours, [own], [other]), own.region, other.region)
        for own in ours
        for other in theirs
        if lent.isdisjoint((own.region, other.region))
        and (not fair or _gain(o, theirs, [other], [own]) > 0)
    ]
    return max(swaps, default=(0, "", ""))


def trade(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    gains: dict[Action, int] = {DONE: 0}
    for action in menu:
        if isinstance(action, ForceSwap):
            gains[action] = _best_swap(o, action.partner, fair=False)[0]
        elif isinstance(action, ProposeDeal) and not o.view.offers_made:
            gains[action] = _best_swap(o, action.partner, fair=True)[0]
    return max(gains, key=gains.__getitem__)


def draft(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    deal = o.view.deal
    assert deal is not None
    gain, own, other = _best_swap(o, deal.partner, fair=True)
    if gain <= 0:
        return Withdraw()
    if (deal.gives, deal.asks) == (Bundle(loans=(own,)), Bundle(loans=(other,))):
        return SendOffer()
    missing = [each for each in (AddLoan("give", own), AddLoan("ask", other)) if each in menu]
    return missing[0] if missing else Withdraw()


def answer(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Accept what pays, valuing what it would part with above what it would get."""
    deal = o.view.deal
    assert deal is not None

    def lasting(bundle: Bundle) -> int:
        kept = len(bundle.settlements) + len(bundle.titles)
        return _LASTING_ITEM * kept + _PIECE * len(bundle.pieces)

    held = _resource_cards(o, o.number)
    out = [card for card in held if card.region in deal.asks.loans]
    got = [card for card in _resource_cards(o, deal.proposer) if card.region in deal.gives.loans]
    gain = _gain(o, held, out, got) + deal.gives.gold - deal.asks.gold
    return ACCEPT if gain + lasting(deal.gives) // 3 - lasting(deal.asks) > 0 else DECLINE


def swap(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Take, then lend, the cards of the best swap."""
    for partner in o.rivals:
        for region in _best_swap(o, partner, fair=False)[1:]:
            if PickSpace(region) in menu:
                return PickSpace(region)
    return menu[0]
