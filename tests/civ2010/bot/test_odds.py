import pytest

from civcore import IllegalAction
from civcore.civ2010.bot.odds import battle_odds
from civcore.testing.civ2010 import Table


@pytest.fixture
def table():
    table = Table("rome", "america")
    table.figures(0, armies=["f3"])
    table.figures(1, armies=["f4"], scouts=["g4"])
    table.marker("h4", "village:iron")
    table.marker("h1", "hut:iron")
    table.start("movement")
    return table


def odds(table, square, **keywords):
    return battle_odds(table.game.seat(0), square, **{"samples": 20, **keywords})


def capital(table, seat):
    return next(city.centres[0] for city in table.state.cities if city.seat == seat)


def test_aircraft_always_beat_barbarians_and_no_units_never_do(table):
    table.forces(0, "aircraft-5", "aircraft-6", "aircraft-7")
    assert odds(table, "h4") == 1
    table.forces(0)
    assert odds(table, "h4") == 0


def test_a_second_army_draws_the_units_that_take_a_capital(table):
    # Against 12 and no units: three cards of 3 make 9, and five make 15.
    table.forces(1)
    table.forces(0, *["infantry-3"] * 3, *["mounted-3"] * 2)
    assert table.query.combat_bonus(1, 0).total == 12
    assert odds(table, capital(table, 1)) == 0
    assert odds(table, capital(table, 1), armies=2) == 1


def test_the_odds_are_those_of_the_draw(table):
    # Three of these four beat 12 only with the 7 among them: three hands in four.
    table.forces(1)
    table.forces(0, "aircraft-7", *["infantry-3"] * 3)
    assert odds(table, capital(table, 1), samples=150) == pytest.approx(0.75, abs=0.11)


def test_the_defenders_real_units_change_nothing(table):
    figures = []
    for unit in ("mounted-1", "mounted-3"):
        table.forces(1, unit, unit, unit)
        table.forces(0, "artillery-3", "artillery-2", "infantry-2")
        figures.append(odds(table, "f4"))
    assert 0 < figures[0] == figures[1] < 1


def test_the_game_is_left_as_it_was(table):
    before = table.game.save()
    odds(table, "f4", samples=2)
    assert table.game.save() == before


def test_scouts_alone_always_fall(table):
    assert odds(table, "g4") == 1


@pytest.mark.parametrize(
    ("square", "keywords", "fault"),
    [
        ("a1", {}, "explored square"),
        (None, {}, "explored square"),
        ("f3", {}, "no village.* on f3"),
        ("h1", {}, "no village.* on h1"),
        ("f4", {"armies": 0}, "armies must be a whole number from 1 to 2, not 0"),
        ("f4", {"armies": 3}, "from 1 to 2, not 3"),
        ("f4", {"armies": True}, "not True"),
        ("f4", {"samples": 0}, "samples must be"),
        ("f4", {"samples": 10**9}, "from 1 to 100000"),
        ("f4", {"seed": None}, "seed must be"),
    ],
)
def test_bad_arguments_are_named(table, square, keywords, fault):
    with pytest.raises(IllegalAction, match=fault):
        odds(table, square, **keywords)


def test_it_needs_a_seat(table):
    with pytest.raises(IllegalAction, match=r"game\.seat"):
        battle_odds(table.game, "f4")


def test_a_democracy_attacks_no_city(table):
    table.set(0, government="democracy")
    with pytest.raises(IllegalAction, match="cannot attack cities under Democracy"):
        odds(table, capital(table, 1))


def test_no_attack_begins_during_a_battle(table):
    table.play(0, "move f3 1", "go f4")
    with pytest.raises(IllegalAction, match="a battle"):
        odds(table, "h4")
