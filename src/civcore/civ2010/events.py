"""What can happen in the game. A ``When`` effect names these by their tags."""

from typing import ClassVar, Literal

from msgspec.structs import asdict

from civcore.engine import Event, GainOrLoss, Message, Phrase, Say, SeatNumber, tag_of

from .model.ids import (
    CityNumber,
    CivilizationId,
    DeckName,
    Facing,
    FigureKind,
    GovernmentId,
    GreatPersonId,
    Item,
    MarkerId,
    Phase,
    Ref,
    ResourceId,
    Square,
    TechId,
    TerrainId,
    TileId,
    UnitId,
    UnitTypeId,
    WonderId,
)
from .model.listing import group, half_of_deal
from .model.state import Bundle

Announced = Literal["city-action", "culture-event", "resource-ability"]
_RETOLD = ("label", "offered", "asked", "face_down")


class _Retold(Event):
    """An event that holds English, and beside it the same for any language.

    It equals one that is built from its English alone.
    """

    abstract: ClassVar[bool] = True

    def _facts(self) -> tuple[object, ...]:
        return type(self), *[value for name, value in asdict(self).items() if name not in _RETOLD]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Retold) and self._facts() == other._facts()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._facts())


def _is_due_to(event: GainOrLoss, rule: str) -> bool:
    return event.cause is not None and event.cause.what == rule


def _is_imposed(event: GainOrLoss, seat: int) -> bool:
    """Say whether an event is known to be another seat's doing."""
    return event.cause is not None and event.cause.by not in (None, seat)


def _is_sheet(ref: str) -> bool:
    return ref.startswith("civilization:")


class CivilizationTaken(Event):
    text = "{seat:player} leads {civilization:name}."
    seat: SeatNumber
    civilization: CivilizationId


class FirstPlayerChosen(Event):
    text = "{seat:seat} is the first player."
    seat: SeatNumber


class PhaseBegan(Event):
    text = "{phase:name} phase."
    phase: Phase


class TurnStarted(Event):
    """A player begins their part of the Start of Turn phase."""

    text = "{seat:seat} starts the turn."
    seat: SeatNumber


class AmountChanged(GainOrLoss, kw_only=True):
    seat: SeatNumber
    what: Literal["trade", "culture"]
    change: int
    now: int

    def in_words(self, say: Say) -> Message:
        if self.change > 0:
            phrase = Phrase(
                "amount-gained", "{seat:seat} gains {amount} {what:words} and has {now}."
            )
        elif _is_imposed(self, self.seat):
            phrase = Phrase("amount-lost", "{seat:seat} loses {amount} {what:words} and has {now}.")
        else:
            phrase = Phrase(
                "amount-given-up", "{seat:seat} gives up {amount} {what:words} and has {now}."
            )
        return say(phrase, amount=abs(self.change))


class CoinGained(GainOrLoss):
    seat: SeatNumber
    holder: Ref

    def in_words(self, say: Say) -> Message:
        if _is_sheet(self.holder):
            return say(Phrase("coin-gained", "{seat:seat} gains a coin token."))
        return say(
            Phrase("coin-gained-on-card", "{seat:seat} gains a coin token on {holder:name}.")
        )


class CoinLost(GainOrLoss):
    seat: SeatNumber
    holder: Ref

    def in_words(self, say: Say) -> Message:
        if _is_sheet(self.holder):
            return say(Phrase("coin-lost", "{seat:seat} loses a coin token."))
        return say(
            Phrase("coin-lost-from-card", "{seat:seat} loses a coin token from {holder:name}.")
        )


class ResourceTaken(GainOrLoss):
    text = "{seat:seat} takes {resource:words} from the market."
    seat: SeatNumber
    resource: ResourceId


class ResourceSpent(GainOrLoss):
    seat: SeatNumber
    token: Ref

    def in_words(self, say: Say) -> Message:
        if self.token.startswith("culture-event:"):
            return say(Phrase("event-spent", "{seat:seat} spends {token:name} as a resource."))
        return say(Phrase("resource-spent", "{seat:seat} spends {token:name}."))


class TokenRecovered(GainOrLoss):
    text = "{seat:seat} takes back {token:name}."
    seat: SeatNumber
    token: Ref


