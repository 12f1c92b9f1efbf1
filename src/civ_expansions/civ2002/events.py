"""What can happen in the game. Everyone hears all of it."""

from typing import ClassVar

from civcore.engine import Event, SeatNumber

from .model.ids import (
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
from .model.state import Bundle, Deal


class _OfAPiece(Event, kw_only=True):
    """An event that calls a piece what it was called at the time."""

    abstract: ClassVar[bool] = True
    level: str | None = None
    """A unit's level, or a settler's type. With None the sentence names ``kind``."""

    def template(self) -> str:
        return self.text if self.level else self.text.replace("{level:", "{kind:")


class _OfPieces(Event, kw_only=True):
    """An event that calls several pieces what they were called at the time."""

    abstract: ClassVar[bool] = True
    levels: tuple[str, ...] = ()
    """Each unit's level, or settler's type. With none the sentence names ``kinds``."""

    def template(self) -> str:
        return self.text if self.levels else self.text.replace("{levels:", "{kinds:")


class FirstPlayerChosen(Event):
    text = "{seat:seat} is the first player."
    seat: SeatNumber


class PhaseBegan(Event):
    text = "{phase:name} phase."
    phase: Phase


class EraBegan(Event):
    text = "The {era} era begins."
    era: EraId


class GoldChanged(Event, kw_only=True):
    seat: SeatNumber
    amount: int
    fee_for: TechnologyId | None = None
    """The technology whose use by a rival earned it, if it is a fee."""

    def template(self) -> str:
        change = f"{'pays' if self.amount < 0 else 'gains'} {abs(self.amount)} gold"
        return "{seat:seat} " + change + (", the fee for {fee_for:name}." if self.fee_for else ".")


class PiecePlaced(_OfAPiece, kw_only=True):
    text = "{seat:seat} places {level:name} in {space:name}."
    seat: SeatNumber
    kind: PieceTypeId
    space: SpaceId


class PieceForfeited(_OfAPiece, kw_only=True):
    text = "{seat:seat} has no room for a free {level:name}."
    seat: SeatNumber
    kind: PieceTypeId


class PiecesMoved(_OfPieces, kw_only=True):
    text = "{seat:seat} moves {levels:name} from {origin:name} to {space:name}."
    seat: SeatNumber
    kinds: tuple[PieceTypeId, ...]
    origin: SpaceId
    space: SpaceId


class PiecesBoarded(_OfPieces, kw_only=True):
    text = "{seat:seat} puts {levels:name} aboard a fleet in {space:name}."
    seat: SeatNumber
    kinds: tuple[PieceTypeId, ...]
    space: SpaceId


class PieceDestroyed(_OfAPiece, kw_only=True):
    text = "{seat:seat} loses {level:name} in {space:name}."
    seat: SeatNumber
    kind: PieceTypeId
    space: SpaceId


class PieceSold(_OfAPiece, kw_only=True):
    text = "{seat:seat} sells {level:name} in {space:name}."
    seat: SeatNumber
    kind: PieceTypeId
    space: SpaceId


class Explored(Event, kw_only=True):
    seat: SeatNumber
    region: SpaceId
    marker: MarkerId
    void: bool = False

    def template(self) -> str:
        end = ", which has no effect in a starting region." if self.void else "."
        return "{seat:seat} explores {region:name} and finds {marker:name}" + end


class DiceRolled(Event, kw_only=True):
    seat: SeatNumber
    dice: tuple[int, ...]
    total: int

    def template(self) -> str:
        bonus = self.total - sum(self.dice)
        added = f" and {'subtracts' if bonus < 0 else 'adds'} {abs(bonus)}" if bonus else ""
        end = ", for a total of {total}." if bonus or len(self.dice) > 1 else "."
        return "{seat:seat} rolls {dice}" + added + end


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


class SettlementResized(Event, kw_only=True):
    text = "The settlement of {seat:seat} in {region:name} is now of size {size}."
    seat: SeatNumber
    region: SpaceId
    size: int


class SettlementCaptured(Event, kw_only=True):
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


class Intercepted(Event, kw_only=True):
    text = "{seat:seat} intercepts {mover:seat} in {space:name}."
    seat: SeatNumber
    mover: SeatNumber
    space: SpaceId


class BattleBegan(Event, kw_only=True):
    space: SpaceId
    mover: SeatNumber
    coalition: tuple[SeatNumber, ...]
    commander: SeatNumber

    def template(self) -> str:
        end = ", led by {commander:seat}." if len(self.coalition) > 1 else "."
        return "Battle in {space:name}: {mover:seat} against {coalition:seat}" + end


class UnitShown(_OfAPiece, kw_only=True):
    text = "{seat:seat} fights with {level:name}"
    seat: SeatNumber
    kind: PieceTypeId
    escorted: bool

    def template(self) -> str:
        return super().template() + (", escorted." if self.escorted else ".")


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


class DealProposed(Event, kw_only=True):
    text = "{seat:seat} offers {partner:seat} {gives} for {asks}."
    seat: SeatNumber
    partner: SeatNumber
    gives: str
    asks: str
    deal: Deal | None = None
    """The same terms, as data."""


class DealAnswered(Event):
    seat: SeatNumber
    accepted: bool

    def template(self) -> str:
        return f"{{seat:seat}} {'accepts' if self.accepted else 'declines'} the deal."


class SwapImposed(Event):
    text = "{seat:seat} imposes a swap of resource cards on {partner:seat}."
    seat: SeatNumber
    partner: SeatNumber


class HandedOver(Event, kw_only=True):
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


__all__ = [
    "BattleBegan",
    "BattleEnded",
    "CriticalResourceRolled",
    "DealAnswered",
    "DealProposed",
    "DiceRolled",
    "EndingDeclared",
    "EraBegan",
    "Explored",
    "FirstPlayerChosen",
    "GoldChanged",
    "HandedOver",
    "ImprovementAcquired",
    "Intercepted",
    "PhaseBegan",
    "PieceDestroyed",
    "PieceForfeited",
    "PiecePlaced",
    "PieceSold",
    "PiecesBoarded",
    "PiecesMoved",
    "PlagueStruck",
    "PlayerEliminated",
    "RegionDestroyed",
    "SettlementCaptured",
    "SettlementResized",
    "SwapImposed",
    "TechnologyAcquired",
    "UnitShown",
    "VillageFounded",
    "WonderAcquired",
]
