"""Step C1, and the ten benefits."""

import pytest

from tests.path_of_civilization.tables import Coverage, Table, amounts

covers = Coverage()


def tokens(table, *names):
    table.fix("benefit", *(f"benefit-{name}" for name in names))
    return table


def test_example_rome_reaches_level_3_alone_and_takes_legacy_twice():
    table = tokens(Table(3).set(2, philosophy=2, philosophers=3), "sage", "legacy").philosophise()
    assert table.game.view(0).benefits[2] == ("benefit-sage", "benefit-legacy")
    assert table.refusal(2, "pick-benefit benefit-vp") == "not-face-up"
    table.play(2, "pick-benefit benefit-legacy")
    assert table.change(2) == amounts("-3 philosophers, 1 philosophy, 2 legacy")
    assert table.state.benefits[2] == ("benefit-legacy",)

    table.set(0, philosophy=2, philosophers=3).philosophise()
    assert table.change(0) == amounts("-3 philosophers, 1 philosophy, 2 legacy")


def test_players_who_arrive_first_together_leave_both_tokens_up():
    table = tokens(Table(3).set(0, philosophers=1).set(1, philosophers=1), "sage", "unit")
    table.philosophise().play(0, "pick-benefit benefit-sage")
    table.play(1, "pick-benefit benefit-sage")
    assert table[0].sages == table[1].sages == 1
    table.set(2, philosophers=1).philosophise()
    assert table.menu(2) == ["pick-benefit benefit-sage", "pick-benefit benefit-unit"]


def test_r7_one_compulsory_level_a_round():
    table = tokens(Table().set(0, philosophers=9), "philosopher", "unit").philosophise()
    table.play(0, "pick-benefit benefit-philosopher")
    assert table.settled
    assert (table[0].philosophy, table[0].philosophers) == (1, 9)


def test_r7_a_benefits_builder_can_buy_a_wonder_in_the_same_round():
    table = tokens(Table().set(0, philosophers=1, builders=1), "builder", "unit")
    table.lay(wonders=("parthenon",)).evolution(1).play(0, "pick-benefit benefit-builder")
    assert table.menu(0) == ["buy wonder:parthenon", "decline"]


def test_r7_r8_nothing_moves_a_pawn_past_level_5():
    table = Table().set(0, philosophy=5, philosophers=20)
    assert table.philosophise().change() == {}
    assert table.buy("martin-luther").change() == {}
    assert table.challenge("spiritual-awakening").settled
    assert (table[0].philosophy, table[0].philosophers) == (5, 20)


def test_r8_a_second_step_in_a_round_does_not_count_as_arriving_together():
    table = tokens(Table().set(0, philosophers=1), "sage", "unit").philosophise()
    table.play(0, "pick-benefit benefit-unit")
    assert table.mark().buy("martin-luther", 1).change(1) == amounts("1 philosophy, 1 units")


@pytest.mark.parametrize(
    ("level", "cost", "multiplier", "vp"),
    [(1, 1, 1, 0), (2, 2, 1, 1), (3, 3, 2, 3), (4, 5, 2, 7), (5, 7, 3, 14)],
)
def test_each_level(level, cost, multiplier, vp):
    table = Table().lay(benefits=(("benefit-sage",),) * 5)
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
    table = Table().lay(benefits=((name,),) * 5).set(0, philosophy=2, philosophers=3, science=5)
    table.philosophise().play(0, *case[1])
    assert table.change() == amounts(f"1 philosophy, -3 philosophers, {case[0]}")
    assert table.settled


def test_every_benefit_has_a_test():
    assert covers == set(Table().rules.benefits)
