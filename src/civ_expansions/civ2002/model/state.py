"""The options, and everything on the table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from civcore import engine
from civcore.engine import SeatNumber

from .ids import (
    Amount,
    Ending,
    EraId,
    Few,
    Gold,
    ImprovementId,
    MapId,
    MarkerId,
    Phase,
    PieceNumber,
    PieceTypeId,
    Ref,
    Size,
    SpaceId,
    TechnologyId,
    Title,
    WonderId,
)


class Options(engine.Options, frozen=True, kw_only=True):
    """The options of ``civ2002``."""

    trading: Annotated[bool, Meta(title="Deals", description="Players may negotiate deals.")] = True
    """Whether players negotiate deals."""
    offers_per_round: Annotated[
        Annotated[int, Meta(ge=1, le=20)],
        Meta(
            title="Offers a round",
            description="How many deals a player may propose in a trade phase.",
        ),
    ] = 3
    """How many deals a player may propose in one trade phase."""
    variety_bonus: Annotated[
        bool, Meta(title="Variety bonus", description="Each different resource gives 3 gold.")
    ] = True
    """Whether each different resource held gives 3 gold."""
    fewer_blanks: Annotated[
        bool,
        Meta(title="Fewer blanks", description="Two blank markers for each player are taken out."),
    ] = False
    """Whether two blank markers per player are taken out before the deal."""
    carriers: Annotated[
        bool, Meta(title="Carriers", description="Aircraft at sea need carriers, not battleships.")
    ] = False
    """Whether aircraft at sea need carriers, as in the official manual, not battleships."""
    length: Annotated[
        Literal["full", "medium", "short"],
        Meta(
            title="Length",
            description="A short game can end in the medieval era, a medium one in the industrial.",
        ),
    ] = "full"
    """A short game can end on a medieval technology, a medium one on an industrial one."""
    map: Annotated[MapId, Meta(title="Map", description="The world to play on.")] = "world"
    first_player: Annotated[
        SeatNumber | None, Meta(title="First player", description="By default, chance decides.")
    ] = None
    """Who places first and plays first in round 1; by default chance decides each."""


class Piece(Struct, frozen=True, kw_only=True, gc=False):
    """A settler or a military unit."""

    number: PieceNumber
    kind: PieceTypeId
    space: SpaceId
    spent: Few = 0
    """The movement points that it has used this round."""
    aboard: PieceNumber | None = None
    """The fleet that carries it."""
    cost: Amount | None = None
    """What a unit cost, if not the price of its type's weakest level, as with a trebuchet."""


class Settlement(Struct, frozen=True, gc=False):
    """A village, town, city or metropolis."""

    region: SpaceId
    size: Size = 1


class Player(Struct, kw_only=True, forbid_unknown_fields=True):
    """One player's holdings, all of them public."""

    gold: Gold = 0
    settlements: tuple[Settlement, ...] = ()
    pieces: tuple[Piece, ...] = ()
    technologies: tuple[TechnologyId, ...] = ()
    wonders: tuple[WonderId, ...] = ()
    improvements: tuple[ImprovementId, ...] = ()
    eliminated: bool = False


class Interception(Struct, frozen=True):
    """A battle that a player has declared against the mover, and that is yet to be fought."""

    space: SpaceId
    seat: SeatNumber


class Champion(Struct, frozen=True, kw_only=True):
    """The unit chosen for a duel, with the aircraft that escorts it."""

    owner: SeatNumber
    piece: PieceNumber
    escort: tuple[SeatNumber, PieceNumber] | None = None
    """The aircraft's owner and number."""


class Battle(Struct, frozen=True, kw_only=True):
    """The mover against a coalition of one or more."""

    space: SpaceId
    mover: SeatNumber
    coalition: tuple[SeatNumber, ...] = ()
    commander: SeatNumber | None = None
    """Who leads the coalition; None until it is complete."""
    shown: Champion | None = None
    """The choice that one side has had to show first."""


class Bundle(Struct, frozen=True, kw_only=True):
    """What one side of a deal hands over."""

    gold: Gold = 0
    loans: tuple[SpaceId, ...] = ()
    """The settlements whose resource cards are lent."""
    settlements: tuple[SpaceId, ...] = ()
    pieces: tuple[PieceNumber, ...] = ()
    """A fleet's cargo is listed with it."""
    titles: tuple[Title, ...] = ()
    """Technologies and wonders, as ``"kind:id"``."""


class Deal(Struct, frozen=True, kw_only=True):
    """An offer that is being put together or answered."""

    proposer: SeatNumber
    partner: SeatNumber
    gives: Bundle = Bundle()
    asks: Bundle = Bundle()


class Loan(Struct, frozen=True):
    """A resource card that another player holds until the end of this round's production."""

    region: SpaceId
    borrower: SeatNumber


class State(engine.State, kw_only=True):
    """A game of ``civ2002``. A face-down marker is drawn from its deck when it is turned over."""

    players: list[Player] = []
    era: EraId = "ancient"
    phase: Phase = "set-up"
    first_player: SeatNumber = 0
    explored: dict[SpaceId, MarkerId | None] = {}
    """The explored regions, each with the marker that stayed there."""
    in_play: tuple[TechnologyId, ...] = ()
    """Every technology that anyone has acquired, even a player since eliminated."""
    critical: MarkerId | None = None
    """The critical resource last rolled."""
    ending: Ending | None = None
    """The ending that will stop play, or has."""
    used_up: tuple[Ref, ...] = ()
    """The components whose once-a-game power is spent."""
    used_this_round: tuple[Ref, ...] = ()
    loans: tuple[Loan, ...] = ()

    # What lasts for one player's turn.
    interceptions: tuple[Interception, ...] = ()
    fought: tuple[SpaceId, ...] = ()
    battle: Battle | None = None
    offers_made: Annotated[int, Meta(ge=0)] = 0
    deal: Deal | None = None

    # What lasts for one round.
    placed: tuple[SpaceId, ...] = ()
    """A settlement's region, once for each piece that it has raised, bought or free."""
    built: tuple[SpaceId, ...] = ()
    """The settlements founded or upgraded, for gold or free."""