class CardDrawn(GainOrLoss, kw_only=True):
    """``card`` is None for those who may not look."""

    seat: SeatNumber
    deck: str
    card: Ref | None = None

    def in_words(self, say: Say) -> Message:
        if self.deck in ("hut", "village"):
            seen = Phrase("marker-found", "{seat:seat} finds {card:name} in the {deck:words}.")
            unseen = Phrase("marker-looked-at", "{seat:seat} looks at the {deck:words} marker.")
        else:
            seen = Phrase("card-drawn", "{seat:seat} draws {card:name} from the {deck:name} deck.")
            unseen = Phrase(
                "card-drawn-unseen", "{seat:seat} draws a card from the {deck:name} deck."
            )
        return say(seen if self.card else unseen)

    def explains_itself(self) -> bool:
        return _is_due_to(self, "exploration")


class CardDiscarded(GainOrLoss):
    seat: SeatNumber
    card: Ref

    def in_words(self, say: Say) -> Message:
        if self.card.startswith(("hut:", "village:")):
            return say(
                Phrase("marker-turned-over", "{seat:seat} turns the marker over: {card:name}.")
            )
        return say(Phrase("card-discarded", "{seat:seat} discards {card:name}."))


class TokenPassed(GainOrLoss, kw_only=True):
    """``token`` is None for those who may not look."""

    seat: SeatNumber
    to: SeatNumber
    token: Ref | None = None

    def in_words(self, say: Say) -> Message:
        if self.token:
            return say(Phrase("token-passed", "{token:name} passes from {seat:seat} to {to:seat}."))
        return say(
            Phrase("secret-passed", "Something face down passes from {seat:seat} to {to:seat}.")
        )


class AbilityUsed(Event):
    seat: SeatNumber
    source: Ref

    def in_words(self, say: Say) -> Message:
        if _is_sheet(self.source):
            return say(Phrase("sheet-used", "{seat:seat} uses the civilization's ability."))
        if self.source.startswith("culture-event:"):
            return say(Phrase("event-played", "{seat:seat} plays {source:name}."))
        return say(Phrase("ability-used", "{seat:seat} uses {source:name}."))


class TargetChosen(_Retold, kw_only=True):
    """``choice`` is ``label`` in English. An event of a 1.0.0 save has only that."""

    text = "{seat:seat} chooses: {label:clause}."
    seat: SeatNumber
    source: Ref
    choice: str
    label: Message | None = None

    def in_words(self, say: Say) -> Message:
        return say(Phrase(tag_of(type(self)), self.text), label=self.label or self.choice)


class ConsentAnswered(Event, kw_only=True):
    seat: SeatNumber
    source: Ref
    given: bool

    def in_words(self, say: Say) -> Message:
        if self.given:
            return say(Phrase("consent-given", "{seat:seat} allows {source:name}."))
        return say(Phrase("consent-refused", "{seat:seat} vetoes {source:name}."))


class Cancelled(Event, kw_only=True):
    text = "{seat:seat} cancels the {what:words} of {victim:seat}."
    seat: SeatNumber
    victim: SeatNumber
    what: Announced


class CapitalPlaced(Event):
    text = "{seat:seat} places the capital on {square}."
    seat: SeatNumber
    square: Square


class CityFounded(Event):
    text = "{seat:seat} founds a city on {square}."
    seat: SeatNumber
    square: Square


class CityConquered(Event, kw_only=True):
    text = "{seat:seat} conquers the city of {victim:seat} on {square}."
    seat: SeatNumber
    victim: SeatNumber
    square: Square


class CityDestroyed(GainOrLoss):
    text = "The city of {seat:seat} on {square} is destroyed."
    seat: SeatNumber
    square: Square


class GovernmentChanged(GainOrLoss):
    text = "{seat:seat} is now under {government:name}."
    seat: SeatNumber
    government: GovernmentId

    def explains_itself(self) -> bool:
        return _is_due_to(self, "change-of-government")


class SquareSent(Event, kw_only=True):
    text = "A scout of {seat:seat} sends {square} to the city on {centre}."
    seat: SeatNumber
    square: Square
    centre: Square


class DealProposed(_Retold, kw_only=True):
    """``gives`` and ``asks`` are the terms in English. An event of a 1.0.0 save has only those."""

    text = "{seat:seat} offers {offered} to {partner:seat} for {asked}."
    seat: SeatNumber
    partner: SeatNumber
    gives: str
    asks: str
    offered: Bundle | None = None
    asked: Bundle | None = None
    face_down: tuple[DeckName, ...] = ()
    """The deck of each card that is offered face down."""

    def in_words(self, say: Say) -> Message:
        return say(
            Phrase(tag_of(type(self)), self.text),
            offered=half_of_deal(self.offered, self.face_down) if self.offered else self.gives,
            asked=half_of_deal(self.asked) if self.asked else self.asks,
        )


