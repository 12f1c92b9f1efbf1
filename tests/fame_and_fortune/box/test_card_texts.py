"""A card's text states its limits."""

import pytest

from tests.fame_and_fortune.tables import Meadows


@pytest.mark.parametrize(
    ("ref", "limited"),
    [
        ("wonder:kremlin", True),
        ("civilization:india", False),
        ("great-person-card:marie-curie", False),
    ],
)
def test_a_way_to_pay_says_whether_it_is_once_a_turn(ref, limited):
    assert ("once a turn" in Meadows().rules.cards[ref].describe()) == limited
