"""Phase F, in rounds 4, 6, 8 and 9: a battle's ranking and its reward lines."""

from typing import Literal

from msgspec import Struct

from civcore.engine import Cause, Phrase, SeatNumber, Step, rule
from civcore.toolkit import Terms, total

from ..events import BattleBegan, Ranked
from ..general.effects_in_force import effects_in_force
from ..general.event_line import empty_bowl, move_bowl
from ..general.gains import receive
from ..general.rewards import ChooseGain
from ..model.components import Battle
from ..model.effects import OnMatchingForce, UnitPower
from ..model.ids import ROUNDS, UNIT_POWER, BattleId
from ..model.ruleset import Context
from . import solo

LEGACY = Phrase("legacy", "legacy")
UNITS = Phrase("units", "units")


class Standing(Struct, frozen=True, kw_only=True):
    """One side's place in a battle. ``rank`` counts from 1, and is None with no power at all."""

    side: Literal["player", "automa", "outside-force"]
    seat: int | None = None
    power: int
    rank: int | None


@rule
def power_terms(g: Context, seat: int) -> Terms:
    """List what a seat's power adds up from. A source is a phrase or a ``"kind:id"``."""
    player = g.state.players[seat]
    terms: Terms = [(LEGACY, player.legacy), (UNITS, UNIT_POWER * player.units)]
    for source, power in effects_in_force(g, seat).of(UnitPower):
        groups = player.units // power.units
        terms.append((source, groups * power.bonus))
    return terms


def standings(g: Context, battle: Battle) -> list[Standing]:
    """Rank the seats in order, the outside force, then any Automa. Tied sides share a rank."""
    force = battle.outside_force
    players = [total(power_terms(g, seat)) for seat in g.rules.seats]
    automa = [solo.power(g, battle.round, force)] if g.rules.solo else []
    strongest_first = sorted([*players, force, *automa], reverse=True)

    def rank(power: int) -> int | None:
        return strongest_first.index(power) + 1 if power > 0 else None

    sides = [
        Standing(side="player", seat=seat, power=power, rank=rank(power))
        for seat, power in enumerate(players)
    ]
    sides.append(Standing(side="outside-force", power=force, rank=rank(force)))
    return sides + [Standing(side="automa", power=power, rank=rank(power)) for power in automa]


def give_reward_lines(g: Context, battle: Battle, sides: list[Standing]) -> None:
    """Give each player the line of their rank. The other sides only keep a line from them."""
    for rank, line in enumerate(battle.rewards, 1):
        seats = tuple([seat for seat in g.rules.seats if sides[seat].rank == rank])
        for seat in seats:
            receive(g, seat, line.gain, battle.ref)
            if battle.round == ROUNDS:
                g.state.players[seat].last_battle_vp = line.gain.vp
        if seats and line.either:
            g.then(ChooseGain(seats, line.either, battle.ref))


class Fight(Step):
    """A battle: the sides are ranked, all units are spent, and the reward lines are given."""

    known_as = "battle"
    battle: BattleId

    def caused_by(self) -> Cause:
        card = f"battle:{self.battle}"
        return Cause(card)

    def run(self, g: Context) -> None:
        battle = g.rules.battles[self.battle]
        g.emit(BattleBegan(battle.id, battle.outside_force))
        sides = standings(g, battle)
        for side in sides:
            if side.side != "outside-force":
                g.emit(Ranked(seat=side.seat, power=side.power, rank=side.rank))
        for seat in g.rules.seats:
            empty_bowl(g, seat, "units")
        give_reward_lines(g, battle, sides)
        if g.rules.solo:
            solo.react_to_battle(g, automa_power=sides[-1].power, player_power=sides[0].power)
        matched = [seat for seat in g.rules.seats if sides[seat].power >= battle.outside_force]
        move_bowl(g, "units", battle.ref)
        g.then(EndBattle(tuple(matched)))


class EndBattle(Step):
    """The leaders' gains for the seats that ``matched`` the power of the outside force."""

    known_as = "battle"
    matched: tuple[SeatNumber, ...]

    def run(self, g: Context) -> None:
        for seat in self.matched:
            for source, power in effects_in_force(g, seat).of(OnMatchingForce):
                receive(g, seat, power.gain, source)
