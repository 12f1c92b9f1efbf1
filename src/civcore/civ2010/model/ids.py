"""The types of the ids and figures that the game's fields hold."""

from typing import Annotated, Literal

from msgspec import Meta

from civcore.engine import domain

Square = Annotated[str, domain("square")]
"""A square of the map: column letters, then the row counted from 1 at the top, as in ``"c4"``."""
Ref = Annotated[str, domain("component")]
"""Any component, as ``"kind:id"``."""
Item = Annotated[str, domain("item")]
"""A figure, unit type, building, wonder or great person, as ``"kind:id"``."""
Source = Annotated[str, domain("source")]
"""A component that has an ability, as ``"kind:id"``."""
Token = Annotated[str, domain("token")]
"""A component that can be spent or handed over, as ``"kind:id"``."""
CoinHolder = Annotated[str, domain("coin-holder")]
"""The card or civilization sheet on which a coin token sits, as ``"kind:id"``."""
CityNumber = Annotated[int, domain("city")]
"""One of a player's city markers. The capital is 0."""

BuildingId = Annotated[str, domain("building")]
CityKindId = Annotated[str, domain("city-kind")]
CivilizationId = Annotated[str, domain("civilization")]
DeckName = Annotated[str, domain("deck")]
GovernmentId = Annotated[str, domain("government")]
GreatPersonId = Annotated[str, domain("great-person")]
MarkerId = Annotated[str, domain("marker")]
ResourceId = Annotated[str, domain("resource")]
TechId = Annotated[str, domain("tech")]
TerrainId = Annotated[str, domain("terrain")]
TileId = Annotated[str, domain("tile")]
UnitId = Annotated[str, domain("unit")]
UnitTypeId = Annotated[str, domain("unit-type")]
WonderId = Annotated[str, domain("wonder")]

Amount = Annotated[int, Meta(ge=0, le=99)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Front = Annotated[int, Meta(ge=0, le=63)]
MAX_LEVEL = 5
Level = Annotated[int, Meta(ge=1, le=MAX_LEVEL)]

Age = Literal["ancient", "medieval", "modern"]
Facing = Literal["north", "east", "south", "west"]
FigureKind = Literal["army", "scout"]
Phase = Literal["set-up", "start-of-turn", "trade", "city-management", "movement", "research"]

AGES: tuple[Age, ...] = ("ancient", "medieval", "modern")
CAPITAL = 0
"""The number of every player's capital among its cities."""
MAX_TRADE = 27
MAX_CITIES = 6
MAX_FIGURES = 16
