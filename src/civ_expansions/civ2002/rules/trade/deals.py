"""The trade phase: offers built up item by item, and the swap that a wonder can impose."""

from collections.abc import Iterable, Sequence
from operator import methodcaller
from typing import ClassVar, Literal

from msgspec.structs import asdict, replace

from civcore.engine import (
    Action,
    Candidates,
    Cause,
    Fragment,
    Message,
    Offer,
    Phrase,
    Question,
    Refusal,
    SeatNumber,
    tag_of,
)
from civcore.toolkit import ACCEPT, DECLINE, DONE

from ... import events
from ...general.aircraft import baseless_warnings
from ...general.effects_in_force import cards_permitting
from ...general.labels import (
    bundle_items,
    details_of,
    goods_of,
    loan_message,
    numbered_piece,
    piece_concerns,
)
from ...model.answers import PickSpace, Turn
from ...model.effects import Permission
from ...model.goods import SETTLEMENT, TITLE, goods_in_words, in_english
from ...model.ids import PieceNumber, Ref, SpaceId, Title
from ...model.ruleset import Context, rivals
from ...model.state import Bundle, Deal
from .exchange import (
    aircraft_stranded_by,
    bundle_refusal,
    exchange,
    lendable_cards,
    range_refusal,
    titles_of,
)

NO_TRADING = Phrase("trading-off", "Deals are switched off in this game.")
NO_OFFERS_LEFT = Phrase("no-offers-left", "You have made all your offers for this round.")
EMPTY_DEAL = Phrase("empty-deal", "There is nothing in the deal yet.")
CANNOT_FORCE = Phrase("cannot-force", "You hold no wonder that can still impose a swap this round.")
NOTHING_TO_SWAP = Phrase("nothing-to-swap", "Each of you needs a resource card that is not lent.")
_TERMS = Phrase("deal", "Deal with {other:seat}. You give: {given:and}. You get: {received:and}.")
_ANSWER = Phrase(
    "answer-deal",
    "Deal with {other:seat}. You give: {given:and}. You get: {received:and}. Do you accept?",
)
_TAKE = Phrase("swap-take", "Which resource card do you take from {partner:seat}?")
_LEND = Phrase("swap-lend", "Which resource card do you lend {partner:seat}?")
_ADDITIONS = {
    "give": Phrase("add-to-give", "Give {item}"),
    "ask": Phrase("add-to-ask", "Ask for {item}"),
}
_MORE_GOLD = Fragment("goods-more-gold", "{amount} more gold")
_LOAN = Fragment("goods-loan-of-card", "the loan of the card of {region:name}")
_AN_OFFER = Phrase("spends-an-offer", "One of this round's offers ({left} left)")
_ROUNDS_USE = Phrase("spends-use-this-round", "This round's use of {component:name}")
_LAST_OFFER = Phrase(
    "last-offer-of-round", "You can propose no other deal after this one this round."
)
_ENDS_TRADING = Phrase(
    "withdrawing-ends-trading", "This was your last offer, so withdrawing it ends your trading."
)
_RESIGNED = Phrase("partner-has-resigned", "{partner:seat} has resigned, and declines every deal.")

Way = Literal["give", "ask"]
_WAYS: tuple[Way, ...] = ("give", "ask")
_COINS: tuple[Literal[1, 5, 25], ...] = (1, 5, 25)


class Trading(Turn):
    known_as = "trade"
    text = "Make deals with the players in range."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DONE,)

    def answer(self, g: Context, action: Action) -> None:
        g.state.offers_made = 0


