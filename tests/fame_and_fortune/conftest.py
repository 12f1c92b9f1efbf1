import pytest

from tests.fame_and_fortune.tables import Meadows


@pytest.fixture(params=["rulebook", "faq"])
def rulings(request):
    """Every scenario runs under both settings of the ``rulings`` option."""
    return request.param


@pytest.fixture
def table(rulings):
    return lambda *civilizations, **more: Meadows(*civilizations, rulings=rulings, **more)


@pytest.fixture
def t(table):
    return table()
