"""The market cards."""

from collections import Counter

import pytest

from tests.path_of_civilization.tables import Table


def test_the_markets_of_three_players_and_unsold_cards_stay():
    table = Table(3).lay(round=0)
    added = []
    for _ in range(4):
        before = table.state
        now = table.next_round().state
        assert now.wonders[: len(before.wonders)] == before.wonders
        assert now.leaders[: len(before.leaders)] == before.leaders
        new = [*now.wonders[len(before.wonders) :], *now.leaders[len(before.leaders) :]]
        added.append(Counter((table.card(each).kind, table.card(each).level) for each in new))
    assert added == [
        {("wonder", 1): 2},
        {("wonder", 1): 2, ("leader", 1): 2},
        {("leader", 1): 2},
        {("wonder", 2): 2, ("leader", 2): 2},
    ]


@pytest.mark.parametrize(
    ("players", "wonders", "leaders"), [(1, 9, 9), (2, 9, 9), (3, 12, 12), (4, 15, 15), (5, 18, 18)]
)
def test_each_market_card_supplies_its_cards(players, wonders, leaders):
    table = Table(players).lay(round=0)
    for _ in range(9):
        table.next_round()
    assert (len(set(table.state.wonders)), len(set(table.state.leaders))) == (wonders, leaders)
