import io

import pytest

from civcore.cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run the program in an empty folder, with those lines typed: (status, output, errors)."""
    monkeypatch.chdir(tmp_path)

    def run(command, *typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return main(command.split()), *capsys.readouterr()

    return run