class ProposeDeal(Offer):
    """Begin to put together an offer. It counts as made even if it is withdrawn."""

    questions = (Trading,)
    text = "Propose a deal to {partner:seat}"
    partner: SeatNumber

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        if not g.rules.options.trading:
            return ()
        return Candidates([*map(cls, rivals(g, seat))], methodcaller("refusal", g, seat))

    def refusal(self, g: Context, seat: int) -> Refusal:
        if not g.rules.options.trading:
            return NO_TRADING
        if g.state.offers_made >= g.rules.options.offers_per_round:
            return NO_OFFERS_LEFT
        return range_refusal(g, seat, self.partner)

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        yield g.say(_AN_OFFER, left=offers_left(g))

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        if offers_left(g) == 1:
            yield g.say(_LAST_OFFER)
        if self.partner in g.state.resigned:
            yield g.say(_RESIGNED, partner=self.partner)

    def perform(self, g: Context, seat: int) -> None:
        g.state.offers_made += 1
        g.state.deal = Deal(proposer=seat, partner=self.partner)
        g.then(DraftDeal(seat))


def offers_left(g: Context) -> int:
    """Return how many more deals the player whose turn it is may propose."""
    return g.rules.options.offers_per_round - g.state.offers_made


def _deal(g: Context) -> Deal:
    assert g.state.deal is not None
    return g.state.deal


def _half(g: Context, way: Way) -> tuple[int, int, Bundle]:
    """Return the giver, the receiver and the contents of one half of the deal."""
    deal = _deal(g)
    if way == "give":
        return deal.proposer, deal.partner, deal.gives
    return deal.partner, deal.proposer, deal.asks


class Addition(Action):
    """One more item in what the offer gives, or asks."""

    abstract: ClassVar[bool] = True
    way: Way

    def label(self, g: Context, seat: int) -> Message:
        if self.text:
            return super().label(g, seat)
        phrase = _ADDITIONS[self.way].under(tag_of(type(self)))
        return g.say(phrase, **asdict(self), **self._wording(g))

    def _wording(self, g: Context) -> dict[str, object]:
        """Return the label's parameters, with ``item`` for what is added."""
        raise NotImplementedError

    def _added(self, g: Context, giver: int, bundle: Bundle) -> Bundle:
        """Return that half of the deal with this item in it."""
        raise NotImplementedError

    def _refusal(self, g: Context) -> Refusal:
        giver, receiver, bundle = _half(g, self.way)
        return bundle_refusal(g, giver, self._added(g, giver, bundle), receiver)


class AddGold(Addition):
    """Add gold to the offer."""

    amount: Literal[1, 5, 25]

    def _wording(self, g: Context) -> dict[str, object]:
        return {"item": g.say(_MORE_GOLD, amount=self.amount)}

    def _added(self, g: Context, giver: int, bundle: Bundle) -> Bundle:
        return replace(bundle, gold=bundle.gold + self.amount)


class AddLoan(Addition):
    """Add a settlement's resource card, lent until the end of this round's production."""

    region: SpaceId

    def _wording(self, g: Context) -> dict[str, object]:
        return {"item": g.say(_LOAN, region=self.region)}

    def _added(self, g: Context, giver: int, bundle: Bundle) -> Bundle:
        return replace(bundle, loans=(*bundle.loans, self.region))


class AddSettlement(Addition):
    """Add a settlement to the offer."""

    region: SpaceId

    def _wording(self, g: Context) -> dict[str, object]:
        return {"item": g.say(SETTLEMENT, region=self.region)}

    def _added(self, g: Context, giver: int, bundle: Bundle) -> Bundle:
        return replace(bundle, settlements=(*bundle.settlements, self.region))


class AddPiece(Addition):
    """Add a settler or a military unit to the offer; a fleet brings its cargo."""

    piece: PieceNumber

    def _added(self, g: Context, giver: int, bundle: Bundle) -> Bundle:
        pieces = g.state.players[giver].pieces
        cargo = [each.number for each in pieces if each.aboard == self.piece]
        return replace(bundle, pieces=(*bundle.pieces, self.piece, *cargo))

    def _wording(self, g: Context) -> dict[str, object]:
        giver, _, _ = _half(g, self.way)
        item = numbered_piece(g, giver, self.piece)
        return {"item": item, "name": item.text}

    def concerns(self, g: Context, seat: int) -> Iterable[str]:
        giver, _, _ = _half(g, self.way)
        return piece_concerns(g, giver, self.piece)


