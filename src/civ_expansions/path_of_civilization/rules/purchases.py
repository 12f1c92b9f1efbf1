"""Steps C2 and C3 and phase E: everyone claims a card, and priority settles the disputes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from civcore import Action, Decline, Message
from civcore.engine import Cause, Phrase, Refusal, Sealed, SeatNumber, Step
from civcore.toolkit import DECLINE

from ..events import CardClaimed, ClaimLost, ClaimWithdrawn, NoTechnologyBought
from ..general.effects_in_force import effects_in_force
from ..general.markets import copies_on_sale, obtain, purchase_warnings, take_off_sale
from ..model.amounts import amount
from ..model.answers import Buy
from ..model.ids import TYPES, CardKind, MarketKind
from ..model.ruleset import Context
from ..model.state import begin_phase
from . import solo
from .priority import Claim, hopeless, is_payable, outranked

REVISIONS = 3
"""How often a player may change an open claim in one step. The rulebook sets no bound."""

NOT_ON_SALE = Phrase("not-on-sale", "{card:name} is not on sale now.")
TOO_DEAR = Phrase("cannot-afford", "{card:name} costs {price}, and {seat:seat} has {funds}.")
OUTRANKED = Phrase("outranked", "A rival has priority for {card:name}.")
MUST_BUY = Phrase("must-buy", "A player who can afford a technology must buy one.")
BUY_FOR = Phrase("buy-for-price", "Buy {card:name} for {price}").under("buy")
REVISE = Phrase(
    "revise-claim", "The claims are open. Keep your choice, or change it (changes left: {left})."
)
KEEP_CLAIM = Phrase("keep-claim", "Keep your claim on {card:name}, for {price}")
WITHDRAW = Phrase("withdraw-claim", "Withdraw your claim on {card:name}")
WONDER_PASSED_UP = Phrase("wonder-passed-up", "You pass, though you can afford a wonder.")
LEADER_PASSED_UP = Phrase("leader-passed-up", "You pass, though you can afford a leader.")


class Buying(Sealed):
    """One pass of claims. Whoever is outranked is barred from that card, and claims again."""

    abstract: ClassVar[bool] = True
    known_as = "purchase"
    kind: ClassVar[CardKind]
    may_decline: ClassVar[bool] = False

    asked: tuple[SeatNumber, ...]
    held: tuple[Claim, ...] = ()
    lost: tuple[Claim, ...] = ()

    def seats(self, g: Context) -> Sequence[int]:
        return self.asked

    def barred(self, seat: int | None) -> list[str]:
        """Return the cards that a seat, or the Automa, lacks the priority for."""
        return [claim.card for claim in self.lost if claim.seat == seat]

    def affordable(self, g: Context, seat: int) -> list[Action]:
        """Return a purchase for each card on sale that the seat can pay for."""
        raise NotImplementedError

    def actions(self, g: Context, seat: int) -> list[Action]:
        menu = self.affordable(g, seat)
        if menu:
            for claim in self.lost:
                if claim.seat == seat and (barred := Buy(claim.card)) in menu:
                    menu.remove(barred)
            if menu and self.may_decline:
                menu.append(DECLINE)
        return menu

    def label(self, g: Context, seat: int, action: Action) -> Message:
        if isinstance(action, Buy):
            return g.say(
                BUY_FOR, card=action.card, price=effects_in_force(g, seat).prices[action.card]
            )
        return super().label(g, seat, action)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if not isinstance(action, Buy):
            return super().spends(g, seat, action)
        price = effects_in_force(g, seat).prices[action.card]
        return [amount(g.rules.cards[action.card].currency, price)] if price else []

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if not isinstance(action, Buy):
            return super().warns(g, seat, action)
        return purchase_warnings(g, seat, g.rules.cards[action.card])

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, Buy):
            return MUST_BUY if isinstance(action, Decline) else None
        card = g.rules.cards[action.card]
        if card.kind != self.kind or not copies_on_sale(g, card):
            return NOT_ON_SALE
        if card.ref in self.barred(seat):
            return OUTRANKED
        price = effects_in_force(g, seat).prices[card.ref]
        funds = getattr(g.state.players[seat], card.currency)
        return g.say(TOO_DEAR, card=card.ref, price=price, seat=seat, funds=funds)

    def automa_claims(self, g: Context) -> list[Claim]:
        """Return the claim that the Automa makes in this pass, if any."""
        return []

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        new = _claims_in(answers)
        if g.rules.solo:
            new += self.automa_claims(g)
        claims = [claim for claim in self.held if is_payable(g, claim)] + new
        if losers := outranked(g, claims):
            for claim in new:
                g.emit(CardClaimed(claim.seat, claim.card))
            for claim in losers:
                g.emit(ClaimLost(claim.seat, claim.card))
            asked = sorted(claim.seat for claim in losers if claim.seat is not None)
            held = tuple(claim for claim in claims if claim not in losers)
            g.then(type(self)(tuple(asked), held, (*self.lost, *losers)))
        elif claims:
            _hand_over(g, claims)


def _claims_in(answers: Mapping[int, tuple[Any, ...]]) -> list[Claim]:
    claims = []
    for seat, given in answers.items():
        for answer in given:
            if isinstance(answer, Buy):
                claims.append(Claim(seat, answer.card))
    return claims


def _hand_over(g: Context, claims: Sequence[Claim]) -> None:
    """Sell the cards. All are priced and leave the market before any takes effect, by board."""
    rules, players = g.rules, g.state.players
    sales = []
    for claim in claims:
        card, seat = rules.cards[claim.card], claim.seat
        take_off_sale(g, card)
        if seat is None:
            solo.take_card(g, card.ref, solo.ACTION_CARD)
        else:
            board = rules.civilizations[players[seat].civilization].number
            sales.append((board, seat, effects_in_force(g, seat).prices[card.ref], card))
    for _, seat, price, card in sorted(sales):
        obtain(g, seat, card, price, cause=Cause(Buying.known_as, seat))


def claims_are_open(g: Context) -> bool:
    """Say whether claims at a market can be changed. The Automa's is known beforehand."""
    return not (g.rules.options.sealed_claims or g.rules.solo)


