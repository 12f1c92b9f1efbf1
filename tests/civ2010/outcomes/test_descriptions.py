"""A card's description gives the figures that are printed on it."""

import pytest

from civcore.plugins import ruleset


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("tech:animal-husbandry", "Remove up to 3 wounds"),
        ("tech:biology", "Remove all wounds"),
        ("culture-event:sabotage", "Destroy a building within 4 squares"),
        ("culture-event:catastrophe", "Destroy a building within 6 squares"),
        ("culture-event:disaster", "Destroy up to 2 buildings of your opponents."),
    ],
)
def test_a_description_gives_the_cards_amount_and_range(card, words):
    assert words in ruleset("civ2010").catalogue[card].describe()
