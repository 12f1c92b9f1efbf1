"""Negotiated deals, built up item by item.

Each turn a player may open one deal with each opponent, who may answer with one counter-offer.
"""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Literal

from msgspec.structs import replace

from civcore.engine import Action, Message, Offer, Phrase, Question, Refusal, SeatNumber
from civcore.toolkit import ACCEPT, DECLINE, OncePerTurn

from .. import events
from ..general.cards import hand_over, held, hold, possible_faces, release_unseen
from ..general.notices import amounts_spent, tokens_spent, trade_cap_warnings
from ..general.tokens import change_culture, change_trade, pass_resource
from ..model.components import Card, Reward
from ..model.ids import Token
from ..model.listing import half_of_deal
from ..model.ruleset import Context, face_of, opponents
from ..model.state import Bundle, Deal
from .phases import Trading

MAX_TOKENS = 8
DEAL_PROPOSED = OncePerTurn("proposed")

NO_TRADING = Phrase("trading-off", "Deals are switched off in this game.")
NOT_AN_OPPONENT = Phrase("not-an-opponent", "A deal needs another player.")
ALREADY_PROPOSED = Phrase("already-proposed", "You have made that player an offer this turn.")
NOT_HELD = Phrase("not-held", "That is more than there is to hand over.")
EMPTY_DEAL = Phrase("empty-deal", "There is nothing in the deal yet.")
CANNOT_MEET = Phrase("cannot-meet", "You do not hold what is asked.")
_ADD_TOKEN = Phrase("add-token", "{way:words} {token:name} ({token_kind:words})")
_TERMS = Phrase("deal", "Deal with {other:seat}: you give {given}, and get {got}.")
_ONLY_OFFER = Phrase("only-offer", "You cannot make {partner:seat} another offer this turn.")
_LAST_DEAL = Phrase("last-deal", "This is the last deal that you can propose this turn.")


class ProposeDeal(Offer):
    """Begin to put together an offer to an opponent."""

    known_as = "deal"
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
        return ALREADY_PROPOSED if DEAL_PROPOSED.is_used(g, seat, self.partner) else None

    def perform(self, g: Context, seat: int) -> None:
        DEAL_PROPOSED.use(g, seat, self.partner)
        g.state.deal = Deal(proposer=seat, partner=self.partner)
        g.then(DraftDeal(seat))


Way = Literal["give", "ask"]


class AddAmount(Action):
    """Add trade or culture to what the offer gives or asks."""

    text = "{way:words} {amount} more {what:words}"
    way: Way
    what: Literal["trade", "culture"]
    amount: Literal[1, 5]


class AddToken(Action):
    """Add a resource, a marker or a culture event to what the offer gives or asks."""

    way: Way
    token: Token

    def label(self, g: Context, seat: int) -> Message:
        kind = g.rules.cards[self.token].kind
        english = kind.replace("-", " ")
        return g.say(_ADD_TOKEN, way=self.way, token=self.token, token_kind=kind, kind=english)


class SendOffer(Action):
    """Put the offer to the other player."""

    text = "Make the offer"


class Withdraw(Action):
    """Give up the offer."""

    text = "Withdraw"


class Counter(Action):
    """Decline an offer, and begin one in return."""

    text = "Make a counter-offer"


def _current_deal(g: Context) -> Deal:
    assert g.state.deal is not None
    return g.state.deal


def _tokens(g: Context, seat: int, *, public: bool) -> list[str]:
    """Return what a seat has to hand over or, with ``public``, what it might have."""
    player = g.state.players[seat]
    tokens = [f"resource:{resource}" for resource in player.resources]
    for secret in player.hand + player.markers:
        faces = possible_faces(g, secret) if public else [face_of(g, secret)]
        tokens += [card.ref for card in faces]
    return tokens


def _name_of(card: Card) -> str:
    return f"{card.name} ({card.kind})" if isinstance(card, Reward) else card.name


def _in_english(g: Context, bundle: Bundle, cards: Iterable[str] = ()) -> str:
    """Return half of a deal as its event's English holds it, without the cost of wording it."""
    amounts = {"trade": bundle.trade, "culture": bundle.culture}
    words = [f"{amount} {what}" for what, amount in amounts.items() if amount]
    words += [_name_of(g.rules.cards[token]) for token in bundle.tokens]
    return ", ".join([*words, *cards]) or "nothing"


