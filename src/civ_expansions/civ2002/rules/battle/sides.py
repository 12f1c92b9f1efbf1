"""The battles after a player's movement: where they are fought, and who is on which side."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from civcore.engine import Action, Message, Phrase, Question, Refusal, SeatNumber, Step
from civcore.toolkit import ACCEPT, DECLINE, DONE

from ... import events
from ...general.settlements import settlement_of
from ...model.answers import PickSeat, Turn
from ...model.ids import SpaceId
from ...model.ruleset import Context, rivals
from ...model.state import Battle
from .duels import NextDuel
from .forces import battle_of, units_of

BATTLE_PENDING = Phrase("battle-pending", "A battle that has been declared must be fought.")
ALREADY_FOUGHT = Phrase("already-fought", "There has been a battle there this turn.")
NO_FIGHTER = Phrase("no-fighter", "Declaring a battle needs an army on land, or a fleet at sea.")
NO_ENEMY = Phrase("no-enemy", "There is no such opponent there.")
NOBODY_NAMED = Phrase("nobody-named", "Name at least one opponent.")
STARTS_BATTLE = Phrase(
    "starts-battle-in-space", "This starts a battle in {space:name}, from which nobody retreats."
)


class Fight(Action):
    """Declare a battle, or fight one that an opponent has declared."""

    text = "Fight in {space:name}"
    space: SpaceId

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        if not _is_declared(g, self.space):
            yield g.say(STARTS_BATTLE, space=self.space)


def _is_declared(g: Context, space: str) -> bool:
    return any(each.space == space for each in g.state.interceptions)


def _spaces_with_fighters(g: Context, seat: int) -> set[str]:
    """Return the spaces where a player could declare a battle. Cargo does not fight."""
    armies, fleets = g.rules.armies, g.rules.fleets
    return {
        piece.space
        for piece in g.state.players[seat].pieces
        if piece.kind in fleets or (piece.kind in armies and not piece.aboard)
    }


def _spaces_with_rivals(g: Context, seat: int) -> list[str]:
    """Return the spaces where another player has a piece or a settlement."""
    spaces = []
    for other in g.rules.clockwise[seat][1:]:
        player = g.state.players[other]
        for piece in player.pieces:
            spaces.append(piece.space)
        for settlement in player.settlements:
            spaces.append(settlement.region)
    return spaces


def _is_present(g: Context, seat: int, space: str) -> bool:
    pieces = g.state.players[seat].pieces
    return any(each.space == space for each in pieces) or bool(settlement_of(g, seat, space))


class Attacking(Turn):
    known_as = "battle"
    text = "Choose the next battle."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        state = g.state
        spaces = {each.space for each in state.interceptions}
        if open_to_attack := _spaces_with_fighters(g, seat).difference(state.fought):
            spaces |= open_to_attack.intersection(_spaces_with_rivals(g, seat))
        menu: list[Action] = [] if state.interceptions else [DONE]
        menu += map(Fight, sorted(spaces))
        return menu

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, Fight):
            if action.space in g.state.fought:
                return ALREADY_FOUGHT
            return NO_ENEMY if action.space in _spaces_with_fighters(g, seat) else NO_FIGHTER
        return BATTLE_PENDING if action == DONE else None

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Fight only the battles that rivals have declared."""
        owed = [each for each in menu if isinstance(each, Fight) and _is_declared(g, each.space)]
        return owed[0] if owed else super().default_action(g, seat, menu)

    def answer(self, g: Context, action: Action) -> None:
        state = g.state
        if not isinstance(action, Fight):
            state.fought = ()
            return
        space = action.space
        interceptors = tuple(each.seat for each in state.interceptions if each.space == space)
        state.interceptions = tuple(each for each in state.interceptions if each.space != space)
        state.fought += (space,)
        state.battle = Battle(space=space, mover=self.seat, coalition=interceptors)
        g.then(NamingOpponents(self.seat), self)


def _enlist(g: Context, seat: int) -> None:
    """Add a player to the side that fights the mover."""
    battle = battle_of(g)
    g.state.battle = replace(battle, coalition=(*battle.coalition, seat))


class NamingOpponents(Question):
    known_as = "battle"
    text = "Whom do you attack?"

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        battle = battle_of(g)
        menu: list[Action] = [DONE] if battle.coalition else []
        if battle.space in _spaces_with_fighters(g, seat):
            others = [other for other in rivals(g, seat) if other not in battle.coalition]
            menu += [PickSeat(other) for other in others if _is_present(g, other, battle.space)]
        return menu

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, PickSeat):
            return NO_ENEMY if battle_of(g).space in _spaces_with_fighters(g, seat) else NO_FIGHTER
        return NOBODY_NAMED if action == DONE else None

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Name nobody more or, if one must be named, the rival with fewest units there."""
        space, named = battle_of(g).space, [each for each in menu if isinstance(each, PickSeat)]
        if DONE in menu or not named:
            return super().default_action(g, seat, menu)
        return min(named, key=lambda each: len(units_of(g, [each.seat], space)))

    def answer(self, g: Context, action: Action) -> None:
        if isinstance(action, PickSeat):
            _enlist(g, action.seat)
            g.then(self)
            return
        battle = battle_of(g)
        for other in rivals(g, self.seat):
            if other not in battle.coalition and units_of(g, [other], battle.space):
                g.then(Joining(other, self.seat, battle.space))
        g.then(TakeCommand())


class Joining(Question):
    known_as = "battle"
    text = "Do you join the battle against {mover:seat} in {space:name}?"
    mover: SeatNumber
    space: SpaceId

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (DECLINE, ACCEPT)

    def answer(self, g: Context, action: Action) -> None:
        if action == ACCEPT:
            _enlist(g, self.seat)


class TakeCommand(Step):
    """The member with most units there commands; a die breaks a tie."""

    known_as = "battle"

    def run(self, g: Context) -> None:
        battle = battle_of(g)
        sizes = {seat: len(units_of(g, [seat], battle.space)) for seat in sorted(battle.coalition)}
        largest = [seat for seat, size in sizes.items() if size == max(sizes.values())]
        commander = g.pick("commander", largest) if len(largest) > 1 else largest[0]
        coalition = tuple(seat for seat in g.rules.clockwise[commander] if seat in sizes)
        g.state.battle = replace(battle, coalition=coalition, commander=commander)
        g.emit(
            events.BattleBegan(
                space=battle.space, mover=battle.mover, coalition=coalition, commander=commander
            )
        )
        g.then(NextDuel())
