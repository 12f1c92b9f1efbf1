"""A battle's duels, and its spoils."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from civcore.engine import Action, Message, Phrase, Refusal, Sealed, SeatNumber, Step
from civcore.toolkit import DECLINE

from ... import events
from ...general.aircraft import ground_aircraft
from ...general.effects_in_force import permits
from ...general.labels import piece_concerns, piece_label
from ...general.pieces import destroy_pieces, piece_of
from ...general.settlements import eliminate, lift_settlement, settlement_in
from ...model.ids import PieceNumber
from ...model.ruleset import Context
from ...model.state import Battle, Champion, Piece
from .strength import Duelist, strength

Unit = tuple[int, Piece]
"""A piece, after its owner."""

NOT_IN_THIS_BATTLE = Phrase("not-in-this-battle", "That is not a unit of your side for this role.")
ALIKE = Phrase("alike", "Of units that are alike, choose the one with the lowest number.")
_COMMIT = Phrase("commit", "Send {name}")
_COMMIT_ALLY = Phrase("commit-ally", "Send {name}, of {owner:seat}")
_UNIT = Phrase("duel", "Choose a unit for the duel, in secret.")
_FIRST = Phrase("duel-first", "Choose a unit for the duel. Your opponent sees it before choosing.")
_LAST = Phrase("duel-last", "Choose a unit for the duel against {name}.")
_ESCORT = Phrase("escort", "Choose an aircraft to escort it, or decline.")


class Commit(Action):
    """Choose a unit of your side for the next duel or, after that, its escort."""

    owner: SeatNumber
    piece: PieceNumber

    def label(self, g: Context, seat: int) -> Message:
        phrase = _COMMIT if self.owner == seat else _COMMIT_ALLY
        return piece_label(g, phrase, self.owner, self.piece, owner=self.owner)

    def concerns(self, g: Context, seat: int) -> Iterable[str]:
        return [*piece_concerns(g, self.owner, self.piece), f"seat:{self.owner}"]


def battle_of(g: Context) -> Battle:
    assert g.state.battle is not None
    return g.state.battle


def _pieces(g: Context, seats: Iterable[int], space: str, kinds: frozenset[str]) -> list[Unit]:
    players = g.state.players
    return [
        (s, p) for s in seats for p in players[s].pieces if p.space == space and p.kind in kinds
    ]


def units(g: Context, seats: Iterable[int], space: str) -> list[Unit]:
    """Those players' units that can take part in a battle there."""
    return _pieces(g, seats, space, g.rules.fighters(space) | g.rules.aircraft)


def _fighters(g: Context, seats: Iterable[int]) -> list[Unit]:
    space = battle_of(g).space
    return _pieces(g, seats, space, g.rules.fighters(space))


class NextDuel(Step):
    """Duels go on until a side has no army or fleet left. Nobody retreats."""

    def run(self, g: Context) -> None:
        battle = battle_of(g)
        if not (_fighters(g, [battle.mover]) and _fighters(g, battle.coalition)):
            _end_battle(g)
            return
        commanders = (battle.mover, battle.coalition[0])
        hasty = tuple(seat for seat in commanders if not permits(g, seat, "choose-last"))
        g.then(Duel(hasty or commanders))


