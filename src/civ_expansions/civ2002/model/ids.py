"""The types of the ids and figures that the game's fields hold."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from civcore.engine import domain

MAX_PIECES = 200
"""The most pieces that one player can have, which gives actions a finite domain."""
VILLAGE = 1
"""The size at which a settlement is founded, and below which it never shrinks."""

SpaceId = Annotated[str, domain("space")]
"""A land region or a sea zone of the map in use."""
PieceNumber = Annotated[int, domain("piece")]
"""One of a player's pieces. A new piece takes its owner's lowest free number, from 1."""
Title = Annotated[str, domain("title")]
"""A technology or a wonder, as ``"kind:id"``."""
Ref = Annotated[str, domain("component")]
"""Any component, as ``"kind:id"``."""

ImprovementId = Annotated[str, domain("improvement")]
MapId = Annotated[str, domain("map")]
MarkerId = Annotated[str, domain("marker")]
PieceTypeId = Annotated[str, domain("piece-type")]
TechnologyId = Annotated[str, domain("technology")]
WonderId = Annotated[str, domain("wonder")]

Amount = Annotated[int, Meta(ge=0, le=999)]
Few = Annotated[int, Meta(ge=0, le=12)]
Gold = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Size = Annotated[int, Meta(ge=1, le=9)]

EraId = Literal["ancient", "medieval", "industrial", "modern"]
Phase = Literal["set-up", "movement", "trade", "production", "purchase", "end-of-round"]
Ending = Literal["conquest", "diplomatic", "military", "technological", "short-game", "medium-game"]
Role = Literal["settler", "infantry", "cavalry", "artillery", "fleet", "aircraft"]

ENDINGS: tuple[Ending, ...] = get_args(Ending)
ERAS: tuple[EraId, ...] = ("ancient", "medieval", "industrial", "modern")
ERA_NUMBER = {era: number for number, era in enumerate(ERAS, 1)}


def role_word(role: str) -> str:
    """Return a role as a message's parameter: a bare "cavalry" would name the technology."""
    return f"word:{role}"