class DealAnswered(Event):
    seat: SeatNumber
    accepted: bool

    def in_words(self, say: Say) -> Message:
        if self.accepted:
            return say(Phrase("deal-accepted", "{seat:seat} accepts the deal."))
        return say(Phrase("deal-declined", "{seat:seat} declines the deal."))


_DECLARED = {
    "produce": Phrase(
        "declared-produce",
        "The city of {seat:seat} on {centre} sets out to produce: {subject:name}.",
    ),
    "arts": Phrase("declared-arts", "The city of {seat:seat} on {centre} turns to the arts."),
    "harvest": Phrase(
        "declared-harvest",
        "The city of {seat:seat} on {centre} sets out to harvest {subject:name}.",
    ),
    "ability": Phrase(
        "declared-ability",
        "The city of {seat:seat} on {centre} calls on the ability of {subject:name}.",
    ),
}
_OTHER_ACTION = Phrase("declared-other", "The city of {seat:seat} on {centre} acts: {action:name}.")
_OTHER_ON_SUBJECT = Phrase(
    "declared-other-on-subject",
    "The city of {seat:seat} on {centre} acts: {action:name} ({subject:name}).",
)


class CityActionDeclared(Event, kw_only=True):
    """``action`` is ``produce``, ``arts``, ``harvest``, or what a card or plugin calls its own."""

    seat: SeatNumber
    city: CityNumber
    centre: Square
    action: str
    subject: Ref | None = None

    def in_words(self, say: Say) -> Message:
        return say(_DECLARED.get(self.action, _OTHER_ON_SUBJECT if self.subject else _OTHER_ACTION))


class CityActionExtended(Event, kw_only=True):
    """A second item or resource joins a city action, before anyone can cancel that."""

    text = "The city of {seat:seat} on {centre} adds to its action: {subject:name}."
    seat: SeatNumber
    city: CityNumber
    centre: Square
    subject: Ref


class ProductionAdded(GainOrLoss, kw_only=True):
    text = "The city of {seat:seat} on {centre} has {amount} more production this turn."
    seat: SeatNumber
    centre: Square
    amount: int


class ActionsGranted(GainOrLoss):
    text = "{seat:seat} gets an extra action in the {centres:city|cities} on {centres:and}."
    seat: SeatNumber
    centres: tuple[Square, ...]


class ArtsDevoted(Event, kw_only=True):
    text = "The arts bring {culture} culture to {seat:seat}."
    seat: SeatNumber
    city: CityNumber
    culture: int


class Harvested(Event, kw_only=True):
    text = "{seat:seat} harvests {resource:words}."
    seat: SeatNumber
    city: CityNumber
    resource: ResourceId


class PiecePlaced(GainOrLoss, kw_only=True):
    text = "{seat:seat} places {item:name} on {square}."
    seat: SeatNumber
    item: Item
    square: Square


class PieceRemoved(GainOrLoss, kw_only=True):
    seat: SeatNumber
    item: Item
    square: Square
    destroyed: bool

    def in_words(self, say: Say) -> Message:
        if self.destroyed:
            phrase = Phrase(
                "piece-destroyed", "{item:name} of {seat:seat} on {square} is destroyed."
            )
        else:
            phrase = Phrase("piece-replaced", "{item:name} of {seat:seat} on {square} is replaced.")
        return say(phrase)


class BuildingUpgraded(GainOrLoss, kw_only=True):
    text = "The building of {seat:seat} on {square} becomes {item:name}."
    seat: SeatNumber
    item: Item
    square: Square


class WonderRevealed(Event):
    text = "{wonder:name} joins the market."
    wonder: WonderId


class WonderBuilt(Event):
    text = "{seat:seat} has built {wonder:name}."
    seat: SeatNumber
    wonder: WonderId


class WonderObsolete(GainOrLoss):
    text = "{wonder:name} is obsolete."
    wonder: WonderId


class GreatPersonGained(GainOrLoss):
    text = "{seat:seat} gains a great person: {person:name}."
    seat: SeatNumber
    person: GreatPersonId


