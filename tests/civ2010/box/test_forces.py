"""The unit decks."""

import pytest

from civcore.civ2010 import events
from civcore.plugins import ruleset
from tests.civ2010.box.board import attack, board, each, fight, go, seen

BASIC = ("infantry", "mounted", "artillery")
CARDS = [
    *((f"{kind}-{n}", n, copies) for kind in BASIC for n, copies in [(1, 3), (2, 9), (3, 3)]),
    *((f"aircraft-{n}", n, copies) for n, copies in [(5, 3), (6, 3), (7, 2)]),
]


@each("unit", ("unit", "strength", "copies"), CARDS)
def test_a_unit_counts_its_strength(unit, strength, copies):
    table = board()
    attack(table, [unit], [])
    fight(table)
    assert seen(table, events.BattleWon)[-1].attack == strength
    assert ruleset("civ2010").decks[unit.partition("-")[0]].pool.count(unit) == copies


@each("unit-type", "kind", BASIC)
def test_a_basic_unit_is_produced_for_five(kind):
    table = board()
    table.city(0, "c6")
    table.set(0, trade=10)
    go(table, "city-management")
    table.play(0, f"produce 1 unit-type:{kind} yes")
    assert table.game.view(0).players[0].units == dict.fromkeys(BASIC, 1) | {kind: 2}
    assert table.state.players[0].trade == 10 - 3 * (5 - 3)


@pytest.mark.parametrize("other", BASIC)
@each(
    "unit-type",
    ("kind", "beats"),
    [("infantry", "mounted"), ("mounted", "artillery"), ("artillery", "infantry")],
)
def test_only_a_trumping_unit_survives_an_even_fight(kind, beats, other):
    table = board()
    attack(table, [f"{kind}-2"], [f"{other}-2"])
    table.play(0, f"play-unit {kind}-2 0")
    assert seen(table, events.BattleWon)[-1].attack == (2 if other == beats else 0)


@pytest.mark.parametrize("kind", BASIC)
def test_an_aircraft_trumps_nothing(kind):
    table = board()
    attack(table, ["aircraft-5"], [f"{kind}-2"])
    table.play(0, "play-unit aircraft-5 0")
    assert [(hit.seat, hit.wounds) for hit in seen(table, events.UnitWounded)] == [(0, 2)]
