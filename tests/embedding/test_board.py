"""The outline that stands in for a game's own text board."""

import civcore
from civcore.cli.embedding.board import board
from civcore.testing.civ2010 import Table


def test_a_game_with_no_text_of_its_own_is_outlined_from_the_view(monkeypatch):
    table = Table("rome", "china")
    table.set(0, trade=19)
    table.give(0, "hut:spy")
    table.figures(1, armies=["a13", "b13", "c13", "d13"])
    game = table.game
    monkeypatch.setattr(civcore.engine.Ruleset, "provided", lambda rules, hook: [])

    own, other = (board(game, seat) for seat in (0, 1))
    assert "trade 19" in own[own.index("Rome (you)") + 1]
    assert "  markers: (deck hut, face spy)" in own
    assert "  markers: (deck hut)" in other
    assert ["kind", "square", "status"] in [line.split() for line in other]
    assert ["army", "c13", "ready"] in [line.split() for line in other]
    assert max(map(len, own)) <= 100
