"""What a player may buy and sell, and at what price."""

from collections.abc import Mapping
from math import ceil

from civcore.engine import Phrase, Refusal

from ...general.aircraft import aircraft_in_flight
from ...general.effects_in_force import discounts_of
from ...general.era import unlocked
from ...general.gold import change_gold
from ...general.pieces import NO_ROOM, TOO_MANY_PIECES, has_room
from ...general.settlements import settlement_in, upgrade_refusal
from ...model.ids import MAX_PIECES, VILLAGE
from ...model.ruleset import Context
from ...model.state import Piece, Settlement

SALE_DIVISOR = 5

NOT_ENOUGH_GOLD = Phrase("not-enough-gold", "You do not have enough gold.")
ALREADY_IN_PLAY = Phrase("already-in-play", "That has already been acquired.")
MISSING_PREREQUISITE = Phrase("missing-prerequisite", "Its prerequisites are not all in play.")
TOO_FAR_AHEAD = Phrase("too-far-ahead", "Only technologies up to the next era are on sale.")
NOT_ON_SALE = Phrase("not-on-sale", "It must be of this era, with its technology in play.")
WONDER_NOT_ON_SALE = Phrase("wonder-not-on-sale", "That wonder is not on sale.").under(
    "not-on-sale"
)
ONE_OF_EACH = Phrase("one-of-each", "A player may have only one of each improvement.")
NO_SETTLER = Phrase("no-settler", "Founding a village needs one of your settlers there.")
UNEXPLORED = Phrase("unexplored", "A village needs an explored land region.")
CANNOT_SETTLE = Phrase("barren", "Nobody can settle on that terrain.")
ALREADY_SETTLED = Phrase("already-settled", "That region has a settlement.")
NOT_MILITARY = Phrase("not-military", "Only military units can be sold.")
LOADED_FLEET = Phrase("loaded-fleet", "A fleet cannot be sold with cargo aboard.")
LAST_BASE = Phrase("last-base", "An aircraft would be left with no base.")


def sale_price(g: Context, unit: Piece) -> int:
    """Return what a unit sells for: a fifth of what it cost, rounded up."""
    weakest = g.rules.levels[unit.kind][0]
    return ceil((weakest.cost if unit.cost is None else unit.cost) / SALE_DIVISOR)