def _terms(g: Context, seat: int) -> Message:
    """Return the deal in words, from one party's point of view."""
    deal = _current_deal(g)
    tokens = (*deal.gives.tokens, *[face_of(g, card).ref for card in deal.cards])
    with g.rules.naming():
        offered, asked = half_of_deal(replace(deal.gives, tokens=tokens)), half_of_deal(deal.asks)
    is_proposer = seat == deal.proposer
    other = deal.partner if is_proposer else deal.proposer
    given, got = (offered, asked) if is_proposer else (asked, offered)
    return g.say(_TERMS, other=other, given=given, got=got, gives=given.text, gets=got.text)


def _additions(g: Context, way: Way, holder: int, bundle: Bundle) -> list[Action]:
    """Return what can still be added to the half of a deal that ``holder`` would hand over."""
    player = g.state.players[holder]
    actions: list[Action] = [
        *_amounts(way, "trade", player.trade - bundle.trade),
        *_amounts(way, "culture", player.culture - bundle.culture),
    ]
    if len(bundle.tokens) < MAX_TOKENS and (spare := _tokens(g, holder, public=way == "ask")):
        for token in bundle.tokens:
            if token in spare:
                spare.remove(token)
        actions += map(AddToken, repeat(way), sorted(set(spare)))
    return actions


def _amounts(way: Way, what: Literal["trade", "culture"], spare: int) -> tuple[Action, ...]:
    """Return the steps, of 1 and of 5, by which an amount can still be raised."""
    if spare >= 5:
        return AddAmount(way, what, 1), AddAmount(way, what, 5)
    return (AddAmount(way, what, 1),) if spare >= 1 else ()


def _with_addition(bundle: Bundle, action: AddAmount | AddToken) -> Bundle:
    if isinstance(action, AddToken):
        return replace(bundle, tokens=(*bundle.tokens, action.token))
    if action.what == "trade":
        return replace(bundle, trade=bundle.trade + action.amount)
    return replace(bundle, culture=bundle.culture + action.amount)


def _add_to_deal(g: Context, action: AddAmount | AddToken) -> None:
    """Add to the deal. A face-down card that is offered leaves its owner and waits on the table."""
    deal = _current_deal(g)
    if action.way == "ask":
        g.state.deal = replace(deal, asks=_with_addition(deal.asks, action))
    elif isinstance(action, AddToken) and (card := held(g, deal.proposer, action.token)):
        g.state.deal = replace(deal, cards=(*deal.cards, release_unseen(g, deal.proposer, card)))
    else:
        g.state.deal = replace(deal, gives=_with_addition(deal.gives, action))


def _holds(g: Context, seat: int, bundle: Bundle) -> bool:
    """Say whether a seat holds its half of a deal. An ability used meanwhile may have spent it."""
    player = g.state.players[seat]
    if bundle.trade > player.trade or bundle.culture > player.culture:
        return False
    owned = _tokens(g, seat, public=False) if bundle.tokens else []
    return all(owned.count(token) >= bundle.tokens.count(token) for token in bundle.tokens)


def _sending_refusal(g: Context, deal: Deal) -> Refusal:
    if not deal.cards and deal.gives == deal.asks == Bundle():
        return EMPTY_DEAL
    return None if _holds(g, deal.proposer, deal.gives) else NOT_HELD


def _send_offer(g: Context) -> None:
    """Put the deal to the partner, who alone is shown the face-down cards."""
    deal = _current_deal(g)
    g.state.deal = replace(deal, cards=tuple(g.show(card, deal.partner) for card in deal.cards))
    decks = tuple([card.deck for card in deal.cards])
    backs = [f"a face-down {deck.replace('-', ' ')}" for deck in decks]
    gives, asks = _in_english(g, deal.gives, backs), _in_english(g, deal.asks)
    g.emit(
        events.DealProposed(
            seat=deal.proposer,
            partner=deal.partner,
            gives=gives,
            asks=asks,
            offered=deal.gives,
            asked=deal.asks,
            face_down=decks,
        )
    )
    g.then(AnswerDeal(deal.partner))


def _abandon_deal(g: Context) -> None:
    """Take the deal off the table, and give the proposer back the cards that it offered."""
    deal = _current_deal(g)
    g.state.deal = None
    for card in deal.cards:
        hold(g, deal.proposer, card)