class AtMarket(Buying):
    """Claims on wonders or leaders. Players may change theirs on seeing a rival's."""

    abstract: ClassVar[bool] = True
    kind: ClassVar[MarketKind]
    may_decline = True

    displaced: tuple[SeatNumber, ...] = ()
    """Who has just been outranked, and so chooses again without using up a revision."""
    revised: tuple[SeatNumber, ...] = ()
    """A seat for each revision made."""

    @property
    def is_first_pass(self) -> bool:
        return not self.held and not self.revised

    def revisions_left(self, seat: int) -> int:
        return max(0, REVISIONS - self.revised.count(seat))

    def claim_of(self, seat: int) -> str | None:
        return next((claim.card for claim in self.held if claim.seat == seat), None)

    def is_revising(self, g: Context, seat: int) -> bool:
        """Say whether the seat has a choice that stands, which it may keep or change."""
        return claims_are_open(g) and not self.is_first_pass and seat not in self.displaced

    def prompt(self, g: Context, seat: int) -> Message:
        if self.is_revising(g, seat):
            return REVISE(left=self.revisions_left(seat))
        return super().prompt(g, seat)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        card = self.claim_of(seat)
        if self.is_revising(g, seat) and action == (Buy(card) if card else DECLINE):
            return ()  # It was warned of this choice when it made it.
        if action == DECLINE:
            return [WONDER_PASSED_UP() if self.kind == "wonder" else LEADER_PASSED_UP()]
        return super().warns(g, seat, action)

    def label(self, g: Context, seat: int, action: Action) -> Message:
        if card := self.claim_of(seat):
            if action == Buy(card):
                return g.say(KEEP_CLAIM, card=card, price=effects_in_force(g, seat).prices[card])
            if action == DECLINE:
                return g.say(WITHDRAW, card=card)
        return super().label(g, seat, action)

    def affordable(self, g: Context, seat: int) -> list[Action]:
        state, player = g.state, g.state.players[seat]
        if self.kind == "wonder":
            currency, funds, market = "builders", player.builders, state.wonders
        else:
            currency, funds, market = "ambassadors", player.ambassadors, state.leaders
        held = effects_in_force(g, seat)
        if funds + held.best_discount[currency] < g.rules._cheapest[currency]:
            return []
        prices, cards = held.prices, g.rules._market_buys[self.kind]
        menu: list[Action] = []
        for name in market:
            buy = cards[name]
            if prices[buy.card] <= funds and buy not in menu:
                menu.append(buy)
        return menu

    def automa_claims(self, g: Context) -> list[Claim]:
        turn = solo.scheduled_turn(g, self.kind, g.state.round)
        if turn is None or any(claim.seat is None for claim in self.held):
            return []
        card = solo.desired_card(g, self.kind, turn.level, self.barred(None))
        return [Claim(None, card)] if card else []

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        if not claims_are_open(g):
            super().reveal(g, answers)
            return
        claims = []
        for claim in self.held:
            if claim.seat not in answers and is_payable(g, claim):
                claims.append(claim)
        claims += _claims_in(answers)
        if moved := self._tell_changes(g, claims):
            # The first claims were made blind, so a pass among them is news too.
            news = [seat for seat in answers if answers[seat]] if self.is_first_pass else moved
            self._ask_again(g, claims, moved, news)
        elif claims:
            _hand_over(g, claims)

    def _tell_changes(self, g: Context, claims: list[Claim]) -> list[int]:
        """Announce the claims withdrawn and made, and return the seats that have moved."""
        moved = []
        for claim in self.held:
            if claim.seat is not None and claim not in claims:
                g.emit(ClaimWithdrawn(claim.seat, claim.card))
                moved.append(claim.seat)
        for claim in claims:
            if claim.seat is not None and claim not in self.held:
                g.emit(CardClaimed(claim.seat, claim.card))
                moved.append(claim.seat)
        return sorted(set(moved)) if len(moved) > 1 else moved

    def _ask_again(
        self, g: Context, claims: list[Claim], moved: list[int], news: list[int]
    ) -> None:
        """Settle the disputes. The losers choose again, and so may whoever has news of a rival."""
        held, revised = [*claims], self.revised
        displaced: tuple[int, ...] = ()
        for claim in outranked(g, claims):
            g.emit(ClaimLost(claim.seat, claim.card))
            held.remove(claim)
            if claim.seat is not None:
                displaced += (claim.seat,)
        if not self.is_first_pass:
            for seat in moved:
                if seat not in self.displaced:
                    revised += (seat,)
        asked = []
        for seat in g.rules.seats:
            if seat in displaced or (news != [seat] and revised.count(seat) < REVISIONS):
                asked.append(seat)
        g.then(type(self)(tuple(asked), tuple(held), hopeless(g, held), displaced, revised))


