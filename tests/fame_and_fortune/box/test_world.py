import pytest

from tests.fame_and_fortune.tables import covers


def explore(t, face):
    t.marker("d8", face)
    t.forces(0, "aircraft-7", "aircraft-7", "aircraft-6")
    t.figures(0, armies=["d7"])
    t.at("movement")
    t.march(0, "d7", "d8")
    while t.state.battle:
        seat = t.game.to_act[0]
        t.play(seat, t.menu(seat)[0])  # Each unit opens a front.


@covers("hut:friendly-barbarians")
def test_a_friendly_barbarian_figure_moves_only_next_turn(t):
    explore(t, "hut:friendly-barbarians")
    t.play(0, "pick-item figure:scout")
    assert t.squares() == ["d8", "d8"]
    assert "move d8 0 1" not in t.menu(0)


def test_friendly_barbarians_give_an_unlocked_unit_and_respect_the_stacking_limit(t):
    t.marker("d8", "hut:friendly-barbarians")
    t.figures(0, armies=["d7", "d7"])
    t.at("movement")
    t.march(0, "d7", "d8", armies=2)
    assert t.menu(0) == [f"pick-item unit-type:{k}" for k in ("infantry", "mounted", "artillery")]
    t.play(0, "pick-item unit-type:mounted")
    assert (t[0].units["mounted"], t[0].markers) == (2, ())


@covers("hut:native-art", "village:native-art", "village:wealth")
@pytest.mark.parametrize(
    ("face", "culture", "coins"),
    [("hut:native-art", 3, 0), ("village:native-art", 6, 0), ("village:wealth", 0, 1)],
)
def test_markers_that_act_at_once(t, face, culture, coins):
    explore(t, face)
    assert (t[0].culture, t[0].coin_tokens) == (culture, ("civilization:red",) * coins)
    assert t[0].markers == ()


@covers("hut:teacher")
def test_a_teacher_is_kept_for_a_level_one_tech(t):
    t.learn(0, "pottery")
    explore(t, "hut:teacher")
    t.at("start-of-turn")
    t.play(0, "use hut:teacher")
    assert "pick-tech sailing" not in t.menu(0)
    t.play(0, "pick-tech writing")
    assert ("writing" in t[0].techs, t[0].markers) == (True, ())


@covers("village:friendly-workers")
def test_friendly_workers_are_kept_for_four_production(t):
    explore(t, "village:friendly-workers")
    t.at("city-management")
    t.play(0, "use village:friendly-workers")
    assert (t.production(), t[0].markers) == (7, ())


def test_kept_markers_pay_for_nothing_but_can_be_looted(t):
    t.learn(0, "pottery")
    t.give(0, "hut:teacher", "village:friendly-workers")
    t.at("city-management")
    assert t.refusal(0, "use tech:pottery") == "not-enough-resources"
    t.clash(["infantry-3"], [], attacker=1)
    t.play(1, "steal-marker hut")
    assert [marker.face for marker in t[1].markers] == ["teacher"]


def test_two_loot_buy_one_large_effect_or_two_small_ones(t):
    t.city(1, "d9")
    t.forces(1)
    t.forces(0, "aircraft-7")
    t.set(1, trade=9, culture=9)
    t.learn(1, "pottery")
    t.figures(0, armies=["d8"])
    t.at("movement")
    t.march(0, "d8", "d9")
    assert "steal-tech pottery" in t.menu(0)
    t.play(0, "steal-trade 3")
    assert {"steal-trade 3", "steal-culture 3"} <= {*t.menu(0)}
    assert t.refusal(0, "steal-tech pottery") == "not-enough-loot"
    t.play(0, "steal-trade 3")
    assert (t[0].trade, t[1].trade) == (6, 3)
