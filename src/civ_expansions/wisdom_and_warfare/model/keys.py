"""The keys that the expansion adds to those of the base game."""

from civcore.toolkit import Key


class WisdomQuantity(Key):
    """A number that a ``Modifier`` changes."""

    GREAT_PEOPLE_TO_CHOOSE_FROM = "great-people-to-choose-from", "great people to choose from", 1
    LONE_ARMY_SPEED = "lone-army-speed", "speed of an army that moves alone"
    OUTSKIRTS_PRODUCTION = "outskirts-production", "production of a city's outskirts"
    POLICY_LIMIT = "policy-limit", "social policies allowed", "cities"


class WisdomTally(Key):
    """What a ``per`` or a condition counts."""

    CITY_STATES = "city-states", "city-states"
    DEVELOPED_CITY = "developed-city", "developed cities"
    EMPTY_WATER = "empty-water", "cities' empty water squares"
    UNITS_KILLED = "units-killed", "own and the enemy's units killed in it"


class WisdomPermission(Key):
    """What a ``Permit`` allows."""

    ARMIES_AT_SHIPYARDS = (
        "armies-at-shipyards",
        "An army that a city produces may go in the outskirts of your cities with a shipyard.",
    )
    FOUND_BESIDE_HUTS = (
        "found-beside-huts",
        "You can found a city next to huts, and then explore them at once.",
    )
    NEVER_TRUMPED = "never-trumped", "No unit trumps yours."
    SHARE_PRODUCTION = (
        "share-production",
        "Each city's outskirts count for as much production as those of your best city.",
    )
    TAKE_VILLAGES = "take-villages", "Your armies take a village as they would a hut."


class WisdomProhibition(Key):
    """What a ``Forbid`` forbids."""

    POLICIES = "policies", "Your social policies do nothing."
    REPEAT_CAPITAL_ACTION = (
        "repeat-capital-action",
        "Your capital cannot take the same action twice in a turn.",
    )
