"""A battle's duels: each side chooses a unit in secret, and both roll."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from civcore.engine import Action, Cause, Message, Phrase, Refusal, Sealed, SeatNumber, Step
from civcore.toolkit import DECLINE

from ... import events
from ...general.effects_in_force import cards_permitting
from ...general.labels import piece_concerns, piece_label
from ...general.pieces import destroy_pieces, piece_of
from ...model.effects import Permission
from ...model.ids import PieceNumber
from ...model.ruleset import Context, level_of
from ...model.state import Champion
from .forces import Unit, aircraft_of, battle_of, fighters_of
from .spoils import end_battle
from .strength import Duelist, duel_odds, strength

NOT_IN_THIS_BATTLE = Phrase("not-in-this-battle", "That is not a unit of your side for this role.")
ALIKE = Phrase("alike", "Of units that are alike, choose the one with the lowest number.")
_COMMIT = Phrase("commit", "Send {unit}")
_COMMIT_ALLY = Phrase("commit-ally", "Send {unit}, of {owner:seat}")
_UNIT = Phrase("duel", "Choose a unit for the duel, in secret.")
_FIRST = Phrase("duel-first", "Choose a unit for the duel. Your opponent sees it before choosing.")
_LAST = Phrase("duel-last", "Choose a unit for the duel against {unit}.")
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


class NextDuel(Step):
    """Duels go on until a side has no army or fleet left. Nobody retreats."""

    known_as = "battle"

    def run(self, g: Context) -> None:
        battle = battle_of(g)
        sides = ((battle.mover,), battle.coalition)
        if not all(fighters_of(g, side, battle.space) for side in sides):
            end_battle(g)
            return
        commanders = (battle.mover, battle.coalition[0])
        choose_first = tuple(
            seat for seat in commanders if not cards_permitting(g, seat, Permission.CHOOSE_LAST)
        )
        g.then(Duel(choose_first or commanders))


class Duel(Sealed):
    """Both commanders choose at once, unless one has the right to choose last."""

    known_as = "duel"
    asked: tuple[SeatNumber, ...]

    def seats(self, g: Context) -> Sequence[int]:
        return self.asked

    def is_complete(self, g: Context, seat: int, answers: tuple[Action, ...]) -> bool:
        return len(answers) == 2  # A unit, then its escort.

    def prompt(self, g: Context, seat: int) -> Message:
        if g.sealed(seat):
            return g.say(_ESCORT)
        if shown := battle_of(g).shown:
            return piece_label(g, _LAST, shown.owner, shown.piece)
        return g.say(_UNIT if len(self.asked) > 1 else _FIRST)

    def _candidates(self, g: Context, seat: int) -> list[Unit]:
        """Return the side's armies or fleets or, once one is chosen, its aircraft."""
        battle = battle_of(g)
        side = [seat] if seat == battle.mover else battle.coalition
        if g.sealed(seat):
            return aircraft_of(g, side, battle.space)
        return fighters_of(g, side, battle.space)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        first_of_its_kind: dict[object, Action] = {}
        for owner, piece in sorted(self._candidates(g, seat), key=_by_owner_and_number):
            pieces = g.state.players[owner].pieces
            cargo = [each.kind for each in pieces if each.aboard == piece.number]
            likeness = (owner, piece.kind, piece.cost, piece.aboard, *sorted(cargo))
            first_of_its_kind.setdefault(likeness, Commit(owner, piece.number))
        menu = [*first_of_its_kind.values()]
        is_escort = bool(g.sealed(seat))
        return [*menu, DECLINE] if menu and is_escort else menu

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, Commit):
            return None
        present = [Commit(owner, piece.number) for owner, piece in self._candidates(g, seat)]
        return ALIKE if action in present else NOT_IN_THIS_BATTLE

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Send the unit likeliest to win against those that it may meet, with no escort."""
        units = [each for each in menu if isinstance(each, Commit)]
        if g.sealed(seat) or not units:
            return super().default_action(g, seat, menu)
        space, enemies = battle_of(g).space, possible_enemies(g, seat)

        def chance(unit: Commit) -> Fraction:
            own = Duelist(seat=unit.owner, kind=_kind(g, unit.owner, unit.piece))
            return sum([duel_odds(g, own, enemy, space).win for enemy in enemies], Fraction())

        return max(units, key=chance)

    def reveal(self, g: Context, answers: Mapping[int, tuple[Action, ...]]) -> None:
        battle = battle_of(g)
        chosen = [battle.shown] if battle.shown else []
        chosen += [_show_champion(g, answer) for answer in answers.values()]
        if len(chosen) == 1:
            chooses_last = battle.coalition[0] if battle.mover in answers else battle.mover
            g.state.battle = replace(battle, shown=chosen[0])
            g.then(Duel((chooses_last,)))
        else:
            g.state.battle = replace(battle, shown=None)
            movers_first = sorted(chosen, key=lambda each: each.owner != battle.mover)
            _fight_duel(g, movers_first)
            g.then(NextDuel())


def duelists_of(g: Context, side: Iterable[int]) -> list[Duelist]:
    """Return one of each kind of army or fleet that those players have in the battle."""
    fighters = fighters_of(g, side, battle_of(g).space)
    return [*{Duelist(seat=owner, kind=piece.kind): None for owner, piece in fighters}]


def possible_enemies(g: Context, seat: int) -> list[Duelist]:
    """Return what a player's unit may meet in the next duel: the unit shown, or any left."""
    battle = battle_of(g)
    enemies = battle.coalition if seat == battle.mover else (battle.mover,)
    if battle.shown and battle.shown.owner in enemies:
        return [_duelist(g, battle.shown)]
    return duelists_of(g, enemies)


def _duelist(g: Context, champion: Champion) -> Duelist:
    kind, escort = _kind(g, champion.owner, champion.piece), champion.escort
    return Duelist(seat=champion.owner, kind=kind, escort=escort and _kind(g, *escort))


def _by_owner_and_number(unit: Unit) -> tuple[int, int]:
    owner, piece = unit
    return owner, piece.number


def _show_champion(g: Context, answer: Sequence[Action]) -> Champion:
    """Tell everyone which unit and escort a commander chose, and return them."""
    sent = [(each.owner, each.piece) for each in answer if isinstance(each, Commit)]
    (owner, number), *escorts = sent
    kind = _kind(g, owner, number)
    g.emit(events.UnitShown(seat=owner, kind=kind, level=level_of(g, kind), escorted=bool(escorts)))
    return Champion(owner=owner, piece=number, escort=escorts[0] if escorts else None)


def _kind(g: Context, seat: int, number: int) -> str:
    piece = piece_of(g, seat, number)
    assert piece is not None
    return piece.kind


def _fight_duel(g: Context, champions: Sequence[Champion]) -> None:
    """Roll for both units. Destroy the lower with its escort or, on a tie, both."""
    duelists = [_duelist(g, each) for each in champions]
    totals = []
    for unit, enemy in zip(duelists, reversed(duelists), strict=True):
        rolled = strength(g, unit, enemy, battle_of(g).space)
        dice = tuple([g.roll("duel") for _ in range(rolled.dice)])
        totals.append(sum(dice) + rolled.bonus.total)
        g.emit(events.DiceRolled(seat=unit.seat, dice=dice, total=totals[-1]))
    for champion, opponent, total in zip(champions, reversed(champions), totals, strict=True):
        if total == min(totals):
            duel = Cause("duel", opponent.owner)
            destroy_pieces(g, champion.owner, [champion.piece], cause=duel)
            if champion.escort:
                owner, aircraft = champion.escort
                destroy_pieces(g, owner, [aircraft], cause=duel)
