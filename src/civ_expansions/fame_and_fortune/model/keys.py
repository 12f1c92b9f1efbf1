"""The permissions and quantities that the expansion adds to those of the base game."""

from enum import StrEnum


class FamePermission(StrEnum):
    """What a ``Privilege`` allows."""

    ACT_IN_ANARCHY = "act-in-anarchy"
    CLOSE_OUTSKIRTS = "close-outskirts"
    EVERY_GOVERNMENT = "every-government"
    GROW_CAPITAL = "grow-capital"
    IMMUNE_TO_ANARCHY = "immune-to-anarchy"
    KEEP_TRADE = "keep-trade"
    LEAP_SPACES = "leap-spaces"
    LOWER_ROW = "lower-row"


class FameQuantity(StrEnum):
    """A number that a ``Modifier`` changes. Each is 1 unless a card raises it."""

    CULTURE_EVENTS_TO_CHOOSE_FROM = "culture-events-to-choose-from"
    GREAT_PEOPLE_TO_CHOOSE_FROM = "great-people-to-choose-from"
