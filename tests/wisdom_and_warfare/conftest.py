from functools import partial

import pytest

from tests.wisdom_and_warfare.tables import EXPANSION, FAME, Plains

SETTINGS = {
    "alone": {},
    "with-fame-and-the-faq": {
        "boxes": (EXPANSION, FAME),
        "rulings": "faq",
        FAME: {"great_person_deck": False},
    },
}


@pytest.fixture(params=SETTINGS)
def table(request):
    """Every scenario runs with this box alone, and with both under the other ``rulings``."""
    return partial(Plains, **SETTINGS[request.param])


@pytest.fixture
def t(table):
    return table()
