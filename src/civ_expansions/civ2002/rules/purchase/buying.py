"""The purchase phase: buying, founding, upgrading and selling."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import asdict

from civcore.engine import Action, Cause, Message, Phrase, Question, Refusal, SeatNumber, Step
from civcore.toolkit import DONE

from ... import events
from ...general.era import coming_era, is_past, next_era
from ...general.gold import change_gold
from ...general.labels import gold_message, piece_concerns, piece_label, piece_message
from ...general.pieces import (
    NO_ROOM,
    NO_SUCH_PIECE,
    piece_of,
    place_recruit,
    remove_piece,
    settlements_with_room,
    use_room,
)
from ...general.settlements import (
    NOT_YOUR_SETTLEMENT,
    found_village,
    resize,
    settlement_of,
    upgrade_refusal,
)
from ...general.technologies import (
    GainWonder,
    card_warnings,
    gain_improvement,
    gain_technology,
    technology_warnings,
)
from ...model.answers import PickSpace, Turn
from ...model.ids import (
    Ending,
    EraId,
    ImprovementId,
    PieceNumber,
    PieceTypeId,
    SpaceId,
    TechnologyId,
    WonderId,
)
from ...model.ruleset import Context, level_of
from ...model.state import Piece
from .prices import NO_SETTLER, Shop, sale_price

NOT_OFF_THAT_COAST = Phrase("not-off-that-coast", "A new fleet goes next to its settlement.")
_PRICED = Phrase("priced", "{what} ({price} gold)")
_RECRUIT = Phrase("recruit", "Recruit {level:name}")
_WHICH_SETTLEMENT = Phrase("placing-recruit", "Which settlement raises the {level:name}?")
_WHICH_ZONE = Phrase("launching", "Into which sea zone does {region:name} launch the {level:name}?")
_SELL = Phrase("sell", "Sell {unit} for {price} gold")
_ENDS_ERA = Phrase(
    "brings-next-era",
    "The {era:words} era will begin next round, and end this era's improvements and wonders.",
)
_MAY_END_GAME = Phrase(
    "may-make-last-round", "On a roll of {most} or less, this round is the last."
)
_NEVER_EARNS = Phrase(
    "improvement-never-earns", "{component:name} will be gone before the next production phase."
)

DIE_FACES = 6
SHORTER_GAMES: dict[tuple[str, EraId], Ending] = {
    ("short", "medieval"): "short-game",
    ("medium", "industrial"): "medium-game",
}


class Purchase(Action):
    """Something bought with gold, which takes effect at once."""

    abstract: ClassVar[bool] = True
    _paid_for: ClassVar[str]
    """What the log gives as the cause of the payment."""

    def label(self, g: Context, seat: int) -> Message:
        what, price = self._what(g, seat), self._price(Shop(g, seat))
        return g.say(_PRICED.under(what.code), **what.params, what=what, price=price)

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        if price := self._price(Shop(g, seat)):
            yield gold_message(g, price)

    def _what(self, g: Context, seat: int) -> Message:
        """Word the purchase, without its price."""
        return super().label(g, seat)

    def _price(self, shop: Shop) -> int:
        raise NotImplementedError

    def _refusal(self, shop: Shop) -> Refusal:
        raise NotImplementedError

    def _deliver(self, g: Context, shop: Shop) -> None:
        """Hand over what was bought, once its price is paid."""
        raise NotImplementedError


class BuyTechnology(Purchase):
    """Buy a technology, with its bonus and its wonder."""

    text = "Buy {technology:name}"
    _paid_for = "buying-a-technology"
    technology: TechnologyId

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        state, era = g.state, g.rules.technologies[self.technology].era
        yield from technology_warnings(g, seat, self.technology)
        if state.ending is None:
            if is_past(state.era, era) and not coming_era(g):
                yield g.say(_ENDS_ERA, era=next_era(state.era))
            if (g.rules.options.length, era) in SHORTER_GAMES:
                yield g.say(_MAY_END_GAME, most=min(DIE_FACES, technologies_owned(g, era) + 1))

    def _price(self, shop: Shop) -> int:
        return shop.technology_prices()[self.technology]

    def _refusal(self, shop: Shop) -> Refusal:
        return shop.technology_refusal(self.technology)

    def _deliver(self, g: Context, shop: Shop) -> None:
        gain_technology(g, shop.seat, self.technology)
        if g.rules.options.length != "full":
            g.then(RollForEnding(shop.seat, g.rules.technologies[self.technology].era))


def technologies_owned(g: Context, era: EraId) -> int:
    """Count all the players' technologies of an era."""
    cards = g.rules.technologies
    return sum(cards[each].era == era for player in g.state.players for each in player.technologies)


