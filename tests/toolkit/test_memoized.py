"""Memoized facts, and the older ``g.cached`` and ``g.derived``."""

import pytest
from msgspec.structs import replace

from civcore import PluginError
from civcore.civ2010 import toolkit
from civcore.testing.civ2010 import Table
from civcore.toolkit import memoized


@pytest.fixture
def g():
    with Table("rome", "china").arrange() as g:
        yield g


def test_a_fact_is_worked_out_again_only_when_an_input_differs(g):
    calls = []

    @memoized(lambda g, seat, times=2: (g.state.players[seat].culture, times))
    def multiplied(culture, times):
        calls.append(culture)
        return culture * times

    g.state.players[0].culture = 3
    assert [multiplied(g, 0), multiplied(g, seat=0, times=2), multiplied(g, 1)] == [6, 6, 0]
    g.state.players[0].trade = 9
    assert multiplied(g, 0) == 6
    g.state.players[0] = replace(g.state.players[0], culture=4)
    assert multiplied(g, 0) == 8
    assert calls == [3, 0, 4]


def test_two_facts_of_one_name_and_the_same_inputs_stay_apart(g):
    facts = [memoized(lambda g: (g.state.cities,))(lambda _, n=n: n) for n in (1, 2)]
    assert [fact(g) for fact in facts] == [1, 2]


@pytest.mark.parametrize(
    "inputs",
    [
        lambda g: (g,),
        lambda g: (g.state,),
        lambda g: (g.state.players[0],),
        lambda g: ([g.state.players[1]],),
        lambda g: (g.state.decks,),
    ],
)
def test_an_input_that_changes_in_place_is_refused_every_time(g, inputs):
    fact = memoized(inputs)(len)
    for _ in range(2):
        with pytest.raises(PluginError, match="changes in place"):
            fact(g)


def test_inputs_that_are_no_tuple_are_refused(g):
    with pytest.raises(PluginError, match="must be a tuple"):
        memoized(lambda g: g.state.round)(abs)(g)


def test_inputs_with_starred_arguments_are_refused():
    with pytest.raises(PluginError, match="plain named arguments"):
        memoized(lambda g, *more: ())


def test_a_plugins_slot_is_not_the_games(g):
    assert toolkit.territory(g).cities[0]
    assert g.cached("territory", lambda rules, cities: "mine", g.state.cities) == "mine"
    assert toolkit.territory(g).cities[0]


def test_two_plugins_may_name_the_same_slot(g):
    assert g.cached("slot", lambda rules: "first") == "first"
    assert g.cached("slot", lambda rules: "second") == "second"
    assert g.derived("slot", (), lambda g, _: "third", None) == "third"
