"""The keys that effects name: quantities, counts, permissions and prohibitions.

A key is a string, so a pack spells it as its value here. A plugin adds its own through
``civcore_domains``.
"""

from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self

from civcore.toolkit import Key

if TYPE_CHECKING:
    # To a type checker these keys are no plugin's ``Key``, so that one family is not another.
    class _OwnKey(StrEnum):
        wording: str
        start: int | str

        def __new__(cls, value: str, wording: str = "", start: int | str = 0) -> Self: ...

else:
    _OwnKey = Key


class Quantity(_OwnKey):
    """A number that a ``Modifier`` changes."""

    ARMY_SUPPLY = "army-supply", "armies owned"
    ARTS = "arts", "culture from a city devoted to the arts"
    BATTLE_HAND_SIZE = "battle-hand-size", "battle hand size", 3
    CAPITAL_ARTS = "capital-arts", "culture from the capital devoted to the arts"
    CITY_DEFENCE = "city-defence", "combat bonus in defence of the city"
    CITY_LIMIT = "city-limit", "cities allowed", 2
    COINS = "coins", "coins"
    COMBAT_BONUS = "combat-bonus", "combat bonus"
    CULTURE_HAND_SIZE = "culture-hand-size", "culture hand size", 2
    LOOT_GIVEN = "loot-given", "loot taken from you after a battle"
    PRODUCTION = "production", "production in each city"
    RESEARCH_COST = "research-cost", "trade needed to research"
    RUSH_PRODUCTION = "rush-production", "production bought by 3 trade", 1
    SCOUT_SUPPLY = "scout-supply", "scouts owned"
    STACKING_LIMIT = "stacking-limit", "stacking limit", 2
    STARTING_ARMIES = "starting-armies", "armies placed at set-up", 1
    STARTING_SCOUTS = "starting-scouts", "scouts placed at set-up", 1
    TRACK_CULTURE_COST = "track-culture-cost", "culture paid for a space of the culture track"
    TRACK_TRADE_COST = "track-trade-cost", "trade paid for a space of the culture track"
    TRADE_INCOME = "trade-income", "trade collected"
    TRAVEL_SPEED = "travel-speed", "travel speed", 2
    UNIT_STRENGTH = "unit-strength", "strength of each unit"
    WONDER_COST = "wonder-cost", "cost of wonders"
    CAPITAL_ACTIONS = "capital-actions", "actions of the capital each turn", 1
    COIN_TASK_CAP = "coin-task-cap", "coin tokens that each task can earn"
    LOOT_TAKEN = "loot-taken", "loot that you take as the attacker"


class Tally(_OwnKey):
    """What the ``per`` of a modifier or of a gain counts."""

    COINS = "coins", "coins"
    COUNTERS = "counters", "counters on this card"
    BUILDINGS = "buildings", "buildings"
    CULTURE = "culture", "culture held"
    SPARE_ARMIES = "spare-armies", "armies off the map"
    CITY_RESOURCES = "city-resources", "resource squares of the city"
    ARMIES = "armies", "armies on the map"
    SCOUTS = "scouts", "scouts on the map"
    CITIES = "cities", "cities"


class Permission(_OwnKey):
    """What a ``Permit`` allows."""

    ARMIES_FOUND_CITIES = "armies-found-cities", "Armies can found cities as scouts do."
    BREACH_WALLS = "breach-walls", "A city's walls fall when your army attacks it."
    CROSS_WATER = "cross-water", "Figures can cross water."
    FLY_OVER = "fly-over", "Figures can pass over enemy figures, cities, huts and villages."
    SCOUTS_EXPLORE_HUTS = "scouts-explore-huts", "Scouts can explore huts."
    SEE_BATTLE_HAND = "see-battle-hand", "You see your opponent's battle hand."
    SHARE_HARVESTS = "share-harvests", "A city can harvest from any of your cities' outskirts."
    SPLIT_PRODUCTION = (
        "split-production",
        "Once a turn, a city can split its production between two items.",
    )
    STOP_ON_WATER = "stop-on-water", "Figures can cross water and stop on it."
    UNCANCELLABLE_CITY_ACTIONS = (
        "uncancellable-city-actions",
        "Nothing can cancel your city actions.",
    )
    UNCANCELLABLE_EVENTS = "uncancellable-events", "Nothing can cancel your culture events."
    VETO_EVENTS = "veto-events", "No culture event can be aimed at you without your consent."
    ARMIES_GATHER = "armies-gather", "Armies can send squares to your cities as scouts do."


class Prohibition(_OwnKey):
    """What a ``Forbid`` forbids."""

    ATTACK_CITIES = "attack-cities", "Your armies cannot attack cities."
    CAPITAL_ACTION = "capital-action", "Your capital takes no action."


def _by_value(keys: Any) -> dict[str, Key]:
    return {key.value: key for key in keys}


QUANTITIES = _by_value(Quantity)
COUNTS = _by_value(Tally)
PERMISSIONS = _by_value(Permission)
PROHIBITIONS = _by_value(Prohibition)
