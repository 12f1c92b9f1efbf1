"""Founding, growing and losing settlements."""

from msgspec.structs import replace

from civcore import PluginError
from civcore.engine import Cause, Phrase, Refusal
from civcore.toolkit import require_known

from .. import events
from ..model.answers import Turn
from ..model.components import Marker
from ..model.ruleset import Context, seats_in_game
from ..model.state import Player, Settlement
from .era import Unlocked
from .gold import change_gold

LARGEST_SIZE = Phrase("largest-size", "That settlement is as large as it can be there.")
SIZE_LOCKED = Phrase("size-locked", "The technology for the next size is not in play.")
BUILT_THIS_ROUND = Phrase("built-this-round", "That settlement was founded or upgraded this round.")
NOT_YOUR_SETTLEMENT = Phrase("not-your-settlement", "You have no settlement there.")
LAST_SETTLEMENT = Phrase("last-settlement", "Nobody may part with their own last settlement.")


def settlement_in(g: Context, region: str) -> tuple[int, Settlement] | None:
    """Return the owner of the settlement in a region and the settlement, or None."""
    for seat, player in enumerate(g.state.players):
        for settlement in player.settlements:
            if settlement.region == region:
                return seat, settlement
    if region not in g.rules.board.spaces:
        require_known(g, "space", region)
    return None


def settlement_of(g: Context, seat: int, region: str) -> Settlement | None:
    """Return a player's own settlement in a region, or None."""
    for settlement in g.state.players[seat].settlements:
        if settlement.region == region:
            return settlement
    return None


def marker_in(g: Context, region: str) -> Marker | None:
    """Return the resource or terrain that lies face up in a region, or None."""
    if region not in g.state.explored:
        require_known(g, "space", region)
        return None
    found = g.state.explored[region]
    return None if found is None else g.rules.markers[found]


def found_village(g: Context, seat: int, region: str, *, cause: Cause | None = None) -> None:
    """Give a player a village, which cannot be upgraded this round."""
    require_known(g, "space", region)
    g.state.players[seat].settlements += (Settlement(region),)
    _note_built(g, region)
    g.emit(events.VillageFounded(seat, region, cause=cause))


def _note_built(g: Context, region: str) -> None:
    if g.state.phase != "set-up":
        g.state.built += (region,)


def growth_refusal(g: Context, settlement: Settlement, unlocked: Unlocked) -> Refusal:
    """Return why terrain or technology keeps a settlement from its next size, or None."""
    size = settlement.size + 1
    if size not in unlocked.sizes:
        return SIZE_LOCKED if size in g.rules.sizes else LARGEST_SIZE
    largest = g.rules._largest_on.get(g.state.explored.get(settlement.region))
    return LARGEST_SIZE if largest is not None and size > largest else None


def upgrade_refusal(g: Context, settlement: Settlement, unlocked: Unlocked) -> Refusal:
    """Return why a settlement may not be upgraded now, for gold or free, or None."""
    if reason := growth_refusal(g, settlement, unlocked):
        return reason
    return BUILT_THIS_ROUND if settlement.region in g.state.built else None


def resize(g: Context, seat: int, region: str, change: int) -> None:
    """Grow or shrink a player's settlement. One that grows has had its upgrade for the round."""
    player, old = g.state.players[seat], _require_settlement(g, seat, region)
    new = replace(old, size=old.size + change)
    player.settlements = tuple([new if each is old else each for each in player.settlements])
    if change > 0:
        _note_built(g, region)
    g.emit(events.SettlementResized(seat=seat, region=region, size=new.size))


def remove_settlement(g: Context, seat: int, region: str) -> Settlement:
    """Take a settlement from its owner, and return it. The caller tells why."""
    player, removed = g.state.players[seat], _require_settlement(g, seat, region)
    player.settlements = tuple([each for each in player.settlements if each is not removed])
    return removed


def _require_settlement(g: Context, seat: int, region: str) -> Settlement:
    settlement = settlement_of(g, seat, region)
    if settlement is None:
        require_known(g, "space", region)
        raise PluginError(f"seat {seat} has no settlement in {region!r}")
    return settlement


def eliminate(g: Context, seat: int, conqueror: int) -> None:
    """Put out a player who has no settlement left. Their technologies stay in play."""
    state = g.state
    loser, winner = state.players[seat], state.players[conqueror]
    g.emit(events.PlayerEliminated(seat, conqueror, cause=Cause("last-settlement-lost")))
    conquest = Cause("conquest", conqueror)
    change_gold(g, conqueror, loser.gold, cause=conquest)
    winner.wonders += loser.wonders
    for wonder in loser.wonders:
        g.emit(events.WonderAcquired(conqueror, wonder, cause=conquest))
    state.players[seat] = Player(eliminated=True)
    _drop_battles_of(g, seat)
    if len(seats_in_game(g, conqueror)) == 1:
        state.ending = "conquest"
        g.finish("conquest", [conqueror])


def _drop_battles_of(g: Context, seat: int) -> None:
    """Drop the battles that a player has declared and, if they are the mover, all the others."""
    state, turn = g.state, g.pending(Turn)
    if turn and turn.seat == seat:
        state.interceptions = ()
    state.interceptions = tuple(each for each in state.interceptions if each.seat != seat)