class Shop:
    """One player's prices, worked out once for a whole menu.

    Each ``..._refusal`` method returns why the player may not buy or sell that, or None.
    """

    __slots__ = ("era", "founding_price", "g", "player", "seat", "unlocked")

    def __init__(self, g: Context, seat: int) -> None:
        self.g, self.seat = g, seat
        self.player = g.state.players[seat]
        self.unlocked = unlocked(g)
        self.era = g.rules.eras[g.state.era]
        self.founding_price = g.rules.sizes[VILLAGE].cost

    def technology_prices(self) -> Mapping[str, int]:
        """Return the technologies on sale, at this player's prices."""
        prices, discounts = self.unlocked.technologies, discounts_of(self.g, self.seat)
        if not discounts:
            return prices
        cards = self.g.rules.technologies
        return {
            each: max(0, price - discounts.get(cards[each].era, 0))
            for each, price in prices.items()
        }

    def technology_refusal(self, technology: str) -> Refusal:
        in_play, prices = self.g.state.in_play, self.technology_prices()
        if technology in prices:
            return NOT_ENOUGH_GOLD if prices[technology] > self.player.gold else None
        if technology in in_play:
            return ALREADY_IN_PLAY
        ready = set(in_play).issuperset(self.g.rules.technologies[technology].prerequisites)
        return TOO_FAR_AHEAD if ready else MISSING_PREREQUISITE

    def wonder_refusal(self, wonder: str) -> Refusal:
        if wonder not in self.unlocked.wonders:
            return WONDER_NOT_ON_SALE
        if any(wonder in player.wonders for player in self.g.state.players):
            return ALREADY_IN_PLAY
        return NOT_ENOUGH_GOLD if self.unlocked.wonders[wonder] > self.player.gold else None

    def improvement_refusal(self, improvement: str) -> Refusal:
        if improvement not in self.unlocked.improvements:
            return NOT_ON_SALE
        if improvement in self.player.improvements:
            return ONE_OF_EACH
        return NOT_ENOUGH_GOLD if self.era.improvement_cost > self.player.gold else None

    def recruit_refusal(self, kind: str) -> Refusal:
        if kind not in self.unlocked.pieces:
            return NOT_ON_SALE
        if self.unlocked.pieces[kind].price > self.player.gold:
            return NOT_ENOUGH_GOLD
        if len(self.player.pieces) >= MAX_PIECES:
            return TOO_MANY_PIECES
        return None if has_room(self.g, self.seat, kind) else NO_ROOM

    def settler_in(self, region: str) -> Piece | None:
        """Return one of the player's settlers in a region, or None."""
        for piece in self.player.pieces:
            if piece.space == region and piece.kind in self.g.rules.settlers:
                return piece
        return None

    def founding_refusal(self, region: str) -> Refusal:
        g = self.g
        if region not in g.state.explored:
            return UNEXPLORED
        if self.founding_price > self.player.gold:
            return NOT_ENOUGH_GOLD
        if settlement_in(g, region):
            return ALREADY_SETTLED
        return CANNOT_SETTLE if g.rules._largest_on.get(g.state.explored[region]) == 0 else None

    def upgrade_refusal(self, settlement: Settlement) -> Refusal:
        if reason := upgrade_refusal(self.g, settlement, self.unlocked):
            return reason
        next_size = self.g.rules.sizes[settlement.size + 1]
        return NOT_ENOUGH_GOLD if next_size.cost > self.player.gold else None

    def sale_refusal(self, piece: Piece) -> Refusal:
        rules, pieces = self.g.rules, self.player.pieces
        if piece.kind in rules.settlers:
            return NOT_MILITARY
        if piece.kind in rules.fleets:
            return LOADED_FLEET if any(each.aboard == piece.number for each in pieces) else None
        space = piece.space
        for other in pieces:
            if other.space == space and other.kind in rules.aircraft:
                rest = [each for each in pieces if each is not piece]
                return LAST_BASE if aircraft_in_flight(self.g, self.seat, rest) else None
        return None

    def fees(self, technology: str, price: int) -> list[tuple[int, int]]:
        """Return the technology's owner, if that is a rival, with their part of a price."""
        return [
            (seat, min(price, self.era.fee))
            for seat, player in enumerate(self.g.state.players)
            if seat != self.seat and technology in player.technologies
        ]

    def pay_fee(self, technology: str, price: int) -> None:
        """Pass the fee on, out of a price already paid."""
        for owner, fee in self.fees(technology, price):
            change_gold(self.g, owner, fee, fee_for=technology)


def prices_on_sale(g: Context, seat: int | None) -> dict[str, int]:
    """Return a player's prices of what is on sale, by ``"kind:id"``; with None, in full."""
    rules, on_sale, players = g.rules, unlocked(g), g.state.players
    technologies = on_sale.technologies if seat is None else Shop(g, seat).technology_prices()
    owned = () if seat is None else players[seat].improvements
    built = {wonder for player in players for wonder in player.wonders}
    return {
        **{f"technology:{each}": price for each, price in technologies.items()},
        **{f"wonder:{each}": price for each, price in on_sale.wonders.items() if each not in built},
        **{
            f"improvement:{each}": rules.eras[g.state.era].improvement_cost
            for each in on_sale.improvements
            if each not in owned
        },
        **{f"piece-type:{kind}": price for kind, (price, _) in on_sale.pieces.items()},
        **{rules.sizes[size].ref: rules.sizes[size].cost for size in sorted(on_sale.sizes)},
    }
