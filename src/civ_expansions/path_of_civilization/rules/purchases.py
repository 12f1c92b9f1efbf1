"""Steps C2 and C3 and phase E: sealed claims, settled by priority, and a loser claims again."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from civcore import Action, Decline, Message
from civcore.engine import Phrase, Refusal, Sealed, SeatNumber, Step
from civcore.toolkit import DECLINE

from ..events import CardClaimed, ClaimLost, NoTechnologyBought
from ..general.effects_in_force import effects_in_force
from ..general.markets import copies_on_sale, obtain, take_off_sale
from ..model.answers import Buy
from ..model.components import Card
from ..model.ids import CardKind, MarketKind, Purchase
from ..model.ruleset import Context
from ..model.state import begin_phase
from . import solo

NOT_ON_SALE = Phrase("not-on-sale", "{card:name} is not on sale now.")
TOO_DEAR = Phrase("cannot-afford", "{card:name} costs {price}, and {seat:seat} has {funds}.")
OUTRANKED = Phrase("outranked", "A rival has priority for {card:name}.")
MUST_BUY = Phrase("must-buy", "A player who can afford a technology must buy one.")
BUY_FOR = Phrase("buy", "Buy {card:name} for {price}")


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    """Cubes on a card. The seat is None for the Automa."""

    seat: SeatNumber | None
    card: Purchase


def _precedence(g: Context, seat: int | None, card: Card) -> tuple[int, int]:
    """Return the place of the card's type on the priority track, then the board. The lower wins."""
    rules = g.rules
    if seat is None:
        side = rules.automas[solo.board(g).card]
        return side.priority.index(card.type), rules.civilizations[side.civilization].number
    board = rules.civilizations[g.state.players[seat].civilization]
    return board.priority.index(card.type), board.number


def _is_payable(g: Context, claim: Claim) -> bool:
    """Say whether a held card is still there and affordable, which only an edit can change."""
    card, seat = g.rules.cards[claim.card], claim.seat
    if not copies_on_sale(g, card):
        return False
    if seat is None:
        return True
    funds: int = getattr(g.state.players[seat], card.currency)
    return effects_in_force(g, seat).prices[card.ref] <= funds


def _outranked(g: Context, claims: list[Claim]) -> list[Claim]:
    """Return the claims that lose on priority, where a card has more claimants than copies."""
    if len({claim.card for claim in claims}) == len(claims):
        return []
    by_card: dict[str, list[Claim]] = {}
    for claim in claims:
        by_card.setdefault(claim.card, []).append(claim)
    losers = []
    for ref, rivals in by_card.items():
        if len(rivals) > 1:
            card = g.rules.cards[ref]
            copies = copies_on_sale(g, card)
            if len(rivals) > copies:
                losers += sorted(rivals, key=lambda each: _precedence(g, each.seat, card))[copies:]
    return losers


class Buying(Sealed):
    """One pass of claims. Each pass bars somebody from a card, so they come to an end."""

    abstract: ClassVar[bool] = True
    kind: ClassVar[CardKind]

    asked: tuple[SeatNumber, ...]
    held: tuple[Claim, ...] = ()
    lost: tuple[Claim, ...] = ()

    def seats(self, g: Context) -> Sequence[int]:
        return self.asked

    def barred(self, seat: int | None) -> list[str]:
        """Return the cards that a seat, or the Automa, has lost on priority."""
        return [claim.card for claim in self.lost if claim.seat == seat]

    def affordable(self, g: Context, seat: int) -> list[Action]:
        """Return a purchase for each card on sale that the seat can pay for."""
        raise NotImplementedError

    def actions(self, g: Context, seat: int) -> list[Action]:
        menu = self.affordable(g, seat)
        if self.lost:
            barred = [Buy(card) for card in self.barred(seat)]
            return [each for each in menu if each not in barred]
        return menu

    def label(self, g: Context, seat: int, action: Action) -> Message:
        if isinstance(action, Buy):
            return g.say(
                BUY_FOR, card=action.card, price=effects_in_force(g, seat).prices[action.card]
            )
        return super().label(g, seat, action)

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
        new = [
            Claim(seat, answer.card)
            for seat, given in answers.items()
            for answer in given
            if isinstance(answer, Buy)
        ]
        if g.rules.solo:
            new += self.automa_claims(g)
        claims = [claim for claim in self.held if _is_payable(g, claim)] + new
        if losers := _outranked(g, claims):
            for claim in new:
                g.emit(CardClaimed(claim.seat, claim.card))
            for claim in losers:
                g.emit(ClaimLost(claim.seat, claim.card))
            asked = sorted(claim.seat for claim in losers if claim.seat is not None)
            held = tuple(claim for claim in claims if claim not in losers)
            g.then(type(self)(tuple(asked), held, (*self.lost, *losers)))
        elif claims:
            _hand_over(g, claims)


