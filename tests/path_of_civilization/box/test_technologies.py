"""Each technology."""

import pytest

from tests.path_of_civilization.tables import Coverage, Table, amounts

covers = Coverage()

# The left side, the right side, and the bonus.
FACES = """
tribe: | 1 culture |
fire: | 1 science |
rites: | 1 spiritual |
hunting: | 1 military |
tools: | 1 industry |
tyranny: 1 ambassadors | 1 industry, 1 science | 1 population
despotism: 1 ambassadors, 1 sages | 1 industry, 2 science | 2 population, 1 builders
monarchy: 2 ambassadors, 1 sages | 2 industry, 2 science | 3 population, 1 builders, 1 spiritual
democracy: 2 ambassadors, 1 builders, 1 sages | 3 industry, 2 science |\
    3 population, 2 builders, 1 spiritual
writing: 1 sages | 1 culture, 1 spiritual | 1 industry
mathematics: 1 sages, 1 philosophers | 1 culture, 2 spiritual |\
    1 military, 1 industry, 1 population
electricity: 2 sages, 1 philosophers | 2 culture, 2 spiritual |\
    1 philosophers, 1 sages, 1 military, 1 industry, 1 population
internet: 2 sages, 1 ambassadors, 1 philosophers | 3 culture, 2 spiritual |\
    2 philosophers, 2 sages, 1 military, 1 industry, 1 population
mysticism: 1 philosophers | 1 science, 1 military | 1 philosophers
polytheism: 1 philosophers, 1 units | 1 science, 2 military | 2 philosophers, 1 culture
monotheism: 2 philosophers, 1 units | 2 science, 2 military | 3 philosophers, 1 culture, 1 legacy
illumination: 2 philosophers, 1 sages, 1 units | 3 science, 2 military |\
    3 philosophers, 1 culture, 1 industry, 1 legacy
archery: 1 units | 1 spiritual, 1 industry | 1 legacy
gunpowder: 1 units, 1 builders | 1 spiritual, 2 industry | 2 legacy, 1 philosophers
aviation: 2 units, 1 builders | 2 spiritual, 2 industry | 3 legacy, 1 philosophers, 1 builders
nuclear-weapons: 2 units, 1 philosophers, 1 builders | 3 spiritual, 2 industry |\
    4 legacy, 2 philosophers, 1 builders
masonry: 1 builders | 1 military, 1 culture | 1 builders
metallurgy: 1 builders, 1 ambassadors | 1 military, 2 culture | 2 builders, 1 legacy
coal: 2 builders, 1 ambassadors | 2 military, 2 culture | 3 builders, 1 population, 1 legacy
robotics: 2 builders, 1 units, 1 ambassadors | 3 military, 2 culture |\
    4 builders, 1 population, 2 legacy
"""
CARDS = dict(line.split(":") for line in FACES.strip().splitlines())
LIBRARY = list(CARDS)[5:]


@pytest.mark.parametrize(("name", "face"), covers.cases(CARDS), ids=list(CARDS))
def test_a_technology_yields_one_side_or_the_other(name, face):
    left, right, _ = map(amounts, face.split("|"))
    table = Table().set(0, population=12, left=(name,)).set(1, population=12, right=(name,))
    table.deploy().research()
    assert (table.change(0), table.change(1)) == (left, right)


@pytest.mark.parametrize("name", LIBRARY)
def test_a_technology_costs_its_own_research_and_gives_its_bonus(name):
    column, row = divmod(LIBRARY.index(name), 4)
    track = ("culture", "science", "spiritual", "military", "industry")[column]
    cost, vp, copies = [(1, 0, 9), (4, 1, 8), (7, 3, 8), (10, 5, 7)][row]
    table = Table().set(0, **{track: cost}).library()
    if row:
        table.play(0, f"buy technology:{name}")
    assert getattr(table[0], track) == 0
    assert table.gained(name) == amounts(CARDS[name].split("|")[2])
    assert (table.pad()["technologies"], table.state.library[name]) == (vp, copies - 1)


def test_every_technology_has_a_test():
    assert covers == set(Table().rules.technologies)