class AddTitle(Addition):
    """Add a technology or a wonder to the offer."""

    title: Title

    def _wording(self, g: Context) -> dict[str, object]:
        return {"item": g.say(TITLE, title=self.title)}

    def _added(self, g: Context, giver: int, bundle: Bundle) -> Bundle:
        return replace(bundle, titles=(*bundle.titles, self.title))


class SendOffer(Action):
    """Put the offer to the other player."""

    text = "Make the offer"

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        yield from baseless_warnings(g, aircraft_stranded_by(g, _deal(g), seat))
        if offers_left(g) <= 0:
            yield g.say(_LAST_OFFER)


class Withdraw(Action):
    """Give up the offer."""

    text = "Withdraw"

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        if offers_left(g) <= 0:
            may_swap = any(not ForceSwap(each).refusal(g, seat) for each in rivals(g, seat))
            yield g.say(_LAST_OFFER if may_swap else _ENDS_TRADING)


def _terms(g: Context, phrase: Phrase, *, giving: Way, getting: Way) -> Message:
    """Word the deal for the player who gives one half of it, and gets the other."""
    (seat, other, own), (_, _, theirs) = _half(g, giving), _half(g, getting)
    given, received = goods_of(g, seat, own), goods_of(g, other, theirs)
    gives, gets = in_english(given), in_english(received)
    return g.say(phrase, other=other, given=given, received=received, gives=gives, gets=gets)


def _proposal(g: Context, deal: Deal) -> events.DealProposed:
    given, asked = details_of(g, deal.proposer, deal.gives), details_of(g, deal.partner, deal.asks)
    return events.DealProposed(
        seat=deal.proposer,
        partner=deal.partner,
        gives=in_english(goods_in_words(g.say, deal.gives, given)),
        asks=in_english(goods_in_words(g.say, deal.asks, asked)),
        deal=deal,
        details=(given, asked),
    )


class DraftDeal(Question):
    known_as = "trade"

    def prompt(self, g: Context, seat: int) -> Message:
        return _terms(g, _TERMS, giving="give", getting="ask")

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        deal = _deal(g)
        menu: list[Action] = [Withdraw()]
        if deal.gives != Bundle() or deal.asks != Bundle():
            menu.append(SendOffer())
        for way in _WAYS:
            giver, _, _ = _half(g, way)
            player = g.state.players[giver]
            additions: list[Addition] = [
                *(AddGold(way, amount) for amount in _COINS),
                *(AddLoan(way, each.region) for each in player.settlements),
                *(AddSettlement(way, each.region) for each in player.settlements),
                *(AddPiece(way, each.number) for each in player.pieces),
                *(AddTitle(way, each) for each in titles_of(g, giver)),
            ]
            menu += [each for each in additions if not each._refusal(g)]
        return menu

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, Addition):
            return action._refusal(g)
        return EMPTY_DEAL if isinstance(action, SendOffer) else None

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        return Withdraw() if Withdraw() in menu else menu[0]

    def answer(self, g: Context, action: Action) -> None:
        deal = _deal(g)
        if isinstance(action, Addition):
            giver, _, bundle = _half(g, action.way)
            half = "gives" if action.way == "give" else "asks"
            g.state.deal = replace(deal, **{half: action._added(g, giver, bundle)})
            g.then(self)
        elif isinstance(action, SendOffer):
            g.emit(_proposal(g, deal))
            g.then(AnswerDeal(deal.partner))
        else:
            g.state.deal = None


