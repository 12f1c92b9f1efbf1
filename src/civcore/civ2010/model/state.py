"""Everything on the table.

Collections are tuples of frozen values, so a copy shares them and a memoized fact can tell
cheaply whether they have changed. To change one, assign a new tuple.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from civcore import engine
from civcore.engine import Effect, Open, SeatNumber, Secret

from .components import InPlay
from .ids import (
    MAX_TRADE,
    Age,
    CityKindId,
    CityNumber,
    CivilizationId,
    CoinHolder,
    Count,
    Facing,
    FigureKind,
    Front,
    GovernmentId,
    GreatPersonId,
    Item,
    MarkerId,
    Phase,
    Ref,
    ResourceId,
    Square,
    TerrainId,
    TileId,
    Token,
    UnitId,
    WonderId,
)

Row = tuple[Ref, ...]
SideNumber = Annotated[int, Meta(ge=0, le=1)]
ATTACKER, DEFENDER = 0, 1


class Options(engine.Options, frozen=True, kw_only=True):
    """The options of ``civ2010``."""

    rulings: Annotated[
        Literal["rulebook", "faq"],
        Meta(
            title="Rulings",
            description="Which prevails where the official FAQ contradicts the rulebook.",
        ),
    ] = "rulebook"
    """Which prevails where the official FAQ contradicts the rulebook or a card."""
    trading: Annotated[bool, Meta(title="Deals", description="Players may negotiate deals.")] = True
    """Whether players negotiate deals."""
    learning_game: Annotated[
        bool,
        Meta(
            title="Learning game", description="A short first game, with no wonders and no winner."
        ),
    ] = False
    """No wonders, Egypt or Rome; the game ends, with no winner, at the first third city."""
    civilizations: Annotated[
        tuple[CivilizationId | None, ...],
        Meta(title="Civilization", description="Any that is not chosen is dealt."),
    ] = ()
    """By seat. A seat that is left out, or None, gets one at random."""
    first_player: Annotated[
        SeatNumber | None, Meta(title="First player", description="By default, chance decides.")
    ] = None


class Figure(Struct, frozen=True, kw_only=True):
    """An army or a scout on the map."""

    kind: FigureKind
    square: Square
    status: Literal["ready", "moving", "moved"] = "ready"
    new: bool = False
    """Whether it came onto the map this turn."""


class Piece(Struct, frozen=True):
    """A building, wonder or great person in a city."""

    square: Square
    item: Item


class City(Struct, frozen=True, kw_only=True):
    """A city on the map. Number 0 is the capital."""

    seat: SeatNumber
    number: CityNumber
    kind: CityKindId
    centres: Annotated[tuple[Square, ...], Meta(min_length=1)]
    pieces: tuple[Piece, ...] = ()
    markers: tuple[Ref, ...] = ()
    """Components that a plugin puts on the city. Their modifiers apply to it alone."""


class PlacedTile(Struct, frozen=True, kw_only=True):
    """A face-up tile, in one of the layout's slots."""

    slot: Count
    tile: TileId
    facing: Facing


class PlacedMarker(Struct, frozen=True, kw_only=True):
    """A hut, a village or the like, on the map."""

    square: Square
    marker: MarkerId
    face: Secret | None = None


class PlacedDisaster(Struct, frozen=True):
    """A disaster marker, and the terrain that it shows."""

    square: Square
    terrain: TerrainId


class Gathering(Struct, frozen=True, kw_only=True):
    """A square that a scout has sent to a city."""

    seat: SeatNumber
    square: Square
    city: CityNumber
    round: Count
    manned: bool = True
    """Whether the scout is still there. Its icons last the turn; a coin goes with the scout."""


class Boost(Struct, frozen=True, kw_only=True):
    """Extra production for a city's next production action this turn."""

    city: CityNumber
    amount: Count
    source: Ref
    paid: tuple[Ref, ...] = ()


class Boon(Struct, frozen=True, kw_only=True):
    """An effect that a player has until the end of the turn or of the battle."""

    source: Ref
    effect: Open[Effect]
    until: Literal["turn", "battle"]


class Unlocked(Struct, frozen=True, kw_only=True):
    """A government that can be adopted without anarchy from round ``first`` to ``last``."""

    government: GovernmentId
    first: Count
    last: Count


