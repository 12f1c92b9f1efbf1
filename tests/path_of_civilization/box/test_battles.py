"""Each battle's reward lines, against the compendium."""

import pytest

from tests.path_of_civilization.tables import Coverage, Table, amounts

covers = Coverage()


# The outside force, then the lines. A slash parts the two outcomes of a line with a choice.
LINES = """
thermopylae: 5 | 1 sages, 1 ambassadors, 3 vp | 1 vp, 1 sages / 1 vp, 1 ambassadors | 1 vp |
trojan-horse: 3 | 1 philosophers, 1 science, 3 vp | 1 science, 2 vp | 1 science, 1 vp | 1 vp
marathon: 2 | 1 industry, 1 culture, 2 vp | 2 vp, 1 industry / 2 vp, 1 culture | 1 culture, 1 vp |\
    1 vp
alesia: 4 | 1 industry, 1 military, 3 vp | 2 vp, 1 industry / 2 vp, 1 military |\
    1 military, 1 vp | 1 military
cannae: 3 | 1 free_research, 2 vp | 1 free_research, 1 vp | 1 synergies, 1 vp | 1 synergies
cremera: 1 | 1 spiritual, 2 vp | 1 spiritual, 1 vp | 1 vp |
catalaunian-plains: 7 | 2 sages, 4 vp | 1 sages, 2 vp | 1 sages, 1 vp | 1 sages
fall-of-meroe: 6 | 1 builders, 1 philosophers, 4 vp | 1 vp, 1 builders / 1 vp, 1 philosophers |\
    1 vp |
poitiers: 5 | 1 military, 1 philosophers, 3 vp | 1 philosophers, 2 vp | 1 philosophers, 1 vp | 1 vp
roncevaux: 3 | 1 ambassadors, 3 vp | 1 ambassadors, 2 vp | 1 vp |
clontarf: 4 | 1 builders, 1 free_research, 2 vp | 1 builders, 1 free_research, 1 vp | 1 vp |
jin-song-war: 5 | 1 military, 1 science, 2 vp | 1 science, 2 vp | 1 science, 1 vp | 1 vp
agincourt: 10 | 2 population, 1 free_research, 7 vp | 1 synergies, 4 vp | 1 synergies, 2 vp | 1 vp
sekigahara: 9 | 2 science, 7 vp | 1 science, 4 vp | 1 science, 1 vp |
gettysburg: 8 | 2 free_research, 6 vp | 1 free_research, 1 military, 4 vp | 1 military, 2 vp |\
    1 military
siege-of-constantinople: 9 | 2 builders, 6 vp | 1 builders, 3 vp | 1 builders, 2 vp | 1 builders
waterloo: 7 | 1 ambassadors, 1 builders, 5 vp | 3 vp, 1 ambassadors / 3 vp, 1 builders |\
    1 builders, 2 vp | 1 vp
conquest-of-chimor: 6 | 1 philosophers, 1 spiritual, 5 vp |\
    2 vp, 1 philosophers / 2 vp, 1 spiritual | 1 spiritual, 2 vp | 1 vp
verdun: 13 | 12 vp | 7 vp | 4 vp | 1 vp
okinawa: 15 | 13 vp | 11 vp | 7 vp | 2 vp
stalingrad: 12 | 10 vp | 7 vp | 2 vp | 1 vp
somme: 14 | 11 vp | 10 vp | 5 vp | 1 vp
vietnam-war: 9 | 8 vp | 3 vp | 1 vp |
leningrad: 11 | 9 vp | 6 vp | 3 vp | 1 vp
"""
BATTLES = dict(line.split(":") for line in LINES.strip().splitlines())


@pytest.mark.parametrize(("name", "row"), covers.cases(BATTLES), ids=list(BATTLES))
def test_each_battles_lines(name, row):
    force, first, second, third, fourth = row.split("|")
    assert Table().card(name).outside_force == int(force)
    for option, outcome in enumerate(second.split("/")):
        table = Table(5)
        for seat, lead in enumerate([3, 2, 1, 0, -1]):
            table.set(seat, legacy=int(force) + lead)
        table.battle(name)
        if "/" in second:
            table.play(1, f"pick-option {option}")
        expected = [amounts(line) for line in (first, outcome, third, fourth, "")]
        assert [table.gained(name, seat) for seat in range(5)] == expected


def test_every_battle_has_a_test():
    assert covers == set(Table().rules.battles)