class BuyWonder(AtMarket):
    text = "You may buy a wonder."
    kind = "wonder"


class BuyLeader(AtMarket):
    text = "You may buy a leader."
    kind = "leader"


class BuyTechnology(Buying):
    text = "Buy a technology."
    kind = "technology"

    def affordable(self, g: Context, seat: int) -> list[Action]:
        player, library = g.state.players[seat], g.state.library
        held = effects_in_force(g, seat)
        menu: list[Action] = []
        for track in TYPES:
            points = getattr(player, track)
            for name, buy in g.rules._piles_within(track, points + held.best_discount[track]):
                if held.prices[buy.card] <= points and library[name]:
                    menu.append(buy)
        return menu

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        for seat, given in answers.items():
            if not given:
                g.emit(NoTechnologyBought(seat))
        super().reveal(g, answers)


class OpenLibrary(Step):
    """Phase E."""

    known_as = "purchase"

    def run(self, g: Context) -> None:
        begin_phase(g.state, "technology")
        g.then(BuyTechnology(g.rules.seats))


class SurgeAtMarket(Step):
    """The Automa's extra purchase comes after the claims, so it cannot be contested."""

    known_as = "expert-side"
    kind: MarketKind

    def run(self, g: Context) -> None:
        for surge in solo.surges(g):
            if card := solo.desired_card(g, self.kind, surge.level):
                take_off_sale(g, g.rules.cards[card])
                solo.take_card(g, card, self.caused_by())