def _hand_over_tokens(g: Context, giver: int, taker: int, tokens: Iterable[str]) -> None:
    for token in tokens:
        if card := held(g, giver, token):
            hand_over(g, giver, taker, release_unseen(g, giver, card))
        else:
            pass_resource(g, giver, taker, g.rules.cards[token].id)


def _carry_out_deal(g: Context) -> None:
    """Exchange all that was agreed. Only the difference in trade, or in culture, changes hands."""
    deal = _current_deal(g)
    g.state.deal = None
    trade, culture = deal.asks.trade - deal.gives.trade, deal.asks.culture - deal.gives.culture
    change_trade(g, deal.proposer, trade)
    change_culture(g, deal.proposer, culture)
    change_trade(g, deal.partner, -trade)
    change_culture(g, deal.partner, -culture)
    _hand_over_tokens(g, deal.proposer, deal.partner, deal.gives.tokens)
    _hand_over_tokens(g, deal.partner, deal.proposer, deal.asks.tokens)
    for card in deal.cards:
        hand_over(g, deal.proposer, deal.partner, card)


class DraftDeal(Question):
    """The proposer adds to the deal, one item at a time, then sends it or withdraws it."""

    known_as = "deal"

    def prompt(self, g: Context, seat: int) -> Message:
        return _terms(g, seat)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        deal = _current_deal(g)
        actions: list[Action] = [Withdraw()]
        if _sending_refusal(g, deal) is None:
            actions.append(SendOffer())
        actions += _additions(g, "give", seat, deal.gives)
        actions += _additions(g, "ask", deal.partner, deal.asks)
        return actions

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, AddAmount | AddToken):
            return NOT_HELD
        return _sending_refusal(g, _current_deal(g)) if isinstance(action, SendOffer) else None

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        yield from action.warns(g, seat)
        if not isinstance(action, SendOffer | Withdraw):
            return
        deal = _current_deal(g)
        if isinstance(action, SendOffer):
            yield from trade_cap_warnings(g, seat, deal.asks.trade - deal.gives.trade)
        if deal.counter:
            return
        if all(DEAL_PROPOSED.is_used(g, seat, other) for other in opponents(g, seat)):
            yield g.say(_LAST_DEAL)
        elif isinstance(action, Withdraw):
            yield g.say(_ONLY_OFFER, partner=deal.partner)

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        return Withdraw() if Withdraw() in menu else menu[0]

    def answer(self, g: Context, action: Action) -> None:
        if isinstance(action, AddAmount | AddToken):
            _add_to_deal(g, action)
            g.then(self)
        elif isinstance(action, SendOffer):
            _send_offer(g)
        else:
            _abandon_deal(g)


class AnswerDeal(Question):
    """The partner accepts, declines or counters. A counter-offer cannot be countered."""

    known_as = "deal"

    def prompt(self, g: Context, seat: int) -> Message:
        return _terms(g, seat)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        deal = _current_deal(g)
        actions: list[Action] = [DECLINE]
        if _holds(g, seat, deal.asks) and _holds(g, deal.proposer, deal.gives):
            actions.append(ACCEPT)
        if not deal.counter:
            actions.append(Counter())
        return actions

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return CANNOT_MEET if action == ACCEPT else None

    def conceals(self, g: Context, seat: int) -> bool:
        return True

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if action != ACCEPT:
            return action.spends(g, seat)
        asks, gives = _current_deal(g).asks, _current_deal(g).gives
        trade, culture = asks.trade - gives.trade, asks.culture - gives.culture
        return amounts_spent(g, trade=trade, culture=culture) + tokens_spent(g, asks.tokens)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if action != ACCEPT:
            return action.warns(g, seat)
        deal = _current_deal(g)
        return trade_cap_warnings(g, seat, deal.gives.trade - deal.asks.trade)

    def answer(self, g: Context, action: Action) -> None:
        deal = _current_deal(g)
        g.emit(events.DealAnswered(self.seat, action == ACCEPT))
        if action == ACCEPT:
            _carry_out_deal(g)
            return
        _abandon_deal(g)
        if isinstance(action, Counter):
            g.state.deal = Deal(proposer=deal.partner, partner=deal.proposer, counter=True)
            g.then(DraftDeal(self.seat))