class RollForEnding(Step):
    """A shorter game ends on a roll of at most the number of that era's technologies owned."""

    known_as = "roll-for-the-ending"
    seat: SeatNumber
    era: EraId

    def run(self, g: Context) -> None:
        state = g.state
        ending = SHORTER_GAMES.get((g.rules.options.length, self.era))
        if ending and state.ending is None:
            roll = g.roll("ending")
            g.emit(events.DiceRolled(seat=self.seat, dice=(roll,), total=roll))
            if roll <= technologies_owned(g, self.era):
                state.ending = ending
                g.emit(events.EndingDeclared(self.seat, ending))


class BuyImprovement(Purchase):
    """Buy an improvement of the current era."""

    text = "Build {improvement:name}"
    _paid_for = "building-an-improvement"
    improvement: ImprovementId

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        if g.state.ending or coming_era(g):
            yield g.say(_NEVER_EARNS, component=f"improvement:{self.improvement}")

    def _price(self, shop: Shop) -> int:
        return shop.era.improvement_cost

    def _refusal(self, shop: Shop) -> Refusal:
        return shop.improvement_refusal(self.improvement)

    def _deliver(self, g: Context, shop: Shop) -> None:
        shop.pay_fee(g.rules.improvements[self.improvement].technology, self._price(shop))
        gain_improvement(g, shop.seat, self.improvement)


class BuyWonder(Purchase):
    """Buy a wonder that does not come with its technology: the colony ship."""

    text = "Buy {wonder:name}"
    _paid_for = "buying-a-wonder"
    wonder: WonderId

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        return card_warnings(g, seat, [g.rules.wonders[self.wonder]], g.state.in_play)

    def _price(self, shop: Shop) -> int:
        return shop.unlocked.wonders[self.wonder]

    def _refusal(self, shop: Shop) -> Refusal:
        return shop.wonder_refusal(self.wonder)

    def _deliver(self, g: Context, shop: Shop) -> None:
        g.then(GainWonder(shop.seat, self.wonder))


class Recruit(Purchase):
    """Buy a settler or a military unit. Where it goes is asked next."""

    _paid_for = "recruiting"
    kind: PieceTypeId

    def _what(self, g: Context, seat: int) -> Message:
        return g.say(_RECRUIT, kind=self.kind, level=level_of(g, self.kind))

    def _price(self, shop: Shop) -> int:
        return shop.unlocked.pieces[self.kind].price

    def _refusal(self, shop: Shop) -> Refusal:
        return shop.recruit_refusal(self.kind)

    def _deliver(self, g: Context, shop: Shop) -> None:
        price, technology = shop.unlocked.pieces[self.kind]
        if technology is not None:
            shop.pay_fee(technology, price)
        g.then(PlacingRecruit(shop.seat, self.kind))


class FoundVillage(Purchase):
    """Give up a settler to found a village where it stands."""

    text = "Found a village in {region:name}"
    _paid_for = "founding-a-village"
    region: SpaceId

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        yield from super().spends(g, seat)
        if settler := Shop(g, seat).settler_in(self.region):
            yield piece_message(g, settler)

    def _price(self, shop: Shop) -> int:
        return shop.founding_price

    def _refusal(self, shop: Shop) -> Refusal:
        return shop.founding_refusal(self.region) if shop.settler_in(self.region) else NO_SETTLER

    def _deliver(self, g: Context, shop: Shop) -> None:
        settler = shop.settler_in(self.region)
        assert settler is not None
        remove_piece(g, shop.seat, settler)
        found_village(g, shop.seat, self.region, cause=Cause(self._paid_for, shop.seat))


class Upgrade(Purchase):
    """Grow a settlement by one size."""

    text = "Upgrade {region:name}"
    _paid_for = "upgrading-a-settlement"
    region: SpaceId

    def _price(self, shop: Shop) -> int:
        settlement = settlement_of(shop.g, shop.seat, self.region)
        assert settlement is not None
        return shop.g.rules.sizes[settlement.size + 1].cost

    def _refusal(self, shop: Shop) -> Refusal:
        settlement = settlement_of(shop.g, shop.seat, self.region)
        return shop.upgrade_refusal(settlement) if settlement else NOT_YOUR_SETTLEMENT

    def _deliver(self, g: Context, shop: Shop) -> None:
        resize(g, shop.seat, self.region, change=1)


