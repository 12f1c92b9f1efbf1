"""The board and the menu as lines of text."""

from msgspec.structs import replace

import civcore
from civcore import Choice, Done
from civcore.cli.embedding.board import board, menu_lines
from civcore.engine import Phrase
from tests.engine import toy


def test_a_game_with_no_text_of_its_own_is_written_from_its_panels():
    game = civcore.new_game("toy", players=2, seed=1, expansions=[toy])
    own, other = (each.face for each in game.state.gems)
    lines = board(game, 0)
    assert "  Gold: 4; 4" in lines
    [gems] = [line.lower().replace(" ", "-") for line in lines if line.startswith("  Gems")]
    assert own in gems
    assert other not in gems


def test_the_menu_shows_costs_and_warnings():
    words = Phrase("words", "{words}")
    free = Choice(action=Done(), label=words(words="Wait"), group="a", concerns=())
    dear = Choice(
        action=Done(),
        label=words(words="Build"),
        group="a",
        concerns=(),
        cost=(words(words="6 trade"), words(words="1 iron")),
        warnings=(words(words="It destroys your temple."),),
    )
    assert list(menu_lines(civcore.new_game("path").words(), [free, dear])) == [
        "    1. Wait",
        "    2. Build  [6 trade, 1 iron]",
        "       ! It destroys your temple.",
    ]
    priced = replace(free, label=words(words="Buy (6 trade)"), cost=dear.cost[:1])
    assert list(menu_lines(civcore.new_game("path").words(), [priced])) == ["    1. Buy (6 trade)"]
