"""What can happen in the game. Everyone hears all of it."""

from civcore.engine import Event, SeatNumber

from .names import (
    Ending,
    EraId,
    ImprovementId,
    MarkerId,
    Phase,
    PieceTypeId,
    SpaceId,
    TechnologyId,
    WonderId,
)
from .state import Bundle


class FirstPlayerChosen(Event):
    text = "{seat:seat} is the first player."
    seat: SeatNumber


class PhaseBegan(Event):
    text = "{phase:name} phase."
    phase: Phase


class EraBegan(Event):
    text = "The {era} era begins."
    era: EraId


class GoldChanged(Event):
    seat: SeatNumber
    amount: int

    def template(self) -> str:
        return f"{{seat:seat}} {'pays' if self.amount < 0 else 'gains'} {abs(self.amount)} gold."


class PiecePlaced(Event):
    text = "{seat:seat} places {kind:name} in {space:name}."
    seat: SeatNumber
    kind: PieceTypeId
    space: SpaceId


class PiecesMoved(Event):
    text = "{seat:seat} moves {kinds:name} from {origin:name} to {space:name}."
    seat: SeatNumber
    kinds: tuple[PieceTypeId, ...]
    origin: SpaceId
    space: SpaceId


class PiecesBoarded(Event):
    text = "{seat:seat} puts {kinds:name} aboard a fleet in {space:name}."
    seat: SeatNumber
    kinds: tuple[PieceTypeId, ...]
    space: SpaceId


class PieceDestroyed(Event):
    text = "{seat:seat} loses {kind:name} in {space:name}."
    seat: SeatNumber
    kind: PieceTypeId
    space: SpaceId


class PieceSold(Event):
    text = "{seat:seat} sells {kind:name} in {space:name}."
    seat: SeatNumber
    kind: PieceTypeId
    space: SpaceId


class Explored(Event):
    seat: SeatNumber
    region: SpaceId
    marker: MarkerId
    void: bool = False

    def template(self) -> str:
        end = ", which has no effect in a starting region." if self.void else "."
        return "{seat:seat} explores {region:name} and finds {marker:name}" + end


class DiceRolled(Event):
    text = "{seat:seat} rolls {dice}, for a total of {total}."
    seat: SeatNumber
    dice: tuple[int, ...]
    total: int


class PlagueStruck(Event):
    text = "Plague strikes {regions:name}."
    regions: tuple[SpaceId, ...]


class RegionDestroyed(Event):
    text = "{seat:seat} destroys everything in {region:name}."
    seat: SeatNumber
    region: SpaceId


class VillageFounded(Event):
    text = "{seat:seat} founds a village in {region:name}."
    seat: SeatNumber
    region: SpaceId


class SettlementResized(Event):
    text = "The settlement of {seat:seat} in {region:name} is now of size {size}."
    seat: SeatNumber
    region: SpaceId
    size: int


class SettlementCaptured(Event):
    text = "{seat:seat} takes {region:name} from {loser:seat}."
    seat: SeatNumber
    region: SpaceId
    loser: SeatNumber


class TechnologyAcquired(Event):
    text = "{seat:seat} acquires {technology:name}."
    seat: SeatNumber
    technology: TechnologyId


class WonderAcquired(Event):
    text = "{seat:seat} acquires the wonder {wonder:name}."
    seat: SeatNumber
    wonder: WonderId


class ImprovementAcquired(Event):
    text = "{seat:seat} acquires the improvement {improvement:name}."
    seat: SeatNumber
    improvement: ImprovementId


class Intercepted(Event):
    text = "{seat:seat} intercepts {mover:seat} in {space:name}."
    seat: SeatNumber
    mover: SeatNumber
    space: SpaceId


class BattleBegan(Event):
    text = "Battle in {space:name}: {mover:seat} against {coalition:seat}, led by {commander:seat}."
    space: SpaceId
    mover: SeatNumber
    coalition: tuple[SeatNumber, ...]
    commander: SeatNumber


class UnitShown(Event):
    seat: SeatNumber
    kind: PieceTypeId
    escorted: bool

    def template(self) -> str:
        return "{seat:seat} fights with {kind:name}" + (", escorted." if self.escorted else ".")


class BattleEnded(Event):
    space: SpaceId
    winners: tuple[SeatNumber, ...]

    def template(self) -> str:
        return "The battle in {space:name} is won by " + (
            "{winners:seat}." if self.winners else "nobody."
        )


class PlayerEliminated(Event):
    text = "{seat:seat} is eliminated by {conqueror:seat}."
    seat: SeatNumber
    conqueror: SeatNumber


class DealProposed(Event):
    text = "{seat:seat} offers {partner:seat} {gives} for {asks}."
    seat: SeatNumber
    partner: SeatNumber
    gives: str
    asks: str


class DealAnswered(Event):
    seat: SeatNumber
    accepted: bool

    def template(self) -> str:
        return f"{{seat:seat}} {'accepts' if self.accepted else 'declines'} the deal."


class HandedOver(Event):
    text = "{seat:seat} hands {receiver:seat} {words}."
    seat: SeatNumber
    receiver: SeatNumber
    bundle: Bundle
    words: str


class CriticalResourceRolled(Event):
    text = "The dice show {roll}: the critical resource is {resource:name}."
    roll: int
    resource: MarkerId


class EndingDeclared(Event):
    text = "{seat:seat} brings the {ending} ending: play stops at the end of this round."
    seat: SeatNumber
    ending: Ending