class Sell(Action):
    """Sell a military unit for a fifth of what it cost, rounded up."""

    piece: PieceNumber

    def label(self, g: Context, seat: int) -> Message:
        piece = piece_of(g, seat, self.piece)
        price = sale_price(g, piece) if piece and piece.kind not in g.rules.settlers else 0
        return piece_label(g, _SELL, seat, self.piece, price=price)

    def concerns(self, g: Context, seat: int) -> Iterable[str]:
        return piece_concerns(g, seat, self.piece)

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        if piece := piece_of(g, seat, self.piece):
            yield piece_message(g, piece)


class Purchasing(Turn):
    known_as = "purchase"
    text = "Buy, found, upgrade and sell."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        shop = Shop(g, seat)
        on_sale, player, state = shop.unlocked, shop.player, g.state
        gold = player.gold
        menu: list[Action] = [DONE]
        for technology, price in shop.technology_prices().items():
            if price <= gold:
                menu.append(BuyTechnology(technology))
        for wonder in on_sale.wonders:
            if not shop.wonder_refusal(wonder):
                menu.append(BuyWonder(wonder))
        if shop.era.improvement_cost <= gold:
            for improvement in on_sale.improvements:
                if not shop.improvement_refusal(improvement):
                    menu.append(BuyImprovement(improvement))
        for kind, piece_on_sale in on_sale.pieces.items():
            if piece_on_sale.price <= gold and not shop.recruit_refusal(kind):
                menu.append(Recruit(kind))
        # No village is founded on one's own settlement, where most settlers stand.
        passed_over = []
        for settlement in player.settlements:
            passed_over.append(settlement.region)
            cost = on_sale.sizes.get(settlement.size + 1)
            if cost is not None and cost <= gold and not upgrade_refusal(g, settlement, on_sale):
                menu.append(Upgrade(settlement.region))
        settlers, can_pay = g.rules.settlers, shop.founding_price <= gold
        for piece in player.pieces:
            if piece.kind not in settlers:
                if not shop.sale_refusal(piece):
                    menu.append(Sell(piece.number))
            elif can_pay and piece.space not in passed_over and piece.space in state.explored:
                passed_over.append(piece.space)
                if not shop.founding_refusal(piece.space):
                    menu.append(FoundVillage(piece.space))
        return menu

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, Sell):
            piece = piece_of(g, seat, action.piece)
            return Shop(g, seat).sale_refusal(piece) if piece else NO_SUCH_PIECE
        return action._refusal(Shop(g, seat)) if isinstance(action, Purchase) else None

    def answer(self, g: Context, action: Action) -> None:
        seat = self.seat
        if isinstance(action, Purchase):
            shop = Shop(g, seat)
            change_gold(g, seat, -action._price(shop), cause=Cause(action._paid_for, seat))
            action._deliver(g, shop)
            g.then(self)
        elif isinstance(action, Sell) and (piece := piece_of(g, seat, action.piece)):
            _sell(g, seat, piece)
            g.then(self)


def _sell(g: Context, seat: int, unit: Piece) -> None:
    remove_piece(g, seat, unit)
    sale, level = Cause("sale", seat), level_of(g, unit.kind)
    g.emit(events.PieceSold(seat=seat, kind=unit.kind, level=level, space=unit.space, cause=sale))
    change_gold(g, seat, sale_price(g, unit), cause=sale)


class PlacingRecruit(Question):
    known_as = "purchase"
    kind: PieceTypeId

    def prompt(self, g: Context, seat: int) -> Message:
        return g.say(_WHICH_SETTLEMENT, **asdict(self), level=level_of(g, self.kind))

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(PickSpace, settlements_with_room(g, seat, self.kind))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, PickSpace):
            return None
        return NO_ROOM if settlement_of(g, seat, action.space) else NOT_YOUR_SETTLEMENT

    def answer(self, g: Context, action: PickSpace) -> None:
        if self.kind in g.rules.fleets:
            use_room(g, action.space)
            g.then(Launching(self.seat, self.kind, action.space))
        else:
            place_recruit(g, self.seat, self.kind, action.space)


class Launching(Question):
    known_as = "purchase"
    kind: PieceTypeId
    region: SpaceId

    def prompt(self, g: Context, seat: int) -> Message:
        return g.say(_WHICH_ZONE, **asdict(self), level=level_of(g, self.kind))

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(PickSpace, g.rules.board.sea[self.region])

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_OFF_THAT_COAST if isinstance(action, PickSpace) else None

    def answer(self, g: Context, action: PickSpace) -> None:
        place_recruit(g, self.seat, self.kind, action.space)
