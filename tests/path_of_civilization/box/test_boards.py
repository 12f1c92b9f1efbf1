"""Each civilization board."""

import pytest

from civ_expansions import path_of_civilization as path
from tests.path_of_civilization.tables import Coverage, Table, amounts

covers = Coverage()

BOARDS = {
    "egypt": ("1 ambassadors", "culture"),
    "maya": ("1 philosophers", "spiritual"),
    "rome": ("1 units", "military"),
    "china": ("1 sages", "industry"),
    "assyria": ("1 legacy", "science"),
}


@pytest.mark.parametrize(("name", "case"), covers.cases(BOARDS))
def test_a_board_gives_its_bonus_and_wins_its_first_type(name, case):
    bonus, first = amounts(case[0]), case[1]
    game = path.new_game(players=1, seed=0, options=path.Options(civilizations=(name,)))
    held = {each: getattr(game.state.players[0], each) for each in path.Gain.__struct_fields__}
    assert {each: amount for each, amount in held.items() if amount} == bonus

    table = Table(5)
    for seat in range(5):
        table.set(seat, builders=9)
    wonder = table.ids("wonder", type=first, level=3)[0]
    table.market(wonder)
    for seat in range(5):
        table.play(seat, f"buy wonder:{wonder}")
    table.all_content()
    assert [p.civilization for p in table.state.players if p.wonders] == [name]


def test_every_board_has_a_test():
    assert covers == set(Table().rules.civilizations)
