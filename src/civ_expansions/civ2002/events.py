"""What can happen in the game. Everyone hears all of it."""

from typing import Any, ClassVar

from civcore.engine import Event, GainOrLoss, Message, Phrase, Say, SeatNumber, tag_of

from .model.goods import Details, goods_in_words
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

_DETAILS = frozenset({"cause", "cards", "card_gold", "level", "levels", "details"})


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

    def in_words(self: Any, say: Say) -> Message:
        return say(_sentence(self), level=self.level or self.kind)


class _OfPieces(_Detailed, Event, kw_only=True):
    """An event that calls several pieces what they were called at the time."""

    abstract: ClassVar[bool] = True
    levels: tuple[str, ...] = ()
    """Each unit's level, or settler's type. With none the sentence names ``kinds``."""

    def in_words(self: Any, say: Say) -> Message:
        return say(_sentence(self), levels=self.levels or self.kinds)


def _sentence(event: Event) -> Phrase:
    return Phrase(tag_of(type(event)), event.text)


def _is_due_to(event: GainOrLoss, rule: str) -> bool:
    return event.cause is not None and event.cause.what == rule


class FirstPlayerChosen(Event):
    text = "{seat:seat} is the first player."
    seat: SeatNumber


class PhaseBegan(Event):
    text = "{phase:name} phase."
    phase: Phase


class EraBegan(Event):
    text = "The {era:words} era begins."
    era: EraId


_GAINS = Phrase("gold-gained", "{seat:seat} gains {gold} gold.")
_LOSES = Phrase("gold-lost", "{seat:seat} loses {gold} gold.")
_PAYS = Phrase("gold-paid", "{seat:seat} pays {gold} gold.")
_AS_FEE = Phrase("gold-as-fee", "{change:clause}, the fee for {fee_for:name}.")
_WITH_CARDS = Phrase("gold-with-cards", "{change:clause}, counting {card_gold} for {cards:name}.")


class GoldChanged(_Detailed, GainOrLoss, kw_only=True):
    seat: SeatNumber
    amount: int
    fee_for: TechnologyId | None = None
    """The technology whose use by a rival earned it, if it is a fee."""
    cards: tuple[Ref, ...] = ()
    """The cards that add to it, if it is an income."""
    card_gold: int = 0
    """What those cards add."""

    def in_words(self, say: Say) -> Message:
        is_imposed = self.cause is not None and self.cause.by != self.seat
        phrase = _GAINS if self.amount >= 0 else _LOSES if is_imposed else _PAYS
        change = say(phrase, gold=abs(self.amount))
        if self.fee_for:
            change = say(_AS_FEE, change=change)
        return say(_WITH_CARDS, change=change) if self.cards else change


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


_FINDS = Phrase("explored-marker", "{seat:seat} explores {region:name} and finds {marker:name}.")
_FINDS_VOID = Phrase(
    "explored-void-marker",
    "{seat:seat} explores {region:name} and finds {marker:name}, "
    "which has no effect in a starting region.",
)


class Explored(Event, kw_only=True):
    seat: SeatNumber
    region: SpaceId
    marker: MarkerId
    void: bool = False

    def in_words(self, say: Say) -> Message:
        return say(_FINDS_VOID if self.void else _FINDS)


_ONE_DIE = Phrase("rolled-one-die", "{seat:seat} rolls {dice}.")
_DICE = Phrase("rolled-dice", "{seat:seat} rolls {dice}, for a total of {total}.")
_DICE_PLUS = Phrase(
    "rolled-and-added", "{seat:seat} rolls {dice} and adds {bonus}, for a total of {total}."
)
_DICE_MINUS = Phrase(
    "rolled-and-subtracted",
    "{seat:seat} rolls {dice} and subtracts {bonus}, for a total of {total}.",
)


class DiceRolled(Event, kw_only=True):
    seat: SeatNumber
    dice: tuple[int, ...]
    total: int

    def in_words(self, say: Say) -> Message:
        if bonus := self.total - sum(self.dice):
            return say(_DICE_PLUS if bonus > 0 else _DICE_MINUS, bonus=abs(bonus))
        return say(_DICE if len(self.dice) > 1 else _ONE_DIE)


class PlagueStruck(Event):
    text = "Plague strikes {regions:name}."
    regions: tuple[SpaceId, ...]


class RegionDestroyed(GainOrLoss):
    text = "{seat:seat} destroys everything in {region:name}."
    seat: SeatNumber
    region: SpaceId


_SETTLER_FOUNDS = Phrase(
    "village-founded-by-settler",
    "{seat:seat} gives up a settler to found a village in {region:name}.",
)


class VillageFounded(GainOrLoss):
    text = "{seat:seat} founds a village in {region:name}."
    seat: SeatNumber
    region: SpaceId

    def in_words(self, say: Say) -> Message:
        return say(_SETTLER_FOUNDS if _is_due_to(self, "founding-a-village") else _sentence(self))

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


