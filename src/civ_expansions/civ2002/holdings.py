"""The operations that change what a player holds. Each tells what it did."""

from collections.abc import Collection, Iterable
from itertools import count

from msgspec.structs import replace

from civcore.engine import Component, Effect, Open, Phrase, Refusal, SeatNumber, Step

from . import events
from .catalogue import Context, in_game
from .components import Marker
from .effects import Outcome
from .names import MAX_PIECES, SpaceId, WonderId
from .picks import Turn
from .progress import Progress, is_past
from .state import Piece, Player, Settlement

LARGEST_SIZE = Phrase("largest-size", "That settlement is as large as it can be there.")
SIZE_LOCKED = Phrase("size-locked", "The technology for the next size is not in play.")
NO_SUCH_PIECE = Phrase("no-such-piece", "There is no such piece.")
NOT_YOUR_SETTLEMENT = Phrase("not-your-settlement", "You have no settlement there.")
LAST_SETTLEMENT = Phrase("last-settlement", "Nobody may part with their own last settlement.")
TOO_MANY_PIECES = Phrase("too-many-pieces", f"A player can have at most {MAX_PIECES} pieces.")


def change_gold(g: Context, seat: int, amount: int, *, fee_for: str | None = None) -> None:
    """Give a player gold from the bank or, if the amount is negative, take it."""
    if amount:
        g.state.players[seat].gold += amount
        g.emit(events.GoldChanged(seat=seat, amount=amount, fee_for=fee_for))


# Pieces


def piece_of(g: Context, seat: int, number: int) -> Piece | None:
    """A player's piece, by its number."""
    for piece in g.state.players[seat].pieces:
        if piece.number == number:
            return piece
    return None


def free_numbers(pieces: Iterable[Piece]) -> Iterable[int]:
    taken = {piece.number for piece in pieces}
    return (number for number in count(1) if number not in taken)


def place_piece(g: Context, seat: int, kind: str, space: str) -> None:
    """Put a new piece on the map. One gained during movement cannot move that round."""
    player = g.state.players[seat]
    if len(player.pieces) < MAX_PIECES:
        number = next(iter(free_numbers(player.pieces)))
        spent = g.rules.movement[kind] if g.state.phase == "movement" else 0
        player.pieces += (Piece(number=number, kind=kind, space=space, spent=spent),)
        g.emit(events.PiecePlaced(seat=seat, kind=kind, space=space))


def lift_piece(g: Context, seat: int, piece: Piece) -> None:
    player = g.state.players[seat]
    player.pieces = tuple([each for each in player.pieces if each is not piece])


def destroy_pieces(g: Context, seat: int, numbers: Collection[int]) -> None:
    """Take a player's pieces off the map, with all that they carry."""
    player = g.state.players[seat]
    kept: list[Piece] = []
    lost: list[Piece] = []
    for piece in player.pieces:
        (lost if piece.number in numbers or piece.aboard in numbers else kept).append(piece)
    player.pieces = tuple(kept)
    for piece in lost:
        g.emit(events.PieceDestroyed(seat=seat, kind=piece.kind, space=piece.space))


def clear_regions(g: Context, regions: Collection[str]) -> None:
    """Destroy everyone's pieces in those regions, and drop the battles pending there."""
    state = g.state
    for seat, player in enumerate(state.players):
        destroy_pieces(g, seat, [each.number for each in player.pieces if each.space in regions])
    state.interceptions = tuple(i for i in state.interceptions if i.space not in regions)


# Settlements


def settlement_in(g: Context, region: str) -> tuple[int, Settlement] | None:
    """The settlement in a region, with its owner."""
    for seat, player in enumerate(g.state.players):
        for settlement in player.settlements:
            if settlement.region == region:
                return seat, settlement
    return None


def settlement_of(g: Context, seat: int, region: str) -> Settlement | None:
    """A player's own settlement in a region."""
    for settlement in g.state.players[seat].settlements:
        if settlement.region == region:
            return settlement
    return None


def marker_in(g: Context, region: str) -> Marker | None:
    """The resource or terrain that lies face up in a region."""
    found = g.state.explored.get(region)
    return None if found is None else g.rules.markers[found]


