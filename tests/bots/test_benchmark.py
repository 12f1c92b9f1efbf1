"""The benchmark of the bots credits the right seat, and resumes. Its figures are not judged."""

import pytest

from benchmarks import bots

SOURCE = "class Passive:\n    def choose(self, seat, rng):\n        return seat.default_action()\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    (tmp_path / "passive_bot.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delitem(bots.sys.modules, "passive_bot", raising=False)

    def run(games):
        """The table's lines, and how many games were played for it."""
        bots.main(["path", "--bots", "passive_bot:Passive", "--games", str(games)])
        out, err = capsys.readouterr()
        return out.splitlines(), len(err.splitlines())

    return run


def test_a_bot_that_only_passes_loses_from_both_seats(run):
    (*_, row, rival), _ = run(4)
    assert row.startswith("| `path` | `passive_bot:Passive` | 4 | 0 | 4 | 0.0% | 0.0% to 49.0% |")
    assert rival.startswith("| `path` | `heuristic` | 4 |")


def test_it_plays_only_what_the_log_lacks_for_this_code(run, tmp_path):
    table, played = run(2)
    assert (played, run(2)) == (2, (table, 0))
    log = tmp_path / "bench-bots.jsonl"
    log.write_text(log.read_text()[:-9])
    assert [run(3)[1], run(3)[1]] == [2, 0]
    (tmp_path / "passive_bot.py").write_text(f"{SOURCE}\nMENDED = True\n")
    assert run(2)[1] == 2


def test_the_digest_covers_a_games_own_bot_and_no_other_game():
    files = [path.as_posix() for path in bots.files_of("civcore.civ2010.model.ruleset")]
    assert any("/civ2010/bot/" in each for each in files)
    assert all("/civ2010/" in each for each in files)
