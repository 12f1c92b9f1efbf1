import pytest

import civcore
from civ_expansions.civ2002 import Piece, Settlement
from tests.civ2002.table import Table

ARMY = "ancient-infantry"


def piece(kind, space, number=1, **more):
    return Piece(number=number, kind=kind, space=space, **more)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"pieces": (piece(ARMY, "north-sea"),)}, "cannot stand"),
        ({"pieces": (piece("ancient-fleet", "gaul"),)}, "cannot stand"),
        ({"pieces": (piece(ARMY, "north-sea", aboard=2),)}, "aboard no fleet"),
        ({"pieces": (piece(ARMY, "gaul"),) * 2}, "appears twice"),
        ({"settlements": (Settlement("aotearoa"),)}, "appears twice"),
        ({"settlements": (Settlement("north-sea"),)}, "cannot be at sea"),
        ({"settlements": (Settlement("gaul", 5),)}, "size 5"),
        ({"technologies": ("wheel",)}, "in_play must list it"),
        ({"eliminated": True}, "holds nothing"),
        ({"gold": -1}, "gold"),
    ],
)
def test_an_impossible_position_is_refused(fields, fault):
    with pytest.raises(civcore.SetupError, match=fault):
        Table().set(0, **fields)