def found_village(g: Context, seat: int, region: str) -> None:
    """Give a player a village."""
    g.state.players[seat].settlements += (Settlement(region),)
    g.emit(events.VillageFounded(seat, region))


def growth_refusal(g: Context, settlement: Settlement, known: Progress) -> Refusal:
    """Why terrain or technology keeps a settlement from its next size."""
    size = settlement.size + 1
    if size not in known.sizes:
        return SIZE_LOCKED if size in g.rules.sizes else LARGEST_SIZE
    marker = marker_in(g, settlement.region)
    return LARGEST_SIZE if marker and marker.largest is not None and size > marker.largest else None


def resize(g: Context, seat: int, region: str, change: int) -> None:
    """Grow or shrink a player's settlement."""
    player, old = g.state.players[seat], settlement_of(g, seat, region)
    assert old is not None
    new = replace(old, size=old.size + change)
    player.settlements = tuple([new if each is old else each for each in player.settlements])
    g.emit(events.SettlementResized(seat=seat, region=region, size=new.size))


def lift_settlement(g: Context, seat: int, region: str) -> Settlement:
    player, lifted = g.state.players[seat], settlement_of(g, seat, region)
    assert lifted is not None
    player.settlements = tuple([each for each in player.settlements if each is not lifted])
    return lifted


def eliminate(g: Context, seat: int, conqueror: int) -> None:
    """Put out a player who has no settlement left. Their technologies stay in play."""
    state = g.state
    loser, winner = state.players[seat], state.players[conqueror]
    g.emit(events.PlayerEliminated(seat, conqueror))
    change_gold(g, conqueror, loser.gold)
    winner.wonders += loser.wonders
    for wonder in loser.wonders:
        g.emit(events.WonderAcquired(conqueror, wonder))
    state.players[seat] = Player(eliminated=True)
    turn = g.pending(Turn)
    if turn and turn.seat == seat:
        state.interceptions = ()
    state.interceptions = tuple(each for each in state.interceptions if each.seat != seat)
    if len(in_game(g, conqueror)) == 1:
        state.ending = "conquest"
        g.finish("conquest", [conqueror])


# Cards


class Resolve(Step):
    """One outcome, in its turn: an earlier one may have had a question to ask."""

    seat: SeatNumber
    outcome: Open[Effect]
    region: SpaceId | None = None

    def run(self, g: Context) -> None:
        if isinstance(self.outcome, Outcome):
            self.outcome.resolve(g, self.seat, self.region)


def trigger(g: Context, seat: int, card: Component, region: str | None = None) -> None:
    g.then(*[Resolve(seat, each, region) for each in card.effects if isinstance(each, Outcome)])


class GainWonder(Step):
    """A wonder of a past era scores, and does nothing."""

    seat: SeatNumber
    wonder: WonderId

    def run(self, g: Context) -> None:
        g.state.players[self.seat].wonders += (self.wonder,)
        g.emit(events.WonderAcquired(self.seat, self.wonder))
        card = g.rules.wonders[self.wonder]
        if not is_past(card.era, g.state.era):
            trigger(g, self.seat, card)


def gain_technology(g: Context, seat: int, technology: str) -> None:
    """Put a technology into play for a player, who gets its bonus and its wonders."""
    g.state.in_play += (technology,)
    g.state.players[seat].technologies += (technology,)
    g.emit(events.TechnologyAcquired(seat, technology))
    trigger(g, seat, g.rules.technologies[technology])
    for wonder in g.rules.wonders.values():
        if wonder.technology == technology and wonder.cost is None:
            g.then(GainWonder(seat, wonder.id))


def gain_improvement(g: Context, seat: int, improvement: str) -> None:
    """Give a player an improvement, unless they have it or its era is past."""
    player = g.state.players[seat]
    obsolete = is_past(g.rules.improvements[improvement].era, g.state.era)
    if not obsolete and improvement not in player.improvements:
        player.improvements += (improvement,)
        g.emit(events.ImprovementAcquired(seat, improvement))
