"""A rule that is given a misspelt id names the nearest known one, and changes nothing."""

import pytest

from civcore import CivError
from civcore.civ2010 import toolkit
from tests.civ2010.rules.world import world


@pytest.mark.parametrize(
    ("operation", "arguments", "nearest"),
    [
        (toolkit.learn, ["potery"], "pottery"),
        (toolkit.learnable, [["writing", "potery"]], "pottery"),
        (toolkit.fill_slot, [1, "tech:potery"], "tech:pottery"),
        (toolkit.set_government, ["republik"], "republic"),
        (toolkit.receive_great_person, ["artiste"], "artist"),
        (toolkit.gain_item, ["building:granery"], "building:granary"),
    ],
)
def test_a_misspelt_id_is_refused_with_the_nearest(operation, arguments, nearest):
    t = world()
    with t.arrange() as g:
        before = repr(g.state)
        with pytest.raises(CivError, match=f"did you mean '{nearest}'"):
            operation(g, 0, *arguments)
        assert repr(g.state) == before


@pytest.mark.parametrize("row", [0, 6])
def test_the_pyramid_has_five_rows(row):
    with world().arrange() as g, pytest.raises(CivError, match="unknown pyramid row"):
        toolkit.fill_slot(g, 0, row, "tech:pottery")