class CultureAdvanced(GainOrLoss):
    text = "{seat:seat} reaches space {space} of the culture track."
    seat: SeatNumber
    space: int

    def explains_itself(self) -> bool:
        return _is_due_to(self, "culture-track")


class FiguresMoved(GainOrLoss, kw_only=True):
    seat: SeatNumber
    figures: tuple[FigureKind, ...]
    origin: Square
    square: Square

    def in_words(self, say: Say) -> Message:
        if _is_imposed(self, self.seat):
            phrase = Phrase(
                "figures-pushed", "{seat:seat} has {group} moved from {origin} to {square}."
            )
        else:
            phrase = Phrase("figures-moved", "{seat:seat} moves {group} from {origin} to {square}.")
        return say(phrase, group=group(self.figures))

    def explains_itself(self) -> bool:
        return _is_due_to(self, "movement")


class FiguresRemoved(GainOrLoss, kw_only=True):
    seat: SeatNumber
    figures: tuple[FigureKind, ...]
    square: Square

    def in_words(self, say: Say) -> Message:
        if self.cause is None:
            phrase = Phrase("figures-removed", "{seat:seat} removes {group} from {square}.")
        elif self.cause.by == self.seat:
            phrase = Phrase("figures-given-up", "{seat:seat} gives up {group} on {square}.")
        else:
            phrase = Phrase("figures-lost", "{seat:seat} loses {group} on {square}.")
        return say(phrase, group=group(self.figures))


class MoveEnded(Event, kw_only=True):
    """A group has stopped, and dealt with what was on its square."""

    text = "{seat:seat} ends the move on {square}."
    seat: SeatNumber
    square: Square
    armies: int
    scouts: int


class SquareLocked(Event):
    text = "No figure can leave {square} this turn."
    square: Square


class TerrainChanged(GainOrLoss):
    text = "Square {square} turns to {terrain:words}."
    square: Square
    terrain: TerrainId


class TileDiscovered(Event, kw_only=True):
    text = "{seat:seat} discovers the tile at {square} ({tile:name}, facing {facing:words})."
    seat: SeatNumber
    square: Square
    tile: TileId
    facing: Facing


class MarkerTaken(Event, kw_only=True):
    text = "{seat:seat} takes the {marker:name} marker on {square}."
    seat: SeatNumber
    marker: MarkerId
    square: Square


class HutExplored(Event):
    text = "{seat:seat} has explored the hut on {square}."
    seat: SeatNumber
    square: Square


class VillageDefeated(Event):
    text = "{seat:seat} has defeated the village on {square}."
    seat: SeatNumber
    square: Square


class BattleBegan(Event, kw_only=True):
    """``seat`` is the attacker. Either side is None for barbarians."""

    seat: SeatNumber | None
    defender: SeatNumber | None
    square: Square

    def in_words(self, say: Say) -> Message:
        if self.seat is None:
            phrase = Phrase(
                "barbarians-attack", "The barbarians attack {defender:seat} on {square}."
            )
        elif self.defender is None:
            phrase = Phrase(
                "barbarians-attacked", "{seat:seat} attacks the barbarians on {square}."
            )
        else:
            phrase = Phrase("battle-began", "{seat:seat} attacks {defender:seat} on {square}.")
        return say(phrase)


class ForcesDrawn(Event, kw_only=True):
    """``seat`` is None for barbarians, as in the other events of a battle."""

    seat: SeatNumber | None
    units: int
    bonus: int

    def in_words(self, say: Say) -> Message:
        if self.seat is None:
            phrase = Phrase(
                "barbarians-drawn",
                "The barbarians field {units} {units:unit|units}, with a combat bonus of {bonus}.",
            )
        else:
            phrase = Phrase(
                "forces-drawn",
                "{seat:seat} fields {units} {units:unit|units}, with a combat bonus of {bonus}.",
            )
        return say(phrase)


class UnitPlayed(Event, kw_only=True):
    seat: SeatNumber | None
    unit: UnitId
    unit_type: UnitTypeId
    strength: int
    front: int

    def in_words(self, say: Say) -> Message:
        if self.seat is None:
            phrase = Phrase(
                "barbarian-played",
                "The barbarians play {unit_type:words} of strength {strength} on front {front}.",
            )
        else:
            phrase = Phrase(
                "unit-played",
                "{seat:seat} plays {unit_type:words} of strength {strength} on front {front}.",
            )
        return say(phrase)


