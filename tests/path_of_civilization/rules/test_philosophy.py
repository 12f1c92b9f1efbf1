"""Step C1."""

from tests.path_of_civilization.tables import Table, amounts


def tokens(table, *names):
    table.fix("benefit", *(f"benefit-{name}" for name in names))
    return table


def test_rome_reaches_level_3_alone_and_takes_legacy_twice():
    table = tokens(Table(3).set(2, philosophy=2, philosophers=3), "sage", "legacy").philosophise()
    assert table.game.view(0).benefits[2] == ("benefit-sage", "benefit-legacy")
    assert table.refusal(2, "pick-benefit benefit-vp") == "not-face-up"
    table.play(2, "pick-benefit benefit-legacy")
    assert table.change(2) == amounts("-3 philosophers, 1 philosophy, 2 legacy")
    assert table.state.benefits[2] == ("benefit-legacy",)

    table.set(0, philosophy=2, philosophers=3).philosophise()
    assert table.change(0) == amounts("-3 philosophers, 1 philosophy, 2 legacy")


def test_players_who_arrive_first_together_leave_both_tokens_up():
    table = tokens(Table(3).set(0, philosophers=2).set(1, philosophers=2), "sage", "unit")
    table.philosophise().play(0, "pick-benefit benefit-sage")
    table.play(1, "pick-benefit benefit-sage")
    assert table[0].sages == table[1].sages == 1
    table.set(2, philosophers=2).philosophise()
    assert table.menu(2) == ["pick-benefit benefit-sage", "pick-benefit benefit-unit"]


def test_one_compulsory_level_a_round():
    table = tokens(Table().set(0, philosophers=9), "philosopher", "unit").philosophise()
    table.play(0, "pick-benefit benefit-philosopher")
    assert table.settled
    assert (table[0].philosophy, table[0].philosophers) == (1, 8)


def test_a_benefits_builder_can_buy_a_wonder_in_the_same_round():
    table = tokens(Table().set(0, philosophers=2, builders=1), "builder", "unit")
    table.lay(wonders=("parthenon",)).evolution(1).play(0, "pick-benefit benefit-builder")
    assert table.menu(0) == ["buy wonder:parthenon", "decline"]


def test_nothing_moves_a_pawn_past_level_5():
    table = Table().set(0, philosophy=5, philosophers=20)
    assert table.philosophise().change() == {}
    assert table.buy("martin-luther").change() == {}
    assert table.challenge("spiritual-awakening").settled
    assert (table[0].philosophy, table[0].philosophers) == (5, 20)


def test_a_second_step_in_a_round_does_not_count_as_arriving_together():
    table = tokens(Table().set(0, philosophers=2), "sage", "unit").philosophise()
    table.play(0, "pick-benefit benefit-unit")
    assert table.mark().buy("martin-luther", 1).change(1) == amounts("1 philosophy, 1 units")
