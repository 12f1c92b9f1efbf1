"""The shipped games, for tests to run on each."""

import pytest

every_game = pytest.mark.parametrize(
    ("game", "expansions"),
    [("civ2010", []), ("civ2010", ["fame-and-fortune"]), ("path", []), ("civ2002", [])],
    ids=["civ2010", "fame-and-fortune", "path", "civ2002"],
)
