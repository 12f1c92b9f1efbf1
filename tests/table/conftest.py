import os
import sys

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


@pytest.fixture
def odd_bots(tmp_path, monkeypatch):
    """Installs the bots of ``odd_bots.py``, and gives the folder through which they signal."""
    info = tmp_path / "site" / "odd_bots-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: odd-bots\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[civcore]\nodd-bots = tests.table.odd_bots\n")
    monkeypatch.syspath_prepend(info.parent)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    monkeypatch.setenv("ODD_BOTS", str(tmp_path))
    return tmp_path