_BATTLE = Phrase(
    "battle-against-one", "Battle in {space:name}: {mover:seat} against {coalition:seat}."
)
_BATTLE_WITH_ALLIES = Phrase(
    "battle-against-allies",
    "Battle in {space:name}: {mover:seat} against {coalition:seat.and}, led by {commander:seat}.",
)


class BattleBegan(Event, kw_only=True):
    space: SpaceId
    mover: SeatNumber
    coalition: tuple[SeatNumber, ...]
    commander: SeatNumber

    def in_words(self, say: Say) -> Message:
        return say(_BATTLE_WITH_ALLIES if len(self.coalition) > 1 else _BATTLE)


_FIGHTS = Phrase("unit-shown-alone", "{seat:seat} fights with {level:name}.")
_FIGHTS_ESCORTED = Phrase("unit-shown-escorted", "{seat:seat} fights with {level:name}, escorted.")


class UnitShown(_Detailed, Event, kw_only=True):
    seat: SeatNumber
    kind: PieceTypeId
    escorted: bool
    level: str | None = None
    """The unit's level. With None the sentence names ``kind``."""

    def in_words(self, say: Say) -> Message:
        return say(_FIGHTS_ESCORTED if self.escorted else _FIGHTS, level=self.level or self.kind)


_WON = Phrase("battle-won", "The battle in {space:name} is won by {winners:seat.and}.")
_DRAWN = Phrase("battle-drawn", "The battle in {space:name} is won by nobody.")


class BattleEnded(Event):
    space: SpaceId
    winners: tuple[SeatNumber, ...]

    def in_words(self, say: Say) -> Message:
        return say(_WON if self.winners else _DRAWN)


class PlayerEliminated(GainOrLoss):
    text = "{seat:seat} is eliminated by {conqueror:seat}."
    seat: SeatNumber
    conqueror: SeatNumber


_GIFT = Phrase(
    "deal-is-a-gift", "{seat:seat} offers {offered:and} to {partner:seat}, for nothing in return."
)
_REQUEST = Phrase(
    "deal-is-a-request", "{seat:seat} asks {partner:seat} for {wanted:and}, and offers nothing."
)


class DealProposed(_Detailed, Event, kw_only=True):
    text = "{seat:seat} offers {offered:and} to {partner:seat}, in return for {wanted:and}."
    seat: SeatNumber
    partner: SeatNumber
    gives: str
    asks: str
    deal: Deal | None = None
    """The same terms, as data."""
    details: tuple[Details, Details] = (((), ()), ((), ()))
    """For what is given, then for what is asked: as in :class:`HandedOver`."""

    def in_words(self, say: Say) -> Message:
        if self.deal is None or self.text != DealProposed.text:
            return say(_sentence(self), offered=self.gives, wanted=self.asks)
        gives, asks, nothing = self.deal.gives, self.deal.asks, Bundle()
        return say(
            _GIFT if asks == nothing else _REQUEST if gives == nothing else _sentence(self),
            offered=_goods(say, gives, self.details[0]) or self.gives,
            wanted=_goods(say, asks, self.details[1]) or self.asks,
        )


def _goods(say: Say, bundle: Bundle, details: Details) -> tuple[Message, ...]:
    """Word a bundle, unless the event has only English for it, as in a save of 1.0.0."""
    resources, pieces = details
    is_whole = (len(resources), len(pieces)) == (len(bundle.loans), len(bundle.pieces))
    return goods_in_words(say, bundle, details) if is_whole and bundle != Bundle() else ()


_ACCEPTS = Phrase("deal-accepted", "{seat:seat} accepts the deal.")
_DECLINES = Phrase("deal-declined", "{seat:seat} declines the deal.")


class DealAnswered(Event):
    seat: SeatNumber
    accepted: bool

    def in_words(self, say: Say) -> Message:
        return say(_ACCEPTS if self.accepted else _DECLINES)


class SwapImposed(Event):
    text = "{seat:seat} imposes a swap of resource cards on {partner:seat}."
    seat: SeatNumber
    partner: SeatNumber


class HandedOver(_Detailed, GainOrLoss, kw_only=True):
    text = "{seat:seat} hands {goods:and} to {receiver:seat}."
    seat: SeatNumber
    receiver: SeatNumber
    bundle: Bundle
    words: str
    details: Details = ((), ())
    """The resource of each card lent, and each piece's level, space and fleet, at the time."""

    def in_words(self, say: Say) -> Message:
        return say(_sentence(self), goods=_goods(say, self.bundle, self.details) or self.words)


class CriticalResourceRolled(Event):
    text = "The dice show {roll}: the critical resource is {resource:name}."
    roll: int
    resource: MarkerId


class EndingDeclared(Event):
    text = "{seat:seat} brings the {ending:words} ending: play stops at the end of this round."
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
