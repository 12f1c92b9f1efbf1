"""The population track, the philosophy track and each benefit."""

import pytest

from tests.path_of_civilization.tables import Coverage, Table, amounts, with_copies


def test_the_population_track_space_by_space():
    table, seen = Table(packs=with_copies("wonder", "temple-of-artemis", 14)), []
    for _ in range(14):
        seen.append(
            (table.query.population_level(0), table[0].ambassadors, table.pad()["population"])
        )
        table.buy("temple-of-artemis")
    levels, ambassadors, points = map(list, zip(*seen, strict=True))
    assert levels == [4, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 10, 10]
    assert ambassadors == [0, 1, 1, 2, 2, 3, 4, 5, 6, 6, 6, 6, 6, 6]
    assert points == [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 4]
    assert table[0].population == 12


covers = Coverage()


@pytest.mark.parametrize(
    ("level", "cost", "multiplier", "vp"),
    [(1, 2, 1, 3), (2, 2, 1, 6), (3, 3, 2, 10), (4, 4, 2, 15), (5, 5, 3, 21)],
)
def test_each_philosophy_level_has_its_cost_multiplier_and_points(level, cost, multiplier, vp):
    table = Table(packs=with_copies("benefit", "benefit-sage", 5))
    table.lay(benefits=(("benefit-sage",),) * 5)
    assert table.set(0, philosophy=level - 1, philosophers=cost - 1).philosophise().change() == {}
    table.set(0, philosophers=cost).philosophise()
    assert table.change() == {"philosophers": -cost, "philosophy": 1, "sages": multiplier}
    assert table.pad()["philosophy"] == vp


BENEFITS = {
    "benefit-legacy": ("2 legacy", ()),
    "benefit-population": ("2 population, 1 ambassadors", ()),
    "benefit-ambassador": ("2 ambassadors", ()),
    "benefit-builder": ("2 builders", ()),
    "benefit-sage": ("2 sages", ()),
    "benefit-unit": ("2 units", ()),
    "benefit-philosopher": ("-1 philosophers", ()),
    "benefit-research": ("1 culture, 1 industry", ("assign culture", "assign industry")),
    "benefit-synergy": ("-4 science, 4 culture", ("shift science culture",) * 4),
    "benefit-vp": ("4 vp", ()),
}


@pytest.mark.parametrize(("name", "case"), covers.cases(BENEFITS))
def test_each_benefit_at_twice(name, case):
    table = Table().lay(benefits=((), (), (name,), (), ()))
    table.set(0, philosophy=2, philosophers=3, science=5)
    table.philosophise().play(0, *case[1])
    assert table.change() == amounts(f"1 philosophy, -3 philosophers, {case[0]}")
    assert table.settled


def test_every_benefit_has_a_test():
    assert covers == set(Table().rules.benefits)
