"""What can be wrong with a position that came from an edit or a save."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..general.pieces import piece_of
from ..general.settlements import settlement_in
from ..model.ruleset import Context, seats_in_game
from ..rules.battle.duels import Duel, NextDuel
from ..rules.battle.forces import fighters_of
from ..rules.battle.sides import Joining, NamingOpponents, TakeCommand
from ..rules.exploration import MARKERS
from ..rules.movement.moves import Grouping
from ..rules.trade.deals import AnswerDeal, DraftDeal
from ..rules.trade.exchange import bundle_refusal


def _twice(what: str, values: Iterable[object]) -> Iterator[str]:
    return (f"{what} {value!r} appears twice" for value, n in Counter(values).items() if n > 1)


def faults(g: Context) -> Iterator[str]:
    """Yield each rule that the position breaks, in words."""
    state, rules, players = g.state, g.rules, g.state.players
    if len(players) != rules.players:
        yield f"there must be {rules.players} players"
    if MARKERS not in state.decks or state.decks[MARKERS].kind != "marker":
        yield f"the deck {MARKERS!r} is missing"
    settled = [each.region for player in players for each in player.settlements]
    yield from _twice("the settlement in", settled)
    yield from _twice(
        "the technology", (each for player in players for each in player.technologies)
    )
    yield from _twice("the technology", state.in_play)
    yield from _twice("the wonder", (each for player in players for each in player.wonders))
    yield from _twice("the loan of", (loan.region for loan in state.loans))
    for region in rules.board.seas.intersection(state.explored):
        yield f"{region!r} is a sea zone, and has no marker"
    for loan in state.loans:
        if settlement_in(g, loan.region) is None:
            yield f"the card of {loan.region!r} is lent, but there is no settlement"
    for seat in range(rules.players):
        for fault in (*_player_faults(g, seat), *_piece_faults(g, seat)):
            yield f"seat {seat}: {fault}"
    if state.result is None:
        if len(seats_in_game(g, 0)) < 2:
            yield "a game in play needs two players who are not eliminated"
        yield from _pending_faults(g)


def _player_faults(g: Context, seat: int) -> Iterator[str]:
    state, rules, player = g.state, g.rules, g.state.players[seat]
    yield from _twice("the improvement", player.improvements)
    for technology in player.technologies:
        if technology not in state.in_play:
            yield f"{technology!r} is owned, so state.in_play must list it"
    for settlement in player.settlements:
        if settlement.region in rules.board.seas:
            yield f"a settlement cannot be at sea, in {settlement.region!r}"
        if settlement.size not in rules.sizes:
            yield f"there is no settlement of size {settlement.size}"
    if player.eliminated and player != type(player)(eliminated=True):
        yield "an eliminated player holds nothing"
    if not player.eliminated and not player.settlements and state.phase != "set-up":
        yield "a player with no settlement is eliminated"


def _piece_faults(g: Context, seat: int) -> Iterator[str]:
    rules, pieces = g.rules, g.state.players[seat].pieces
    yield from _twice("the piece number", (each.number for each in pieces))
    for piece in pieces:
        name, at_sea = f"piece {piece.number}", piece.space in rules.board.seas
        cargo = [each for each in pieces if each.aboard == piece.number]
        aircraft = sum(each.kind in rules.aircraft for each in cargo)
        ship = rules.piece_types[piece.kind]
        if aircraft > ship.berths or len(cargo) - aircraft > ship.holds:
            yield f"{name} carries more than it can"
        if piece.aboard is not None:
            fleet = piece_of(g, seat, piece.aboard)
            if not fleet or fleet.kind not in rules.fleets or fleet.space != piece.space:
                yield f"{name} is aboard no fleet in its space"
            if piece.kind in rules.fleets:
                yield f"{name} is a fleet, and cannot be carried"
        elif piece.kind not in rules.aircraft and at_sea != (piece.kind in rules.fleets):
            yield f"{name} cannot stand in {piece.space!r}"


def _pending_faults(g: Context) -> Iterator[str]:
    battle, deal = g.state.battle, g.state.deal
    for step in g.state.stack:
        if isinstance(step, Grouping):
            group = step.group(g)
            if len(group) != len(step.pieces) or len({each.space for each in group}) != 1:
                yield "the selected pieces must stand together"
        elif isinstance(step, DraftDeal | AnswerDeal) and deal is None:
            yield "a deal is pending, but there is none"
        elif isinstance(step, NamingOpponents | Joining | TakeCommand | NextDuel | Duel):
            if battle is None or not (battle.coalition or isinstance(step, NamingOpponents)):
                yield "a battle is pending, but there is none"
            elif isinstance(step, Duel):
                yield from _duel_faults(g, step)
    if deal is not None:
        for giver, bundle in ((deal.proposer, deal.gives), (deal.partner, deal.asks)):
            if bundle_refusal(g, giver, bundle):
                yield f"seat {giver} cannot hand over its half of the deal"


def _duel_faults(g: Context, duel: Duel) -> Iterator[str]:
    battle = g.state.battle
    assert battle is not None
    for side in ((battle.mover,), battle.coalition):
        if not fighters_of(g, side, battle.space):
            yield "a duel needs a fighter on each side"
    commanders = {battle.mover, battle.coalition[0]}
    most_asked = 1 if battle.shown else 2
    if not commanders.issuperset(duel.asked) or not 1 <= len(duel.asked) <= most_asked:
        yield "a duel asks its two commanders"
    if shown := battle.shown:
        for owner, number in filter(None, [(shown.owner, shown.piece), shown.escort]):
            piece = piece_of(g, owner, number)
            if piece is None or piece.space != battle.space:
                yield "the unit shown for the duel is not there"
