"""Negotiated deals, built up item by item.

Each turn a player may open one deal with each opponent, who may answer with one counter-offer.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from civcore.engine import Action, Message, Offer, Phrase, Question, Refusal, SeatNumber
from civcore.toolkit import ACCEPT, DECLINE

from .. import events
from ..general.cards import hand_over, held, hold, possible_faces, release_unseen
from ..general.tokens import change_culture, change_trade, pass_resource
from ..model.components import Card, Reward
from ..model.ids import Token
from ..model.ruleset import Context, face_of, opponents
from ..model.state import Bundle, Deal
from .phases import Trading

MAX_TOKENS = 8

NO_TRADING = Phrase("trading-off", "Deals are switched off in this game.")
NOT_AN_OPPONENT = Phrase("not-an-opponent", "A deal needs another player.")
ALREADY_PROPOSED = Phrase("already-proposed", "You have made that player an offer this turn.")
NOT_HELD = Phrase("not-held", "That is more than there is to hand over.")
EMPTY_DEAL = Phrase("empty-deal", "There is nothing in the deal yet.")
CANNOT_MEET = Phrase("cannot-meet", "You do not hold what is asked.")
_TERMS = Phrase("deal", "Deal with {other:seat}: you give {gives}, and get {gets}.")


class ProposeDeal(Offer):
    """Begin to put together an offer to an opponent."""

    questions = (Trading,)
    text = "Propose a deal to {partner:seat}"
    partner: SeatNumber

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        return map(cls, opponents(g, seat)) if g.rules.options.trading else ()

    def refusal(self, g: Context, seat: int) -> Refusal:
        if not g.rules.options.trading:
            return NO_TRADING
        if self.partner == seat:
            return NOT_AN_OPPONENT
        return (
            ALREADY_PROPOSED if f"proposed:{self.partner}" in g.state.players[seat].used else None
        )

    def perform(self, g: Context, seat: int) -> None:
        g.state.players[seat].used += (f"proposed:{self.partner}",)
        g.state.deal = Deal(proposer=seat, partner=self.partner)
        g.then(DraftDeal(seat))


Way = Literal["give", "ask"]


class AddAmount(Action):
    """Add trade or culture to what the offer gives or asks."""

    text = "{way} {amount} more {what}"
    way: Way
    what: Literal["trade", "culture"]
    amount: Literal[1, 5]


class AddToken(Action):
    """Add a resource, a marker or a culture event to what the offer gives or asks."""

    way: Way
    token: Token

    def label(self, g: Context, seat: int) -> Message:
        kind = g.rules.cards[self.token].kind.replace("-", " ")
        return g.say(
            Phrase("add-token", "{way} {token:name} ({kind})"),
            way=self.way,
            token=self.token,
            kind=kind,
        )


class SendOffer(Action):
    """Put the offer to the other player."""

    text = "Make the offer"


class Withdraw(Action):
    """Give up the offer."""

    text = "Withdraw"


class Counter(Action):
    """Decline an offer, and begin one in return."""

    text = "Make a counter-offer"


def _deal(g: Context) -> Deal:
    assert g.state.deal is not None
    return g.state.deal


def _tokens(g: Context, seat: int, *, public: bool) -> list[str]:
    """What a seat has to hand over or, with ``public``, might have."""
    player = g.state.players[seat]
    tokens = [f"resource:{resource}" for resource in player.resources]
    for secret in player.hand + player.markers:
        tokens += [
            card.ref for card in (possible_faces(g, secret) if public else [face_of(g, secret)])
        ]
    return tokens


def _named(card: Card) -> str:
    return f"{card.name} ({card.kind})" if isinstance(card, Reward) else card.name


def _in_words(g: Context, bundle: Bundle, cards: Iterable[str] = ()) -> str:
    amounts = [
        f"{n} {what}" for what, n in (("trade", bundle.trade), ("culture", bundle.culture)) if n
    ]
    return (
        ", ".join([*amounts, *(_named(g.rules.cards[each]) for each in bundle.tokens), *cards])
        or "nothing"
    )


def _terms(g: Context, seat: int) -> Message:
    deal = _deal(g)
    offered = _in_words(g, deal.gives, [_named(face_of(g, card)) for card in deal.cards])
    asked = _in_words(g, deal.asks)
    if seat == deal.proposer:
        return g.say(_TERMS, other=deal.partner, gives=offered, gets=asked)
    return g.say(_TERMS, other=deal.proposer, gives=asked, gets=offered)


def _close(g: Context) -> Deal:
    deal, g.state.deal = _deal(g), None
    for card in deal.cards:
        hold(g, deal.proposer, card)
    return deal


class DraftDeal(Question):
    def prompt(self, g: Context, seat: int) -> Message:
        return _terms(g, seat)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        deal = _deal(g)
        actions: list[Action] = [Withdraw()]
        if deal.cards or deal.gives != Bundle() or deal.asks != Bundle():
            actions.append(SendOffer())
        halves: list[tuple[Way, int, Bundle]] = [
            ("give", seat, deal.gives),
            ("ask", deal.partner, deal.asks),
        ]
        for way, holder, bundle in halves:
            player = g.state.players[holder]
            for amount in (AddAmount(way, w, n) for w in ("trade", "culture") for n in (1, 5)):
                if getattr(bundle, amount.what) + amount.amount <= getattr(player, amount.what):
                    actions.append(amount)
            tokens = _tokens(g, holder, public=way == "ask")
            if len(bundle.tokens) < MAX_TOKENS:
                spare = {each for each in tokens if tokens.count(each) > bundle.tokens.count(each)}
                actions += [AddToken(way, token) for token in sorted(spare)]
        return actions

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, AddAmount | AddToken):
            return NOT_HELD
        return EMPTY_DEAL if isinstance(action, SendOffer) else None

    def answer(self, g: Context, action: Action) -> None:
        deal = _deal(g)
        if isinstance(action, AddAmount | AddToken):
            g.state.deal = self._added(g, deal, action)
            g.then(self)
        elif isinstance(action, SendOffer):
            g.state.deal = replace(deal, cards=tuple(g.show(c, deal.partner) for c in deal.cards))
            gives = _in_words(
                g, deal.gives, [f"a face-down {card.deck.replace('-', ' ')}" for card in deal.cards]
            )
            g.emit(
                events.DealProposed(
                    seat=self.seat, partner=deal.partner, gives=gives, asks=_in_words(g, deal.asks)
                )
            )
            g.then(AnswerDeal(deal.partner))
        else:
            _close(g)

    def _added(self, g: Context, deal: Deal, action: AddAmount | AddToken) -> Deal:
        half = "gives" if action.way == "give" else "asks"
        bundle: Bundle = getattr(deal, half)
        if isinstance(action, AddAmount):
            bundle = replace(bundle, **{action.what: getattr(bundle, action.what) + action.amount})
        elif action.way == "give" and (card := held(g, self.seat, action.token)):
            return replace(deal, cards=(*deal.cards, release_unseen(g, self.seat, card)))
        else:
            bundle = replace(bundle, tokens=(*bundle.tokens, action.token))
        return replace(deal, **{half: bundle})


class AnswerDeal(Question):
    def prompt(self, g: Context, seat: int) -> Message:
        return _terms(g, seat)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        deal, own = _deal(g), _tokens(g, seat, public=False)
        asked = deal.asks.tokens
        can_meet = all(own.count(token) >= asked.count(token) for token in asked)
        return (DECLINE, *([ACCEPT] if can_meet else []), *([] if deal.counter else [Counter()]))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return CANNOT_MEET if action == ACCEPT else None

    def conceals(self, g: Context, seat: int) -> bool:
        return True

    def answer(self, g: Context, action: Action) -> None:
        g.emit(events.DealAnswered(self.seat, action == ACCEPT))
        if action == ACCEPT:
            _exchange(g)
        elif (deal := _close(g)) and isinstance(action, Counter):
            g.state.deal = Deal(proposer=deal.partner, partner=deal.proposer, counter=True)
            g.then(DraftDeal(self.seat))


def _exchange(g: Context) -> None:
    deal, g.state.deal = _deal(g), None
    one, other = deal.proposer, deal.partner
    for seat, sign in ((one, 1), (other, -1)):
        change_trade(g, seat, sign * (deal.asks.trade - deal.gives.trade))
        change_culture(g, seat, sign * (deal.asks.culture - deal.gives.culture))
    for giver, taker, bundle in ((one, other, deal.gives), (other, one, deal.asks)):
        for token in bundle.tokens:
            if card := held(g, giver, token):
                hand_over(g, giver, taker, release_unseen(g, giver, card))
            else:
                pass_resource(g, giver, taker, g.rules.cards[token].id)
    for card in deal.cards:
        hand_over(g, one, other, card)