class AnswerDeal(Question):
    known_as = "trade"

    def caused_by(self) -> Cause:
        return Cause(self.known_as)  # A deal is the doing of both players.

    def prompt(self, g: Context, seat: int) -> Message:
        return _terms(g, _ANSWER, giving="ask", getting="give")

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DECLINE, ACCEPT)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if action == ACCEPT:
            yield from (item.label for item in bundle_items(g, seat, _deal(g).asks))

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if action == ACCEPT:
            yield from baseless_warnings(g, aircraft_stranded_by(g, _deal(g), seat))

    def answer(self, g: Context, action: Action) -> None:
        deal, g.state.deal = _deal(g), None
        g.emit(events.DealAnswered(self.seat, action == ACCEPT))
        if action == ACCEPT:
            exchange(g, deal.proposer, deal.partner, deal.gives, deal.asks)


def _unused_swaps(g: Context, seat: int) -> list[str]:
    """Return a player's cards that can still impose a swap, as Magellan's Voyage does."""
    sources = cards_permitting(g, seat, Permission.FORCE_SWAP)
    return [each for each in sources if each not in g.state.used_this_round] if sources else []


class ForceSwap(Offer):
    """Make a player in range swap one resource card with you, both as loans."""

    known_as = "imposed-swap"
    questions = (Trading,)
    text = "Impose a swap on {partner:seat}"
    partner: SeatNumber

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        if not _unused_swaps(g, seat):
            return ()
        return Candidates([*map(cls, rivals(g, seat))], methodcaller("refusal", g, seat))

    def refusal(self, g: Context, seat: int) -> Refusal:
        if not _unused_swaps(g, seat):
            return CANNOT_FORCE
        if reason := range_refusal(g, seat, self.partner):
            return reason
        both_can_lend = lendable_cards(g, seat) and lendable_cards(g, self.partner)
        return None if both_can_lend else NOTHING_TO_SWAP

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        yield g.say(_ROUNDS_USE, component=_unused_swaps(g, seat)[0])
        if len(lendable_cards(g, self.partner)) == 1:
            yield from _unasked_loan(g, seat)

    def perform(self, g: Context, seat: int) -> None:
        source = _unused_swaps(g, seat)[0]
        g.state.used_this_round += (source,)
        g.emit(events.SwapImposed(seat, self.partner))
        g.then(Swapping(seat, self.partner, source=source))


def _unasked_loan(g: Context, seat: int) -> Iterable[Message]:
    """Return the cost of a swap to a player who has one card, and so is not asked which."""
    cards = lendable_cards(g, seat)
    return [loan_message(g, cards[0])] if len(cards) == 1 else ()


class Swapping(Question):
    """The player who imposes a swap picks the card to take, then the card to lend."""

    known_as = "imposed-swap"
    partner: SeatNumber
    taken: SpaceId | None = None
    source: Ref | None = None

    def caused_by(self) -> Cause:
        return Cause(self.source or self.known_as, self.seat)

    def prompt(self, g: Context, seat: int) -> Message:
        return g.say(_LEND if self.taken else _TAKE, partner=self.partner)

    def _lender(self) -> int:
        """Return the seat whose card is being picked."""
        return self.seat if self.taken else self.partner

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(PickSpace, lendable_cards(g, self._lender()))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, PickSpace):
            return None
        return bundle_refusal(g, self._lender(), Bundle(loans=(action.space,)))

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if not isinstance(action, PickSpace):
            return action.spends(g, seat)
        return [loan_message(g, action.space)] if self.taken else _unasked_loan(g, seat)

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Take the card of the largest settlement, and lend that of the smallest."""
        settlements = g.state.players[self._lender()].settlements
        best_first = sorted(settlements, key=lambda each: each.size if self.taken else -each.size)
        picks = [PickSpace(each.region) for each in best_first]
        return next((each for each in picks if each in menu), menu[0])

    def answer(self, g: Context, action: PickSpace) -> None:
        if self.taken is None:
            g.then(replace(self, taken=action.space))
        else:
            lent, taken = Bundle(loans=(action.space,)), Bundle(loans=(self.taken,))
            exchange(g, self.seat, self.partner, lent, taken)
