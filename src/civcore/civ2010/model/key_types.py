"""What a type checker takes for a key: the game's, as a member or a string, or a plugin's."""

from typing import TYPE_CHECKING, Annotated, Literal

from civcore.engine import domain
from civcore.toolkit import Key

from .keys import Permission, Prohibition, Quantity, Tally

if TYPE_CHECKING:
    QuantityName = (
        Quantity
        | Key
        | Literal[
            "army-supply",
            "arts",
            "battle-hand-size",
            "capital-arts",
            "city-defence",
            "city-limit",
            "coins",
            "combat-bonus",
            "culture-hand-size",
            "loot-given",
            "production",
            "research-cost",
            "rush-production",
            "scout-supply",
            "stacking-limit",
            "starting-armies",
            "starting-scouts",
            "track-culture-cost",
            "track-trade-cost",
            "trade-income",
            "travel-speed",
            "unit-strength",
            "wonder-cost",
            "capital-actions",
            "coin-task-cap",
            "loot-taken",
        ]
    )
    CountName = (
        Tally
        | Key
        | Literal[
            "coins",
            "counters",
            "buildings",
            "culture",
            "spare-armies",
            "city-resources",
            "armies",
            "scouts",
            "cities",
        ]
    )
    PermissionName = (
        Permission
        | Key
        | Literal[
            "armies-found-cities",
            "breach-walls",
            "cross-water",
            "fly-over",
            "scouts-explore-huts",
            "see-battle-hand",
            "share-harvests",
            "split-production",
            "stop-on-water",
            "uncancellable-city-actions",
            "uncancellable-events",
            "veto-events",
            "armies-gather",
        ]
    )
    ProhibitionName = Prohibition | Key | Literal["attack-cities", "capital-action"]
else:
    QuantityName = Annotated[str, domain("quantity")]
    CountName = Annotated[str, domain("count")]
    PermissionName = Annotated[str, domain("permission")]
    ProhibitionName = Annotated[str, domain("prohibition")]
