import os
import sys

import pytest
from starlette.testclient import TestClient

from civcore.table import create_app
from tests.plugins.conftest import install

__all__ = ["install"]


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


@pytest.fixture
def odd_bots(install, tmp_path, monkeypatch):
    """Installs the bots of ``odd_bots.py``, and gives the folder through which they signal."""
    install("odd-bots", "from tests.table.odd_bots import civcore_bots")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    monkeypatch.setenv("ODD_BOTS", str(tmp_path))
    return tmp_path
