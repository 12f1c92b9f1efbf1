"""Positions that play could not reach."""

import pytest

import civcore
from tests.path_of_civilization.tables import Table


@pytest.mark.parametrize(
    "fields",
    [
        {"population": 15},
        {"philosophy": 6},
        {"science": 11},
        {"units": -1},
        {"left": ("fire", "tools", "rites")},
        {"civilization": "maya"},
        {"leader": "petra"},
    ],
)
def test_an_impossible_position_is_refused(fields):
    with pytest.raises(civcore.SetupError, match="invalid position"):
        Table().set(0, **fields)
