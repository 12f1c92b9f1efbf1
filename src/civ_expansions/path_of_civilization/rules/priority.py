"""The priority rule: who gets a card that several claim."""

from collections.abc import Sequence

from msgspec import Struct

from civcore.engine import SeatNumber

from ..general.effects_in_force import effects_in_force
from ..general.markets import copies_on_sale
from ..model.ids import Purchase, Type
from ..model.ruleset import Context
from . import solo


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    """Cubes on a card. The seat is None for the Automa."""

    seat: SeatNumber | None
    card: Purchase


def precedence(g: Context, seat: int | None, of: Type | None) -> tuple[int, int]:
    """Return the place of a type on the priority track, then the board. The lower wins."""
    rules = g.rules
    if seat is None:
        side = rules.automas[solo.board(g).card]
        return side.priority.index(of), rules.civilizations[side.civilization].number
    board = rules.civilizations[g.state.players[seat].civilization]
    return board.priority.index(of), board.number


def is_payable(g: Context, claim: Claim) -> bool:
    """Say whether a held card is still there and affordable, which only an edit can change."""
    card, seat = g.rules.cards[claim.card], claim.seat
    if not copies_on_sale(g, card):
        return False
    if seat is None:
        return True
    funds: int = getattr(g.state.players[seat], card.currency)
    return effects_in_force(g, seat).prices[card.ref] <= funds


def outranked(g: Context, claims: Sequence[Claim]) -> list[Claim]:
    """Return the claims that lose on priority, where a card has more claimants than copies."""
    if len(claims) < 2 or len({claim.card for claim in claims}) == len(claims):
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
                losers += sorted(rivals, key=lambda each: precedence(g, each.seat, card.type))[
                    copies:
                ]
    return losers


def hopeless(g: Context, held: Sequence[Claim]) -> tuple[Claim, ...]:
    """Return each claim that a player could make, but that would lose to those held."""
    holders_of: dict[str, list[int | None]] = {}
    for claim in held:
        holders_of.setdefault(claim.card, []).append(claim.seat)
    found = []
    for ref, holders in holders_of.items():
        card = g.rules.cards[ref]
        if len(holders) >= copies_on_sale(g, card):
            weakest = max([precedence(g, seat, card.type) for seat in holders])
            for seat in g.rules.seats:
                if seat not in holders and precedence(g, seat, card.type) >= weakest:
                    found.append(Claim(seat, ref))
    return tuple(found)
