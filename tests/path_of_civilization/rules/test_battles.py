"""How a battle ranks its sides."""

from tests.path_of_civilization.tables import Table, amounts


def ranks(table):
    return [(side.side, side.seat, side.power, side.rank) for side in table.query.standings()]


def test_tied_players_share_a_line_and_the_next_is_skipped():
    table = Table(4).set(0, legacy=4, units=2).set(2, legacy=2, units=3).set(1, legacy=1, units=1)
    table.lay(battles=("thermopylae", *table.state.battles[1:]))
    assert ranks(table) == [
        ("player", 0, 8, 1),
        ("player", 2, 8, 1),
        ("outside-force", None, 5, 3),
        ("player", 1, 3, 4),
        ("player", 3, 0, None),
    ]
    table.battle("thermopylae")
    assert [table.change(seat) for seat in range(4)] == [
        amounts("-2 units, 1 sages, 1 ambassadors, 3 vp"),
        amounts("-1 units"),
        amounts("-3 units, 1 sages, 1 ambassadors, 3 vp"),
        {},
    ]


def test_a_tie_with_the_outside_force_shares_its_line_and_skips_the_next():
    table = Table().set(0, legacy=13).set(1, legacy=1).battle("verdun")
    assert (table[0].vp, table[1].vp) == (12, 4)


def test_no_power_wins_nothing_though_a_line_is_free():
    assert Table().battle("verdun").change() == {}


def test_the_standings_are_those_of_the_next_battle():
    table = Table().battle("cremera")
    assert ranks(table)[0] == ("outside-force", None, 3, 1)
    assert ranks(table.battle("verdun")) == []
