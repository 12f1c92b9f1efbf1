import re

import pytest

from tests.fame_and_fortune.tables import Meadows


def pytest_generate_tests(metafunc):
    """The test of a ruling or of a worked example runs under both settings of ``rulings``."""
    if "rulings" in metafunc.fixturenames:
        both = re.match(r"test_[re]\d", metafunc.function.__name__)
        metafunc.parametrize("rulings", ["rulebook", "faq"] if both else ["rulebook"])


@pytest.fixture
def table(rulings):
    return lambda *civilizations, **more: Meadows(*civilizations, rulings=rulings, **more)


@pytest.fixture
def t(table):
    return table()
