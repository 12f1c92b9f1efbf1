"""What a plugin is told when it misspells a key."""

import pytest

from civ_expansions.path_of_civilization import Gain, toolkit
from civcore import CivError
from tests.path_of_civilization.tables import Table


@pytest.mark.parametrize(
    ("slip", "fault"),
    [
        (lambda g: toolkit.pay(g, 0, "builder", 0), "did you mean 'builders'"),
        (lambda g: toolkit.stock_market(g, "wonders", 1, 0), "did you mean 'wonder'"),
        (lambda g: toolkit.stock_market(g, "wonder", 4, 1), "known: 1, 2, 3"),
        (lambda g: g.state.market("wonders"), "did you mean 'wonder'"),
        (lambda g: Gain(sages=1).only("sage"), "did you mean 'sages'"),
    ],
)
def test_a_misspelt_key_is_refused_with_the_nearest(slip, fault):
    with pytest.raises(CivError, match=fault), Table().arrange() as g:
        slip(g)