def _hand_over(g: Context, claims: list[Claim]) -> None:
    """Sell the cards. All are priced and leave the market before any takes effect, by board."""
    rules, players = g.rules, g.state.players
    sales = []
    for claim in claims:
        card, seat = rules.cards[claim.card], claim.seat
        take_off_sale(g, card)
        if seat is None:
            solo.take_card(g, card.ref)
        else:
            board = rules.civilizations[players[seat].civilization].number
            sales.append((board, seat, effects_in_force(g, seat).prices[card.ref], card))
    for _, seat, price, card in sorted(sales):
        obtain(g, seat, card, price)


class _AtMarket(Buying):
    abstract: ClassVar[bool] = True
    kind: ClassVar[MarketKind]

    def affordable(self, g: Context, seat: int) -> list[Action]:
        state, player = g.state, g.state.players[seat]
        if self.kind == "wonder":
            funds, market = player.builders, state.wonders
        else:
            funds, market = player.ambassadors, state.leaders
        prices, cards = effects_in_force(g, seat).prices, g.rules._market_buys[self.kind]
        menu: list[Action] = []
        for name in market:
            buy = cards[name]
            if prices[buy.card] <= funds and buy not in menu:
                menu.append(buy)
        return menu

    def actions(self, g: Context, seat: int) -> list[Action]:
        menu = super().actions(g, seat) if self.lost else self.affordable(g, seat)
        return [*menu, DECLINE] if menu else menu

    def automa_claims(self, g: Context) -> list[Claim]:
        turn = solo.scheduled_turn(g, self.kind, g.state.round)
        if turn is None or any(claim.seat is None for claim in self.held):
            return []
        card = solo.desired_card(g, self.kind, turn.level, self.barred(None))
        return [Claim(None, card)] if card else []


class BuyWonder(_AtMarket):
    text = "You may buy a wonder."
    kind = "wonder"


class BuyLeader(_AtMarket):
    text = "You may buy a leader."
    kind = "leader"


class BuyTechnology(Buying):
    text = "Buy a technology."
    kind = "technology"

    def affordable(self, g: Context, seat: int) -> list[Action]:
        player, library = g.state.players[seat], g.state.library
        prices = effects_in_force(g, seat).prices
        menu: list[Action] = []
        for track, piles in g.rules._piles_by_track:
            points = getattr(player, track)
            for name, card, buy in piles:
                if prices[card] <= points and library[name]:
                    menu.append(buy)
        return menu

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        for seat, given in answers.items():
            if not given:
                g.emit(NoTechnologyBought(seat))
        super().reveal(g, answers)


class OpenLibrary(Step):
    """Phase E."""

    def run(self, g: Context) -> None:
        begin_phase(g.state, "technology")
        g.then(BuyTechnology(g.rules.seats))


class SurgeAtMarket(Step):
    """The Automa's extra purchase comes after the claims, so it cannot be contested."""

    kind: MarketKind

    def run(self, g: Context) -> None:
        for surge in solo.surges(g):
            if card := solo.desired_card(g, self.kind, surge.level):
                _hand_over(g, [Claim(None, card)])
