"""The population limit of phases B and D."""

import civcore
from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization import events
from tests.path_of_civilization.tables import Table, amounts

LEVEL_5, LEVEL_7 = 1, 4  # Spaces of the population track.


def test_six_agents_are_cut_to_a_population_of_five():
    # No two cards of the box make the rulebook's example.
    text = 'game = "path"\ntechnology = [{ id = "tyranny", deployment = { ambassadors = 2 } }]'
    table = Table(packs=[civcore.Pack("example", text)])
    table.set(0, population=LEVEL_5, left=("monotheism", "tyranny"), leader="charlemagne")
    assert table.query.deployment(0) == path.Gain(philosophers=2, units=2, ambassadors=2)
    table.deploy()
    assert table.menu(0) == ["forgo ambassadors", "forgo philosophers", "forgo units"]
    assert table.refusal(0, "forgo sages") == "not-in-income"
    table.play(0, "forgo units")
    assert table.change() == amounts("2 philosophers, 1 units, 2 ambassadors")
    assert table.settled


def test_ten_research_points_are_cut_to_a_population_of_seven():
    table = Table().set(
        0,
        population=LEVEL_7,
        right=("illumination", "coal"),
        leader="julius-caesar",
        military=4,
        science=2,
    )
    assert table.query.research(0) == path.Gain(science=3, military=5, culture=2)
    table.research().play(0, "forgo culture", "forgo culture")
    assert table.menu(0) == ["forgo science", "forgo military"]
    seen = table.play(0, "forgo science")
    assert (table[0].military, table[0].science, table[0].culture) == (9, 4, 0)
    assert events.Forgone(0, path.Gain(culture=2, science=1)) in seen


def test_the_limit_caps_a_phases_gain_and_not_the_stock_nor_other_gains():
    table = Table().set(0, left=("mathematics", "metallurgy"), sages=9).deploy()
    assert table.change() == amounts("1 sages, 1 philosophers, 1 builders, 1 ambassadors")
    assert table.mark().buy("nuclear-weapons").change() == amounts(
        "1 builders, 2 philosophers, 4 legacy"
    )


def test_points_that_a_full_track_cannot_take_do_not_use_the_limit():
    table = Table().set(0, right=("illumination", "coal"), military=10, science=8).research()
    assert table.settled
    assert table.change() == amounts("2 science, 2 culture")


def test_a_free_point_counts_toward_the_limit_and_is_assigned_at_once():
    table = Table().set(0, right=("fire", "mathematics"), leader="lozen", industry=10).research()
    table.play(0, "forgo spiritual", "forgo spiritual")
    assert table.refusal(0, "assign industry") == "track-full"
    assert table.refusal(0, "done") == "assign-first"
    table.play(0, "assign culture")
    assert table.change() == amounts("1 science, 2 culture, 1 military")
