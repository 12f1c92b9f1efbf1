"""Phase A."""

import msgspec

from tests.path_of_civilization.tables import Table

STARTING = {"fire", "tools", "rites", "hunting", "tribe"}


def place(table, seat, *cards):
    sides = ("left", "left", "right", "right")
    table.play(seat, *(f"place-{side} {card}" for side, card in zip(sides, cards, strict=False)))


def test_placements_stay_sealed_until_all_are_in():
    table = Table().set(1, hand=(*sorted(STARTING), "writing")).next_round()
    seen = msgspec.json.encode(table.game.view(1))
    place(table, 0, "fire", "tools", "rites", "tribe")
    assert table.game.to_act == (1,)
    assert msgspec.json.encode(table.game.view(1)) == seen
    assert table[0].left == ()
    place(table, 1, "writing", "fire", "tribe", "tools")
    assert (table[0].left, table[0].right) == (("fire", "tools"), ("rites", "tribe"))
    assert table[0].retired == ("hunting",)
    assert table[1].retired == ("hunting", "rites")


def test_placements_are_refused_with_their_reason():
    table = Table()
    assert table.refusal(0, "place-right fire") == "left-first"
    assert table.refusal(0, "place-left writing") == "not-in-hand"
    place(table, 0, "fire", "tools")
    assert table.refusal(0, "place-left rites") == "left-full"
    assert table.refusal(0, "place-right fire") == "not-in-hand"
    assert table.refusal(0, "done") == "not-an-answer"
