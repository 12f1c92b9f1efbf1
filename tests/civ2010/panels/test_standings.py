"""The way to each victory, and why the winner won."""

from tests.civ2010.panels.reading import panel
from tests.civ2010.rules.world import FOUR_ROWS, assault, researching, stand_off, tokens, world


def test_each_seats_way_to_each_victory():
    t = world()
    t.learn(1, "pottery", "writing", "irrigation")
    t.set(1, culture_space=4)
    tokens(t, 1, 6)
    t.figures(0, armies=["b7"])
    t.start("movement")
    standings = panel(t, "standings")
    assert standings.labels[0] == "Round 1: movement"
    assert standings.out_of("Blue: culture track") == (4, 21)
    assert standings.out_of("Blue: tech pyramid") == (4, 15)
    assert standings.out_of("Blue: coins") == (6, 15)
    assert standings.out_of("Blue: capitals taken") == (0, 1)
    assert standings.out_of("Red: coins") == (0, 15)
    assert standings.items("First player") == ["Red"]


def test_a_winner_with_the_lower_tie_break_total_is_explained():
    t = world()
    t.learn(1, *FOUR_ROWS)
    t.set(1, culture_space=9)
    t.build("wonder:stonehenge", "d15")
    tokens(t, 0, 15)
    result = panel(t, "result", seat=None)
    assert result.items("Won by") == ["Red"]
    assert result.labels[1] == "Economic victory: Red reached 15 coins."
    assert "decides nothing" in result.labels[2]
    assert result.terms("Red: tie-break total") == {"Techs": 1, "Coins": 15}
    assert result.terms("Blue: tie-break total") == {
        "Techs": 14,
        "Spaces of the culture track": 9,
        "Wonders": 1,
    }
    assert t.game.result.scores == (16, 24)


def test_fifteen_coins_at_once_go_by_turn_order():
    t = world()
    with t.game.edit() as state:
        state.first_player = 1
        for player in state.players:
            player.coin_tokens = (f"civilization:{player.civilization}",) * 15
    labels = panel(t, "result").labels
    assert labels[1] == "Economic victory: Blue reached 15 coins."
    assert "first in turn order" in labels[2]


def test_a_conquest_names_the_capital_that_fell():
    t = world()
    t.learn(0, "flight")
    assault(t, ["aircraft-7", "aircraft-7", "aircraft-6"], ["infantry-1"], "b15", "c15")
    stand_off(t)
    assert "Military victory: Red conquered the capital of Blue." in panel(t, "result")
    assert panel(t, "standings").out_of("Red: capitals taken") == (1, 1)


def test_a_tech_victory():
    t = researching(26, *FOUR_ROWS)
    t.play(0, "research space-flight")
    assert panel(t, "result").labels[1].startswith("Tech victory: Red")
    assert panel(t, "standings").out_of("Red: tech pyramid") == (15, 15)


def test_a_culture_victory():
    t = world()
    t.set(0, culture_space=20, culture=7, trade=6)
    t.start("city-management")
    t.play(0, "advance-culture")
    assert panel(t, "result").labels[1].startswith("Culture victory: Red")


def test_a_resignation_is_no_victory_and_a_learning_game_has_none():
    t = world()
    t.game.resign(1)
    assert not [label for label in panel(t, "result").labels[:3] if "ictory" in label]
    t = world(learning_game=True)
    tokens(t, 0, 15)
    assert panel(t, "result").labels[0].startswith("The learning game ends")
