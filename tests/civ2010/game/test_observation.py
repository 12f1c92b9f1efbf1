import pytest

import civcore
from civcore.civ2010.game.observation import encoder
from civcore.testing.civ2010 import Table
from tests.civ2010.bot.playing import positions


def test_every_view_gives_as_many_values_from_0_to_1():
    encode = encoder(positions()[0].rules)
    rows = [encode(game.view(seat)) for game in positions() for seat in (None, 2)]
    assert len({len(row) for row in rows}) == 1
    assert min(map(min, rows)) == 0
    assert max(map(max, rows)) == 1


def test_earlier_views_leave_no_trace():
    games = positions()
    used = encoder(games[0].rules)
    for game in games[::-8]:
        assert used(game.view(0)) == encoder(game.rules)(game.view(0))


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.set(1, trade=20),
        lambda table: table.set(1, culture=1_000),
        lambda table: table.learn(1, "pottery"),
        lambda table: table.give(1, "resource:silk"),
        lambda table: table.give(0, "unit:aircraft-5"),
        lambda table: table.figures(1, armies=["e1"]),
        lambda table: table.build("building:temple", table.state.players[0].figures[0].square),
        lambda table: table.marker("h4", "hut:iron"),
        lambda table: table.reveal("a1", table.state.decks["tile"].pool[0]),
    ],
)
def test_what_is_on_the_table_shows(change):
    table = Table("rome", "china")
    encode = encoder(table.game.rules)
    before = encode(table.game.view(0))
    change(table)
    after = encode(table.game.view(0))
    assert after != before
    assert max(after) == 1


def test_a_card_shows_to_its_holder_alone():
    seen = []
    for card in ("culture-event:drought", "culture-event:sabotage"):
        table = Table("rome", "china")
        table.give(1, card)
        encode = encoder(table.game.rules)
        seen.append([encode(table.game.view(seat)) for seat in (0, 1)])
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] != seen[1][1]


def test_a_packs_tech_has_its_own_values():
    pack = civcore.Pack("alchemy", 'game = "civ2010"\n[[tech]]\nid = "alchemy"\nlevel = 1\n')
    rows = []
    for tech in ("alchemy", "navigation"):
        table = Table("rome", "china", packs=[pack])
        table.learn(0, tech)
        rows.append(encoder(table.game.rules)(table.game.view(0)))
    assert sum(one != other for one, other in zip(*rows, strict=True)) == 2
