"""The options of a game, and everything on its table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from civcore import PluginError, engine
from civcore.engine import SeatNumber, unknown

from .ids import (
    MARKETS,
    Amount,
    AutomaActionId,
    AutomaId,
    BattleId,
    BenefitId,
    ChallengeId,
    CivilizationId,
    LeaderId,
    MarketKind,
    Phase,
    Points,
    Ref,
    Round,
    Tally,
    TechnologyId,
    Type,
    WonderId,
)


class Options(engine.Options, frozen=True, kw_only=True):
    """The options of a ``path`` game."""

    civilizations: Annotated[
        tuple[CivilizationId | None, ...],
        Meta(title="Civilization", description="Any that is not chosen is dealt."),
    ] = ()
    """By seat. A seat that is left out, or None, is dealt one."""
    challenges: Annotated[
        tuple[ChallengeId, ...],
        Meta(title="Challenges", description="Any round's that is not chosen is drawn."),
    ] = ()
    """Challenges to play with. The other rounds' are drawn."""
    battles: Annotated[
        tuple[BattleId, ...],
        Meta(title="Battles", description="Any round's that is not chosen is drawn."),
    ] = ()
    """Battles to play with. The other rounds' are drawn."""
    add_thresholds: Annotated[
        bool,
        Meta(
            title="Thresholds add up",
            description="The last challenge pays every threshold reached, not only the highest.",
        ),
    ] = False
    """Whether the last challenge pays every threshold reached, rather than the highest."""
    difficulty: Annotated[
        int, Meta(title="Solo: difficulty", description="From 1, the easiest, to 5.")
    ] = 2
    """Solo: the level that sets the strengths of the Automa's action cards."""
    automa_actions: Annotated[
        tuple[AutomaActionId, ...],
        Meta(title="Solo: action cards", description="The Automa's cards. The rest are drawn."),
    ] = ()
    """Solo: action cards for the Automa, within the difficulty's mix. The rest are drawn."""
    automa: Annotated[
        AutomaId | None,
        Meta(title="Solo: the Automa", description="By default its civilization is drawn."),
    ] = None
    """Solo: the Automa's civilization card. By default it is drawn."""
    expert: Annotated[
        bool,
        Meta(title="Solo: expert side", description="The Automa's card shows its harder side."),
    ] = False
    """Solo: whether that card shows its expert side."""
    sealed_claims: Annotated[
        bool,
        Meta(
            title="Final claims", description="A claim on a wonder or a leader cannot be changed."
        ),
    ] = False
    """Whether a claim on a wonder or a leader, or a pass, is final, rather than open to change."""


class Waiting(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Sages set before a later challenge, or units before a later battle."""

    agent: Literal["sages", "units"]
    round: Round
    count: Amount
    source: Ref


class Mark(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A cube on a pile of the library: a discount on its owner's next purchase there."""

    technology: TechnologyId
    discount: Amount
    source: Ref


class Player(Struct, kw_only=True, forbid_unknown_fields=True):
    """One civilization. All of it is public."""

    civilization: CivilizationId
    ambassadors: Tally = 0
    builders: Tally = 0
    philosophers: Tally = 0
    sages: Tally = 0
    units: Tally = 0
    culture: Points = 0
    science: Points = 0
    spiritual: Points = 0
    military: Points = 0
    industry: Points = 0
    free_research: Tally = 0
    """Points just gained, about to be assigned. Synergies likewise."""
    synergies: Tally = 0
    population: Tally = 0
    """The space on the population track, from 0."""
    philosophy: Tally = 0
    legacy: Tally = 0
    vp: Tally = 0
    """VP tokens."""
    last_battle_vp: Tally = 0
    """Those of them that the reward line of round 9's battle gave."""
    hand: tuple[TechnologyId, ...] = ()
    """The technologies to place in phase A, and after it those discovered this round."""
    left: tuple[TechnologyId, ...] = ()
    right: tuple[TechnologyId, ...] = ()
    retired: tuple[TechnologyId, ...] = ()
    leader: LeaderId | None = None
    graveyard: tuple[LeaderId, ...] = ()
    wonders: tuple[WonderId, ...] = ()
    waiting: tuple[Waiting, ...] = ()
    marks: tuple[Mark, ...] = ()

    @property
    def technologies(self) -> tuple[str, ...]:
        """Every technology owned, retired ones included."""
        return self.hand + self.left + self.right + self.retired

    @property
    def leaders(self) -> tuple[str, ...]:
        """Every leader owned, in the order bought."""
        return self.graveyard if self.leader is None else (*self.graveyard, self.leader)

    @property
    def research(self) -> dict[Type, int]:
        """The five research tracks, in the library's order."""
        return {
            "culture": self.culture,
            "science": self.science,
            "spiritual": self.spiritual,
            "military": self.military,
            "industry": self.industry,
        }


class AutomaBoard(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The solo opponent."""

    card: AutomaId
    actions: tuple[AutomaActionId, ...]
    desires: tuple[Type, Type, Type, Type, Type]
    """The desire track, from the type that it wants most."""
    philosophy: Tally = 0
    cards: tuple[Ref, ...] = ()
    """The wonders and leaders that it has taken."""


class State(engine.State, kw_only=True):
    """A ``path`` game. The face-down market cards and benefits are in ``decks``."""

    phase: Phase = "project"
    players: list[Player] = []
    library: dict[TechnologyId, Tally] = {}
    """The cards left in each pile."""
    wonders: tuple[WonderId, ...] = ()
    """The wonder market, from the left."""
    leaders: tuple[LeaderId, ...] = ()
    """The leader market, from the left."""
    benefits: tuple[tuple[BenefitId, ...], ...] = ()
    """The face-up tokens of each philosophy level, from level 1."""
    challenges: tuple[ChallengeId, ...] = ()
    battles: tuple[BattleId, ...] = ()
    resolved: tuple[Ref, ...] = ()
    """The challenges and battles that are over."""
    lasting: tuple[ChallengeId, ...] = ()
    """The challenges whose lasting destinies are in force."""
    rewarded: tuple[tuple[SeatNumber, Ref], ...] = ()
    """The once-a-phase powers that have paid in this phase."""
    automa: AutomaBoard | None = None

    def market(self, kind: MarketKind) -> tuple[str, ...]:
        """Return the wonders or the leaders on sale, from the left."""
        if kind == "wonder":
            return self.wonders
        if kind == "leader":
            return self.leaders
        raise PluginError(unknown("market", kind, MARKETS))


def begin_phase(state: State, phase: Phase) -> None:
    """Enter a phase, in which the once-a-phase powers may pay again."""
    state.phase, state.rewarded = phase, ()
