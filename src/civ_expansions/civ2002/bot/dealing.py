"""The bot's deals: swaps of resource cards that pay both sides, and nothing sold cheap."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from random import Random

from civcore import Action
from civcore.toolkit import ACCEPT, DECLINE, DONE

from ..actions import AddLoan, ForceSwap, PickSpace, ProposeDeal, SendOffer, Withdraw
from ..model.state import Bundle, Deal
from ..rules.production import CityCard
from ..rules.scoring import SEMINAL_POINTS, WONDER_POINTS
from .endings import ending_wonders
from .outlook import Outlook

_GOLD_PER_POINT = 50
"""About what a point costs once the settlements are full grown."""
_GOLD_PER_PIECE = 30
_MARKUP = 3
"""How many times more the bot asks for a lasting thing than it would pay."""


class Hand:
    """A player's resource cards, and what a change to them would bring in this round."""

    def __init__(self, outlook: Outlook, seat: int) -> None:
        self._outlook = outlook
        self.cards = [card for card in outlook.query.city_cards(seat) if card.resource]
        self._counts = Counter(card.resource for card in self.cards)

    def gain(self, out: Sequence[CityCard], got: Sequence[CityCard]) -> float:
        outlook, counts, gain = self._outlook, dict(self._counts), 0.0
        for sign, cards in ((-1, out), (1, got)):
            for card in cards:
                assert card.resource is not None
                held = counts.get(card.resource, 0)
                counts[card.resource] = held + sign
                gain += outlook.resource_gold(card.resource, held + sign)
                gain -= outlook.resource_gold(card.resource, held)
                gain += sign * outlook.card_gold(card.region, card.size)
        return gain

    def lendable(self) -> list[CityCard]:
        lent = [loan.region for loan in self._outlook.view.loans]
        return [card for card in self.cards if card.region not in lent]


def least_for_partner(gain: float, rivals: int) -> float:
    """Return what a deal must bring the other side: less as there are more rivals to outrun."""
    return max(1, gain / (2 * rivals))


def _best_swap(outlook: Outlook, partner: int, *, fair: bool) -> tuple[float, str, str]:
    """Return the bot's gain, the card it lends and the card it borrows; with no swap, no gain."""
    ours, theirs = Hand(outlook, outlook.seat), Hand(outlook, partner)
    # Between different resources, the gain of a swap is the sum of those of its halves.
    lent = [(e, ours.gain([e], []), theirs.gain([], [e])) for e in ours.lendable()]
    taken = [(e, ours.gain([], [e]), theirs.gain([e], [])) for e in theirs.lendable()]
    best = (0.0, "", "")
    for own, our_loss, their_gain in lent:
        for other, our_gain, their_loss in taken:
            gain, theirs_net = our_gain + our_loss, their_gain + their_loss
            if own.resource == other.resource:
                continue
            if not fair:
                best = max(
                    best, (gain - theirs_net / len(outlook.rivals), own.region, other.region)
                )
            elif gain > best[0] and (
                min(gain, theirs_net)
                >= least_for_partner(max(gain, theirs_net), len(outlook.rivals))
            ):
                best = (gain, own.region, other.region)
    return best


def worth_asking(outlook: Outlook, partner: int) -> bool:
    """Say whether to make a player an offer. The bot makes one a round, so it never insists."""
    return not outlook.view.offers_made and partner not in outlook.view.resigned


def trade(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    gains: dict[Action, float] = {DONE: 0}
    for action in menu:
        if isinstance(action, ForceSwap):
            gains[action] = _best_swap(outlook, action.partner, fair=False)[0]
        elif isinstance(action, ProposeDeal) and worth_asking(outlook, action.partner):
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


def _points(outlook: Outlook, bundle: Bundle) -> int:
    """Return the base score that would change hands."""
    points = sum(outlook.sizes[region] for region in bundle.settlements)
    for kind, _, card in (title.partition(":") for title in bundle.titles):
        if kind == "wonder":
            points += WONDER_POINTS
        else:
            points += SEMINAL_POINTS * outlook.rules.technologies[card].seminal
    return points


def _lasting_worth(outlook: Outlook, bundle: Bundle) -> float:
    return (
        _GOLD_PER_POINT * (_points(outlook, bundle) + len(bundle.titles))
        + _GOLD_PER_PIECE * len(bundle.pieces)
        + fsum(outlook.worth_to(outlook.seat, region) for region in bundle.settlements)
    )


def gains(outlook: Outlook, deal: Deal) -> tuple[float, float]:
    """Return what an offer to the bot would bring it, and its proposer in this round."""
    ours, theirs = Hand(outlook, outlook.seat), Hand(outlook, deal.proposer)
    out = [card for card in ours.cards if card.region in deal.asks.loans]
    got = [card for card in theirs.cards if card.region in deal.gives.loans]
    gold = deal.gives.gold - deal.asks.gold
    lasting = _lasting_worth(outlook, deal.gives) / _MARKUP - _lasting_worth(outlook, deal.asks)
    return ours.gain(out, got) + gold + lasting, theirs.gain(got, out) - gold


def answer(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Accept what pays. The right to end the game has no price, nor has a point near the end."""
    view, deciding = outlook.view, ending_wonders(outlook.rules)
    deal = view.deal
    assert deal is not None
    if any(f"wonder:{each}" in deal.asks.titles for each in deciding):
        return DECLINE
    may_end = view.ending or any(
        outlook.rules.wonders[w].technology in view.in_play for w in deciding
    )
    if may_end and _points(outlook, deal.asks) > _points(outlook, deal.gives):
        return DECLINE
    own, other = gains(outlook, deal)
    return ACCEPT if own >= least_for_partner(other, len(outlook.rivals)) else DECLINE


def swap(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Take, then lend, the cards of the best swap."""
    swaps = [_best_swap(outlook, partner, fair=False) for partner in outlook.rivals]
    for _, *regions in sorted(swaps, reverse=True):
        for region in regions:
            if PickSpace(region) in menu:
                return PickSpace(region)
    return outlook.handle.default_action()
