"""What can happen in the game. Everyone hears all of it."""

from typing import Any, ClassVar

from civcore.engine import Event, GainOrLoss, SeatNumber

from .model.ids import (
    Ending,
    EraId,
    ImprovementId,
    MarkerId,
    Phase,
    PieceTypeId,
    Ref,
    SpaceId,
    TechnologyId,
    WonderId,
)
from .model.state import Bundle, Deal

_DETAILS = frozenset({"cause", "cards", "card_gold", "level", "levels"})


class _Detailed:
    """Makes an event equal to one that is built without its details, or with others."""

    __slots__ = ()

    def _facts(self: Any) -> tuple[object, ...]:
        fields = [name for name in self.__struct_fields__ if name not in _DETAILS]
        return type(self), *[getattr(self, name) for name in fields]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Detailed) and self._facts() == other._facts()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._facts())


class _OfAPiece(_Detailed, GainOrLoss, kw_only=True):
    """The gain or loss of a piece, which is called what it was called at the time."""

    abstract: ClassVar[bool] = True
    level: str | None = None
    """A unit's level, or a settler's type. With None the sentence names ``kind``."""

    def template(self) -> str:
        return self.text if self.level else self.text.replace("{level:", "{kind:")


class _OfPieces(_Detailed, Event, kw_only=True):
    """An event that calls several pieces what they were called at the time."""

    abstract: ClassVar[bool] = True
    levels: tuple[str, ...] = ()
    """Each unit's level, or settler's type. With none the sentence names ``kinds``."""

    def template(self) -> str:
        return self.text if self.levels else self.text.replace("{levels:", "{kinds:")


def _is_due_to(event: GainOrLoss, rule: str) -> bool:
    return event.cause is not None and event.cause.what == rule


class FirstPlayerChosen(Event):
    text = "{seat:seat} is the first player."
    seat: SeatNumber


class PhaseBegan(Event):
    text = "{phase:name} phase."
    phase: Phase


class EraBegan(Event):
    text = "The {era} era begins."
    era: EraId


class GoldChanged(_Detailed, GainOrLoss, kw_only=True):
    seat: SeatNumber
    amount: int
    fee_for: TechnologyId | None = None
    """The technology whose use by a rival earned it, if it is a fee."""
    cards: tuple[Ref, ...] = ()
    """The cards that add to it, if it is an income."""
    card_gold: int = 0
    """What those cards add."""

    def template(self) -> str:
        is_imposed = self.cause is not None and self.cause.by != self.seat
        verb = "gains" if self.amount >= 0 else "loses" if is_imposed else "pays"
        words = f"{{seat:seat}} {verb} {abs(self.amount)} gold"
        if self.fee_for:
            words += ", the fee for {fee_for:name}"
        if self.cards:
            words += ", counting {card_gold} for {cards:name}"
        return words + "."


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

    def explains_itself(self) -> bool:
        return _is_due_to(self, "sale")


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


class RegionDestroyed(GainOrLoss):
    text = "{seat:seat} destroys everything in {region:name}."
    seat: SeatNumber
    region: SpaceId


class VillageFounded(GainOrLoss):
    text = "{seat:seat} founds a village in {region:name}."
    seat: SeatNumber
    region: SpaceId

    def template(self) -> str:
        if _is_due_to(self, "founding-a-village"):
            return "{seat:seat} gives up a settler to found a village in {region:name}."
        return self.text

    def explains_itself(self) -> bool:
        return _is_due_to(self, "founding-a-village")


class SettlementResized(GainOrLoss, kw_only=True):
    text = "The settlement of {seat:seat} in {region:name} is now of size {size}."
    seat: SeatNumber
    region: SpaceId
    size: int


class SettlementCaptured(GainOrLoss, kw_only=True):
    text = "{seat:seat} takes {region:name} from {loser:seat}."
    seat: SeatNumber
    region: SpaceId
    loser: SeatNumber


class TechnologyAcquired(GainOrLoss):
    text = "{seat:seat} acquires {technology:name}."
    seat: SeatNumber
    technology: TechnologyId


class WonderAcquired(GainOrLoss):
    text = "{seat:seat} acquires the wonder {wonder:name}."
    seat: SeatNumber
    wonder: WonderId


class ImprovementAcquired(GainOrLoss):
    text = "{seat:seat} acquires the improvement {improvement:name}."
    seat: SeatNumber
    improvement: ImprovementId


class ImprovementsDiscarded(GainOrLoss):
    text = "{seat:seat} discards {improvements:name}."
    seat: SeatNumber
    improvements: tuple[ImprovementId, ...]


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


class UnitShown(_Detailed, Event, kw_only=True):
    seat: SeatNumber
    kind: PieceTypeId
    escorted: bool
    level: str | None = None
    """The unit's level. With None the sentence names ``kind``."""

    def template(self) -> str:
        unit = "{level:name}" if self.level else "{kind:name}"
        return "{seat:seat} fights with " + unit + (", escorted." if self.escorted else ".")


class BattleEnded(Event):
    space: SpaceId
    winners: tuple[SeatNumber, ...]

    def template(self) -> str:
        return "The battle in {space:name} is won by " + (
            "{winners:seat}." if self.winners else "nobody."
        )


class PlayerEliminated(GainOrLoss):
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


class HandedOver(GainOrLoss, kw_only=True):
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
    "ImprovementsDiscarded",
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