class Player(Struct, kw_only=True, forbid_unknown_fields=True):
    """One civilization."""

    civilization: CivilizationId
    government: GovernmentId
    trade: Annotated[int, Meta(ge=0, le=MAX_TRADE)] = 0
    culture: Count = 0
    culture_space: Count = 0
    pyramid: tuple[Row, Row, Row, Row, Row] = ((), (), (), (), ())
    """The rows from the bottom up, each slot as ``"kind:id"``."""
    figures: tuple[Figure, ...] = ()
    forces: tuple[Secret, ...] = ()
    """The standing forces."""
    resources: tuple[ResourceId, ...] = ()
    """The tokens taken from the market."""
    markers: tuple[Secret, ...] = ()
    """The hut and village markers kept face down."""
    hand: tuple[Secret, ...] = ()
    """The culture event cards."""
    face_down: tuple[Secret, ...] = ()
    """Any other cards that a plugin has the player keep secret."""
    tableau: tuple[InPlay, ...] = ()
    """The wonders, and any face-up cards that a plugin adds."""
    reserve: tuple[GreatPersonId, ...] = ()
    """The great people kept off the map."""
    coin_tokens: tuple[CoinHolder, ...] = ()
    """For each token, what it sits on."""
    tasks_done: tuple[CoinHolder, ...] = ()
    """For each token ever earned by a task, the card that set the task."""
    unlocked: tuple[Unlocked, ...] = ()
    reformed: Count = 0
    """The last round in which the government changed."""
    used: tuple[str, ...] = ()
    """Marks for what can be done only so often in a turn."""
    acted: tuple[CityNumber, ...] = ()
    """For each city action taken this turn, its city."""
    extra_actions: tuple[CityNumber, ...] = ()
    """For each further action granted this turn, its city."""
    boosts: tuple[Boost, ...] = ()
    boons: tuple[Boon, ...] = ()

    @property
    def techs(self) -> list[str]:
        """The ids of the techs known, from the bottom row up."""
        return [
            slot.removeprefix("tech:")
            for row in self.pyramid
            for slot in row
            if slot.startswith("tech:")
        ]

    @property
    def secrets(self) -> tuple[Secret, ...]:
        """All that is held face down and could be used or spent."""
        return self.hand + self.markers + self.face_down


class Fighter(Struct, frozen=True, kw_only=True):
    """A unit played in a battle. Side 0 is the attacker's."""

    side: SideNumber
    front: Front
    unit: UnitId
    wounds: Count = 0
    extra_strength: Count = 0


class Side(Struct, kw_only=True):
    """One side of a battle. The barbarians' ``seat`` is that of the player who runs them."""

    seat: SeatNumber
    barbarian: bool = False
    hand: tuple[Secret, ...] = ()
    killed: tuple[UnitId, ...] = ()
    bonus: Count = 0
    turns: Count = 0
    extra_strike: Count = 0
    """What the next unit played adds to its attack."""
    used: tuple[str, ...] = ()
    """Marks for what can be done only once in a battle."""

    @property
    def owner(self) -> int | None:
        """The seat that fights on this side for itself; None for barbarians."""
        return None if self.barbarian else self.seat


class Battle(Struct, kw_only=True):
    """The battle being fought."""

    square: Square
    sides: Annotated[list[Side], Meta(min_length=2, max_length=2)]
    """The attacker, then the defender."""
    city: CityNumber | None = None
    """The defender's city under attack."""
    fighters: tuple[Fighter, ...] = ()
    barbarian_rank: Annotated[int, Meta(ge=1, le=9)] = 1

    def side_of(self, seat: int) -> int | None:
        """Return the side on which a seat fights for itself, or None."""
        return next((number for number, side in enumerate(self.sides) if side.owner == seat), None)


class Bundle(Struct, frozen=True, kw_only=True):
    """One half of a deal."""

    trade: Count = 0
    culture: Count = 0
    tokens: tuple[Token, ...] = ()


class Deal(Struct, frozen=True, kw_only=True):
    """The deal on the table. What is asked is said aloud; cards are offered face down."""

    proposer: SeatNumber
    partner: SeatNumber
    gives: Bundle = Bundle()
    cards: tuple[Secret, ...] = ()
    asks: Bundle = Bundle()
    counter: bool = False


class State(engine.State, kw_only=True):
    """The whole of a ``civ2010`` game."""

    phase: Phase = "set-up"
    first_player: SeatNumber = 0
    players: list[Player] = []
    tiles: tuple[PlacedTile, ...] = ()
    disasters: tuple[PlacedDisaster, ...] = ()
    markers: tuple[PlacedMarker, ...] = ()
    cities: tuple[City, ...] = ()
    gathered: tuple[Gathering, ...] = ()
    locked: tuple[Square, ...] = ()
    """The squares that no figure can leave this turn."""
    wonder_market: tuple[WonderId, ...] = ()
    wonder_deck: tuple[Age, ...] = ()
    """The backs of the wonders still to come, from the top."""
    battle: Battle | None = None
    deal: Deal | None = None
