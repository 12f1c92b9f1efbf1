"""Outcomes that act on units."""

from collections import Counter
from collections.abc import Iterable, Sequence

from civcore.engine import Action, Message, Phrase
from civcore.toolkit import DONE

from .. import events
from ..general.cards import enlist
from ..general.tokens import without
from ..model.answers import PickFront, PickUnit
from ..model.effects import Outcome, Play
from ..model.ids import Amount
from ..model.ruleset import Context
from ..model.state import Fighter
from ..rules.combat.resolution import unit_card
from ..rules.combat.strength import current_battle, fighters, health, wound
from .shared import AtOpponent


class InBattle(Outcome):
    """The base of outcomes that need their player to be fighting a battle."""

    abstract = True

    def possible(self, g: Context, play: Play) -> bool:
        return g.state.battle is not None and g.state.battle.side_of(play.seat) is not None

    def side(self, g: Context, play: Play) -> int:
        """Return the side of the battle on which the player fights."""
        side = current_battle(g).side_of(play.seat)
        assert side is not None
        return side


def _share_out(play: Play, room_by_front: dict[int, int]) -> Sequence[Action]:
    """Return the fronts that can take one more point. After the first, the player may stop."""
    shared = _points_by_front(play)
    picks: list[Action] = [
        PickFront(front) for front, room in room_by_front.items() if shared[front] < room
    ]
    return [DONE, *picks] if picks and play.picks else picks


def _points_by_front(play: Play) -> Counter[int]:
    """Count the wounds, or the healing, given to each front so far: one point for each pick."""
    return Counter(pick.front for pick in play.picked(PickFront))


class DealWounds(InBattle):
    """Share out wounds among the enemy's units in play."""

    text = "Share out up to {wounds} {wounds:wound|wounds} among the enemy's units in play."
    wounds: Amount

    def _enemy_units(self, g: Context, play: Play) -> dict[int, Fighter]:
        return fighters(g, 1 - self.side(g, play))

    def wants(self, g: Context, play: Play) -> bool:
        return len(play.picks) < self.wounds

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        units = self._enemy_units(g, play)
        wounds_to_kill = {front: health(g, unit) - unit.wounds for front, unit in units.items()}
        return _share_out(play, wounds_to_kill)

    def victims(self, g: Context, play: Play) -> Iterable[int]:
        enemy = current_battle(g).sides[1 - self.side(g, play)]
        return () if enemy.barbarian else (enemy.seat,)

    def resolve(self, g: Context, play: Play) -> None:
        units = self._enemy_units(g, play)
        for front, wounds in _points_by_front(play).items():
            wound(g, units[front], wounds)


class HealWounds(InBattle):
    """Remove wounds from your units in play: up to so many, or by default all."""

    wounds: Amount | None = None

    def in_words(self) -> Message:
        if self.wounds is None:
            return Phrase("heal-all-wounds", "Remove all wounds from your units in play.")()
        return Phrase(
            "outcome-heal-wounds",
            "Remove up to {wounds} {wounds:wound|wounds} from your units in play.",
        )(wounds=self.wounds)

    def possible(self, g: Context, play: Play) -> bool:
        return super().possible(g, play) and bool(self._wounds_by_front(g, play))

    def _wounds_by_front(self, g: Context, play: Play) -> dict[int, int]:
        units = fighters(g, self.side(g, play))
        return {front: unit.wounds for front, unit in units.items() if unit.wounds}

    def wants(self, g: Context, play: Play) -> bool:
        return len(play.picks) < (self.wounds or 0)

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        return _share_out(play, self._wounds_by_front(g, play))

    def resolve(self, g: Context, play: Play) -> None:
        units = fighters(g, self.side(g, play))
        healed = self._wounds_by_front(g, play) if self.wounds is None else _points_by_front(play)
        for front, wounds in healed.items():
            wound(g, units[front], -wounds)


class StrikeHarder(InBattle):
    """The unit that you are about to play deals more wounds in its attack."""

    text = (
        "The unit that you are about to play deals {wounds} more {wounds:wound|wounds} "
        "in its attack."
    )
    wounds: Amount

    def resolve(self, g: Context, play: Play) -> None:
        current_battle(g).sides[self.side(g, play)].extra_strike += self.wounds


def rescue(g: Context, side: int, unit: str) -> None:
    """Return a unit killed in this battle to its owner's standing forces."""
    own = current_battle(g).sides[side]
    own.killed = without(own.killed, unit)
    enlist(g, own.seat, [unit_card(g, unit)])
    g.emit(events.UnitRescued(own.seat, unit))


class RescueUnit(InBattle):
    """One of your units killed in this battle returns to your standing forces."""

    text = "One of your units killed in this battle returns to your standing forces."
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        killed = current_battle(g).sides[self.side(g, play)].killed
        return [PickUnit(unit) for unit in sorted(set(killed))]

    def resolve(self, g: Context, play: Play) -> None:
        rescue(g, self.side(g, play), play.picked(PickUnit)[0].unit)


class KillUnit(AtOpponent):
    """Kill a unit drawn at random from an opponent's standing forces."""

    text = "Kill a unit drawn at random from an opponent's standing forces."

    def fits(self, g: Context, play: Play, opponent: int) -> bool:
        return bool(g.state.players[opponent].forces)

    def hit(self, g: Context, play: Play, opponent: int) -> None:
        player = g.state.players[opponent]
        drawn = g.choose("killed-unit", [each.face for each in player.forces])
        unit = player.forces[drawn]
        player.forces = without(player.forces, unit)
        g.discard(unit.deck, unit.face)
        g.emit(events.UnitKilled(seat=opponent, unit=unit.face, front=None))
