"""Who is in trade range, what can change hands, and how it does."""

from collections.abc import Iterable
from math import inf
from operator import attrgetter

from msgspec.structs import replace

from civcore.engine import Phrase, Refusal

from ... import events
from ...general.aircraft import army_bases, destroy_stranded_aircraft
from ...general.era import unlocked
from ...general.labels import details_of
from ...general.pieces import TOO_MANY_PIECES, free_numbers
from ...general.settlements import LAST_SETTLEMENT, marker_in, remove_settlement
from ...model.goods import goods_in_words, in_english
from ...model.ids import MAX_PIECES
from ...model.ruleset import Context
from ...model.state import Bundle, Deal, Loan, Piece

NOT_A_RIVAL = Phrase("not-an-opponent", "A deal needs another player who is still in the game.")
OUT_OF_RANGE = Phrase("out-of-range", "That player is out of trade range.")
NOT_HELD = Phrase("not-held", "That is more than there is to hand over.")
NO_RESOURCE = Phrase("no-resource", "Only a resource card can be lent.")
ON_LOAN = Phrase("on-loan", "A lent card cannot be lent on, nor its settlement traded.")
WITH_ITS_FLEET = Phrase("with-its-fleet", "A fleet and its cargo change owner only together.")

_region, _number = attrgetter("region"), attrgetter("number")


def range_refusal(g: Context, seat: int, partner: int) -> Refusal:
    """Return why two players cannot deal, or None if two of their settlements are in range."""
    players, board, reach = g.state.players, g.rules.board, unlocked(g).trade_range
    if partner == seat or players[partner].eliminated:
        return NOT_A_RIVAL
    if reach.unlimited:
        return None
    for own in players[seat].settlements:
        land_steps, sea_zones = board.by_land(own.region), board.by_sea(own.region)
        for other in players[partner].settlements:
            if land_steps.get(other.region, inf) <= reach.land:
                return None
            if sea_zones.get(other.region, inf) <= reach.sea:
                return None
    return OUT_OF_RANGE


def titles_of(g: Context, seat: int) -> list[str]:
    """Return a player's technologies and wonders, as ``"kind:id"``."""
    player = g.state.players[seat]
    technologies = [f"technology:{each}" for each in player.technologies]
    return technologies + [f"wonder:{each}" for each in player.wonders]


def lendable_cards(g: Context, seat: int) -> list[str]:
    """Return the regions of a player's resource cards that are at home."""
    regions = [each.region for each in g.state.players[seat].settlements]
    return [each for each in regions if not bundle_refusal(g, seat, Bundle(loans=(each,)))]


def _all_held(listed: tuple[object, ...], held: Iterable[object]) -> bool:
    """Say whether all that is listed is held, and none of it is listed twice."""
    return not listed or len(set(listed).intersection(held)) == len(listed)


def bundle_refusal(g: Context, giver: int, bundle: Bundle, receiver: int | None = None) -> Refusal:
    """Return why a player cannot hand all this over, or None."""
    state, player = g.state, g.state.players[giver]
    regions = bundle.loans + bundle.settlements
    if not (
        bundle.gold <= player.gold
        and _all_held(regions, map(_region, player.settlements))
        and _all_held(bundle.pieces, map(_number, player.pieces))
        and (not bundle.titles or _all_held(bundle.titles, titles_of(g, giver)))
    ):
        return NOT_HELD
    if state.loans and any(loan.region in regions for loan in state.loans):
        return ON_LOAN
    for region in bundle.loans:
        marker = marker_in(g, region)
        if marker is None or marker.role != "resource":
            return NO_RESOURCE
    if len(bundle.settlements) >= len(player.settlements):
        return LAST_SETTLEMENT
    if bundle.pieces and _parts_cargo_from_fleet(player.pieces, bundle.pieces):
        return WITH_ITS_FLEET
    if receiver is None:
        return None
    pieces_after = len(state.players[receiver].pieces) + len(bundle.pieces)
    return TOO_MANY_PIECES if pieces_after > MAX_PIECES else None


def _parts_cargo_from_fleet(pieces: Iterable[Piece], traded: tuple[int, ...]) -> bool:
    """Say whether a passenger would be traded without its fleet, or a fleet without it."""
    passengers = [each for each in pieces if each.aboard]
    return any((each.number in traded) != (each.aboard in traded) for each in passengers)


def aircraft_stranded_by(g: Context, deal: Deal, seat: int) -> list[Piece]:
    """Return the aircraft, kept or received, for which one party to a deal would have no base."""
    is_proposer = seat == deal.proposer
    gives, gets = (deal.gives, deal.asks) if is_proposer else (deal.asks, deal.gives)
    own, other = (
        g.state.players[s] for s in (seat, deal.partner if is_proposer else deal.proposer)
    )
    pieces = [each for each in own.pieces if each.number not in gives.pieces]
    pieces += [each for each in other.pieces if each.number in gets.pieces]
    kept = set(map(_region, own.settlements)).difference(gives.settlements)
    bases = army_bases(g, pieces).union(kept, gets.settlements)
    aloft = [each for each in pieces if each.kind in g.rules.aircraft and not each.aboard]
    return [each for each in aloft if each.space not in bases]


def exchange(g: Context, one: int, other: int, gives: Bundle, asks: Bundle) -> None:
    """Carry out both halves of a deal. A card that changes hands gives no second bonus."""
    halves = [(one, other, gives), (other, one, asks)]
    for giver, receiver, bundle in halves:
        if bundle != Bundle():
            details = details_of(g, giver, bundle)
            words = in_english(goods_in_words(g.say, bundle, details))
            g.emit(
                events.HandedOver(
                    seat=giver, receiver=receiver, bundle=bundle, words=words, details=details
                )
            )
    # Both lots leave before either arrives, as arriving pieces take free numbers.
    lots = [_take_pieces(g, giver, bundle) for giver, _, bundle in halves]
    for (giver, receiver, bundle), pieces in zip(halves, lots, strict=True):
        _hand_over(g, giver, receiver, bundle, pieces)
    destroy_stranded_aircraft(g, one)
    destroy_stranded_aircraft(g, other)


def _take_pieces(g: Context, seat: int, bundle: Bundle) -> list[Piece]:
    player = g.state.players[seat]
    taken = [each for each in player.pieces if each.number in bundle.pieces]
    player.pieces = tuple([each for each in player.pieces if each.number not in bundle.pieces])
    return taken


def _hand_over(g: Context, giver: int, receiver: int, bundle: Bundle, pieces: list[Piece]) -> None:
    state = g.state
    source, target = state.players[giver], state.players[receiver]
    source.gold -= bundle.gold
    target.gold += bundle.gold
    state.loans += tuple(Loan(region, receiver) for region in bundle.loans)
    target.settlements += tuple(remove_settlement(g, giver, each) for each in bundle.settlements)
    old_numbers = [piece.number for piece in pieces]
    numbers = dict(zip(old_numbers, free_numbers(target.pieces), strict=False))
    target.pieces += tuple(
        replace(each, number=numbers[each.number], aboard=each.aboard and numbers[each.aboard])
        for each in pieces
    )
    for kind, _, card in (ref.partition(":") for ref in bundle.titles):
        if kind == "technology":
            source.technologies = tuple(each for each in source.technologies if each != card)
            target.technologies += (card,)
        else:
            source.wonders = tuple(each for each in source.wonders if each != card)
            target.wonders += (card,)
