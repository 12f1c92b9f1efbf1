"""Set-up, the maps and the learning game."""

import pytest

import civcore
from civcore.testing import Scenario
from civcore.testing.civ2010 import Table
from tests.civ2010.rules.world import figures, offered, pieces, player, terrain, tokens, world

SEATS = ("america", "china", "germany", "russia")
ANCIENT = {"stonehenge", "colossus", "hanging-gardens", "oracle"}
CHINA_FACING = {
    "north": "DDDG MDGG MMFF MWFW",
    "east": "MMMD WMDD FFGD WFGG",
    "south": "WFWM FFMM GGDM GDDD",
    "west": "GGFW DGFF DDMW DMMM",
}


def fresh(*civilizations, **options):
    options = {"civilizations": civilizations, "first_player": 0, **options}
    return Scenario(
        civcore.new_game("civ2010", players=len(civilizations), seed=1, options=options)
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_market_has_a_token_of_each_resource_per_player(players):
    market = Table(*SEATS[:players]).game.view(None).market
    assert market == dict.fromkeys(["wheat", "silk", "incense", "iron"], players)


def test_the_dial_starts_at_the_capitals_trade_which_turn_one_collects_again():
    t = Table("germany", "china")  # Three waters around the suggested square.
    assert player(t).trade == 3
    t.pass_until(0, "city-management")
    assert player(t).trade == 6


@pytest.mark.parametrize(
    ("players", "corners"),
    [
        (2, "a1 e1 a5 e5 a9 e9 a13 e13"),
        (3, "g1 e5 i5 c9 g9 k9 a13 e13 i13 m13"),
        (4, " ".join(f"{c}{r}" for c in "aeim" for r in (1, 5, 9, 13))),
    ],
)
def test_the_map_for_each_number_of_players(players, corners):
    t = Table(*SEATS[:players])
    expected = {
        f"{chr(ord(corner[0]) + c)}{int(corner[1:]) + r}"
        for corner in corners.split()
        for r in range(4)
        for c in range(4)
    }
    assert set(t.rules.grid.position) == expected
    assert len(t.game.view(None).squares) == 16 * players


@pytest.mark.parametrize(
    ("players", "seat", "corner", "facing"),
    [
        (2, 0, "e1", "south"),
        (2, 1, "a13", "north"),
        (3, 0, "g1", "south"),
        (3, 1, "m13", "west"),
        (3, 2, "a13", "east"),
        (4, 0, "a1", "south"),
        (4, 1, "m1", "south"),
        (4, 2, "m13", "north"),
        (4, 3, "a13", "north"),
    ],
)
def test_home_tiles_lie_clockwise_and_turned_as_in_the_diagram(players, seat, corner, facing):
    seats = ["america", "germany", "russia"][: players - 1]
    seats.insert(seat, "china")
    assert terrain(Table(*seats), corner) == CHINA_FACING[facing]


def test_the_capital_goes_on_a_central_square_and_figures_on_its_dry_outskirts():
    t = fresh("germany", "china")
    assert offered(t, 0, "pick-square") == {"f2", "g2", "f3", "g3"}
    assert t.refusal(0, "pick-square e1") == "not-central"
    t.play(0, "pick-square f3")
    assert offered(t, 0, "pick-square") == {"e2", "f2", "g2", "g3", "g4"}
    assert t.refusal(0, "pick-square e3") == "water"
    assert t.refusal(0, "pick-square f3") == "not-outskirts"
    t.play(0, "pick-square e2", "pick-square g4")
    assert figures(t) == ["army e2", "scout g4"]


def test_a_coin_in_the_outskirts_counts_from_set_up():
    t = fresh("germany", "china")
    t.play(0, "pick-square g2")
    assert t.query.coins(0).total == 1


@pytest.mark.parametrize(
    ("civilization", "tech", "government", "infantry", "armies", "piece"),
    [
        ("america", "currency", "despotism", 1, 1, ["great-person"]),
        ("china", "writing", "despotism", 1, 1, ["building"]),
        ("egypt", "construction", "despotism", 1, 1, ["wonder"]),
        ("germany", "metalworking", "despotism", 3, 1, []),
        ("rome", "code-of-laws", "republic", 1, 1, []),
        ("russia", "communism", "communism", 1, 2, []),
    ],
)
def test_what_each_civilization_starts_with(
    civilization, tech, government, infantry, armies, piece
):
    t = Table(civilization, "germany" if civilization == "rome" else "rome")
    own = t.game.view(0).players[0]
    assert own.pyramid == ((f"tech:{tech}",), (), (), (), ())
    assert own.government == government
    assert own.units == {"infantry": infantry, "mounted": 1, "artillery": 1}
    assert sorted(each.kind for each in own.figures) == ["army"] * armies + ["scout"]
    assert [item.partition(":")[0] for item in pieces(t).values()] == piece
    assert (own.culture_space, own.hand, own.resources) == (0, (), ())


def test_the_ancient_wonders_open_the_market_above_the_medieval_and_the_modern():
    view = Table("china", "rome").game.view(None)
    assert set(view.wonder_market) == ANCIENT
    assert view.wonder_deck == ("medieval",) * 4 + ("modern",) * 4


def test_a_medieval_wonder_replaces_the_one_that_egypt_takes():
    t = Table("rome", "egypt")
    (taken,) = pieces(t).values()
    (extra,) = set(t.state.wonder_market) - ANCIENT
    assert set(t.state.wonder_market) - {extra} == ANCIENT - {taken.removeprefix("wonder:")}
    assert t.rules.wonders[extra].age == "medieval"


def test_civilizations_and_the_first_player_are_drawn_at_random():
    games = [civcore.new_game("civ2010", players=4, seed=seed) for seed in range(20)]
    dealt = [{each.civilization for each in game.state.players} for game in games]
    assert {len(each) for each in dealt} == {4}
    assert len(set().union(*dealt)) == 6
    assert {game.state.first_player for game in games} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (1, {}),
        (5, {}),
        (2, {"civilizations": ["rome", "rome"]}),
        (2, {"civilizations": ["rome", "china", "egypt"]}),
        (2, {"civilizations": ["atlantis"]}),
        (2, {"first_player": 2}),
        (2, {"rulings": "house"}),
        (2, {"learning_game": True, "civilizations": ["egypt"]}),
        (2, {"learning_game": True, "civilizations": ["rome"]}),
    ],
)
def test_impossible_set_ups_are_refused(players, options):
    with pytest.raises(civcore.SetupError):
        civcore.new_game("civ2010", players=players, options=options)


def test_the_learning_game_has_no_wonders_egypt_or_rome():
    t = Table(None, None, None, None, options={"learning_game": True})
    assert {each.civilization for each in t.state.players} == set(SEATS)
    assert (t.state.wonder_market, t.state.wonder_deck) == ((), ())


def test_the_learning_game_ends_with_no_winner_at_the_first_third_city():
    t = world(learning_game=True)
    t.learn(0, "irrigation")
    t.figures(0, scouts=["b2", "b6"])
    t.play(0, "found-city b2")
    assert not t.game.is_over
    t.play(0, "found-city b6")
    assert (t.game.result.reason, t.game.result.winners) == ("learning-game", ())


def test_nobody_wins_the_learning_game():
    t = world(learning_game=True)
    tokens(t, 0, 15)
    assert (t.game.result.reason, t.game.result.winners) == ("learning-game", ())
