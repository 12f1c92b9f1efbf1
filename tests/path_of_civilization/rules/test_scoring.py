"""The score pad, and who wins."""

import civcore
from tests.path_of_civilization.tables import Table


def test_the_score_pad_and_what_scores_nothing():
    table = Table().own(0, "aviation", "despotism", "cleopatra", "pyramids", "cn-tower")
    table.set(0, hand=("fire", "internet"), leader="sappho", philosophy=4, population=10, vp=11)
    table.set(0, ambassadors=2, builders=2, philosophers=3, sages=5, units=5, legacy=5, science=9)
    assert table.pad() == {
        "technologies": 3 + 1 + 5,
        "philosophy": 15,
        "population": 2,
        "leaders": 4 + 1,
        "wonders": 4 + 3 + 2 * 2,
        "tokens": 11,
        "agents": 3,
    }
    assert table.end() == civcore.Result(winners=(0,), scores=(56, 0), reason="points")


def test_tied_players_share_the_win():
    assert Table(3).set(0, vp=5).set(1, vp=4).set(2, vp=5).end().winners == (0, 2)
