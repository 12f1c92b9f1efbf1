"""Phase F, in rounds 4, 6, 8 and 9: a battle's ranking and its reward lines."""

from typing import Literal

from msgspec import Struct

from civcore.engine import Phrase, SeatNumber, Step, rule
from civcore.toolkit import in_force

from ..events import BattleBegan, Ranked
from ..general.event_line import move_bowl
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
def power_terms(g: Context, seat: int) -> list[tuple[Phrase | str, int]]:
    """What a seat's power adds up from. A source is a phrase or a ``"kind:id"``."""
    player = g.state.players[seat]
    terms: list[tuple[Phrase | str, int]] = [
        (LEGACY, player.legacy),
        (UNITS, UNIT_POWER * player.units),
    ]
    for source, each in in_force(g, seat, UnitPower):
        terms.append((source, player.units // each.units * each.bonus))
    return terms


def standings(g: Context, battle: Battle) -> list[Standing]:
    """The seats in order, the outside force, then any Automa. Tied sides share a rank."""
    force = battle.outside_force
    armies = [sum([amount for _, amount in power_terms(g, seat)]) for seat in g.rules.seats]
    others = [force, solo.power(g, battle.round, force)] if g.rules.solo else [force]
    order = sorted(armies + others, reverse=True)

    def rank(power: int) -> int | None:
        return order.index(power) + 1 if power > 0 else None

    return [
        *(Standing(side="player", seat=s, power=n, rank=rank(n)) for s, n in enumerate(armies)),
        Standing(side="outside-force", power=force, rank=rank(force)),
        *(Standing(side="automa", power=n, rank=rank(n)) for n in others[1:]),
    ]


class Fight(Step):
    battle: BattleId

    def run(self, g: Context) -> None:
        battle = g.rules.battles[self.battle]
        g.emit(BattleBegan(battle.id, battle.outside_force))
        sides = standings(g, battle)
        for side in sides:
            if side.side != "outside-force":
                g.emit(Ranked(seat=side.seat, power=side.power, rank=side.rank))
        for player in g.state.players:
            player.units = 0
        for rank, line in enumerate(battle.rewards, 1):
            seats = tuple([seat for seat in g.rules.seats if sides[seat].rank == rank])
            for seat in seats:
                receive(g, seat, line.gain, battle.ref)
                if battle.round == ROUNDS:
                    g.state.players[seat].last_battle_vp = line.gain.vp
            if seats and line.either:
                g.then(ChooseGain(seats, line.either, battle.ref))
        if g.rules.solo:
            lead = sides[-1].power - sides[0].power
            solo.move_desire(g, "military", (lead > 0) - (lead < 0))
        matched = [seat for seat in g.rules.seats if sides[seat].power >= battle.outside_force]
        move_bowl(g, "units", battle.ref)
        g.then(EndBattle(tuple(matched)))


class EndBattle(Step):
    """``matched`` had at least the power of the outside force."""

    matched: tuple[SeatNumber, ...]

    def run(self, g: Context) -> None:
        for seat in self.matched:
            for source, power in in_force(g, seat, OnMatchingForce):
                receive(g, seat, power.gain, source)