class Duel(Sealed):
    """Both commanders choose at once, unless one has the right to choose last."""

    asked: tuple[SeatNumber, ...]

    def seats(self, g: Context) -> Sequence[int]:
        return self.asked

    def is_complete(self, g: Context, seat: int, answers: tuple[Action, ...]) -> bool:
        return len(answers) == 2

    def prompt(self, g: Context, seat: int) -> Message:
        if g.sealed(seat):
            return _ESCORT()
        if shown := battle_of(g).shown:
            return piece_label(g, _LAST, shown.owner, shown.piece)
        return _UNIT() if len(self.asked) > 1 else _FIRST()

    def _candidates(self, g: Context, seat: int) -> list[Unit]:
        battle = battle_of(g)
        side = [seat] if seat == battle.mover else battle.coalition
        if g.sealed(seat):
            return _pieces(g, side, battle.space, g.rules.aircraft)
        return _fighters(g, side)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        distinct: dict[object, Action] = {}
        for owner, piece in sorted(self._candidates(g, seat), key=lambda u: (u[0], u[1].number)):
            cargo = [p.kind for p in g.state.players[owner].pieces if p.aboard == piece.number]
            likeness = (owner, piece.kind, piece.aboard, *sorted(cargo))
            distinct.setdefault(likeness, Commit(owner, piece.number))
        return [*distinct.values(), *([DECLINE] if distinct and g.sealed(seat) else [])]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, Commit):
            return None
        present = [Commit(owner, piece.number) for owner, piece in self._candidates(g, seat)]
        return ALIKE if action in present else NOT_IN_THIS_BATTLE

    def reveal(self, g: Context, answers: Mapping[int, tuple[Action, ...]]) -> None:
        battle = battle_of(g)
        chosen = [battle.shown] if battle.shown else []
        for answer in answers.values():
            unit, *escorts = [(a.owner, a.piece) for a in answer if isinstance(a, Commit)]
            champion = Champion(owner=unit[0], piece=unit[1], escort=next(iter(escorts), None))
            g.emit(
                events.UnitShown(seat=champion.owner, kind=_kind(g, *unit), escorted=bool(escorts))
            )
            chosen.append(champion)
        if len(chosen) == 1:
            g.state.battle = replace(battle, shown=chosen[0])
            g.then(Duel(battle.coalition[:1] if battle.mover in answers else (battle.mover,)))
        else:
            g.state.battle = replace(battle, shown=None)
            _duel(g, sorted(chosen, key=lambda each: each.owner != battle.mover))
            g.then(NextDuel())


def _kind(g: Context, seat: int, number: int) -> str:
    piece = piece_of(g, seat, number)
    assert piece is not None
    return piece.kind


def _duel(g: Context, champions: Sequence[Champion]) -> None:
    """The lower total is destroyed with its escort; on a tie, both are."""
    duelists = [
        Duelist(
            seat=each.owner,
            kind=_kind(g, each.owner, each.piece),
            escort=each.escort and _kind(g, *each.escort),
        )
        for each in champions
    ]
    totals = []
    for unit, enemy in zip(duelists, reversed(duelists), strict=True):
        rolled = strength(g, unit, enemy, battle_of(g).space)
        dice = tuple([g.roll("duel") for _ in range(rolled.dice)])
        totals.append(sum(dice) + rolled.bonus.total)
        g.emit(events.DiceRolled(seat=unit.seat, dice=dice, total=totals[-1]))
    for champion, total in zip(champions, totals, strict=True):
        if total == min(totals):
            destroy_pieces(g, champion.owner, [champion.piece])
            if champion.escort:
                destroy_pieces(g, champion.escort[0], champion.escort[1:])


def _end_battle(g: Context) -> None:
    battle = battle_of(g)
    space, sides = battle.space, [(battle.mover,), battle.coalition]
    if not _fighters(g, sides[0]):
        sides.reverse()
    winners, losers = sides
    survivors = Counter(seat for seat, _ in _fighters(g, winners))
    g.state.battle = None
    g.emit(events.BattleEnded(space, winners if survivors else ()))
    owner, _ = settlement_in(g, space) or (None, None)
    if not survivors:
        exposed = [seat for seat in (*winners, *losers) if seat != owner]
        for seat, aircraft in _pieces(g, exposed, space, g.rules.aircraft):
            destroy_pieces(g, seat, [aircraft.number])
        return
    for seat in losers:
        destroy_pieces(
            g, seat, [p.number for p in g.state.players[seat].pieces if p.space == space]
        )
    # A coalition is listed clockwise from its commander, and max keeps the first of a tie.
    taker = winners[0] if survivors[winners[0]] else max(winners, key=survivors.__getitem__)
    if owner is not None and owner in losers:
        g.state.players[taker].settlements += (lift_settlement(g, owner, space),)
        g.emit(events.SettlementCaptured(seat=taker, region=space, loser=owner))
    # An ally whose own armies all fell has no base left, even on the winning side.
    for seat in winners:
        ground_aircraft(g, seat)
    if owner is not None and not g.state.players[owner].settlements:
        eliminate(g, owner, taker)
