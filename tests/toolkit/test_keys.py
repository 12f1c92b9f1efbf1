"""A misspelt key is an error that names the nearest known one."""

import pytest

from civcore import PluginError
from civcore.civ2010 import Permission, Quantity, toolkit
from civcore.testing.civ2010 import Table
from civcore.toolkit import OncePerTurn, require_known
from tests.plugins.making import plugin


@pytest.fixture
def g():
    own_keys = plugin("Keys", domains=lambda: {"permission": ["dig"], "quantity": ["depth"]})
    with Table("rome", "china", expansions=[own_keys]).arrange() as g:
        yield g


@pytest.mark.parametrize(
    ("ask", "nearest"),
    [
        (lambda g: toolkit.permitted(g, 0, "fly-ovr"), "fly-over"),
        (lambda g: toolkit.quantity(g, 0, "travel-sped"), "travel-speed"),
        (lambda g: toolkit.apply_modifiers(g, 0, "prodution", []), "production"),
        (lambda g: toolkit.count(g, 0, "cultre", "tech:writing", None), "culture"),
        (lambda g: toolkit.quantity(g, 0, "deph"), "depth"),
        (lambda g: require_known(g, "permision", "dig"), "permission"),
    ],
)
def test_a_misspelt_key_names_the_nearest(g, ask, nearest):
    with pytest.raises(PluginError, match=f"did you mean '{nearest}'"):
        ask(g)


def test_a_key_may_be_a_member_a_string_or_a_plugins_own(g):
    assert toolkit.quantity(g, 0, Quantity.TRAVEL_SPEED) == 2
    assert toolkit.quantity(g, 0, "travel-speed") == 2
    assert toolkit.quantity(g, 0, "depth", 7) == 7
    assert not toolkit.permitted(g, 0, Permission.FLY_OVER)
    assert not toolkit.permitted(g, 0, "dig")


def test_once_per_turn_keeps_a_mark_for_each_seat_and_subject(g):
    proposed = OncePerTurn("proposed")
    proposed.use(g, 0, 1)
    assert g.state.players[0].used == ("proposed:1",)
    assert proposed.is_used(g, 0, 1)
    assert not proposed.is_used(g, 0, 2)
    assert not proposed.is_used(g, 0)
    assert not proposed.is_used(g, 1, 1)
    proposed.restore(g, 0, 1)
    assert not proposed.is_used(g, 0, 1)
