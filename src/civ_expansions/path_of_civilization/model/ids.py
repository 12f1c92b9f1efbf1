"""The game's fixed figures, and the types of the ids that its fields hold."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from civcore.engine import domain

Type = Literal["culture", "science", "spiritual", "military", "industry"]
"""The type of a card, and so of a research track."""
Agent = Literal["ambassadors", "builders", "philosophers", "sages", "units"]
Resource = Literal[Agent, Type]
"""A kind of agent, or the research points of one track."""
MarketKind = Literal["wonder", "leader"]
CardKind = Literal["technology", MarketKind]
Phase = Literal["project", "deployment", "evolution", "research", "technology", "event"]
Category = Literal["battle", "philosophy", "wonder", "leader"]
Strength = Literal["weak", "medium", "strong"]

TYPES: tuple[Type, ...] = get_args(Type)
AGENTS: tuple[Agent, ...] = get_args(Agent)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
MARKETS: tuple[MarketKind, ...] = get_args(MarketKind)
PHASES: tuple[Phase, ...] = get_args(Phase)
CATEGORIES: tuple[Category, ...] = get_args(Category)

ROUNDS = 9
CHALLENGE_ROUNDS = (3, 5, 7, 9)
BATTLE_ROUNDS = (4, 6, 8, 9)
MARKET_LEVELS = (1, 2, 3)
SLOTS = 2
"""How many technologies go on each side of a board."""
MAX_RESEARCH = 10
UNIT_POWER = 2
NUMERALS = ("0", "I", "II", "III", "IV")

Ref = Annotated[str, domain("component")]
"""Any component, as ``"kind:id"``."""
Purchase = Annotated[str, domain("purchase")]
"""A technology of the library, a wonder or a leader, as ``"kind:id"``."""
AutomaActionId = Annotated[str, domain("automa-action")]
AutomaId = Annotated[str, domain("automa")]
BattleId = Annotated[str, domain("battle")]
BenefitId = Annotated[str, domain("benefit")]
ChallengeId = Annotated[str, domain("challenge")]
CivilizationId = Annotated[str, domain("civilization")]
LeaderId = Annotated[str, domain("leader")]
TechnologyId = Annotated[str, domain("technology")]
WonderId = Annotated[str, domain("wonder")]

Amount = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Tally = Annotated[int, Meta(ge=0)]
Points = Annotated[int, Meta(ge=0, le=MAX_RESEARCH)]
Round = Annotated[int, Meta(ge=1, le=ROUNDS)]
Level = Annotated[int, Meta(ge=0, le=4)]
"""A card's level. A starting technology's is 0."""
MarketLevel = Annotated[int, Meta(ge=1, le=3)]
