"""The permissions and quantities that the expansion adds to those of the base game."""

from civcore.toolkit import Key


class FamePermission(Key):
    """What a ``Privilege`` allows."""

    ACT_IN_ANARCHY = "act-in-anarchy", "Your capital acts even under Anarchy."
    CLOSE_OUTSKIRTS = (
        "close-outskirts",
        "Opposing figures cannot stop in your outskirts, and must leave them.",
    )
    EVERY_GOVERNMENT = "every-government", "Every government is open to you."
    GROW_CAPITAL = (
        "grow-capital",
        "Your capital must become a metropolis in the first Start of Turn it can.",
    )
    IMMUNE_TO_ANARCHY = "immune-to-anarchy", "You are immune to anarchy."
    KEEP_TRADE = (
        "keep-trade",
        "You spend no trade to research a tech that no opponent knows or chooses.",
    )
    LEAP_SPACES = "leap-spaces", "Your culture marker may jump over spaces that opponents occupy."
    LOWER_ROW = "lower-row", "A tech of level 2, 3 or 4 goes one row lower in your pyramid."


class FameQuantity(Key):
    """A number that a ``Modifier`` changes."""

    CULTURE_EVENTS_TO_CHOOSE_FROM = (
        "culture-events-to-choose-from",
        "culture events to choose from",
        1,
    )
    GREAT_PEOPLE_TO_CHOOSE_FROM = "great-people-to-choose-from", "great people to choose from", 1