class UnitWounded(Event, kw_only=True):
    seat: SeatNumber | None
    front: int
    wounds: int

    def in_words(self, say: Say) -> Message:
        if self.seat is None:
            phrase = Phrase(
                "barbarian-wounded",
                "The unit of the barbarians on front {front} now has "
                "{wounds} {wounds:wound|wounds}.",
            )
        else:
            phrase = Phrase(
                "unit-wounded",
                "The unit of {seat:seat} on front {front} now has {wounds} {wounds:wound|wounds}.",
            )
        return say(phrase)


class UnitKilled(GainOrLoss, kw_only=True):
    """``front`` is None for a unit killed outside the fronts."""

    seat: SeatNumber | None
    unit: UnitId
    front: int | None

    def in_words(self, say: Say) -> Message:
        if self.seat is None:
            in_play = Phrase("barbarian-killed", "The barbarians lose the unit on front {front}.")
            unplayed = Phrase("barbarian-killed-unplayed", "The barbarians lose {unit:name}.")
        else:
            in_play = Phrase("unit-killed", "{seat:seat} loses the unit on front {front}.")
            unplayed = Phrase("unit-killed-unplayed", "{seat:seat} loses {unit:name}.")
        return say(unplayed if self.front is None else in_play)

    def explains_itself(self) -> bool:
        return _is_due_to(self, "battle")


class UnitRescued(GainOrLoss):
    text = "{seat:seat} saves {unit:name}."
    seat: SeatNumber
    unit: UnitId


class BattleWon(Event, kw_only=True):
    seat: SeatNumber | None
    square: Square
    attack: int
    defence: int

    def in_words(self, say: Say) -> Message:
        if self.seat is None:
            phrase = Phrase(
                "barbarians-won",
                "The battle goes to the barbarians: attack {attack}, defence {defence}.",
            )
        else:
            phrase = Phrase(
                "battle-won", "The battle goes to {seat:seat}: attack {attack}, defence {defence}."
            )
        return say(phrase)


class LootWon(Event, kw_only=True):
    text = "{seat:seat} takes {loot} loot from {victim:seat}."
    seat: SeatNumber
    victim: SeatNumber
    loot: int


class TechResearched(Event, kw_only=True):
    """``first`` is whether no opponent knew it or chose it in the same phase."""

    text = "{seat:seat} researches {tech:name}."
    seat: SeatNumber
    tech: TechId
    first: bool


class TechLearned(GainOrLoss):
    """Any tech gained after the starting one, researched or not."""

    text = "{seat:seat} adds {tech:name} to the pyramid."
    seat: SeatNumber
    tech: TechId

    def explains_itself(self) -> bool:
        return _is_due_to(self, "research")


__all__ = [
    "AbilityUsed",
    "ActionsGranted",
    "AmountChanged",
    "ArtsDevoted",
    "BattleBegan",
    "BattleWon",
    "BuildingUpgraded",
    "Cancelled",
    "CapitalPlaced",
    "CardDiscarded",
    "CardDrawn",
    "CityActionDeclared",
    "CityActionExtended",
    "CityConquered",
    "CityDestroyed",
    "CityFounded",
    "CivilizationTaken",
    "CoinGained",
    "CoinLost",
    "ConsentAnswered",
    "CultureAdvanced",
    "DealAnswered",
    "DealProposed",
    "FiguresMoved",
    "FiguresRemoved",
    "FirstPlayerChosen",
    "ForcesDrawn",
    "GovernmentChanged",
    "GreatPersonGained",
    "Harvested",
    "HutExplored",
    "LootWon",
    "MarkerTaken",
    "MoveEnded",
    "PhaseBegan",
    "PiecePlaced",
    "PieceRemoved",
    "ProductionAdded",
    "ResourceSpent",
    "ResourceTaken",
    "SquareLocked",
    "SquareSent",
    "TargetChosen",
    "TechLearned",
    "TechResearched",
    "TerrainChanged",
    "TileDiscovered",
    "TokenPassed",
    "TokenRecovered",
    "TurnStarted",
    "UnitKilled",
    "UnitPlayed",
    "UnitRescued",
    "UnitWounded",
    "VillageDefeated",
    "WonderBuilt",
    "WonderObsolete",
    "WonderRevealed",
]
