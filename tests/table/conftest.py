import pytest
from starlette.testclient import TestClient

from civcore.table import create_app


@pytest.fixture
def database(tmp_path):
    return tmp_path / "table.sqlite"


@pytest.fixture
def open_table(database):
    """Opens the table in this process, to be entered as a context."""
    return lambda **settings: TestClient(
        create_app(database, **settings), base_url="http://127.0.0.1:8000"
    )


@pytest.fixture
def client(open_table):
    with open_table() as client:
        yield client
