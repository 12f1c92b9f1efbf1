"""The benchmark of a front end's calls runs. Its figures are not judged here."""

from benchmarks import front_end
from tests.rulesets import RULESETS


def test_it_knows_every_ruleset_and_times_every_call(capsys):
    assert front_end.RULESETS == RULESETS
    front_end.main(["path", "--games", "1"])
    name, *figures = capsys.readouterr().out.splitlines()[-1].strip("| ").split(" | ")
    assert (name, len(figures)) == ("path", 5)
