"""Founding, growing and losing settlements."""

from msgspec.structs import replace

from civcore.engine import Phrase, Refusal

from .. import events
from ..model.answers import Turn
from ..model.components import Marker
from ..model.ruleset import Context, in_game
from ..model.state import Player, Settlement
from .era import Progress
from .gold import change_gold

LARGEST_SIZE = Phrase("largest-size", "That settlement is as large as it can be there.")
SIZE_LOCKED = Phrase("size-locked", "The technology for the next size is not in play.")
NOT_YOUR_SETTLEMENT = Phrase("not-your-settlement", "You have no settlement there.")
LAST_SETTLEMENT = Phrase("last-settlement", "Nobody may part with their own last settlement.")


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
