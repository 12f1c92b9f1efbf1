"""What can happen in the game. A ``When`` effect names these by their tags."""

from typing import Literal

from civcore.engine import Event, GainOrLoss, SeatNumber

from .model.ids import (
    CityNumber,
    CivilizationId,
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

Announced = Literal["city-action", "culture-event", "resource-ability"]


def _side(seat: int | None) -> str:
    """Name a side of a battle, for a template."""
    return "the barbarians" if seat is None else "{seat:seat}"


def _side_does(seat: int | None, verb: str) -> str:
    """Name a side of a battle, followed by the verb in the form that agrees with it."""
    return f"{_side(seat)} {verb}" if seat is None else f"{_side(seat)} {verb}s"


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def _group(figures: tuple[str, ...]) -> str:
    """Word a group of figures, as in "2 armies and a scout"."""
    parts = []
    if armies := figures.count("army"):
        parts.append("an army" if armies == 1 else f"{armies} armies")
    if scouts := figures.count("scout"):
        parts.append("a scout" if scouts == 1 else f"{scouts} scouts")
    return " and ".join(parts)


def _is_due_to(event: GainOrLoss, rule: str) -> bool:
    return event.cause is not None and event.cause.what == rule


def _is_imposed(event: GainOrLoss, seat: int) -> bool:
    """Say whether an event is known to be another seat's doing."""
    return event.cause is not None and event.cause.by not in (None, seat)


def _is_sheet(ref: str) -> bool:
    return ref.startswith("civilization:")


class CivilizationTaken(Event):
    text = "Seat {seat} leads {civilization:name}."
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

    def template(self) -> str:
        loss = "loses" if _is_imposed(self, self.seat) else "gives up"
        verb = "gains" if self.change > 0 else loss
        return f"{{seat:seat}} {verb} {abs(self.change)} {{what}} and has {{now}}."


class CoinGained(GainOrLoss):
    seat: SeatNumber
    holder: Ref

    def template(self) -> str:
        if _is_sheet(self.holder):
            return "{seat:seat} gains a coin token."
        return "{seat:seat} gains a coin token on {holder:name}."


class CoinLost(GainOrLoss):
    seat: SeatNumber
    holder: Ref

    def template(self) -> str:
        if _is_sheet(self.holder):
            return "{seat:seat} loses a coin token."
        return "{seat:seat} loses a coin token from {holder:name}."


class ResourceTaken(GainOrLoss):
    text = "{seat:seat} takes {resource} from the market."
    seat: SeatNumber
    resource: ResourceId


class ResourceSpent(GainOrLoss):
    seat: SeatNumber
    token: Ref

    def template(self) -> str:
        if self.token.startswith("culture-event:"):
            return "{seat:seat} spends {token:name} as a resource."
        return "{seat:seat} spends {token:name}."


class TokenRecovered(GainOrLoss):
    text = "{seat:seat} takes back {token:name}."
    seat: SeatNumber
    token: Ref


class CardDrawn(GainOrLoss, kw_only=True):
    """``card`` is None for those who may not look."""

    seat: SeatNumber
    deck: str
    card: Ref | None = None

    def template(self) -> str:
        if self.deck in ("hut", "village"):
            if self.card:
                return "{seat:seat} finds {card:name} in the {deck}."
            return "{seat:seat} looks at the {deck} marker."
        card = "{card:name}" if self.card else "a card"
        return "{seat:seat} draws " + card + " from the {deck:name} deck."

    def explains_itself(self) -> bool:
        return _is_due_to(self, "exploration")


class CardDiscarded(GainOrLoss):
    seat: SeatNumber
    card: Ref

    def template(self) -> str:
        if self.card.startswith(("hut:", "village:")):
            return "{seat:seat} turns the marker over: {card:name}."
        return "{seat:seat} discards {card:name}."


class TokenPassed(GainOrLoss, kw_only=True):
    """``token`` is None for those who may not look."""

    seat: SeatNumber
    to: SeatNumber
    token: Ref | None = None

    def template(self) -> str:
        what = "{token:name}" if self.token else "Something face down"
        return what + " passes from {seat:seat} to {to:seat}."


class AbilityUsed(Event):
    seat: SeatNumber
    source: Ref

    def template(self) -> str:
        if _is_sheet(self.source):
            return "{seat:seat} uses its own ability."
        if self.source.startswith("culture-event:"):
            return "{seat:seat} plays {source:name}."
        return "{seat:seat} uses {source:name}."


class TargetChosen(Event, kw_only=True):
    text = "{seat:seat} chooses: {choice}."
    seat: SeatNumber
    source: Ref
    choice: str


class ConsentAnswered(Event, kw_only=True):
    seat: SeatNumber
    source: Ref
    given: bool

    def template(self) -> str:
        return "{seat:seat} " + ("allows" if self.given else "vetoes") + " {source:name}."


class Cancelled(Event, kw_only=True):
    seat: SeatNumber
    victim: SeatNumber
    what: Announced

    def template(self) -> str:
        return f"{{seat:seat}} cancels the {self.what.replace('-', ' ')} of {{victim:seat}}."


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


class DealProposed(Event, kw_only=True):
    text = "{seat:seat} offers {partner:seat} {gives} for {asks}."
    seat: SeatNumber
    partner: SeatNumber
    gives: str
    asks: str


class DealAnswered(Event):
    seat: SeatNumber
    accepted: bool

    def template(self) -> str:
        return "{seat:seat} " + ("accepts" if self.accepted else "declines") + " the deal."


class CityActionDeclared(Event, kw_only=True):
    """``action`` is ``produce``, ``arts``, ``harvest``, or what a card or plugin calls its own."""

    seat: SeatNumber
    city: CityNumber
    centre: Square
    action: str
    subject: Ref | None = None

    def template(self) -> str:
        wordings = {
            "produce": "sets out to produce: {subject:name}.",
            "arts": "turns to the arts.",
            "harvest": "sets out to harvest {subject:name}.",
            "ability": "calls on the ability of {subject:name}.",
        }
        other = "acts: {action:name} ({subject:name})." if self.subject else "acts: {action:name}."
        return "The city of {seat:seat} on {centre} " + wordings.get(self.action, other)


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
    text = "{seat:seat} gets an extra action in the cities on {centres}."
    seat: SeatNumber
    centres: tuple[Square, ...]


class ArtsDevoted(Event, kw_only=True):
    text = "The arts bring {seat:seat} {culture} culture."
    seat: SeatNumber
    city: CityNumber
    culture: int


class Harvested(Event, kw_only=True):
    text = "{seat:seat} harvests {resource}."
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

    def template(self) -> str:
        fate = "destroyed" if self.destroyed else "replaced"
        return "{item:name} of {seat:seat} on {square} is " + fate + "."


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

    def template(self) -> str:
        if _is_imposed(self, self.seat):
            return "{seat:seat} has " + _group(self.figures) + " moved from {origin} to {square}."
        return "{seat:seat} moves " + _group(self.figures) + " from {origin} to {square}."

    def explains_itself(self) -> bool:
        return _is_due_to(self, "movement")


class FiguresRemoved(GainOrLoss, kw_only=True):
    seat: SeatNumber
    figures: tuple[FigureKind, ...]
    square: Square

    def template(self) -> str:
        if self.cause is None:
            return "{seat:seat} removes " + _group(self.figures) + " from {square}."
        verb = "gives up" if self.cause.by == self.seat else "loses"
        return f"{{seat:seat}} {verb} {_group(self.figures)} on {{square}}."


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
    text = "Square {square} turns to {terrain}."
    square: Square
    terrain: TerrainId


class TileDiscovered(Event, kw_only=True):
    text = "{seat:seat} discovers the tile at {square} ({tile:name}, facing {facing})."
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

    def template(self) -> str:
        defender = "the barbarians" if self.defender is None else "{defender:seat}"
        return _side_does(self.seat, "attack") + " " + defender + " on {square}."


class ForcesDrawn(Event, kw_only=True):
    """``seat`` is None for barbarians, as in the other events of a battle."""

    seat: SeatNumber | None
    units: int
    bonus: int

    def template(self) -> str:
        units = _counted(self.units, "unit")
        return f"{_side_does(self.seat, 'field')} {units}, with a combat bonus of {{bonus}}."


class UnitPlayed(Event, kw_only=True):
    seat: SeatNumber | None
    unit: UnitId
    unit_type: UnitTypeId
    strength: int
    front: int

    def template(self) -> str:
        return (
            _side_does(self.seat, "play") + " {unit_type} of strength {strength} on front {front}."
        )


class UnitWounded(Event, kw_only=True):
    seat: SeatNumber | None
    front: int
    wounds: int

    def template(self) -> str:
        wounds = _counted(self.wounds, "wound")
        return f"The unit of {_side(self.seat)} on front {{front}} now has {wounds}."


class UnitKilled(GainOrLoss, kw_only=True):
    """``front`` is None for a unit killed outside the fronts."""

    seat: SeatNumber | None
    unit: UnitId
    front: int | None

    def template(self) -> str:
        what = " {unit:name}." if self.front is None else " the unit on front {front}."
        return _side_does(self.seat, "lose") + what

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

    def template(self) -> str:
        return "The battle goes to " + _side(self.seat) + ": attack {attack}, defence {defence}."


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
